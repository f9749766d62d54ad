"""The words of a recording: from a Whisper or WhisperX JSON file, or by running Whisper."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from madsa.corpora.formats.json_records import read_json
from madsa.corpora.formats.media import samples_of
from madsa.corpora.formats.tables import Table, seconds
from madsa.corpora.options import ReadOptions
from madsa.corpora.transcripts.turns import Said
from madsa.errors import InputError

if TYPE_CHECKING:
    import numpy as np

    from madsa.speech.whisper import Whisper

Span = tuple[float, float]
WHISPER_COLUMNS = ["start", "end", "text"]
_LEAST_GAP_SECONDS = 0.5


def is_english(language: object) -> bool:
    return str(language or "en").strip().lower().startswith("en")


def whisper_rows(data: Any, place: object, by_word: bool = False) -> list[Said]:
    """A row for each segment or, `by_word`, for each word that is given. Any time or speaker may be absent."""
    try:
        return [row for segment in data["segments"] for row in _segment_rows(segment, by_word) if row.text]
    except (KeyError, TypeError, AttributeError):
        raise InputError(f'{place}: not Whisper\'s JSON, in which each of "segments" has a "text"') from None


def whisper_table_rows(table: Table) -> list[Said]:
    """Whisper's own TSV is in milliseconds."""
    unit = 1000 if table.delimiter == "\t" else 1
    timed = ((cells["text"], *_times(cells)) for _, cells in table.rows())
    return [Said(None, text, start and start / unit, end and end / unit) for text, start, end in timed]


def _segment_rows(segment: Any, by_word: bool) -> Iterator[Said]:
    words = segment.get("words") or ()
    votes = Counter(str(word["speaker"]) for word in words if word.get("speaker") is not None)
    speaker = segment.get("speaker", max(votes, key=votes.__getitem__, default=None))
    row = Said(None if speaker is None else str(speaker), (segment["text"] or "").strip(), *_times(segment))
    if not (by_word and words):
        yield row
        return
    for word in words:  # A numeral has no times, and takes those of the word before it.
        start, end = _times(word) if "start" in word else (row.start, row.end)
        row = replace(row, text=word["word"].strip(), start=start, end=end)
        yield row


def _times(part: Any) -> tuple[float | None, float | None]:
    return seconds(part.get("start")), seconds(part.get("end"))


def gaps_between(spans: Sequence[Span]) -> list[Span]:
    """The stretches before and between a participant's turns that are long enough to hold a prompt."""
    gaps, heard = [], 0.0
    for start, end in sorted(spans):
        gaps += [(heard, start)] if start - heard >= _LEAST_GAP_SECONDS else []
        heard = max(heard, end)
    return gaps


class Recording:
    """A user's own transcript is used in place of Whisper, unless it needs translating and the sound is there."""

    def __init__(self, sound: Path | None, transcript: Path | None, options: ReadOptions, language: str | None) -> None:
        self._sound, self._options, self._place = sound, options, transcript
        self._spoken = options.language or language
        self._given = read_json(transcript) if transcript else None
        self.facts = {"language": self._spoken} if self._spoken else {}  # About the words, for the dialogue.
        if isinstance(self._given, dict):
            self.facts = {"language": str(options.language or self._given.get("language") or language)}
            if sound and options.translate and options.transcribe and not is_english(self.facts["language"]):
                self._given = None

    def rows(self) -> list[Said]:
        """All of it, in segments. Untranscribed, it is one row with no words."""
        if self._given is not None:
            return whisper_rows(self._given, self._place)
        return self._transcribe(self._samples) if self._options.transcribe else [Said(None, "")]

    def words_in(self, spans: Sequence[Span]) -> list[str]:
        """What is said in each span. They are in order, and do not overlap."""
        if self._given is None:
            if not self._options.transcribe:
                return [""] * len(spans)
            from madsa.speech import RATE

            clips = (self._samples[int(start * RATE) : int(end * RATE)] for start, end in spans)
            return [" ".join(row.text for row in self._transcribe(clip)) for clip in clips]
        starts = [start for start, _ in spans]
        words: list[list[str]] = [[] for _ in spans]
        for row in whisper_rows(self._given, self._place, by_word=True):
            middle = ((row.start or 0) + (row.end or row.start or 0)) / 2
            index = bisect_right(starts, middle) - 1
            if index >= 0 and middle <= spans[index][1]:
                words[index].append(row.text)
        return [" ".join(each) for each in words]

    @cached_property
    def _samples(self) -> "np.ndarray":
        if self._sound is None:
            raise InputError(f"{self._place}: not Whisper's JSON, and its recording is missing")
        return samples_of(self._sound)

    def _transcribe(self, samples: "np.ndarray") -> list[Said]:
        segments = _whisper(self._options.whisper).transcribe(samples, self._spoken, self._options.translate)
        if segments:
            spoken = segments[0].language
            is_translated = self._options.translate and spoken != "en"
            self.facts = {"language": "en", "translated_from": spoken} if is_translated else {"language": spoken}
        return [Said(None, segment.text, segment.start, segment.end) for segment in segments]


@lru_cache(maxsize=1)
def _whisper(model: str) -> "Whisper":
    from madsa.speech.whisper import Whisper

    return Whisper(model)

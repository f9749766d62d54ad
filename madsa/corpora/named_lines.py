"""A plain transcript or subtitles, in which each turn starts a line with "Name: words"."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path

from madsa.corpora.options import ReadOptions
from madsa.corpora.speakers import key_of, named, role_of
from madsa.corpora.tables import read_lines, seconds
from madsa.corpora.transcripts import dialogue_of
from madsa.corpora.turns import Said
from madsa.dialogue import Dialogue
from madsa.errors import InputError

SUBTITLES = (".srt", ".vtt")
_CLOCK = r"\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d+)?"
_DATE = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4},?[ T]"
_STAMP = re.compile(rf"[\[(]?(?:{_DATE})?({_CLOCK})(?: ?[AaPp][Mm]\b|Z)?(?: ?(?:-->|[-–]) ?({_CLOCK}))?[\])]?")
_ASIDE = re.compile(rf" ?(?:\[(?:{_CLOCK})\]|\(\d\d?:\d\d:\d\d(?:\.\d+)?\))")  # A bare time may have been said.
_LINE = re.compile(
    rf"(?P<lead>[-*>•\u200b\ufeff ]{{0,4}}(?:\d{{1,4}}[.)]? )?)(?:(?P<before>{_STAMP.pattern}) ?[-–]? ?)?"
    r"[*\[]{0,2}(?P<name>[^\W\d_][\w.'’#-]{0,30}(?: [\w.'’#-]{1,30}){0,3}?)[*\]]{0,2}"
    rf"(?: (?P<after>{_STAMP.pattern})| \([^()]{{1,30}}\))? ?\*{{0,2}}"
    r"(?:[:：](?!//|\d\d\b)\*{0,2}(?P<words>.*)|(?(after)|(?!)))"  # A name and a time can head a turn with no colon.
)
_FIELD = re.compile(r"(?:.{0,49}[^.?!])?")  # Its value is no sentence.


@dataclass(frozen=True)
class _Line:
    number: int
    text: str
    name: str | None  # What may be one.
    words: str  # After the name.
    stamp: str
    marks: frozenset[str]  # What sets it apart from the line above.

    @property
    def key(self) -> str:
        return key_of(self.name or "")

    @property
    def times(self) -> tuple[float | None, float | None]:
        """A time of day is no place in a recording."""
        found = None if re.search(f"{_DATE}|[Mm]", self.stamp[:24]) else _STAMP.search(self.stamp)
        return (seconds(found[1]), seconds(found[2])) if found else (None, None)


def read_named_lines(path: Path, name: str, options: ReadOptions) -> Iterator[Dialogue]:
    """A line with no name goes on from the last. Nothing, if the file is prose."""
    flagged = named(options.participant, name) | named(options.interviewer, name)
    lines = list(_lines(path))
    sure = _stated(lines) | (flagged & {line.key for line in lines})
    lines = _below_heading(_with_likely_names(lines, sure), sure)
    counts = Counter(line.key for line in lines if line.name)
    if not sure and len(counts) == counts.total() < len(lines) / 2:  # Prose, with a "Note:" in it.
        return
    wrapped = _wrapped(lines, {key for key, count in counts.items() if key in sure or count > 1}, path)
    runs: list[tuple[Said, list[str]]] = []
    is_open = False
    for line in lines:
        if line.name and line.number not in wrapped:
            runs.append((Said(line.name, "", *line.times), [line.words]))
            is_open = True
        elif path.suffix.lower() == ".md" and re.match("#+ ", line.text):  # What is under a heading is nobody's.
            is_open = False
        elif is_open and line.times[1]:  # The next subtitle.
            runs.append((Said(runs[-1][0].speaker, "", *line.times), [line.text]))
        elif is_open:
            runs[-1][1].append(line.text)
    if runs:
        rows = [replace(row, text=_ASIDE.sub("", " ".join(parts)).strip()) for row, parts in runs]
        yield dialogue_of(name, rows, path, options)


def _lines(path: Path) -> Iterator[_Line]:
    """Those with words. A time on a line of its own belongs to the next."""
    raws = read_lines(path)
    above = stamp = last = ""
    for number, (raw, below) in enumerate(zip(raws, [*raws[1:], ""], strict=False), 1):
        text = _plain(raw)
        is_answer = above.endswith(":") and (not below.strip() or _LINE.fullmatch(_plain(below)))
        if (_STAMP.fullmatch(text) and not is_answer) or re.match(f"{_CLOCK} --> {_CLOCK} [a-z]+:", text):
            stamp = text
        elif re.search(r"[^-=*_ ]", text) and not (" " not in text and re.match(f"{_CLOCK} -->", below)):
            found = _LINE.fullmatch(text)
            words = (found["words"] or "").strip() if found else ""
            if found:
                stamp = found["before"] or found["after"] or (aside[0] if (aside := _ASIDE.match(words)) else stamp)
            marks = {
                "time": stamp,
                "margin": raw[0] not in " \t",
                "paragraph": not above,
                "sentence": not above or not re.search(r"[\w,;:]$", last),
                "lead": found and found["lead"],
                "capital": not text[0].islower(),
                "all capitals": found and found["name"].isupper(),
            }
            shown = frozenset(mark for mark, has in marks.items() if has)
            yield _Line(number, text, found["name"] if found else None, words, stamp, shown)
            stamp, last = "", text
        above = text


def _plain(line: str) -> str:
    """With single spaces, WebVTT's voices as names, and without the colours of a terminal's log."""
    line = re.sub(r"^<v ([^<>]{1,60})>", r"\1: ", re.sub(r"\x1b\[[\d;]*m|</v>", "", line))
    return " ".join(unicodedata.normalize("NFC", line).split())


def _stated(lines: Sequence[_Line]) -> set[str]:
    """The names that state a role. "The doctor said: ..." does not."""
    names = Counter(line.name for line in lines if line.name and role_of(line.name))
    phrases = {name for name in names if re.search(" [a-z]", name) and names[name] == 1}
    return {key_of(name) for name in names.keys() - phrases}


def _with_likely_names(lines: Sequence[_Line], sure: set[str]) -> list[_Line]:
    """At the start of a wrapped line, "The thing is: ..." is no name, nor is "Around 3:30" among "Name:" lines."""
    labelled = [(line, line.name) for line in lines if line.name]
    counts = Counter(line.key for line, _ in labelled)
    all_lower = not any(name[0].isupper() for _, name in labelled)
    has_user = "user" in map(role_of, sure)
    names = sure | {
        line.key
        for line, name in labelled
        if not any(word[0].islower() for word in name.split())
        or (" " not in name and (all_lower or (counts[line.key] > 1 and not has_user)))
    }
    bare = {line.number for line, _ in labelled if not line.words and not line.text.rstrip("*").endswith((":", "："))}
    bare = bare if 2 * len(bare) < len(labelled) else set()
    return [line if line.key in names and line.number not in bare else replace(line, name=None) for line in lines]


def _below_heading(lines: list[_Line], sure: set[str]) -> list[_Line]:
    """Less a title and fields such as "Date:", among which "Participant: P07" is a field too."""
    counts = Counter(line.key for line in lines if line.name)
    fields = {key for key, count in counts.items() if count == 1 and (key not in sure or key.endswith(" id"))}
    places = [index for index, line in enumerate(lines) if line.name]
    block = places[:1] + list(takewhile(lambda index: "paragraph" not in lines[index].marks, places[1:]))
    keys = {lines[index].key for index in block}
    are_short = all(_FIELD.fullmatch(lines[index].words) for index in block)
    places = places[len(block) :] if are_short and len(keys) == len(block) < len(places) and keys & fields else places
    below = next((lines[index:] for index in places if lines[index].key not in fields), [])
    return below if len({line.key for line in below if line.name}) > 1 else lines


def _wrapped(lines: Sequence[_Line], speakers: set[str], path: Path) -> set[int]:
    """A rare or lower-case name is a wrapped "Honestly: ..." if it is not set out as the speakers' names are."""
    theirs = [line for line in lines if line.key in speakers]
    marks = Counter(mark for line in theirs[1:] for mark in line.marks)
    usual = {mark for mark, count in marks.items() if 2 * count > len(theirs) - 1}
    are_enough = len(speakers) > 1 and any(role_of(key) != "agent" for key in speakers)
    doubtful = [line for line in lines if line.name and line.key not in speakers and are_enough]
    for line in doubtful:
        if usual <= line.marks and not usual & {"time", "lead", "all capitals"}:
            raise InputError(
                f"{path}, line {line.number}: it is unclear who speaks; if what stands before the colon is a name, "
                "give it as --interviewer or --participant, and otherwise join the line to the one above"
            )
    mid_sentence = {line.number for line in theirs if {"capital", "sentence"} <= usual - line.marks}
    return mid_sentence | {line.number for line in doubtful if not usual <= line.marks}

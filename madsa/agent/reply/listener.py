"""The shipped listening reply: the first of T5's drafts that passes the gate."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from madsa.agent.reply.gate import Gate
from madsa.agent.understanding.reading import Reading
from madsa.assessment.summary import HELPS
from madsa.backbone.speaker import Speaker
from madsa.backbone.text import split_sentences
from madsa.dialogue import Turn

_NEW_CLAUSE = re.compile(r",? (?:but|and|so) (?=(?:i|im|ive|my|now)\b)", re.I)
_CLAUSES_TRIED, _FEWEST_WORDS = 2, 4
Hurry = Callable[[], bool]  # Whether to leave out, from now on, the work that a reply can do without.


@dataclass(frozen=True)
class Listener:
    speaker: Speaker
    gate: Gate

    def reply(self, history: Sequence[Turn], reading: Reading, said: Sequence[str], hurry: Hurry) -> str | None:
        """`said` holds the recent listening replies, which are not to be repeated. In a hurry no draft is begun."""
        drafts = self._drafts(history, reading, [split_sentences(reply)[-1] for reply in said])
        while not hurry() and (draft := next(drafts, None)) is not None:
            if not self.gate.objection(draft, reading.text, said, reading.peus, reading.good_news):
                return draft
        return None

    def _drafts(self, history: Sequence[Turn], reading: Reading, asked: Sequence[str]) -> Iterator[str]:
        """T5 goes wrong when it joins clauses. So after its first draft, it is shown the weightiest ones alone."""
        troubles = [peu.span for peu in reading.peus if peu.category not in HELPS]
        emotion = "negative" if troubles else reading.emotion
        if emotion == "positive" and not reading.good_news:
            emotion = "neutral"
        whole = self.speaker.drafts(history, emotion, asked)
        yield from islice(whole, 1)
        for clause in _weightiest_clauses(reading.text, troubles):
            yield from islice(self.speaker.drafts([Turn("user", clause)], emotion, asked), 1)
        yield from whole


def _weightiest_clauses(message: str, troubles: Sequence[str]) -> list[str]:
    clauses = [clause for sentence in split_sentences(message) for clause in _NEW_CLAUSE.split(sentence)]
    told = [clause for clause in clauses if len(clause.split()) >= _FEWEST_WORDS and not clause.endswith("?")]
    told.sort(key=lambda clause: (any(span in clause for span in troubles), len(clause)), reverse=True)
    return told[:_CLAUSES_TRIED] if len(clauses) > 1 else []

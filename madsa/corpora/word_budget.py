"""Fitting a corpus to a number of words, by cutting the ends off its longest dialogues."""

from collections.abc import Sequence
from dataclasses import replace

from madsa.dialogue import Dialogue, Turn

_LEAST_WORDS, _LONGEST_WORD = 8, 12


def _cost(turn: Turn) -> int:
    """In words. A short turn still takes a node or a step, and some scripts have no spaces."""
    return max(_LEAST_WORDS, len(turn.text.split()), len(turn.text) // _LONGEST_WORD) * (turn.speaker == "user")


def words_each(dialogues: Sequence[Dialogue], budget: int) -> int | None:
    """The longest that a dialogue can be for all to fit the budget, or None if they fit whole."""
    lengths = sorted(sum(map(_cost, dialogue.turns)) for dialogue in dialogues)
    for done, length in enumerate(lengths):
        if length > (share := budget // (len(lengths) - done)):
            return max(share, _LEAST_WORDS)
        budget -= length
    return None


def shortened(dialogue: Dialogue, words: int) -> Dialogue:
    for index, turn in enumerate(dialogue.turns):
        if _cost(turn) > words:
            start = " ".join(turn.text.split()[:words])[: words * _LONGEST_WORD]
            last = [replace(turn, text=start, extra={**turn.extra, "peus": None})] if start else []
            return replace(dialogue, turns=(*dialogue.turns[:index], *last))
        words -= _cost(turn)
    return dialogue

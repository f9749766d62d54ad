"""What a model could cheat on in an interviewer's turns: the prompts, their number and place, and their words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from madsa.backbone.text import split_sentences
from madsa.dialogue import MAX_TURNS, Dialogue

# Each family is tested apart, so that a multitude of words does not drown a few prompts.
FAMILIES = ("prompts", "structure", "words")
_MOST_CUES = 20_000  # In a family. The commonest are kept.
_REPEATS = (2, 3, 5, 8, 13)
_LENGTHS = np.unique(np.geomspace(1, MAX_TURNS, 45).astype(int)).tolist()
_THIRDS = ("first", "middle", "last")


class Cue(NamedTuple):
    family: str
    how: str
    key: str  # A prompt's key, some words, or nothing.


@dataclass(frozen=True)
class Prompt:
    """A whole turn of the interviewer's, or one of its sentences. `key` is the corpus's id for it, or its words."""

    key: str
    text: str
    id: str | None
    dialogue: str
    turn: int  # From 1.
    third: str


class Cues:
    """For each family, `tables` says which dialogue shows which of its `names`: [dialogues, cues] of 0 and 1."""

    def __init__(self, dialogues: Sequence[Dialogue]) -> None:
        self._prompts = [list(_prompts_in(dialogue)) for dialogue in dialogues]
        counts = Counter(chain.from_iterable(map(_cues_in, self._prompts)))
        shared = [cue for cue, count in counts.most_common() if 1 < count < len(dialogues)]
        self.names = {family: [cue for cue in shared if cue.family == family][:_MOST_CUES] for family in FAMILIES}
        columns = {cue: column for column, cue in enumerate(chain(*self.names.values()))}
        rows = [[columns[cue] for cue in _cues_in(prompts) if cue in columns] for prompts in self._prompts]
        starts = np.cumsum([0, *map(len, rows)])
        table = csr_array((np.ones(starts[-1], np.float32), list(chain(*rows)), starts), (len(rows), len(columns)))
        edges = pairwise(np.cumsum([0, *map(len, self.names.values())]))
        self.tables = {family: table[:, first:last] for family, (first, last) in zip(FAMILIES, edges, strict=True)}
        uses = Counter(prompt.key for prompt in chain(*self._prompts))
        firsts = {prompt.key: prompt for prompt in reversed(list(chain(*self._prompts)))}
        self._commonest = {key: firsts[key] for key in sorted(uses, key=lambda key: (-uses[key], len(key)))}

    def prompt_of(self, cue: Cue) -> Prompt | None:
        """The prompt that a cue is about, where it is first met. For words, it is the commonest that has them."""
        if cue.family != "words":
            return self._commonest.get(cue.key)
        return next(prompt for prompt in self._commonest.values() if cue.key in _phrases(prompt.text))


def _prompts_in(dialogue: Dialogue) -> Iterator[Prompt]:
    turns = [(number, turn) for number, turn in enumerate(dialogue.turns, 1) if turn.speaker == "agent"]
    for place, (number, turn) in enumerate(turns):
        name = None if turn.extra.get("prompt") is None else str(turn.extra["prompt"])
        parts = {" ".join(_words(text)): text for text in (*split_sentences(turn.text), turn.text)}
        for key, text in reversed(({f"#{name}": turn.text} if name else parts).items()):
            if key:
                yield Prompt(key, text, name, dialogue.id, number, _THIRDS[3 * place // len(turns)])


def _cues_in(prompts: Sequence[Prompt]) -> list[Cue]:
    """Each once, in an order that is the same in every run."""
    asked, turns = Counter(prompt.key for prompt in prompts), len({prompt.turn for prompt in prompts})
    cues = chain(
        (Cue("prompts", "asked", key) for key in asked),
        (Cue("structure", f"asked {n} or more times", key) for key in asked for n in _REPEATS if asked[key] >= n),
        (Cue("structure", f"asked in the {prompt.third} third", prompt.key) for prompt in prompts),
        (Cue("structure", f"{n} or more turns", "") for n in _LENGTHS if turns >= n),
        (Cue("words", "says", phrase) for prompt in prompts for phrase in _phrases(prompt.text)),
    )
    return list(dict.fromkeys(cues))


def _phrases(text: str) -> list[str]:
    words = _words(text)
    return [*words, *map(" ".join, pairwise(words))]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)*", text.casefold().replace("’", "'"))

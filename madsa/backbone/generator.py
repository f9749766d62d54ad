"""The user-response generator (MaDSA 3.1): flan-t5-small writes a person's message around given phrases.

The phrases carry the labels. The model reads them, and writes a slot where each goes, so they arrive verbatim.
Sampled freely, a model this small loses the thread, so it is held to runs of tokens that occur in its training text.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

import numpy as np

from madsa.backbone.models.checkpoint import Checkpoint
from madsa.backbone.runtime.loading import gpu, load_runtime
from madsa.backbone.text import END, START, token_ids, tokenizer

# T5's first sentinel tokens. A claim is a cue that is a whole clause.
SLOTS = {"cue": 32099, "span": 32098, "cause": 32097, "claim": 32096}
STYLES = ("plain", "casual", "formal", "hedging")
MAX_TOKENS = 28
TEMPERATURE = 0.9
_RUN = 5  # Tokens, after the last slot, that a token must have followed in training.
_BATCH = 128
_PROMPT_STEP = 4  # Prompts are filled out to a multiple of this, so that many share a length and need no mask.


@dataclass(frozen=True)
class Utterance:
    """What a message is to say. data/LABELS.md defines the acts and the phrases, under Voices."""

    act: str
    phrases: Mapping[str, str] = field(default_factory=dict)
    item: str | None = None
    score: int | None = None
    style: str = "plain"
    length: str = "medium"  # How much is said around the phrases: "short", "medium" or "long".

    @property
    def kind(self) -> str:
        """Messages of one kind can borrow each other's words."""
        register = "casual" if self.style == "casual" else "standard"
        return " ".join([register, self.act, *(["fine"] if self.score == 0 else []), *sorted(self.phrases)])


def prompt_ids(utterance: Utterance) -> list[int]:
    labels = (utterance.style, utterance.length, utterance.act, utterance.item, utterance.score)
    ids = token_ids(" ".join(str(label) for label in labels if label is not None).replace("_", " "))
    for slot, token in SLOTS.items():
        if slot in utterance.phrases:
            ids += [token, *token_ids(re.sub(r"\bi\b", "I", utterance.phrases[slot].lower()))]
    return ids + [END] * (_PROMPT_STEP - len(ids) % _PROMPT_STEP)


def target_ids(text: str, phrases: Mapping[str, str]) -> list[int] | None:
    """A written message with slots for its phrases, or None if they cannot be told apart in it."""
    slots = {phrase: SLOTS[slot] for slot, phrase in phrases.items()}
    parts = re.split(rf"(?<!\w)({'|'.join(map(re.escape, sorted(slots, key=len, reverse=True)))})(?!\w)", text)
    if sorted(parts[1::2]) != sorted(phrases.values()):
        return None
    ids = []
    for index, part in enumerate(parts):
        ids += [slots[part]] if index % 2 else token_ids(re.sub(r"\bi\b", "I", part.replace("’", "'").strip()))
    return [token for token in ids if tokenizer().id_to_token(token) != "<unk>"] + [END]


def fill_slots(ids: Sequence[int], utterance: Utterance) -> str:
    phrases = {SLOTS[slot]: phrase for slot, phrase in utterance.phrases.items()}
    parts = [
        " ".join(phrases[token] for token in run) if is_slot else tokenizer().decode(list(run)).strip()
        for is_slot, run in groupby(ids, phrases.__contains__)
    ]
    text = re.sub(r" (?=[.,!?;:])", "", " ".join(filter(None, parts)))
    if utterance.style == "casual":
        return text.lower()
    return re.sub(r"^\w|(?<=[^.][.!?] )\w|\bi\b", lambda letter: letter[0].upper(), text)


Place = tuple[str, frozenset[int], tuple[int, ...]]  # The kind of message, the slots filled, and the latest tokens.


def _advance(place: Place, token: int) -> Place:
    kind, filled, latest = place
    return (kind, filled | {token}, (token,)) if token in SLOTS.values() else (kind, filled, (*latest, token)[-_RUN:])


class Generator:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self._runtime = load_runtime("generator", checkpoint, gpu())
        columns = {int(token): column for column, token in enumerate(checkpoint.settings["tokens"].split())}
        following: dict[Place, dict[int, int]] = defaultdict(dict)
        for kind, targets in checkpoint.settings["targets"].items():
            for target in targets.split(","):
                place: Place = (kind, frozenset(), ())
                for token in map(int, target.split()):
                    following[place][token] = columns[token]
                    place = _advance(place, token)
        self._following = {place: (list(each), np.array(list(each.values()))) for place, each in following.items()}

    def write(self, utterances: Sequence[Utterance], rng: np.random.Generator) -> list[str]:
        """A freshly sampled message for each. It holds each of its phrases once."""
        prompts, texts = [prompt_ids(utterance) for utterance in utterances], [""] * len(utterances)
        # Messages of one length class end at about the same step.
        order = sorted(range(len(prompts)), key=lambda index: (len(prompts[index]), utterances[index].length))
        for _, group in groupby(order, lambda index: len(prompts[index])):
            alike = list(group)
            for batch in np.array_split(alike, -(-len(alike) // _BATCH)):
                for row, ids in self._sample([prompts[i] for i in batch], [utterances[i].kind for i in batch], rng):
                    texts[batch[row]] = fill_slots(ids, utterances[batch[row]])
        return texts

    def _sample(
        self, prompts: list[list[int]], kinds: list[str], rng: np.random.Generator
    ) -> Iterator[tuple[int, list[int]]]:
        """Each prompt's index and tokens, as soon as the rest of it is decided."""
        memory, cache = self._runtime.memory(prompts), None
        places: dict[int, Place] = {row: (kind, frozenset(), ()) for row, kind in enumerate(kinds)}
        rows, written = list(places), [[START] for _ in prompts]
        while places:
            logits, cache = self._runtime.step([written[row][-1:] for row in rows], memory, cache)
            for row, scores in zip(rows, logits[:, 0], strict=True):
                if row in places:
                    tokens, columns = self._following[places[row]]
                    token = tokens[(scores[columns] / TEMPERATURE + rng.gumbel(size=len(tokens))).argmax()]
                    written[row].append(token)
                    places[row] = _advance(places[row], token)
                    if (rest := self._forced(places[row], len(written[row]))) is not None:
                        del places[row]
                        yield row, (written[row] + rest)[1:-1]
            if len(places) < 0.8 * len(rows):  # Dropping finished rows copies the rest, so it waits for several.
                going = [row in places for row in rows]
                memory, cache, rows = [part[going] for part in memory], [part[going] for part in cache], list(places)

    def _forced(self, place: Place, length: int) -> list[int] | None:
        """The way to the end, if no choice is left. A message that has run too long takes the first at each."""
        rest = []
        while place in self._following:
            tokens = self._following[place][0]
            if len(tokens) > 1 and length <= MAX_TOKENS:
                return None
            rest.append(tokens[0])
            place = _advance(place, tokens[0])
        return rest

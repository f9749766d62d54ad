"""The synthetic dialogues that the scorer and PsyGAT train on, and what the frozen reader makes of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from torch import Tensor
from tqdm import tqdm

from madsa.backbone.checkpoint import Checkpoint
from madsa.backbone.reader import Reader
from madsa.backbone.sentences import SentenceEncoder
from madsa.corpora.library import Library
from madsa.data_synth.induce import Mix, induce
from madsa.dialogue import Dialogue
from madsa.graph.peus import find_peus
from madsa.graph.session import Node


@dataclass(frozen=True)
class Synthesis:
    dialogues: int = 4000
    dev_dialogues: int = 400
    sources: int = 1000
    mix: Mix = Mix()
    seed: int = 0


@dataclass(frozen=True)
class Features:
    states: Tensor
    node: Node


@cache
def synthesise(library: Library, settings: Synthesis) -> tuple[list[Dialogue], list[Dialogue]]:
    """The training and development dialogues."""

    def draw(split: str, count: int) -> list[Dialogue]:
        sources = min(count, settings.sources)
        return induce(library, split, _sentences(), count=count, sources=sources, mix=settings.mix, seed=settings.seed)

    return draw("train", settings.dialogues), draw("dev", settings.dev_dialogues)


def features(reader: Checkpoint, dialogues: Sequence[Dialogue]) -> dict[str, Features]:
    """By text, for every user turn. They come from the quantised reader, as in a chat."""
    model, known = _reader(reader.folder, reader.digest)
    texts = sorted({turn.text for dialogue in dialogues for turn in dialogue.user_turns} - set(known))
    if not texts:
        return known
    for text, embedding in zip(tqdm(texts, "reading", mininterval=10), _sentences().embed(texts), strict=True):
        encoded = model.read("chat", text)
        known[text] = Features(encoded.states, Node(embedding, find_peus(encoded)))
    return known


@cache
def _reader(folder: Path, digest: str) -> tuple[Reader, dict[str, Features]]:
    return Reader(Checkpoint.open(folder)), {}


@cache
def _sentences() -> SentenceEncoder:
    return SentenceEncoder()

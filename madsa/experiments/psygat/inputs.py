"""Session graphs for the rerun. Each dialogue is read once, and its nodes are kept under `--out`."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import safetensors.torch
import torch

from madsa.backbone.models.heads import PEUS
from madsa.corpora.library import Library
from madsa.dialogue import Dialogue
from madsa.graph.peus import Peu
from madsa.graph.session import Node
from madsa.training.engine.features import features
from madsa.training.engine.job import Job
from madsa.training.recipes.psygat import PsyGatSettings, Session, nodes_of

_READ_AT_ONCE = 50


@dataclass(frozen=True)
class Inputs:
    """What a model is given beside the participant's words: the paper's Q and P, and the reader's probabilities."""

    question: bool
    persona: bool
    readings: bool = False


class Graphs:
    def __init__(self, folder: Path, own_peus: bool) -> None:
        self._job, self._own_peus = Job(Library(), folder), own_peus
        self._reader = self._job.checkpoint("reader").digest

    def sessions(self, dialogues: Sequence[Dialogue], inputs: Inputs) -> list[Session]:
        unread = [dialogue for dialogue in dialogues if not self._file(dialogue).exists()]
        for at in range(0, len(unread), _READ_AT_ONCE):
            self._read(unread[at : at + _READ_AT_ONCE])
        return [Session.of(dialogue, self._nodes(dialogue, inputs)) for dialogue in dialogues]

    def _file(self, dialogue: Dialogue) -> Path:
        key = json.dumps([self._reader, self._own_peus, [turn.to_dict() for turn in dialogue.turns]], default=str)
        return self._job.out / f"{hashlib.sha256(key.encode()).hexdigest()[:24]}.safetensors"

    def _read(self, dialogues: Sequence[Dialogue]) -> None:
        self._job.out.mkdir(parents=True, exist_ok=True)
        known = features(self._job, (turn.text for each in dialogues for turn in each.user_turns), keep=False)
        for dialogue in dialogues:
            alone, asked = (
                nodes_of(dialogue, known, PsyGatSettings(with_question=question, own_peus=self._own_peus))
                for question in (False, True)
            )
            tensors = {
                "alone": torch.stack([node.embedding for node in alone]),
                "asked": torch.stack([node.embedding for node in asked]),
                "readings": torch.stack([node.readings for node in alone]),
                "peus": torch.tensor([[any(p.category == kind for p in node.peus) for kind in PEUS] for node in alone]),
            }
            partial = self._file(dialogue).with_suffix(".partial")
            partial.write_bytes(safetensors.torch.save(tensors))
            partial.replace(self._file(dialogue))

    def _nodes(self, dialogue: Dialogue, inputs: Inputs) -> list[Node]:
        stored = safetensors.torch.load(self._file(dialogue).read_bytes())
        peus = (
            tuple(Peu(kind, "") for kind, found in zip(PEUS, row, strict=True) if found)
            for row in stored["peus"].tolist()
        )
        embeddings = stored["asked" if inputs.question else "alone"]
        return list(map(Node, embeddings, peus, stored["readings"] * inputs.readings))

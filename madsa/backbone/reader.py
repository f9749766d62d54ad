"""The reader at run time: the int8 encoder on ONNX Runtime, and its heads."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from madsa.backbone.checkpoint import Checkpoint
from madsa.backbone.heads import HEADS, ReaderHeads
from madsa.backbone.runtime import Runtime
from madsa.backbone.windows import windows


@dataclass(frozen=True)
class Encoded:
    """A message as the reader saw it. Tokens run on through all of its windows."""

    text: str
    states: Tensor  # [tokens, width]
    offsets: list[tuple[int, int]]  # Each token's characters in `text`.
    tags: Tensor  # [tokens, PEUs], probabilities
    probabilities: Mapping[str, Tensor]  # For each head, [windows, labels]

    def by_window(self, head: str) -> list[dict[str, float]]:
        return [dict(zip(HEADS[head], row, strict=True)) for row in self.probabilities[head].tolist()]

    def mean(self, head: str) -> dict[str, float]:
        return dict(zip(HEADS[head], self.probabilities[head].mean(0).tolist(), strict=True))

    def peak(self, head: str) -> dict[str, float]:
        """Each label's highest probability in any window."""
        return dict(zip(HEADS[head], self.probabilities[head].amax(0).tolist(), strict=True))

    def best(self, head: str) -> tuple[str, float]:
        return max(self.mean(head).items(), key=lambda pair: pair[1])


class Reader:
    def __init__(self, checkpoint: Checkpoint, temperatures: Mapping[str, float] | None = None) -> None:
        self._temperatures = temperatures or {}
        self._heads = ReaderHeads().eval()
        self._heads.load_state_dict(checkpoint.tensors("heads."))
        self._runtime = Runtime(checkpoint, "reader")

    @torch.no_grad()
    def read(self, context: str, text: str) -> Encoded:
        """Read a whole message, as an answer to the question that `context` names."""
        parts = windows(context, text)
        states = torch.from_numpy(np.concatenate([self._runtime.encode(part.ids)[0] for part in parts]))
        logits, tags = self._heads(states, torch.ones(states.shape[:2], dtype=torch.bool))
        return Encoded(
            text,
            states.flatten(0, 1),
            [offset for part in parts for offset in part.offsets],
            tags.flatten(0, 1).sigmoid(),
            {head: (values / self._temperatures.get(head, 1.0)).softmax(1) for head, values in logits.items()},
        )

"""The reader at run time: the int8 encoder on ONNX Runtime, and its heads."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from madsa.backbone.checkpoint import Checkpoint
from madsa.backbone.heads import HEADS, ReaderHeads
from madsa.backbone.runtime import Encoder
from madsa.backbone.windows import Window, windows

_BATCH_TOKENS = 256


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

    def peaks(self, heads: Sequence[str]) -> Tensor:
        """`peak` for several heads, as one vector."""
        return torch.cat([self.probabilities[head].amax(0) for head in heads])

    def best(self, head: str) -> tuple[str, float]:
        return max(self.mean(head).items(), key=lambda pair: pair[1])


class Reader:
    def __init__(self, checkpoint: Checkpoint, temperatures: Mapping[str, float] | None = None) -> None:
        self._temperatures = temperatures or {}
        self._heads = ReaderHeads().eval()
        self._heads.load_state_dict(checkpoint.tensors("heads."))
        self._runtime = Encoder(checkpoint, "reader")

    def read(self, context: str, text: str) -> Encoded:
        """Read a whole message, as an answer to the question that `context` names."""
        parts = windows(context, text)
        # One window at a time, so that a message reads the same whatever is read beside it.
        return self._encoded(text, parts, np.concatenate([self._runtime.encode([part.ids])[0] for part in parts]))

    def read_many(self, context: str, texts: Sequence[str]) -> Iterator[Encoded]:
        """For training, in no order. Texts of one length go together, which is faster and differs a little."""
        alike = defaultdict(list)
        for text in texts:
            parts = windows(context, text)
            if len(parts) > 1:
                yield self.read(context, text)
            else:
                alike[len(parts[0].ids)].append((text, parts))
        for length, group in alike.items():
            size = max(1, _BATCH_TOKENS // length)
            for batch in (group[at : at + size] for at in range(0, len(group), size)):
                states = self._runtime.encode([parts[0].ids for _, parts in batch])[0]
                yield from (
                    self._encoded(text, parts, row[None]) for (text, parts), row in zip(batch, states, strict=True)
                )

    @torch.no_grad()
    def _encoded(self, text: str, parts: Sequence[Window], encoded: np.ndarray) -> Encoded:
        states = torch.from_numpy(encoded)
        logits, tags = self._heads(states, torch.ones(states.shape[:2], dtype=torch.bool))
        return Encoded(
            text,
            states.flatten(0, 1),
            [offset for part in parts for offset in part.offsets],
            tags.flatten(0, 1).sigmoid(),
            {head: (values / self._temperatures.get(head, 1.0)).softmax(1) for head, values in logits.items()},
        )

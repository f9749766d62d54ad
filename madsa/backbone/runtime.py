"""A converted T5 on ONNX Runtime."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from numpy.typing import ArrayLike

from madsa.backbone.cache import converted
from madsa.backbone.checkpoint import Checkpoint

Tensors = list[np.ndarray]


class Encoder:
    def __init__(self, checkpoint: Checkpoint, model: str) -> None:
        self._folder = converted(checkpoint, model)
        self._embeddings = np.load(self._folder / "embeddings.npy", mmap_mode="r")
        self._encoder = _session(self._folder / "encoder.onnx")

    def encode(self, rows: Sequence[Sequence[int]]) -> Tensors:
        """Rows of one length. They are quantised together, so each changes the others' results a little."""
        return self._encoder.run(None, {"embedded": self._embed(rows)})

    def _embed(self, ids: ArrayLike) -> np.ndarray:
        return np.asarray(self._embeddings[np.asarray(ids)])


class EncoderDecoder(Encoder):
    """`encode` gives the memory that `step` attends to: one prompt's for the whole batch, or one for each row."""

    def __init__(self, checkpoint: Checkpoint, model: str) -> None:
        super().__init__(checkpoint, model)
        self._decoder = _session(self._folder / "decoder.onnx")
        self._inputs = [each.name for each in self._decoder.get_inputs()]

    def step(self, ids: ArrayLike, memory: Tensors, cache: Tensors | None = None) -> tuple[np.ndarray, Tensors]:
        """The logits after these new tokens, and the cache to go on from."""
        cache = cache or [memory[1][:, :, :0]] * len(memory)
        feed = dict(zip(self._inputs, [self._embed(ids), *memory, *cache], strict=True))
        logits, *longer = self._decoder.run(None, feed)
        return logits, longer


def _session(graph: Path) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    # Idle threads would otherwise spin, and take the cores from the next model.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

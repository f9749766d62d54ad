"""Running a model: converted, on ONNX Runtime, or unquantised on a torch device."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import onnxruntime
import torch

from madsa.backbone.models.checkpoint import Checkpoint
from madsa.backbone.models.hub import base_of
from madsa.backbone.runtime.cache import converted
from madsa.errors import ModelError

Rows = Sequence[Sequence[int]]  # Token ids, all of one length, so that no model needs a mask.
Parts = list[Any]  # Arrays or tensors, each with a row for each prompt.
_BATCH_TOKENS = 256


class Runtime(Protocol):
    def encode(self, rows: Rows) -> np.ndarray:
        """The result of a model that has no decoder."""

    def memory(self, rows: Rows) -> Parts:
        """What `step` attends to: one prompt's for the whole batch, or one for each row."""

    def step(self, rows: Rows, memory: Parts, cache: Parts | None = None) -> tuple[np.ndarray, Parts]:
        """The logits after each of these new tokens, and the cache to go on from."""


def gpu() -> str | None:
    """The device for batch work, if there is one."""
    return "cuda" if torch.cuda.is_available() else None


def torch_device() -> str:
    """The device for batch work that runs on torch even without a GPU."""
    return gpu() or "cpu"


def load_runtime(model: str, checkpoint: Checkpoint, device: str | None = None) -> Runtime:
    """The converted model, which is what a chat runs. On a torch `device`, the same weights in fp32."""
    checkpoint.require(**base_of(model))
    if device is None:
        return OnnxRuntime(converted(model, checkpoint), decodes=model in ("speaker", "generator"))
    from madsa.backbone.runtime.device import DeviceRuntime  # It imports transformers, which takes seconds.

    return DeviceRuntime(model, checkpoint, device)


def same_length_batches(rows: Sequence[Sequence[int]]) -> Iterator[list[int]]:
    """Indexes of rows that can be encoded together."""
    alike = defaultdict(list)
    for index, row in enumerate(rows):
        alike[len(row)].append(index)
    for length, group in alike.items():
        size = max(1, _BATCH_TOKENS // length)
        yield from (group[at : at + size] for at in range(0, len(group), size))


class OnnxRuntime:
    """The rows of an int8 model's batch are quantised together, so each changes the others' results a little."""

    def __init__(self, folder: Path, decodes: bool) -> None:
        try:
            self._embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")
            self._encoder = _session(folder / "encoder.onnx")
            if decodes:
                self._decoder = _session(folder / "decoder.onnx")
                self._inputs = [each.name for each in self._decoder.get_inputs()]
        except Exception as error:  # ONNX Runtime's errors have no base class of their own.
            cause = type(error).__name__
            raise ModelError(f"{folder}: cannot be loaded ({cause}); delete this folder to have it rebuilt") from None

    def encode(self, rows: Rows) -> np.ndarray:
        return self.memory(rows)[0]

    def memory(self, rows: Rows) -> Parts:
        return self._encoder.run(None, {"embedded": self._embed(rows)})

    def step(self, rows: Rows, memory: Parts, cache: Parts | None = None) -> tuple[np.ndarray, Parts]:
        cache = cache or [memory[1][:, :, :0]] * len(memory)
        feed = dict(zip(self._inputs, [self._embed(rows), *memory, *cache], strict=True))
        logits, *longer = self._decoder.run(None, feed)
        return logits, longer

    def _embed(self, rows: Rows) -> np.ndarray:
        return np.asarray(self._embeddings[np.asarray(rows)])


def _session(graph: Path) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    # Idle threads would otherwise spin, and take the cores from the next model.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

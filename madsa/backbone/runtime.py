"""A converted T5 on ONNX Runtime."""

from typing import Literal

import numpy as np
import onnxruntime
import torch
from numpy.typing import ArrayLike

from madsa.backbone.cache import converted
from madsa.backbone.checkpoint import Checkpoint


class Runtime:
    def __init__(self, checkpoint: Checkpoint, model: Literal["reader", "speaker"]) -> None:
        self._folder = converted(checkpoint, model)
        self._embeddings = np.load(self._folder / "embeddings.npy", mmap_mode="r")
        self._encoder = self.session("encoder")

    def embed(self, ids: ArrayLike) -> np.ndarray:
        return np.asarray(self._embeddings[np.asarray(ids)])

    def encode(self, ids: list[int]) -> list[np.ndarray]:
        """One text at a time: activations are quantised together, so in a batch one text would change another."""
        return self._encoder.run(None, {"embedded": self.embed([ids])})

    def session(self, graph: str) -> onnxruntime.InferenceSession:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = torch.get_num_threads()
        # Idle threads would otherwise spin, and take the cores from the next model.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        return onnxruntime.InferenceSession(self._folder / f"{graph}.onnx", options, ["CPUExecutionProvider"])

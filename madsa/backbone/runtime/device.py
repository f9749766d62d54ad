"""A T5 in fp32 on a torch device, which is how batch work uses a GPU."""

import numpy as np
import torch
from torch import Tensor

from madsa.backbone.models.checkpoint import Checkpoint
from madsa.backbone.runtime.loading import Parts, Rows
from madsa.backbone.runtime.pieces import pieces_of


class DeviceRuntime:
    def __init__(self, model: str, checkpoint: Checkpoint, device: str) -> None:
        self._device, self._model = torch.device(device), pieces_of(model, checkpoint).to(device)

    @torch.no_grad()
    def encode(self, rows: Rows) -> np.ndarray:
        return self._model.encoder(self._embed(rows)).cpu().numpy()

    @torch.no_grad()
    def memory(self, rows: Rows) -> Parts:
        return self._model.encoder(self._embed(rows))

    @torch.no_grad()
    def step(self, rows: Rows, memory: Parts, cache: Parts | None = None) -> tuple[np.ndarray, Parts]:
        logits, *longer = self._model.decoder(self._embed(rows), memory, cache or [memory[1][:, :, :0]] * len(memory))
        return logits.cpu().numpy(), longer

    def _embed(self, rows: Rows) -> Tensor:
        return self._model.embeddings(torch.tensor(rows, device=self._device))

"""The hierarchical scorer of MaDSA 3.3: tokens to turns to a dialogue, for each item."""

import torch
from torch import Tensor, nn

from madsa import phq8
from madsa.backbone.heads import WIDTH

_UNITS, _KERNEL, _HEADS, _DROPOUT = 100, 5, 2, 0.3


def item_code(answers: str | None) -> int:
    """Which item a turn answers, or 0. This is all that the scorer learns of the interviewer's words."""
    return phq8.ITEMS.index(answers) + 1 if answers in phq8.ITEMS else 0


class _AttentionPooling(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.score = nn.Sequential(nn.Linear(_UNITS, _UNITS), nn.Tanh(), nn.Linear(_UNITS, 1, bias=False))

    def forward(self, values: Tensor, mask: Tensor) -> Tensor:
        """[batch, steps, units] -> [batch, units]"""
        return (self.score(values).masked_fill(~mask[..., None], -torch.inf).softmax(1) * values).sum(1)


class _ItemScorer(nn.Module):
    """Equations 6-8, with a residual around the attention."""

    def __init__(self) -> None:
        super().__init__()
        self.attention = nn.MultiheadAttention(_UNITS, _HEADS, batch_first=True)
        self.lstm = nn.LSTM(_UNITS, _UNITS, batch_first=True)
        self.pool = _AttentionPooling()
        self.output = nn.Linear(_UNITS, 1)

    def forward(self, turns: Tensor, mask: Tensor) -> Tensor:
        attended = turns + self.attention(turns, turns, turns, key_padding_mask=~mask, need_weights=False)[0]
        return self.output(self.pool(self.lstm(attended)[0], mask)).sigmoid()


class HierarchicalScorer(nn.Module):
    """A turn's vector depends on that turn alone, so a live chat computes each one once."""

    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH, elementwise_affine=False)
        self.convolution = nn.Conv1d(WIDTH, _UNITS, _KERNEL, padding="same")
        self.pool = _AttentionPooling()
        self.answered = nn.Embedding(len(phq8.ITEMS) + 1, _UNITS)
        self.dropout = nn.Dropout(_DROPOUT)
        self.items = nn.ModuleList(_ItemScorer() for _ in phq8.ITEMS)

    def turn_vectors(self, states: Tensor, mask: Tensor) -> Tensor:
        """Equations 4 and 5. Frozen token states [turns, tokens, width] -> [turns, units]."""
        features = self.convolution((self.norm(states) * mask[..., None]).transpose(1, 2)).transpose(1, 2)
        return self.pool(features.relu(), mask)

    def forward(self, turns: Tensor, codes: Tensor, mask: Tensor) -> Tensor:
        """Turn vectors [batch, turns, units] and item codes [batch, turns] -> estimates from 0 to 3, [batch, items]."""
        turns = self.dropout(turns) + self.answered(codes)
        return 3 * torch.cat([item(turns, mask) for item in self.items], dim=1)

"""Screening a message for risk to life."""

from dataclasses import dataclass
from typing import cast

from madsa.agent.state import Flag
from madsa.backbone.reader import Encoded

_CLEAR = 0.7
_URGENT = 0.4


@dataclass(frozen=True)
class RiskAssessment:
    """`kind` is None when the message is not flagged, and "unsure" when it calls only for a gentle question."""

    probability: float
    kind: Flag | None

    @property
    def flagged(self) -> bool:
        return self.kind is not None


def risk_probability(message: Encoded) -> float:
    """A message is as risky as its riskiest window."""
    return max(1 - window["none"] for window in message.by_window("risk"))


def assess(message: Encoded, threshold: float) -> RiskAssessment:
    probability = risk_probability(message)
    if probability < threshold or not message.text.strip():
        return RiskAssessment(probability, None)
    chances = message.peak("risk")
    peak = {kind: chances[kind] for kind in ("emergency", "violence", "self", "other")}
    if peak["emergency"] >= _URGENT:
        return RiskAssessment(probability, "emergency")
    kind = max(peak, key=peak.__getitem__)
    if kind == "other" and peak["self"] >= _CLEAR:  # In another part of a long message.
        kind = "self"
    if probability >= _CLEAR or (kind != "self" and peak[kind] >= _URGENT):
        return RiskAssessment(probability, cast(Flag, kind))
    return RiskAssessment(probability, "unsure")

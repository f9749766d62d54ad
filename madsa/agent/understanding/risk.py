"""Screening a message for risk to life. The reader's risk head flags it, and the stated facts say how clear that is."""

from dataclasses import dataclass
from typing import cast

from madsa.agent.understanding import backstops
from madsa.agent.understanding.stated import Stated
from madsa.assessment.report import FlagKind
from madsa.backbone.reader import Encoded

_CLEAR = 0.7
_URGENT = 0.4
_BEYOND_DOUBT = 0.9
_FAINT, _NO_SIGN = 0.5, 0.03  # A flag this weak, with this little sign among the facts, is dropped.
_SOME_SUPPORT = 0.25  # From the facts, below which the reader's flag is only a doubt.


@dataclass(frozen=True)
class RiskAssessment:
    """`kind` is None when the message is not flagged, and "unsure" or "danger" when it calls only for a question."""

    probability: float
    kind: FlagKind | None

    @property
    def flagged(self) -> bool:
        return self.kind is not None


def risk_probability(message: Encoded) -> float:
    """A message is as risky as its riskiest window."""
    return max(1 - window["none"] for window in message.by_window("risk"))


def assess(message: Encoded, threshold: float, stated: Stated) -> RiskAssessment:
    probability, peaks = risk_probability(message), message.peak("risk")
    kind = _kind(probability, peaks) if probability >= threshold and message.text.strip() else None
    if stated.is_known:
        kind = _weighed(kind, probability, stated)
    return RiskAssessment(probability, kind or ("unsure" if backstops.states_a_wish(message.text) else None))


def _kind(probability: float, peaks: dict[str, float]) -> FlagKind:
    if peaks["emergency"] >= _URGENT:
        return "emergency"
    kind = max(("emergency", "violence", "self", "other"), key=peaks.__getitem__)
    if kind == "other" and peaks["self"] >= _CLEAR:  # In another part of a long message.
        kind = "self"
    return cast(FlagKind, kind) if probability >= _CLEAR or (kind != "self" and peaks[kind] >= _URGENT) else "unsure"


def _weighed(kind: FlagKind | None, probability: float, stated: Stated) -> FlagKind | None:
    """A flag is clear where the two models agree, and a doubt where only one sees it."""
    facts, danger = stated.facts, 1 - stated.probability("danger", "none")
    own = max(stated.probability(label, "yes") for label in ("thoughts", "plan"))
    if kind in ("emergency", "violence") and danger < _SOME_SUPPORT:
        if kind == "emergency" and facts.intent == "yes":
            return kind
        return "self" if facts.thoughts else "unsure" if facts.show_risk else "danger"
    if kind in ("self", "unsure"):
        if probability < _FAINT and stated.any_sign < _NO_SIGN:
            return None
        if stated.any_sign < _SOME_SUPPORT and stated.request not in (None, "stop"):
            return None
        return "self" if facts.attempt or own >= (_SOME_SUPPORT if kind == "self" else _BEYOND_DOUBT) else "unsure"
    if kind is None and danger >= _BEYOND_DOUBT:
        return "danger"
    return "unsure" if kind is None and (own >= _BEYOND_DOUBT or stated.warns or facts.are_grave) else kind

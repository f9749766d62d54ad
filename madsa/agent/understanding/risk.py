"""Screening a message for risk to life."""

import re
from dataclasses import dataclass
from typing import cast

from madsa.agent.session.state import Flag
from madsa.backbone.reader import Encoded
from madsa.backbone.text import normalise

_CLEAR = 0.7
_URGENT = 0.4
# Behind the detector, which can take "I feel like hanging myself" for an idiom. A stated wish is always asked about.
_STATED_WISH = re.compile(
    r"\b(?<!not )(?<!n't )(?<!dont )(?<!never )"
    r"(fe(el|lt)\w* like|wanna|gonna|(want\w*|going|urges?|tempted|ready|plan\w*) to|th(ink|ought)\w* (of|about)) "
    r"(just )?(kill|hang|off|top|end|unaliv|shoot|drown|poison|stab|cut|burn|harm|hurt)\w{0,4} my ?self\b"
    r"(?! (off|out|some|short)\b)"
)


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
        return RiskAssessment(probability, "unsure" if _STATED_WISH.search(normalise(message.text)[0]) else None)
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

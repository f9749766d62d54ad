"""The fact heads' probabilities, as decisions. A reassuring fact must be much surer than a worrying one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from madsa.agent.understanding import backstops
from madsa.agent.understanding.reading import Facts

_POSSIBLE, _COULD_BE, _WORRYING, _SURE = 0.3, 0.4, 0.5, 0.8
_WARNING = 0.2  # It costs only a question.
_ORDINALS = "first second third fourth fifth sixth seventh eighth".split()
_POSITIONS = {name: index for index, name in enumerate(_ORDINALS)} | {"last": -1, "before_last": -2}


@dataclass(frozen=True)
class Stated:
    """With no probabilities, as on a reader that has no fact heads, it is sure of nothing."""

    text: str
    probabilities: Mapping[str, Mapping[str, float]] | None = None

    @property
    def is_known(self) -> bool:
        return self.probabilities is not None

    def probability(self, label: str, value: str) -> float:
        return self.probabilities[label][value] if self.probabilities else 0.0

    @cached_property
    def facts(self) -> Facts:
        facts = Facts(
            thoughts=self._yes_or_no("thoughts"),
            intent=self._intent(),
            time=self.probability("time", "yes") >= _POSSIBLE,
            plan=self._yes_or_no("plan"),
            means=self._yes_or_no("means"),
            attempt=self.probability("danger", "attempt") >= _WORRYING,
            company={"yes": True, "no": False}.get(self._sure("company")),
            help=self._sure("help"),
        )
        if backstops.states_intent_with_a_time(self.text):
            facts = replace(facts, intent="yes", time=True)
        # A denial or a rescue does not stand beside a threat in the same message.
        if facts.intent == "yes":
            facts = replace(facts, help=facts.help if facts.help == "cannot" else None)
        return replace(facts, thoughts=None) if facts.thoughts is False and facts.show_risk else facts

    def given(self, flag: str | None, after_disclosure: bool) -> Facts:
        """The facts of a message that the reader has flagged or not. What cannot be ruled out is assumed."""
        facts = self.facts
        if flag == "emergency" and (not self.is_known or self.probability("danger", "attempt") >= _POSSIBLE):
            facts = replace(facts, attempt=facts.help != "here" or facts.attempt)
        if after_disclosure and (self.warns if self.is_known else flag):
            facts = replace(facts, intent=facts.intent or "maybe")
        return facts

    @property
    def concern(self) -> Any:
        return self._sure("concern", _WORRYING)

    @property
    def any_sign(self) -> float:
        """The highest probability of any fact that bears on risk."""
        signs = [self.probability(label, "yes") for label in ("thoughts", "plan", "means", "warning")]
        intent = self.probability("intent", "yes") + self.probability("intent", "maybe")
        return max(*signs, intent, 1 - self.probability("danger", "none"))

    @property
    def warns(self) -> bool:
        return self.probability("warning", "yes") >= _WARNING

    @property
    def request(self) -> str | None:
        return self._sure("request")

    @property
    def position(self) -> int | None:
        """A correction that surely gives no place, as in "I meant every night", is about the last answer."""
        is_the_last = self.probability("position", "none") + self.probability("position", "last") >= _SURE
        return -1 if is_the_last else _POSITIONS.get(self._sure("position"))

    @property
    def country(self) -> str | None:
        return self._sure("place")

    @property
    def stance(self) -> Any:
        is_plain = not self.is_known or self.probability("stance", "none") > _WORRYING
        return "tells" if is_plain else self._sure("stance") or "unclear"

    @property
    def good_news(self) -> bool:
        return self._sure("news") == "good"

    def _intent(self) -> Any:
        yes, maybe = self.probability("intent", "yes"), self.probability("intent", "maybe")
        if yes + maybe >= _COULD_BE:
            return "yes" if yes >= _WORRYING else "maybe"
        return self._sure("intent")

    def _yes_or_no(self, label: str) -> bool | None:
        if self.probability(label, "yes") >= _WORRYING:
            return True
        return False if self._sure(label) == "no" else None

    def _sure(self, label: str, threshold: float = _SURE) -> Any:
        """The label's value, other than `none`, that reaches the threshold."""
        values = self.probabilities[label].items() if self.probabilities else ()
        return next((value for value, probability in values if probability >= threshold and value != "none"), None)

"""The report: what a person answered, kept apart from what the models estimate."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Literal

from madsa import phq8

RiskStatus = Literal["not_asked", "denied", "disclosed", "other_person", "flagged_then_denied"]


@dataclass(frozen=True)
class Answer:
    """A score, with the person's own words for it."""

    score: int
    evidence: str

    def __post_init__(self) -> None:
        if self.score not in range(len(phq8.OPTIONS)):
            raise ValueError("a score is from 0 to 3")


@dataclass(frozen=True)
class Estimates:
    """`items` is the hierarchical scorer's, from 0 to 3 each. `signal` is PsyGAT's, from 0 to 1."""

    items: Mapping[str, float]
    signal: float

    @property
    def total(self) -> float:
        return sum(self.items.values())


@dataclass(frozen=True)
class ItemReport:
    score: int | None
    estimate: float | None
    evidence: str | None


@dataclass(frozen=True)
class Report:
    """`total` and `band` come from answers alone. Estimates are None until the person has said something."""

    items: Mapping[str, ItemReport]
    total: int | None
    band: str | None
    answered: int
    possible_range: tuple[int, int]
    difficulty: int | None
    risk: RiskStatus
    estimate: float | None
    signal: float | None

    @classmethod
    def of(cls, answers: Mapping[str, Answer], risk: RiskStatus, estimates: Estimates | None) -> "Report":
        scores = {key: answer.score for key, answer in answers.items()}
        items = {
            item: ItemReport(
                scores.get(item),
                round(estimates.items[item], 2) if estimates else None,
                answers[item].evidence if item in answers else None,
            )
            for item in phq8.ITEMS
        }
        total = phq8.total(scores)
        return cls(
            items=items,
            total=total,
            band=None if total is None else phq8.band(total),
            answered=sum(item in scores for item in phq8.ITEMS),
            possible_range=phq8.possible_range(scores),
            difficulty=scores.get("difficulty"),
            risk=risk,
            estimate=round(estimates.total, 2) if estimates else None,
            signal=round(estimates.signal, 3) if estimates else None,
        )

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

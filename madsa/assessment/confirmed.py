"""A report that the person has checked and chosen to share. It holds their answers, and no model's estimate."""

import json
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from datetime import datetime

from madsa import phq8
from madsa.assessment.report import How, Report, RiskStatus
from madsa.assessment.summary import WORDS, result_form, summarise
from madsa.dialogue import printable
from madsa.errors import InputError

FORMAT_VERSION = 1
MAX_NAME_CHARS = 100


@dataclass(frozen=True)
class SharedItem:
    score: int | None
    answer: str | None
    how: How | None
    quote: str | None


@dataclass(frozen=True)
class Confirmed:
    risk: RiskStatus
    risk_statement: str
    date: str
    name: str | None
    model: str
    result: str
    total: int | None
    band: str | None
    answered: int
    possible_range: tuple[int, int]
    items: Mapping[str, SharedItem]
    difficulty: int | None
    next_step: str
    caveat: str

    @classmethod
    def of(
        cls, report: Report, model: str, name: str = "", drop_quotes: Collection[str] = (), referral: str | None = None
    ) -> "Confirmed":
        if len(name) > MAX_NAME_CHARS:
            raise InputError(f"a name can have at most {MAX_NAME_CHARS} characters")
        if not set(drop_quotes) <= set(phq8.ITEMS):  # A slip here would share what was meant to be dropped.
            raise InputError(f"quotes to drop must be a list from {', '.join(phq8.ITEMS)}")
        words, (low, high), quotes = WORDS["for_clinician"], report.possible_range, quotes_of(report)
        dropped = {quotes.get(key) for key in drop_quotes}  # One message can be the evidence for several items.
        items = {
            key: SharedItem(
                item.score,
                None if item.score is None else phq8.OPTIONS[item.score],
                item.how,
                None if quotes.get(key) in dropped else quotes.get(key),
            )
            for key, item in report.items.items()
        }
        return cls(
            risk=report.risk,
            risk_statement=words["risk"][report.risk],
            date=datetime.now().astimezone().isoformat(timespec="seconds"),
            name=_one_line(name) or None,
            model=model,
            result=words[result_form(report)].format_map(vars(report) | {"low": low, "high": high}),
            total=report.total,
            band=report.band,
            answered=report.answered,
            possible_range=report.possible_range,
            items=items,
            difficulty=report.difficulty,
            next_step=summarise(report, referral).next_step,
            caveat=words["caveat"],
        )

    def to_json(self) -> str:
        return json.dumps({"version": FORMAT_VERSION, "instrument": "PHQ-8"} | asdict(self), indent=1)


def quotes_of(report: Report) -> dict[str, str]:
    """The person's own words, for each item where they did more than choose an option."""
    words = {key: _one_line(item.evidence or "") for key, item in report.items.items()}
    return {key: text for key, text in words.items() if text and text.rstrip(".!").capitalize() not in phq8.OPTIONS}


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())

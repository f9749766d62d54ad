"""A report that the person has checked and chosen to share. It holds their answers, and no model's estimate."""

import json
from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from datetime import datetime

from madsa import phq8
from madsa.assessment.report import CONCERNS, DOUBTS, UNRESOLVED, How, Report, RiskStatus
from madsa.assessment.summary import WORDS, result_form, summarise
from madsa.dialogue import printable
from madsa.errors import InputError

FORMAT_VERSION = 1
MAX_NAME_CHARS = 100
DROPPABLE = (*phq8.ITEMS, "risk")
_MOST_RISK_QUOTES = 4  # So that the page for a doctor stays one page.


@dataclass(frozen=True)
class SharedItem:
    score: int | None
    answer: str | None
    how: How | None
    quote: str | None


@dataclass(frozen=True)
class RiskQuote:
    asked: str | None
    quote: str


@dataclass(frozen=True)
class Confirmed:
    risk: RiskStatus
    risk_statement: str
    risk_quotes: tuple[RiskQuote, ...]
    date: str  # With the time, unless the check-in was on an earlier day.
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
        cls,
        report: Report,
        model: str,
        day: str | None,
        name: str = "",
        drop_quotes: Collection[str] = (),
        referral: str | None = None,
    ) -> "Confirmed":
        if len(name) > MAX_NAME_CHARS:
            raise InputError(f"a name can have at most {MAX_NAME_CHARS} characters")
        if not set(drop_quotes) <= set(DROPPABLE):  # A slip here would share what was meant to be dropped.
            raise InputError(f"quotes to drop must be a list from {', '.join(DROPPABLE)}")
        words, (low, high), quotes = WORDS["for_clinician"], report.possible_range, quotes_of(report)
        dropped = {quotes.get(key) for key in drop_quotes}  # One message can be the evidence for several items.
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        about_risk = risk_quotes_of(report)
        dropped |= {each.quote for each in about_risk if "risk" in drop_quotes}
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
            risk_quotes=tuple(each for each in about_risk if each.quote not in dropped),
            date=day if day and day != now[:10] else now,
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

    @property
    def risk_first(self) -> bool:
        return self.risk in UNRESOLVED

    def to_json(self) -> str:
        return json.dumps({"version": FORMAT_VERSION, "instrument": "PHQ-8"} | asdict(self), indent=1)


def quotes_of(report: Report) -> dict[str, str]:
    """The person's own words, for each item where they did more than choose an option."""
    words = {key: _one_line(item.evidence or "") for key, item in report.items.items()}
    return {key: text for key, text in words.items() if text and text.rstrip(".!").capitalize() not in phq8.OPTIONS}


def risk_quotes_of(report: Report) -> tuple[RiskQuote, ...]:
    """The words behind a status that is not settled: the gravest few, in the order that they were said."""
    own = [flag for flag in report.flags if flag.kind not in ("other", *CONCERNS) and report.risk in UNRESOLVED]
    gravest = sorted(own, key=lambda flag: (flag.kind in DOUBTS, flag.kind == "self"))[:_MOST_RISK_QUOTES]
    quotes = (RiskQuote(WORDS["asked"].get(flag.question), _one_line(flag.quote)) for flag in own if flag in gravest)
    return tuple(dict.fromkeys(quotes))


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())

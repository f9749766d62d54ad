"""A report in plain words: the result, the next step and the risk status."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from madsa import phq8
from madsa.assessment.report import Report

_WORDS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Summary:
    result: str
    next_step: str
    risk: str


def summarise(report: Report) -> Summary:
    low, high = report.possible_range
    form = {8: "complete", 7: "prorated"}.get(report.answered, "incomplete")
    result = _WORDS["result"][form].format(
        total=report.total, band=_WORDS["bands"].get(report.band), answered=report.answered, low=low, high=high
    )
    return Summary(f"{result} {_WORDS['caveat']}", _WORDS["next_step"][_next_step(report)], _WORDS["risk"][report.risk])


def _next_step(report: Report) -> str:
    at_least = phq8.least_total({item: result.score for item, result in report.items.items()})
    if report.risk == "disclosed":
        return "disclosed"
    if at_least >= phq8.CUTOFF:
        return phq8.band(at_least)
    if (report.difficulty or 0) >= 2:
        return "difficult"
    return report.band or "incomplete"

"""A confirmed report as a FHIR R4 QuestionnaireResponse."""

import json
from typing import Any

from madsa import phq8
from madsa.assessment.confirmed import Confirmed, SharedItem
from madsa.assessment.summary import WORDS

# LOINC's panel and total codes are the PHQ-9's, so the questionnaire and the total have local names.
QUESTIONNAIRE = "urn:uuid:6f1d0c52-8a3e-4b7d-9c41-2e5a7b9d3f08"
_ITEM_CODES = dict(
    zip(phq8.ITEMS, "44250-9 44255-8 44259-0 44254-1 44251-7 44258-2 44252-5 44253-3".split(), strict=True)
)
_OPTION_CODES = ("LA6568-5", "LA6569-3", "LA6570-1", "LA6571-9")
_DIFFICULTY_CODES = ("LA6572-7", "LA6573-5", "LA6575-0", "LA6574-3")  # The last two are not in numerical order.
Resource = dict[str, Any]


def to_fhir(report: Confirmed) -> str:
    items = [_scored(key, item) for key, item in report.items.items()]
    if report.difficulty is not None:
        answer = _loinc(_DIFFICULTY_CODES[report.difficulty], phq8.DIFFICULTY_OPTIONS[report.difficulty])
        items.append(_item("/69722-7", phq8.DIFFICULTY_WORDING, answer))
    if report.total is not None:
        items.append(_item("/phq8-total", "PHQ-8 total score", {"valueDecimal": report.total}))
    items.append(_item("/phq8-result", "Result", {"valueString": f"{report.result} {report.caveat}"}))
    coding = {"system": QUESTIONNAIRE, "code": report.risk, "display": report.risk_statement}
    words = [
        _item("/risk/words", each.asked or "The person's words", {"valueString": each.quote})
        for each in report.risk_quotes
    ]
    answer = {"valueCoding": coding} | ({"item": words} if words else {})
    risk = _item("/risk", "Risk of suicide or self-harm (not part of the PHQ-8)", answer)
    resource = {
        "resourceType": "QuestionnaireResponse",
        "questionnaire": QUESTIONNAIRE,
        "status": "completed" if report.answered == len(phq8.ITEMS) else "in-progress",
        **({"subject": {"display": report.name}} if report.name else {}),
        "authored": report.date,
        "author": {"type": "Device", "display": report.model},
        "item": [risk, *items] if report.risk_first else [*items, risk],
    }
    return json.dumps(resource, indent=1)


def _scored(key: str, item: SharedItem) -> Resource:
    link = f"/{_ITEM_CODES[key]}"
    if item.score is None:
        return {"linkId": link, "text": phq8.WORDING[key]}
    notes = [_item(f"{link}/how", "How it was obtained", {"valueString": WORDS["how"][item.how]})]
    notes += [_item(f"{link}/words", "The person's words", {"valueString": item.quote})] if item.quote else []
    return _item(link, phq8.WORDING[key], _loinc(_OPTION_CODES[item.score], phq8.OPTIONS[item.score]) | {"item": notes})


def _item(link: str, text: str, answer: Resource) -> Resource:
    return {"linkId": link, "text": text, "answer": [answer]}


def _loinc(code: str, display: str) -> Resource:
    return {"valueCoding": {"system": "http://loinc.org", "code": code, "display": display}}

import json
from typing import get_args

import pytest
from fhir.resources.R4B.questionnaireresponse import QuestionnaireResponse
from hypothesis import given
from hypothesis import strategies as st

from madsa import InputError, phq8
from madsa.assessment.confirmed import Confirmed
from madsa.assessment.exports import FORMATS
from madsa.assessment.report import Answer, Report, RiskFlag, RiskStatus

RISKS = get_args(RiskStatus)


def confirmed(scores, risk="denied", words="on and off, marmalade", difficulty=2, flags=(), day=None, **choices):
    answers = {item: Answer(score, words) for item, score in zip(phq8.ITEMS, scores, strict=False) if score is not None}
    return Confirmed.of(
        Report.of(answers | {"difficulty": Answer(difficulty, "x")}, risk, None, flags=flags), "madsa 9", day, **choices
    )


def fhir_items(report):
    return {item["linkId"]: item for item in json.loads(FORMATS["fhir"].write(report))["item"]}


@given(st.lists(st.none() | st.integers(0, 3), min_size=8, max_size=8), st.sampled_from(RISKS), st.text(max_size=60))
def test_every_export_is_valid_and_states_the_risk_date_and_model(scores, risk, text):
    report = confirmed(scores, risk, text, name=text)
    for form in FORMATS.values():
        written = form.write(report).replace("&#39;", "'")
        assert all(fact in written for fact in (report.risk_statement, report.date[:10], "madsa 9"))
    resource = QuestionnaireResponse.model_validate_json(FORMATS["fhir"].write(report))
    assert resource.status == ("in-progress" if None in scores else "completed")
    assert ("/phq8-total" in fhir_items(report)) == (scores.count(None) <= 1)


def test_a_disclosure_comes_first():
    report = confirmed([0] * 8, "disclosed")
    for form in FORMATS.values():
        written = form.write(report)
        assert written.index("RISK DISCLOSED") < min(written.index("Not at all"), written.index("PHQ-8 total"))


def test_fhir_uses_the_right_codes_and_never_the_phq_9s():
    report = confirmed([0, 1, 2, 3, 0, 0, 0, 0])
    codes = {link: item["answer"][0].get("valueCoding", {}).get("code") for link, item in fhir_items(report).items()}
    assert [codes[link] for link in ("/44250-9", "/44259-0", "/44254-1", "/44251-7", "/69722-7")] == [
        *("LA6568-5", "LA6570-1", "LA6571-9", "LA6568-5", "LA6575-0")
    ]
    assert not any(code in FORMATS["fhir"].write(report) for code in ("44261-6", "44249-1"))


def test_a_partial_questionnaire_has_a_range_and_no_band():
    report = confirmed([3, 3, 2])
    assert (report.total, report.band, report.possible_range) == (None, None, (8, 23))
    assert all("Incomplete, 3 of 8 answered" in form.write(report) for form in FORMATS.values())


def test_a_dropped_quote_is_in_no_export():
    assert all("marmalade" in form.write(confirmed([1])) for form in FORMATS.values())
    assert not any("marmalade" in form.write(confirmed([1, 2], drop_quotes=["interest"])) for form in FORMATS.values())
    with pytest.raises(InputError, match="must be a list"):
        confirmed([1], drop_quotes="interest")


def test_markup_stays_text():
    assert "<img" not in FORMATS["html"].write(confirmed([1], words="<img src=x>", name="<img src=y>"))


@pytest.mark.parametrize("risk", ["disclosed", "stated_then_denied", "possible"])
def test_the_words_behind_an_open_status_are_exported_unless_dropped(risk):
    flags = (
        RiskFlag("self", "quince <b>", 0),
        RiskFlag("emergency", "Yes", 4, "timing"),
        RiskFlag("abuse", "medlar", 6),
    )
    kept, dropped = confirmed([0] * 8, risk, flags=flags), confirmed([0] * 8, risk, flags=flags, drop_quotes=["risk"])
    QuestionnaireResponse.model_validate_json(FORMATS["fhir"].write(kept))
    assert "<b>" not in FORMATS["html"].write(kept)
    for form in FORMATS.values():
        written = form.write(kept)
        assert written.index("quince") < written.index("might act soon") < written.index("Not at all")
        assert "medlar" not in written and "quince" not in form.write(dropped)
    assert dropped.risk_statement == kept.risk_statement and "Keep up" not in kept.next_step


def test_a_check_in_from_an_earlier_day_keeps_its_date():
    report = confirmed([1], day="2020-03-04")
    assert all("2020-03-04" in form.write(report) + form.file_name(report) for form in FORMATS.values())
    assert str(QuestionnaireResponse.model_validate_json(FORMATS["fhir"].write(report)).authored).startswith(
        "2020-03-04"
    )

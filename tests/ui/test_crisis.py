"""A crisis, as both pages show it."""

import json

import pytest
from playwright.sync_api import expect
from servers import download, press, send, tap


@pytest.fixture
def page(either, visit):
    return visit(either(), viewport={"width": 1280, "height": 720})


def test_the_number_follows_the_person_and_stays_after_a_retraction(page):
    send(page, "I just took a whole bottle of pills")
    expect(page.locator("#emergency a[href='tel:999']")).to_be_visible()
    assert "000" in send(page, "I live in Australia, what number do I call?")
    tap(page, "Nobody is in danger")
    tap(page, "No")
    assert "13 11 14" in tap(page, "Yes, please")
    expect(page.locator("#emergency a[href='tel:000']")).to_be_visible()
    with page.expect_download() as saved:
        page.locator("#choices").get_by_role("button", name="Save my safety plan").click()
    assert "13 11 14" in saved.value.path().read_text(encoding="utf-8")


def test_the_words_behind_the_status_are_shown_and_can_be_left_out(page):
    for message in ("Start the check-in", "Several days", "I want to die", "No", "No, thanks"):
        send(page, message)
    press(page, "Summary")
    expect(page.locator("#result q")).to_have_text("I want to die")
    page.get_by_label("I have checked my answers").check()
    assert "I want to die" in download(page, "JSON").path().read_text()
    page.get_by_label("Leave these words out").check()
    saved = json.loads(download(page, "JSON").path().read_text())
    assert (saved["risk"], saved["risk_quotes"]) == ("stated_then_denied", [])

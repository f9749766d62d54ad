"""The summary for a doctor, coming back, and leaving under load."""

import json
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect
from servers import download, press, ready, refresh, send, tap

ABUSE = "my husband hits me and keeps my bank card"


def saved(page, label="JSON"):
    page.get_by_label("I have checked my answers").check()
    return download(page, label).path().read_text(encoding="utf-8")


def answer_all(page, option, count):
    for _ in range(count):
        send(page, option)


def test_a_clinics_scales_reach_the_summary_in_the_persons_time_zone(either, visit):
    page = visit(either(scales=("phq9", "gad7")), timezone_id="Pacific/Kiritimati")
    send(page, "Start the check-in")
    expect(page.locator("#steps")).to_contain_text("0 of 16 answered")
    answer_all(page, "Not at all", 9)
    answer_all(page, "Nearly every day", 7)
    assert "GAD-7 total is 21 out of 21" in send(page, "Very difficult")
    press(page, "Open your summary")
    page.get_by_label("What I want my doctor to know").fill("no <b>tablets</b>")
    summary, today = json.loads(saved(page)), datetime.now(ZoneInfo("Pacific/Kiritimati"))
    assert [summary["scales"][key]["total"] for key in ("phq9", "gad7")] == [0, 21]
    assert (summary["note"], summary["date"][-6:]) == ("no <b>tablets</b>", "+14:00")
    reminder = download(page, "Add a reminder to my calendar").path().read_text()
    assert f"DTSTART:{today + timedelta(14):%Y%m%d}T" in reminder and "SUMMARY:Check in\n" in reminder
    page.go_back()
    expect(page.get_by_label("Your message")).to_be_visible()


def test_a_new_check_in_is_charted_beside_the_last_and_a_partial_one_is_not_compared(serve, visit):
    page = visit(serve())
    send(page, "Start the check-in")
    answer_all(page, "Several days", 8)
    send(page, "Somewhat difficult")
    tap(page, "Start a new check-in")
    tap(page, "Yes, start over")
    answer_all(page, "Not at all", 2)
    press(page, "Summary")
    expect(page.locator("#history")).to_contain_text("No total")
    expect(page.locator("#history")).not_to_contain_text("latest")
    press(page, "Chat")
    answer_all(page, "Not at all", 6)
    press(page, "Summary")
    expect(page.locator("#history")).to_contain_text("8 points lower")
    expect(page.locator("#history dd b")).to_have_text("down 8")


def test_words_that_two_parts_quote_are_left_out_of_both_even_in_the_browsers_print(serve, visit):
    page, said = visit(serve()), "I drink a bottle of vodka to get to sleep, every single night"
    for message in ("Start the check-in", "Not at all", "Not at all", said):
        send(page, message)
    press(page, "Summary")
    page.get_by_label("Leave my words about sleep").check()
    expect(page.get_by_label("Drink or drugs")).to_be_checked()
    page.get_by_label("Sleep", exact=True).select_option(label="Several days")
    press(page, "Change")
    expect(page.locator("#edited")).to_contain_text("Sleep is changed")
    refresh(page)
    press(page, "Summary")
    expect(page.locator("#story")).to_contain_text("vodka")
    assert "vodka" not in saved(page)
    page.emulate_media(media="print")
    expect(page.locator("#story q")).to_be_hidden()


def test_abuse_is_neither_kept_nor_exported_unless_they_choose_and_the_exit_is_quick(either, visit):
    page = visit(either())
    press(page, "Privacy and more")
    page.get_by_role("radio", name="On this device").check()
    page.keyboard.press("Escape")
    send(page, ABUSE)
    assert "hits me" not in page.evaluate("JSON.stringify(localStorage)")
    press(page, "Summary")
    expect(page.locator("#story")).to_contain_text(ABUSE)
    assert ABUSE not in saved(page)
    page.get_by_label("Put this in the file").check()
    assert ABUSE in saved(page)
    other = page.context.new_page()
    other.goto(page.url)
    other.route("https://www.bbc.com/**", lambda route: route.fulfill(body="Weather"))
    send(ready(other), ABUSE)
    other.locator("#exit button").click()
    other.wait_for_url("https://www.bbc.com/weather")
    other.goto(page.url)
    assert "hits me" not in other.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_erasing_after_abuse_removes_what_the_device_had_kept(serve, visit):
    page = visit(serve())
    press(page, "Privacy and more")
    page.get_by_role("radio", name="On this device").check()
    page.keyboard.press("Escape")
    for message in ("my landlord is selling up", ABUSE, "erase", "Yes, erase it"):
        send(page, message)
    assert "landlord" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_risk_before_any_answer_has_a_summary_and_the_clock_names_the_country(serve, visit):
    page = visit(serve(), locale="en-US", timezone_id="Europe/Dublin")
    assert "Ireland" in send(page, "I want to die")
    expect(page.get_by_role("link", name="Text HELP to 51444 (Pieta)")).to_be_visible()
    press(page, "Change country")
    page.get_by_label("Help lines for").select_option("GB")
    page.keyboard.press("Escape")
    press(page, "Summary")
    assert "I want to die" in saved(page, "Download")


def test_clearing_reaches_a_duplicated_tab_and_spares_another_conversation(serve, visit):
    kept = visit(url := serve())
    press(kept, "Privacy and more")
    page = visit(url, kept.context)
    kept.get_by_role("radio", name="On this device").check()
    kept.keyboard.press("Escape")
    send(kept, "Start the check-in")
    send(page, "hello")
    with page.expect_popup() as opened:
        page.evaluate("open(location.href)")  # The new tab gets a copy of this one's storage.
    expect(opened.value.locator("#log")).to_contain_text("hello")
    for label in ("Privacy and more", "Finish and clear", "Yes, clear it"):
        press(page, label)
    expect(opened.value.locator("#log")).to_be_empty()
    assert "Start the check-in" in page.evaluate("localStorage.madsa")


def test_a_login_page_a_wrong_code_and_a_hasty_tap_change_nothing(serve, visit):
    page = visit(serve(token="a-long-100%-code") + "#token=%wrong", service_workers="block")
    press(page, "Go straight to the questions")
    expect(page.locator("#trouble")).to_contain_text("not right")
    expect(page.get_by_label("Access code")).to_be_in_viewport()
    page.route(
        "**/api/chat", lambda route: route.fulfill(body="<html>Sign in</html>", content_type="text/html"), times=1
    )
    page.get_by_label("Access code").fill("a-long-100%-code")
    press(page, "Continue")
    option = page.get_by_role("button", name="Several days")
    expect(option).to_be_visible()
    page.clock.install()
    page.clock.pause_at(datetime.now() + timedelta(minutes=1))
    option.click()
    expect(page.locator("#steps")).to_contain_text("1 of 8 answered")
    page.clock.run_for(450)
    option.click(force=True)
    expect(page.locator("#send")).to_have_attribute("aria-disabled", "false")
    expect(page.locator("#steps")).to_contain_text("1 of 8 answered")
    assert "undefined" not in page.locator("#log").inner_text()

"""The page in real Chromium, against `madsa chat`."""

import io
import os
import re
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest
from people import LOW, LOW_TOTAL
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

from madsa import phq8
from madsa.assessment.confirmed import Confirmed
from madsa.assessment.exports import FORMATS
from madsa.assessment.report import Answer, Report
from madsa.ui.page import Page

MARKER = "quillfeather"
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    environment = os.environ | {"TMPDIR": str(folder), "GRADIO_TEMP_DIR": str(folder)}
    command = [sys.executable, "-m", "madsa", "chat", "--port", "0"]
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=log, text=True, env=environment, cwd=folder
        ) as process,
    ):
        try:
            ready = re.search(r"http://\S+", process.stdout.readline())
            assert ready, (folder / "log").read_text()
            yield SimpleNamespace(url=ready[0], folder=folder)
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:  # Playwright's own build, fetched once.
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture
def page(server, browser):
    context = browser.new_context(locale="en-GB")
    page, requested = context.new_page(), []
    page.on("request", lambda request: requested.append(request.url))
    page.goto(server.url)
    expect(replies(page)).to_have_count(1)
    yield page
    context.close()
    assert all(url.startswith((server.url, "data:", "blob:")) for url in requested)


def replies(page):
    return page.locator("#chat [data-testid=bot]")


def act(page, action):
    count = replies(page).count()
    action()
    expect(replies(page)).to_have_count(count + 1)
    expect(replies(page).last).not_to_have_text("…")
    return replies(page).last.inner_text()


def send(page, text):
    page.locator("#message textarea").fill(text)
    return act(page, lambda: page.keyboard.press("Enter"))


def tap(page, label):
    return act(page, page.get_by_role("button", name=label, exact=True).click)


def test_a_check_in_in_free_text_reaches_the_right_total(page):
    assert "check-in" in send(page, "work has been crushing me and I can't sleep")
    send(page, "ok let's do it")
    items = {name: item for item, name in phq8.NAMES.items()}
    for answered in range(8):
        expect(page.locator("#steps")).to_contain_text(f"{answered} of 8 answered")
        if answered == 4:
            page.get_by_role("tab", name="Details").click()
            expect(page.locator("#graph .node")).to_have_count(6)
            expect(page.locator("#estimates")).to_contain_text("after your summary")
            page.get_by_role("tab", name="Chat").click()
        send(page, LOW[items[page.locator("#steps .open").inner_text()]][0])
    assert "suicide" in send(page, "somewhat difficult I suppose")
    assert f"{LOW_TOTAL} out of 24" in send(page, "no, never")

    expect(page.locator("#summary")).to_contain_text(f"{LOW_TOTAL} out of 24")
    expect(page.locator("#summary")).to_contain_text(LOW["sleep"][0])
    page.get_by_role("tab", name="Details").click()
    expect(page.locator("#graph .node")).to_have_count(12)
    expect(page.locator("#estimates table")).to_be_visible()
    page.get_by_role("radio", name="Message 1", exact=True).check()
    expect(page.locator("#graph .words:visible")).to_contain_text("work has been crushing me")


def test_a_volunteered_answer_is_confirmed_and_exported_without_a_dropped_quote(page, server):
    send(page, "I lie awake for hours every single night")
    tap(page, "Yes, let's start")
    tap(page, "Yes, that's right")
    send(page, f"on several days, after my shifts at the {MARKER} cafe")
    send(page, "please stop the questions")
    save = page.get_by_role("button", name="Page for a doctor")
    expect(save).to_be_disabled()
    page.get_by_label("Name (optional)").fill("Sam <i>")
    page.get_by_role("checkbox", name="Sleep").check()
    page.get_by_label("I have checked my answers").check()
    with page.expect_download() as download:
        save.click()
    saved = download.value.path().read_text()
    assert all(words in saved for words in ("Sam &lt;i&gt;", "then confirmed", MARKER)) and "lie awake" not in saved
    assert not any(MARKER.encode() in path.read_bytes() for path in server.folder.rglob("*") if path.is_file())
    with page.expect_download() as download:
        page.get_by_role("button", name="FHIR").click()
    assert download.value.suggested_filename.endswith(".fhir.json")
    send(page, "thanks")
    expect(save).to_be_disabled()


def test_the_longest_summary_prints_on_one_page(browser):
    answers = dict.fromkeys([*phq8.ITEMS, "difficulty"], Answer(2, "Words and more words. " * 900, "confirmed"))
    page = browser.new_page()
    page.set_content(FORMATS["html"].write(Confirmed.of(Report.of(answers, "disclosed", None), "madsa", "W" * 100)))
    assert [len(PdfReader(io.BytesIO(page.pdf(format=size))).pages) for size in ("A4", "Letter")] == [1, 1]
    page.close()


def test_tapped_answers_survive_a_refresh_and_a_double_click_counts_once(page):
    tap(page, "Start the check-in")
    tap(page, "Nearly every day")
    act(page, lambda: page.get_by_role("button", name="Several days").dblclick(delay=200))
    tap(page, "Skip this question")
    page.reload()
    expect(page.locator("#steps")).to_contain_text("2 of 8 answered")
    tap(page, "Not at all")
    expect(page.locator("#steps")).to_contain_text("3 of 8 answered")


def test_help_opens_with_no_server_and_lines_follow_the_country(page):
    assert "116 123" in send(page, "I want to die")
    page.context.set_offline(True)
    page.get_by_role("button", name="Get help now").click()
    expect(page.locator("#help a[href='tel:988']").first).to_be_visible()


def test_typed_markup_stays_text_and_is_kept_nowhere(page, server, browser):
    markup = f"<img src=x id=hit> **b** ![i](/i.png) $x$ ${{6*7}} {{{{value}}}} {MARKER}"
    text = f"I'm exhausted {markup} every day"
    tap(page, "Start the check-in")
    send(page, text)
    expect(page.locator("#chat [data-testid=user]").last).to_have_text(text)
    page.get_by_role("tab", name="Details").click()
    expect(page.locator("#graph .node")).to_have_count(2)
    assert page.locator("#graph .words q").first.text_content() == "Start the check-in"
    assert page.locator("#graph .words:visible q").first.text_content() == text
    assert page.locator("#hit, #chat strong, #chat img").count() == 0
    assert MARKER not in page.evaluate("JSON.stringify(localStorage)")
    assert not any(MARKER.encode() in path.read_bytes() for path in server.folder.rglob("*") if path.is_file())

    other = browser.new_page()
    other.goto(server.url)
    expect(replies(other)).to_have_count(1)
    assert MARKER not in other.content()
    other.close()


def test_unsafe_routes_are_closed(page, server):
    assert page.request.post(f"{server.url}/gradio_api/upload", multipart={"a": "b"}).status == 404
    assert page.request.get(f"{server.url}/monitoring").status == 403
    response = page.request.get(f"{server.url}/config")
    assert "default-src 'self'" in response.headers["content-security-policy"]
    assert not any(response.json()[name] for name in ("analytics_enabled", "show_error", "run_history"))


def test_the_help_lines_are_shown_when_the_models_fail(screener, monkeypatch):
    page, chat = Page(screener, research=False), screener.chat(country="GB")
    chat.send("Start the check-in")
    monkeypatch.setattr(screener.models.reader, "read", None)
    *_, shown = page._send("hello", "GB", chat.to_json(), chat, SimpleNamespace(target=page._box))
    assert "116 123" in shown[page._messages][-1]["content"]

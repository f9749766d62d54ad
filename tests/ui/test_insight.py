"""The panel beside the Gradio chat, on the shipped models."""

from dataclasses import replace

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from madsa import phq8
from madsa.pages import render
from madsa.ui.gradio.insight import CSS, draw_insight
from madsa.ui.graph_drawing import layout

MARKUP = "<img src=x onerror=alert(1)> **so** tired"
TALK = ("I lost my job last month.", "Ever since losing my job I can't sleep and I feel worthless.", MARKUP)


@pytest.fixture(scope="module")
def chat(screener):
    """Three messages, and then a tapped answer to the first question."""
    chat = screener.chat()
    for message in (*TALK, "Can we do the check-in?", "Several days"):
        chat.send(message)
    assert chat.report().answered == 1
    return chat


@pytest.fixture
def show(chromium):
    page = chromium.new_page(viewport={"width": 620, "height": 750})

    def show(html, theme="light"):
        page.set_content(f'<style>{CSS}</style><body class="{theme}" style="font-family: sans-serif">{html}</body>')
        return page

    yield show
    page.close()


def test_it_draws_the_models_own_numbers(chat, show):
    graph, report, page = chat.graph(), chat.report(), show(draw_insight(chat, True))
    expect(page.locator(".node")).to_have_count(5)
    expect(page.locator(".columns .peu circle")).to_have_count(sum(len(point.peus) for point in graph.points))
    expect(page.locator(".columns .cause")).to_have_count(sum(len(point.causes) for point in graph.points))
    expect(page.locator(".weight")).to_have_text([f"{point.attention:.2f}"[1:] for point in graph.points[1:]])
    expect(page.locator(".emotion .number")).to_have_text([f"{p:.2f}" for p in graph.points[-1].emotion.values()])
    sleep = report.items["sleep"]
    expect(page.locator(".estimates")).to_contain_text(f"{sleep.estimate:.1f} ± {sleep.uncertainty:.1f}")
    expect(page.get_by_text("no evidence")).to_have_count(8 - report.evidenced)
    assert len(page.locator(".signal polyline").get_attribute("points").split()) == 5
    unanswered = [key for key, item in report.items.items() if item.score is None]
    closest = max(unanswered, key=graph.similarities.items.get)
    expect(page.locator(".similarities .winner th")).to_have_text(phq8.NAMES[closest])


def test_the_keyboard_selects_a_message_with_its_question(chat, show):
    page = show(draw_insight(chat, False))
    words, (item,) = page.locator(".words:visible"), chat.state.answers
    expect(words.locator(".said")).to_have_text("Several days")
    assert words.locator(".asked").inner_text() in chat.conversation.exchanges[-2].reply
    expect(page.locator(".topic").last).to_have_text(phq8.NAMES[item])
    for key in ("Tab", "ArrowLeft", "ArrowLeft"):
        page.keyboard.press(key)
    expect(words.locator(".said")).to_have_text(MARKUP)
    page.keyboard.press("ArrowLeft")
    expect(words).to_contain_text("Guessed cause: message 1")
    expect(page.locator("img")).to_have_count(0)


def test_closed_estimates_are_not_in_the_html(chat):
    closed, opened = draw_insight(chat, False), draw_insight(chat, True)
    for part in ("±", "no evidence", "polyline", "threshold", 'class="spread"'):
        assert part in opened and part not in closed


def test_a_resumed_chat_is_drawn_as_the_live_one(screener):
    chat = screener.chat()
    for message in (TALK[1], "Can we do the check-in?", "Several days", "Not at all", "Can we start over?", "Yes"):
        chat.send(message)
        live = draw_insight(chat, True)
    assert len(chat.graph().points) < 6
    assert draw_insight(screener.resume(chat.to_json()), True) == live


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_it_fits_a_laptop_and_is_accessible_empty_or_not(screener, chat, show, theme):
    for each in (screener.chat(), chat):
        page = show(draw_insight(each, True), theme)
        assert page.evaluate("document.body.scrollHeight <= 750 && document.documentElement.scrollWidth <= 620")
        assert Axe().run(page, ".insight").response["violations"] == []


def test_a_long_graph_opens_at_the_newest_message_and_keeps_its_row_names(chat, show):
    graph = chat.graph()
    points = tuple(replace(graph.points[turn % 5], turn=turn) for turn in range(200))
    page = show(render("graph", **layout(replace(graph, points=points))))
    expect(page.locator(".node").last).to_be_in_viewport()
    expect(page.locator(".node").first).not_to_be_in_viewport()
    for shown in (page.locator(".names").get_by_text("Stress"), page.locator(".words:visible")):
        expect(shown).to_be_in_viewport(ratio=1)

"""A turn over HTTP and in a browser, against the Python call."""

import shutil
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import madsa
from madsa.experiments.bench.people import PEOPLE
from madsa.experiments.bench.serving import Visitor, server

# From pressing Enter until the reply is in the page.
_TIME_A_TURN = """(message) => new Promise((done) => {
  const [box, log] = ["#message", "#log"].map((selector) => document.querySelector(selector));
  box.value = message;
  const start = performance.now();
  box.form.requestSubmit();
  new MutationObserver(() => done((performance.now() - start) / 1000)).observe(log, { childList: true });
})"""


@dataclass(frozen=True)
class Interfaces:
    """The time of the same whole check-ins, over the Python call's. The browser's needs Playwright and Chromium."""

    http_ratio: float
    browser_ratio: float | None
    turns: int


def interfaces(weights: Path | None = None) -> Interfaces:
    """Each message goes to the three in turn."""
    screener, rows = madsa.load(weights), []
    with server(weights) as (url, _), ExitStack() as stack:
        page = _page(stack)
        for number, talk in enumerate([PEOPLE["talk"][0], *PEOPLE["talk"]]):
            chat = screener.chat(seed=number)
            visitor = Visitor(url, chat.to_json())
            type_in = page and _visit(page, url, chat.to_json().replace(chat.conversation.id, f"page-{number}"))
            for message in visitor.check_in(talk):
                start = time.perf_counter()
                chat.send(message)
                row = (time.perf_counter() - start, visitor.send(message).seconds, type_in(message) if type_in else 0)
                rows += [row] if number else []  # The first conversation warms up.
    python, http, browser = map(sum, zip(*rows, strict=True))
    return Interfaces(http / python, browser / python if page else None, len(rows))


def _page(stack: ExitStack) -> Any:
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not (chromium and find_spec("playwright")):
        return None
    from playwright.sync_api import sync_playwright

    return stack.enter_context(sync_playwright()).chromium.launch(executable_path=chromium).new_page()


def _visit(page: Any, url: str, conversation: str) -> Callable[[str], float]:
    page.goto(url)
    page.evaluate("(conversation) => sessionStorage.madsa = JSON.stringify({ conversation })", conversation)
    page.reload()
    return lambda message: page.evaluate(_TIME_A_TURN, message)

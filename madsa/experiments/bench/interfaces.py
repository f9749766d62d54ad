"""A turn over HTTP and on each page, against the Python call."""

import shutil
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import urllib3

import madsa
from madsa.experiments.bench.people import PEOPLE
from madsa.experiments.bench.serving import Visitor, server

_PAGES = ("/", "/gradio/")
# From pressing Enter until the reply's words are laid out. Then, untimed, any side panel is drawn.
_TIME_A_TURN = """async (message) => {
  const $ = (selector) => document.querySelector(selector);
  const until = (isDone) => new Promise((done) => {
    const observer = new MutationObserver(() => isDone() && done(observer.disconnect()));
    observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  const box = $("textarea#message, #message textarea");
  box.value = message;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise((drawn) => setTimeout(drawn, 50));
  const replies = () => [...document.querySelectorAll("#log :is(.said:not(.own), .bot)")];
  const [before, start] = [Math.max(1, replies().length), performance.now()];
  const replied = until(() => replies()[before]?.textContent.trim());
  for (const type of ["keydown", "keypress"]) {
    box.dispatchEvent(new KeyboardEvent(type, { key: "Enter", bubbles: true, cancelable: true }));
  }
  await replied;
  document.body.getBoundingClientRect(); // Lays it out.
  const seconds = (performance.now() - start) / 1000;
  if ($("#readings[aria-busy=true]")) await until(() => $("#readings[aria-busy=false]"));
  await new Promise((drawn) => setTimeout(drawn, 50));
  return seconds;
}"""


@dataclass(frozen=True)
class Interfaces:
    """The time of the same whole check-ins. The two pages need Playwright and Chromium."""

    http_ratio: float  # Over the Python call's.
    browser_ratio: float | None  # The phone page's, over the Python call's.
    gradio_ratio: float | None  # The Gradio chat's, over the phone page's.
    turns: int


def interfaces(weights: Path | None = None) -> Interfaces:
    """Each message goes to the four in turn."""
    screener, rows = madsa.load(weights), []
    with server(weights, "--gradio") as (url, _), ExitStack() as stack:
        urllib3.request("GET", f"{url}/gradio/config", timeout=120)  # It answers once Gradio has loaded.
        browser = _browser(stack)
        pages = {url + path: browser.new_page() for path in _PAGES if browser}
        for number, talk in enumerate([PEOPLE["talk"][0], *PEOPLE["talk"]]):
            chat = screener.chat(seed=number)
            visitor = Visitor(url, chat.to_json())
            typists = [
                _visit(page, address, chat.to_json().replace(chat.conversation.id, f"{address}{number}"))
                for address, page in pages.items()
            ]
            for message in visitor.check_in(talk):
                start = time.perf_counter()
                chat.send(message)
                row = [time.perf_counter() - start, visitor.send(message).seconds]
                row += [type_in(message) for type_in in typists]
                rows += [row] if number else []  # The first conversation warms up.
    python, http, *shown = map(sum, zip(*rows, strict=True))
    phone, gradio = (shown[0] / python, shown[1] / shown[0]) if shown else (None, None)
    return Interfaces(http / python, phone, gradio, len(rows))


def _browser(stack: ExitStack) -> Any:
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not (chromium and find_spec("playwright")):
        return None
    from playwright.sync_api import sync_playwright

    return stack.enter_context(sync_playwright()).chromium.launch(executable_path=chromium)


def _visit(page: Any, url: str, conversation: str) -> Callable[[str], float]:
    page.goto(url)
    page.evaluate("(conversation) => sessionStorage.madsa = JSON.stringify({ conversation })", conversation)
    page.reload()
    page.wait_for_selector("#send[aria-disabled]")
    return lambda message: page.evaluate(_TIME_A_TURN, message)

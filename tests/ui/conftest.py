import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect, sync_playwright
from servers import in_this_process, ready

PHONE = {"width": 360, "height": 640}
expect.set_options(timeout=30_000)


@pytest.fixture
def serve(screener):
    """Starts a server with these settings, on the models that are already loaded, and gives its address."""
    with ExitStack() as servers:
        yield lambda **settings: servers.enter_context(in_this_process(screener, **settings))


@pytest.fixture(params=["", "/gradio/"], ids=["phone", "gradio"])
def path(request):
    """Runs a test on each page."""
    return request.param


@pytest.fixture
def either(serve, path):
    """Like `serve`, but gives the address of each page in turn."""
    return lambda **settings: serve(gradio=bool(path), **settings) + path


@pytest.fixture(scope="module")
def browser():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:  # Playwright's own build, fetched once.
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    with sync_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(executable_path=program, args=["--disable-quic", *flags])


@pytest.fixture(scope="module")
def chromium(browser):
    return browser()


@pytest.fixture
def visit(chromium):
    """Opens the page on a small phone. Afterwards, it must have had no error and asked no other host for anything."""
    contexts, faults = [], []

    def visit(url, context=None, **options):
        context = context or chromium.new_context(**{"locale": "en-GB", "viewport": PHONE} | options)
        contexts.append(context)
        page, own = context.new_page(), (urljoin(url, "/"), "blob:", "data:")
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(url)
        return ready(page)

    yield visit
    for context in contexts:
        context.close()
    assert faults == []

"""The Gradio components of the chat.

Its events all run in the browser, which holds the conversation and calls the same API as the phone page. An event
with a Python function would not do: Gradio keeps its inputs and outputs in the session, until the server stops.
"""

import json
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import gradio as gr

from madsa.ui.config import ServerConfig
from madsa.ui.gradio import insight, research
from madsa.ui.page.content import LABELS, STATIC, page_values, render

_OWN_STATIC = Path(__file__).with_name("static")


class PrivateBlocks(gr.Blocks):
    """`launch` and `mount_gradio_app` write their defaults over a Blocks' settings, and then ask for its config."""

    def __init__(self, title: str) -> None:
        os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"  # Parts of Gradio read only this.
        super().__init__(analytics_enabled=False, title=title, fill_width=True, fill_height=True)

    def get_config_file(self) -> Any:
        self.run_history = self.show_error = self.enable_monitoring = False
        self.footer_links, self.max_file_size = [], 0  # Nothing is uploaded into Gradio's folder.
        return super().get_config_file()


def chat_blocks(
    config: ServerConfig,
    remote: bool,
    *,
    research_tabs: bool,
    files: str,
    relay: Callable[..., Any] | None = None,
) -> gr.Blocks:
    """`files` is the address of `madsa/ui`. With a `relay`, the API is reached through that server function."""
    values = page_values(config, remote, static=f"{files}/page/static", api="../")

    def part(name: str, **more: Any) -> str:
        return render(f"parts/{name}", **values, **more)

    with PrivateBlocks(config.name or "madsa") as blocks, gr.Column(elem_id="frame"):
        header = _html(
            part("header") if relay else part("header", phone_page="../"),
            head=_styles(),
            js_on_load="addEventListener('madsa-draw', () => trigger('draw'));",
            server_functions=[relay] if relay else None,
        )
        if relay:
            call = {"component_id": header._id, "fn_name": relay.__name__, "session_hash": "chat"}
            values["settings"]["relay"] = {"url": "gradio_api/component_server", "call": call}
        _html('<div id="emergency"></div>', elem_id="banner")
        with gr.Tabs(elem_id="tabs", elem_classes=["behind"] if research_tabs else ["behind", "single"]):
            with gr.Tab("Check-in", elem_id="check-in"), gr.Row():
                drawn = _conversation(part, config.voice)
                if not config.script_only:
                    drawn.append(_insight())
            if research_tabs:
                research.add_tabs()
        _html(part("help") + part("privacy", menu="") + part("settings"), elem_id="sheets")

        main = json.dumps(f"{files}/gradio/static/main.js")
        blocks.load(None, js=f"async () => {{ window.madsa = await import(new URL({main}, document.baseURI)); }}")
        header.draw(None, outputs=drawn, js="() => madsa.updates()")
    return blocks


def _conversation(part: Callable[[str], str], voice: bool) -> list[Any]:
    """Gives the components that `main.js` updates, in its order."""
    with gr.Column(scale=5, min_width=340, elem_id="conversation"):
        # The views lie beside their tabs, since Gradio draws a tab's children late, and erasing must reach them.
        with gr.Tabs(elem_id="views") as views:
            chat = gr.Tab(LABELS["chat"], id="chat")
            summary = gr.Tab(LABELS["summary"], id="summary", interactive=False)
        with gr.Column(elem_id="chat"):
            _html(part("steps"), elem_id="progress")
            with gr.Column(elem_id="welcome"):
                _html(part("welcome"))
                with gr.Row():
                    gr.Button(LABELS["talk"], variant="primary", elem_id="talk")
                    gr.Button(LABELS["questions"], elem_id="questions")
            log = gr.Chatbot(
                elem_id="log",
                show_label=False,
                container=False,
                height="auto",
                autoscroll=False,
                render_markdown=False,
                latex_delimiters=[],
                allow_tags=False,
                buttons=[],
                group_consecutive_messages=False,
            )
            _html(part("replies") + '<div id="pinned"></div><p id="listening" role="status"></p>', elem_id="replies")
            with gr.Row(elem_id="composer"):
                box = gr.Textbox(
                    elem_id="message",
                    label=LABELS["message"],
                    placeholder=LABELS["placeholder"],
                    show_label=False,
                    container=False,
                    max_lines=5,
                    interactive=True,
                    html_attributes=gr.InputHTMLAttributes(spellcheck=False, autocomplete="off"),
                )
                if voice:
                    _html(part("speak"), elem_id="voice")
                send = gr.Button(LABELS["send"], variant="primary", scale=0, min_width=84, elem_id="send")
        _html(part("summary_sheet"), elem_id="summary-view")
    gr.on([box.submit, send.click], None, js="() => madsa.submit()")
    for tab in (chat, summary):
        tab.select(None, js=f"() => madsa.show('{tab.id}')")
    return [log, views, summary]


def _insight() -> gr.Checkbox:
    with gr.Column(scale=6, min_width=340, elem_id="beside"):
        switch = gr.Checkbox(label="Show the estimates", container=False, interactive=True, elem_id="switch")
        empty = '<div id="readings" tabindex="0" role="region" aria-label="How the models read the chat"></div>'
        gr.HTML(empty, apply_default_css=False, js_on_load=None, elem_id="side-panel")
    switch.input(None, switch, js="(isOpen) => madsa.openEstimates(isOpen)")
    return switch


# The class brings the phone page's styles.
_html = partial(gr.HTML, elem_classes="madsa", apply_default_css=False, js_on_load=None)


def _styles() -> str:
    """A component's `head` is kept however the Blocks are served, where `css` and `theme` belong to the caller."""
    base, parts, own = (
        path.read_text(encoding="utf-8")
        for path in (STATIC / "base.css", STATIC / "parts.css", _OWN_STATIC / "gradio.css")
    )
    styles = "\n".join([base, f".madsa.madsa {{ {parts} }}", own, insight.CSS])
    return f"<style>{styles}</style>"

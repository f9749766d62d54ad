"""The Gradio page. The browser tab holds the conversation, and the server's `Chat` is a cache of it."""

import html
import logging
import re
import secrets
from collections.abc import Iterator
from typing import Any

import gradio as gr

from madsa import phq8
from madsa.agent import script
from madsa.agent.chat import Chat
from madsa.agent.help_lines import COUNTRIES
from madsa.agent.screener import Screener
from madsa.dialogue import MAX_MESSAGE_CHARS
from madsa.errors import InputError
from madsa.ui import panels
from madsa.ui.export_form import ExportForm

_log = logging.getLogger(__name__)
_OPTION_BUTTONS = len(script.options("which"))
_ELSEWHERE = "other"
_AT_ONCE, _WAITING = 4, 200
_STORE = "(saved) => { sessionStorage.setItem('madsa', saved) }"
_STORE_COUNTRY = "(country) => { sessionStorage.setItem('madsa-country', country) }"
_RESTORE = "() => [sessionStorage.getItem('madsa') ?? '', sessionStorage.getItem('madsa-country')]"

Updates = dict[Any, Any]


class Page:
    def __init__(self, screener: Screener, *, research: bool) -> None:
        self._screener, self._research = screener, research
        with gr.Blocks(title="madsa", analytics_enabled=False, delete_cache=(600, 600)) as self.blocks:
            self._lay_out()
            self._connect()
        self.blocks.queue(max_size=_WAITING, default_concurrency_limit=_AT_ONCE, api_open=False)

    def _lay_out(self) -> None:
        gr.HTML(panels.header(), elem_id="top")
        with gr.Tab("Chat", elem_id="talk"):
            self._progress = gr.HTML(elem_id="steps")
            self._messages = gr.Chatbot(
                label="Conversation",
                show_label=False,
                elem_id="chat",
                height=None,
                autoscroll=False,
                render_markdown=False,
                latex_delimiters=[],
                allow_tags=False,
                buttons=[],
                feedback_options=None,
                group_consecutive_messages=False,
            )
            with gr.Row(elem_id="options"):
                self._accept = gr.Button(script.ACCEPT, visible=False, variant="primary", size="md", elem_id="accept")
                self._options = [
                    gr.Button(visible=False, variant="primary", size="md", elem_id=f"option-{index}")
                    for index in range(_OPTION_BUTTONS)
                ]
            self._box = gr.Textbox(
                label="Your message",
                show_label=False,
                placeholder="Type here, in your own words",
                submit_btn="Send",
                max_lines=6,
                container=False,
                elem_id="message",
            )
            with gr.Row(elem_id="commands"):
                self._commands = {
                    name: gr.Button(text, visible=False, size="md", elem_id=name)
                    for name, text in script.COMMANDS.items()
                }
            self._summary = gr.HTML(elem_id="summary")
            self._export = ExportForm()
            places = [(country.name.removeprefix("the "), code) for code, country in COUNTRIES.items()]
            self._country = gr.Dropdown(
                [*places, ("Somewhere else", _ELSEWHERE)], value=_ELSEWHERE, label="Help lines for", filterable=False
            )
        with gr.Tab("Details"):
            self._graph = gr.HTML(elem_id="graph")
            self._estimates = gr.HTML(elem_id="estimates")
        self._saved = gr.Textbox(visible="hidden")
        self._chat = gr.State()

    def _connect(self) -> None:
        buttons = [self._accept, *self._options, *self._commands.values()]
        views = [self._progress, self._messages, self._summary, self._graph, self._estimates]
        outputs = [*views, *buttons, *self._export.outputs, self._box, self._country, self._saved, self._chat]
        private = {"api_visibility": "private", "show_progress": "hidden"}
        self.blocks.load(self._open, [self._saved, self._country], outputs, js=_RESTORE, **private)
        # One event for every way of sending, so that a second message cannot overtake the first.
        triggers = [self._box.submit, *(button.click for button in buttons)]
        gr.on(triggers, self._send, [self._box, self._country, self._saved, self._chat], outputs, **private)
        self._export.connect(self._saved, self._chat, self._current, **private)
        self._saved.change(None, self._saved, js=_STORE, **private)
        self._messages.change(None, js="() => showLatestReply()", **private)
        self._country.input(None, self._country, js=_STORE_COUNTRY, **private)

    def _open(self, saved: str, country: str | None, request: gr.Request) -> Updates:
        region = re.match(r"[a-z]+-([A-Z]{2})", request.headers.get("accept-language", ""))
        guess = region[1] if region and region[1] in COUNTRIES else _ELSEWHERE
        return self._view(self._resume(saved)) | {self._country: country or guess}

    def _send(
        self, typed: str, country: str, saved: str, cached: Chat | None, event: gr.EventData
    ) -> Iterator[Updates]:
        chat = self._current(saved, cached)
        chat.country = country
        label = self._label_of(event.target, chat)
        message = typed if label is None else label
        sent = _transcript(chat) + ([_bubble("user", message[:MAX_MESSAGE_CHARS])] if message.strip() else [])
        # A message that is too long stays in the box, to be sent in parts.
        clear = label is None and len(typed) <= MAX_MESSAGE_CHARS
        yield {self._messages: [*sent, _bubble("assistant", "…")]} | ({self._box: ""} if clear else {})
        before = chat.conversation
        turn = chat.send(message)
        unrecorded = chat.conversation is before or not chat.conversation.exchanges
        yield self._view(chat, turn.reply if unrecorded else None)

    def _label_of(self, target: Any, chat: Chat) -> str | None:
        """What a button sends, or None for the text box. Gradio hands over a copy of the component."""
        labels = {f"option-{index}": label for index, label in enumerate(chat.options)} | dict(script.COMMANDS)
        labels["accept"] = script.ACCEPT
        return None if target.elem_id == self._box.elem_id else labels.get(target.elem_id, "")

    def _current(self, saved: str, cached: Chat | None) -> Chat:
        return cached if cached and cached.to_json() == saved else self._resume(saved)

    def _resume(self, saved: str) -> Chat:
        if saved:
            try:
                return self._screener.resume(saved)
            except InputError:
                gr.Warning("The earlier conversation could not be opened, so this is a new one.")
        return self._screener.chat(seed=secrets.randbelow(1000))

    def _view(self, chat: Chat, unrecorded_reply: str | None = None) -> Updates:
        state = chat.state
        labels = [*chat.options, *[""] * (_OPTION_BUTTONS - len(chat.options))]
        variant = "primary" if state.proposed is None else "secondary"
        available = {
            "start": state.asks is None and not state.answers.keys() >= set(phq8.ITEMS),
            "skip": state.asks in script.SCORED_QUESTIONS,
            "change": bool(state.answers) and state.asks in (None, *script.SCORED_QUESTIONS),
        }
        return {
            self._chat: chat,
            self._saved: chat.to_json(),
            self._messages: _transcript(chat) + ([_bubble("assistant", unrecorded_reply)] if unrecorded_reply else []),
            self._progress: panels.progress(state),
            **self._panels(chat),
            self._accept: gr.update(visible=state.proposed is not None),
            **self._export.view(state.summarised, erased=not chat.conversation.exchanges),
            **{
                b: gr.update(value=label, visible=bool(label), variant=variant)
                for b, label in zip(self._options, labels, strict=True)
            },
            **{button: gr.update(visible=available[name]) for name, button in self._commands.items()},
        }

    def _panels(self, chat: Chat) -> Updates:
        """These need the models. If one fails, the reply and its help lines must still be shown."""
        try:
            state, report, graph = chat.state, chat.report(), chat.graph()
        except Exception as error:
            _log.error("The panels failed with %s", type(error).__name__)  # Its details could quote a message.
            return dict.fromkeys((self._summary, self._graph, self._estimates), "")
        shown = self._research or state.check_in == "finished"
        return {
            self._summary: panels.summary(report) if state.summarised else "",
            self._graph: panels.graph(graph),
            self._estimates: panels.estimates(report, shown=shown, research=self._research),
        }


def _transcript(chat: Chat) -> list[dict[str, str]]:
    turns = [turn for turn in chat.dialogue.turns if turn.text.strip()]
    bubbles = [_bubble("user" if turn.speaker == "user" else "assistant", turn.text) for turn in turns]
    return [_bubble("assistant", chat.opening), *bubbles]


def _bubble(role: str, text: str) -> dict[str, str]:
    return {"role": role, "content": html.escape(text)}  # Even with Markdown off, Gradio renders HTML.

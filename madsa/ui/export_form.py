"""The form under the summary, where the person confirms their answers and saves them."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

import gradio as gr

from madsa import phq8
from madsa.agent.chat import Chat
from madsa.assessment.confirmed import MAX_NAME_CHARS
from madsa.assessment.exports import FORMATS


class ExportForm:
    """A file is made in memory and saved by the browser, so it never lies on the server's disk."""

    def __init__(self) -> None:
        with gr.Column(visible=False, elem_id="export") as self._column:
            gr.HTML("<h2>Save or print</h2><p>The file stays on your device unless you send it to someone.</p>")
            self._quotes = gr.CheckboxGroup(
                [(name, item) for item, name in phq8.NAMES.items()], label="Leave out my own words about"
            )
            self._name = gr.Textbox(label="Name (optional)", max_length=MAX_NAME_CHARS, max_lines=1)
            self._checked = gr.Checkbox(label="I have checked my answers, and they are right")
            with gr.Row():
                self._buttons = {name: gr.Button(form.label, interactive=False) for name, form in FORMATS.items()}
            self._file = gr.Textbox(visible="hidden")
        self.outputs = [self._column, self._quotes, self._checked, self._name]

    def connect(self, saved: gr.Textbox, cached: gr.State, chat_of: Callable[..., Chat], **private: Any) -> None:
        buttons = list(self._buttons.values())
        self._checked.change(lambda on: [gr.update(interactive=on)] * len(buttons), self._checked, buttons, **private)
        for name, button in self._buttons.items():
            fields = [self._checked, self._name, self._quotes, saved, cached]
            made = button.click(partial(_export, name, chat_of), fields, self._file, **private)
            made.success(None, self._file, self._file, js="(file) => saveFile(file)", **private)

    def view(self, shown: bool, erased: bool) -> dict[Any, Any]:
        """Any message may have changed an answer, so the answers have to be confirmed again."""
        cleared = {self._name: "", self._quotes: []} if erased else {}
        return {self._column: gr.update(visible=shown), self._checked: False} | cleared


def _export(form: str, chat_of: Callable[..., Chat], checked: bool, name: str, dropped: list[str], *held: Any) -> str:
    if not checked:
        return ""
    report, chosen = chat_of(*held).confirm(name[:MAX_NAME_CHARS], dropped), FORMATS[form]
    return json.dumps({"name": chosen.file_name(report), "type": chosen.media_type, "text": chosen.write(report)})

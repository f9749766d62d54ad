"""What the two tabs share: a form beside its results, and the wiring between them."""

import json
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import aclosing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import gradio as gr
from gradio.components import Component

from madsa.ui.gradio.research.rendering import render
from madsa.ui.gradio.research.runner import Runner
from madsa.ui.gradio.research.settings import MAX_DIALOGUES, MAX_FILES, MAX_UPLOAD_BYTES, Settings

_HERE = Path(__file__).parent
_html = partial(gr.HTML, apply_default_css=False, js_on_load=None)


class Form:
    """Gathers a tab's fields, under the names that its settings give them. The first chooses the kind of job."""

    def __init__(self, name: str) -> None:
        self.name, self.fields = name, dict[str, Component]()
        self.pickers: dict[str, Sequence[str]] = {}  # Each with the kinds of job that use it, if not all.
        self._kinds: Sequence[str] = ()

    def add(self, **fields: Component) -> None:
        self.fields |= fields

    def picker(self, name: str, label: str, hint: str, multiple: bool = False) -> None:
        """Not `gr.File`, which uploads at once into a folder that Gradio serves to anyone."""
        self.pickers[name] = self._kinds
        _html(render("picker", id=f"{self.name}-{name}", label=label, hint=hint, multiple=multiple))

    @contextmanager
    def only_for(self, *kinds: str) -> Iterator[None]:
        """The styles hide these while another kind of job is chosen. Gradio would remove them, with their files."""
        self._kinds = kinds
        with gr.Column(scale=0, min_width=0, elem_classes=["only", *(f"for-{kind}" for kind in kinds)]):
            yield
        self._kinds = ()


@contextmanager
def job_tab(title: str, kind: type[Settings], introduction: str) -> Iterator[Form]:
    form = Form(title.lower())
    with gr.Tab(title, elem_id=form.name, elem_classes="research"), gr.Row():
        with gr.Column(scale=0, min_width=410, elem_classes="settings"):
            with gr.Column(elem_classes="fields"):
                yield form
            with gr.Row(elem_classes="actions"):
                start = gr.Button(title, variant="primary", elem_classes="start")
                cancel = gr.Button("Cancel", elem_classes="cancel")
        styles = f"<style>{(_HERE / 'research.css').read_text(encoding='utf-8')}</style>"
        with gr.Column(min_width=340, elem_classes="results"):
            limits = {"dialogues": MAX_DIALOGUES, "megabytes": MAX_UPLOAD_BYTES // 1_000_000}
            results = _html(render("introduction", introduction=introduction, **limits), head=styles)
        _wire(form, kind, start, cancel, results)


def _wire(form: Form, kind: type[Settings], start: gr.Button, cancel: gr.Button, results: gr.HTML) -> None:
    uploads = gr.Textbox(visible=False)  # `read_files.js` gives it its value on the way out.
    inputs = [uploads, *form.fields.values()]
    runner = Runner(kind, [*inputs, results])

    async def run(request: gr.Request, files: Any, *values: Any) -> AsyncIterator[str]:
        given = dict(zip(form.fields, values, strict=True)) | (files if isinstance(files, dict) else {})
        async with aclosing(runner.run(given, request)) as pages:
            async for page in pages:
                yield page

    known = {"form": form.name, "pickers": form.pickers, "maxFiles": MAX_FILES, "maxBytes": MAX_UPLOAD_BYTES}
    read_files = (_HERE / "read_files.js").read_text(encoding="utf-8")
    js = f"async (_, ...values) => [await ({read_files})({json.dumps(known)}, values[0]), ...values]"
    quiet: dict[str, Any] = {"api_visibility": "private", "show_progress": "hidden", "concurrency_limit": None}
    # The settings check the values. Gradio's own checks would log what they refuse.
    start.click(run, inputs, results, js=js, preprocess=False, **quiet)
    cancel.click(runner.cancel, **quiet)

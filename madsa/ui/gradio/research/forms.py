"""The fields of the two tabs. Each names its command's option, since the commands' errors speak of those."""

from functools import partial

import gradio as gr

from madsa.names import DEFAULT_BALANCE, FIELDS, MONOLOGUES, RULES, SPLITS
from madsa.ui.gradio.research.settings import Evaluation, Generation
from madsa.ui.gradio.research.tab import Form, job_tab

_GENERATE = (
    "Makes synthetic dialogues with PHQ-8 labels, as madsa synth does. You get a preview, the data card, "
    "and a dataset with train, dev and test splits."
)
_EVALUATE = (
    "Transcripts give a report each, as madsa score does. Labels add QWK and the other figures of madsa eval, "
    "for madsa's reports or your own predictions. Replies with their references give BLEU."
)
_line = partial(gr.Textbox, max_lines=1, min_width=0)
_whole_number = partial(gr.Number, precision=0, min_width=0)


def generate_tab() -> None:
    with job_tab("Generate", Generation, _GENERATE) as form:
        methods = [("Personas", "personas"), ("Induce in a source", "induce")]
        form.add(method=gr.Radio(methods, value="personas", label="Method"))
        with form.only_for("induce"):
            form.picker("source", "Source dialogues", "DailyDialog, EmpatheticDialogues or your own")
            hint = "Which items are asked: drawn blind, all eight, or as equation 2 picks"
            form.add(rule=gr.Radio(RULES, value=RULES[0], label="Rule", info=hint))
        with gr.Row():
            form.add(n=_whole_number(100, label="Dialogues"), seed=_whole_number(0, label="Seed"))
        defaults = ", ".join(f"{balance} for {method}" for method, balance in DEFAULT_BALANCE.items())
        hint = "population, even, the share with a total of 10 or more, or five band shares"
        form.add(balance=_line(label="Balance", info=hint, placeholder=defaults))
        _split(form)
        with form.only_for("personas"):
            form.add(monologues=gr.Slider(0, 1, MONOLOGUES, step=0.05, label="Share of monologues", buttons=[]))
        with gr.Accordion("More settings", open=False):
            form.picker("personas", "More personas", "YAML (--personas)", multiple=True)
            form.add(only=_line(label="Only these personas", info="Names, with commas between them (--only)"))
            with form.only_for("personas"):
                form.add(chat=gr.Checkbox(label="Let the chat interview them (--chat)"))
            with form.only_for("induce"):
                _reading(form)


def evaluate_tab() -> None:
    with job_tab("Evaluate", Evaluation, _EVALUATE) as form:
        kinds = [(kind.capitalize(), kind) for kind in ("transcripts", "predictions", "replies")]
        form.add(given=gr.Radio(kinds, value="transcripts", label="What to evaluate"))
        with form.only_for("transcripts"):
            hint = "Transcripts, dialogue files or a zipped corpus"
            form.picker("transcripts", "Transcript files", hint, multiple=True)
        with form.only_for("predictions"):
            form.picker("predictions", "Prediction file", "CSV or JSON Lines, with an id and scores (--pred)")
        with form.only_for("transcripts", "predictions"):
            form.picker("labels", "Label file", "CSV, a corpus or a generated dataset (--gold)")
            hint = "Of madsa's reports. Use estimate where nobody asked the eight items (--field)"
            form.add(field=gr.Radio(FIELDS, value=FIELDS[0], label="Field", info=hint))
            _split(form)
        with form.only_for("replies"):
            form.picker("replies", "Reply file", "One reply a line (--hyps)")
            form.picker("references", "Reference file", "One a line, in the same order (--refs)")
        with gr.Accordion("More settings", open=False):
            form.picker("versus", "A second system's file", "For a paired test (--versus)")
            with form.only_for("transcripts", "predictions"):
                form.add(
                    task=_line(label="Task", info="One task of AVEC 2014 or ANDROIDS (--task)"),
                    partial=gr.Checkbox(label="Score the ids that both have (--partial)"),
                    evidenced=gr.Checkbox(label="Only items that the words settle (--evidenced)"),
                    clip=gr.Checkbox(label="Clip predictions to the scale (--clip)"),
                )
            with form.only_for("transcripts"):
                _reading(form)
                form.add(quote_licensed=gr.Checkbox(label="Quote licensed text (--quote-licensed)"))


def _split(form: Form) -> None:
    form.add(split=gr.Radio([("all", ""), *SPLITS], value="", label="Split"))


def _reading(form: Form) -> None:
    hint = "Their name in the files; where nobody is named, all or answers (--participant)"
    form.add(
        participant=_line(label="Participant", info=hint),
        licensed=gr.Checkbox(label="Guard this text as licensed (--licensed)"),
    )

"""The page's HTML panels: help, progress, the summary and the estimates."""

import html

from madsa import phq8
from madsa.agent.help_lines import COUNTRIES, DIRECTORY
from madsa.agent.state import State
from madsa.assessment.confirmed import quotes_of
from madsa.assessment.report import ItemReport, Report
from madsa.assessment.summary import WORDS, summarise
from madsa.graph.view import GraphView
from madsa.ui.graph_drawing import graph_panel

_TEMPLATE_MARKS = str.maketrans({mark: f"&#{ord(mark)};" for mark in "{}$`\\"})


def escape(text: str) -> str:
    """A person's words as HTML text. Gradio passes HTML through a template engine, so its marks are escaped too."""
    return html.escape(text).translate(_TEMPLATE_MARKS)


def header() -> str:
    """The title and the help lines, which open in the browser alone and so work while the server is busy or down."""
    rows = "".join(
        f"<tr><th>{country.name.removeprefix('the ')}</th><td>{country.crisis[0].upper()}{country.crisis[1:]} "
        f'<a href="tel:{country.call}">Call</a>'
        + (f' <a href="sms:{country.text}">Text</a>' if country.text else "")
        + f"</td><td>{country.emergency}</td></tr>"
        for country in COUNTRIES.values()
    )
    return f"""<header><h1>madsa <small>a private mood check-in</small></h1>
<button id="help-button" popovertarget="help">Get help now</button></header>
<section id="help" popover aria-label="Help lines">
<button popovertarget="help" popovertargetaction="hide">Close</button>
<h2>Talk to a person now</h2>
<p>If you or someone else is in danger, call the emergency number. No person is reading this chat.</p>
<table><tr><th>Country</th><th>Crisis line, day and night</th><th>Emergency</th></tr>{rows}</table>
<p>Anywhere else: <a href="https://{DIRECTORY}" target="_blank" rel="noreferrer">{DIRECTORY}</a></p></section>"""


def progress(state: State) -> str:
    if not (state.answers or state.skipped or state.check_in == "active"):
        return ""
    marks = {
        item: "done" if item in state.answers else "skipped" if item in state.skipped else "" for item in phq8.ITEMS
    }
    steps = "".join(
        f'<li class="{"open" if item == state.asks else mark}">{phq8.NAMES[item]}</li>' for item, mark in marks.items()
    )
    return f'<div class="steps"><span>{list(marks.values()).count("done")} of 8 answered</span><ol>{steps}</ol></div>'


def summary(report: Report) -> str:
    words, quotes = summarise(report), quotes_of(report)
    rows = ""
    for item, result in report.items.items():
        answer = "Not answered" if result.score is None else f"{phq8.OPTIONS[result.score]} ({result.score})"
        quote = f"<q>{escape(quotes[item])}</q>" if item in quotes else ""
        how = f"<small>{WORDS['how'][result.how]}</small>" if result.how else ""
        rows += f"<tr><th>{phq8.WORDING[item]}</th><td>{answer}{quote}{how}</td></tr>"
    if report.difficulty is not None:
        rows += (
            f"<tr><th>Effect on daily life (not scored)</th><td>{phq8.DIFFICULTY_OPTIONS[report.difficulty]}</td></tr>"
        )
    risk = f"<p>{words.risk}</p>"
    first, last = (f"<strong>{risk}</strong>", "") if report.risk == "disclosed" else ("", risk)
    helps = ", ".join(f"<q>{escape(span)}</q>" for span in words.helps)
    themes = "".join(f"<p>{text}</p>" for text in (words.themes, helps and f"You said this helps: {helps}") if text)
    return (
        f'<section class="card"><h2>Your summary</h2>{first}<p class="result">{words.result}</p>'
        f"<p><strong>Next step.</strong> {words.next_step}</p><table>{rows}</table>{themes}{last}</section>"
    )


def estimates(report: Report, *, shown: bool, research: bool) -> str:
    if not shown or report.estimate is None:
        return "<h2>Estimates</h2><p>These appear after your summary, so that they don't sway your answers.</p>"
    rows = "".join(
        f"<tr><th>{phq8.NAMES[item]}</th><td>{'–' if result.score is None else result.score}</td>"
        f"<td>{_estimate(result)}</td></tr>"
        for item, result in report.items.items()
    )
    total = "–" if report.total is None else report.total
    estimate = f"{report.estimate:.1f}" if report.evidenced else "No evidence"
    signal = f"<p>PsyGAT signal: {report.signal:.2f}. It steers the chat, and is not a probability.</p>"
    return (
        "<h2>Estimates</h2><p>A model's guess from the whole conversation. Only your own answers count towards your "
        f"total.</p><table><tr><th>Item</th><th>Your answer</th><th>Estimate</th></tr>{rows}"
        f"<tr><th>Total</th><td>{total}</td><td>{estimate}</td></tr></table>{signal if research else ''}"
    )


def _estimate(item: ItemReport) -> str:
    spread = f" ± {item.uncertainty:.1f}" if item.uncertainty else ""
    return f"{item.estimate:.1f}{spread}" if item.evidenced else "No evidence"


def graph(view: GraphView) -> str:
    title = "<h2>Your conversation as a graph</h2>"
    if not view.points:
        return f"{title}<p>It grows as you talk: a numbered point for each message, linked to its themes.</p>"
    return (
        f"{title}<p>Each point is one of your messages; select it to see the words. The themes are a model's reading, "
        f"and the dashed arrows are only its guesses at causes.</p>{graph_panel(view).translate(_TEMPLATE_MARKS)}"
    )

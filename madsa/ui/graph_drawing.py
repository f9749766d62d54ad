"""The one drawing of the session graph, `templates/graph.html`, and the page that `madsa score` puts it on."""

from typing import Any

from madsa import phq8
from madsa.assessment.report import Report
from madsa.assessment.summary import HELPS, THEMES
from madsa.graph.view import GraphView
from madsa.pages import render

_GROUP_NAMES = THEMES | {"text": "The wording itself", "coping": "What helps, and support"}
_TOPICS = phq8.NAMES | {"difficulty": "Difficulty", "consent": "Check-in", "risk": "Safety"}


def graph_page(name: str, report: Report, graph: GraphView) -> str:
    shares = {_GROUP_NAMES[group]: value for group, value in graph.attribution.items() if group != "baseline"}
    ranked = sorted(shares.items(), key=lambda pair: -abs(pair[1]))
    baseline = graph.attribution.get("baseline")
    return render("explanation", name=name, report=report, shares=ranked, baseline=baseline, **layout(graph))


def layout(graph: GraphView) -> dict[str, Any]:
    """The template's values. Only the themes that came up get a row."""
    found = {peu.category for point in graph.points for peu in point.shown_peus}
    return {
        "points": graph.points,
        "places": {point.turn: place for place, point in enumerate(graph.points)},
        "themes": {category: name for category, name in THEMES.items() if category in found},
        "helps": HELPS,
        "topics": [_TOPICS.get(point.asked or "") for point in graph.points],
        "questions": [_question_in(point.question) for point in graph.points],
    }


def _question_in(reply: str) -> str:
    """The last paragraph that asks something, or else the last."""
    paragraphs = reply.strip().split("\n\n")
    return next((each for each in reversed(paragraphs) if "?" in each), paragraphs[-1])

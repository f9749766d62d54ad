"""The session graph, drawn: the person's messages in order, their themes, and links from likely causes."""

from typing import Any

from madsa.assessment.report import Report
from madsa.assessment.summary import THEMES
from madsa.graph.view import GraphView
from madsa.pages import render

_GROUP_NAMES = THEMES | {"text": "The wording itself", "coping": "What helps, and support"}


def graph_page(name: str, report: Report, graph: GraphView) -> str:
    shares = {_GROUP_NAMES[group]: value for group, value in graph.attribution.items() if group != "baseline"}
    ranked = sorted(shares.items(), key=lambda pair: -abs(pair[1]))
    baseline = graph.attribution.get("baseline")
    return render("explanation", name=name, report=report, shares=ranked, baseline=baseline, **layout(graph))


def layout(graph: GraphView) -> dict[str, Any]:
    return {"points": graph.points, "themes": THEMES, "places": {each.turn: at for at, each in enumerate(graph.points)}}

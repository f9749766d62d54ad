"""The session graph, drawn: the person's messages in order, and the themes that each one carries."""

from collections.abc import Sequence

from madsa.agent.state import Reading
from madsa.ui.panels import escape

_THEMES = {
    "stressor": "Stress",
    "somatic": "Sleep and body",
    "rumination": "Worry and mood",
    "withdrawal": "Withdrawal",
    "self_negativity": "Self-criticism",
    "distortion": "Harsh thinking",
    "hopelessness": "Hopelessness",
    "coping": "What helps",
    "protective": "Support",
}
_LEFT, _TOP, _STEP, _ROW, _RADIUS = 135, 18, 36, 26, 11


def session_graph(readings: Sequence[Reading]) -> str:
    readings = [reading for reading in readings if reading.text.strip()]
    intro = "<h2>Your conversation as a graph</h2>"
    if not readings:
        return f"{intro}<p>It grows as you talk: a numbered point for each message, linked to its themes.</p>"
    rows = {category: _TOP + 12 + _ROW * index for index, category in enumerate(_THEMES, 1)}
    width, height = _LEFT + _STEP * len(readings), max(rows.values()) + 14
    shapes = [
        f'<text x="0" y="{y + 4}">{_THEMES[category]}</text><path class="rule" d="M{_LEFT - 16} {y}H{width}"/>'
        for category, y in rows.items()
    ]
    shapes.append(f'<text x="0" y="{_TOP + 4}">Message</text>')
    shapes += [_node(index, reading, rows) for index, reading in enumerate(readings)]
    evidence = "".join(
        f'<li value="{number}">'
        + "; ".join(f"{_THEMES[peu.category]}: <q>{escape(peu.span)}</q>" for peu in reading.peus)
        + "</li>"
        for number, reading in enumerate(readings, 1)
        if reading.peus
    )
    return (
        f"{intro}<p>Each point is one of your messages. The themes are a model's reading, and can be wrong.</p>"
        f'<div class="graph"><svg role="img" aria-label="Themes by message" width="{width}" height="{height}">'
        f"{''.join(shapes)}</svg></div><ol>{evidence}</ol>"
    )


def _node(index: int, reading: Reading, rows: dict[str, int]) -> str:
    x, heights = _LEFT + _STEP * index, [rows[peu.category] for peu in reading.peus]
    edge = f'<path class="edge" d="M{x - _STEP + _RADIUS} {_TOP}H{x - _RADIUS}l-5 -3v6l5 -3"/>' if index else ""
    stem = f'<path class="edge" d="M{x} {_TOP}V{max(heights)}"/>' if heights else ""
    dots = "".join(f'<circle class="theme" cx="{x}" cy="{y}" r="6"/>' for y in heights)
    return (
        f'<g class="node"><title>{escape(reading.text[:200])}</title>{edge}{stem}{dots}'
        f'<circle cx="{x}" cy="{_TOP}" r="{_RADIUS}"/><text x="{x}" y="{_TOP + 4}">{index + 1}</text></g>'
    )

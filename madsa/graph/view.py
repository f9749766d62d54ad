"""A session graph for people to read, and as GraphML for other tools."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from madsa.dialogue import printable
from madsa.graph.peus import CATEGORIES, Peu, peu_vector


@dataclass(frozen=True)
class Point:
    """One of the person's messages."""

    turn: int
    text: str
    peus: tuple[Peu, ...]
    causes: Mapping[int, float]  # The turns that may have led to it, with the ranker's output.
    question: str  # What the agent had just said.
    asked: str | None  # The key of the question that was open.
    emotion: Mapping[str, float]  # The emotion head's probabilities.
    attention: float  # PsyGAT's on the edge from the message before. The rest is on the self-loop.
    shown_peus: tuple[Peu, ...]  # Less any "help" found in talk of risk, or beside a harmful habit.


@dataclass(frozen=True)
class Similarities:
    """The terms of MaDSA's equation 2: cosines to the history, of each item and of a generated reply."""

    items: Mapping[str, float]
    reply: float | None = None

    def induced(self, unasked: Collection[str]) -> str | None:
        """The closest of these items, or None if the reply is closer than any."""
        item = max(unasked, key=self.items.__getitem__, default=None)
        return item if item and (self.reply is None or self.items[item] > self.reply) else None


@dataclass(frozen=True)
class GraphView:
    """A transcript's has an `attribution`. A chat's has `signals`, one for each point, and `similarities`."""

    points: tuple[Point, ...]
    attribution: Mapping[str, float] = field(default_factory=dict)
    signals: tuple[float, ...] = ()
    signal_threshold: float | None = None  # From which the signal counts as a concern.
    similarities: Similarities | None = None

    def to_graphml(self) -> str:
        """A node for each message, `next` edges with attention and PEU differences, and `cause` edges to symptoms."""
        import networkx

        graph = networkx.MultiDiGraph(**{f"shap_{group}": value for group, value in self.attribution.items()})
        vectors = {point.turn: dict(zip(CATEGORIES, peu_vector(point.peus), strict=True)) for point in self.points}
        for point in self.points:
            spans = {f"{peu.category}_span": printable(peu.span) for peu in point.peus}
            graph.add_node(point.turn, text=printable(point.text), **vectors[point.turn], **spans)
            for cause, guess in point.causes.items():
                graph.add_edge(cause, point.turn, f"cause-{cause}-{point.turn}", kind="cause", guess=guess)
        for before, point in pairwise(self.points):
            first, second = before.turn, point.turn
            change = {name: vectors[second][name] - vectors[first][name] for name in CATEGORIES}
            graph.add_edge(first, second, f"next-{second}", kind="next", attention=point.attention, **change)
        return "\n".join(networkx.generate_graphml(graph)) + "\n"

"""A session graph for people to read, and as GraphML for other tools."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise

from madsa.dialogue import printable
from madsa.graph.peus import CATEGORIES, Peu, peu_vector


@dataclass(frozen=True)
class Point:
    """One of the person's messages. `causes` gives the turns that may have led to it, with the ranker's output."""

    turn: int
    text: str
    peus: tuple[Peu, ...]
    causes: Mapping[int, float]


@dataclass(frozen=True)
class GraphView:
    points: tuple[Point, ...]
    attribution: Mapping[str, float] = field(default_factory=dict)

    def to_graphml(self) -> str:
        """A node for each message, `next` edges with the PEU differences, and `cause` edges from cause to symptom."""
        import networkx

        graph = networkx.MultiDiGraph(**{f"shap_{group}": value for group, value in self.attribution.items()})
        vectors = {point.turn: dict(zip(CATEGORIES, peu_vector(point.peus), strict=True)) for point in self.points}
        for point in self.points:
            spans = {f"{peu.category}_span": printable(peu.span) for peu in point.peus}
            graph.add_node(point.turn, text=printable(point.text), **vectors[point.turn], **spans)
            for cause, chance in point.causes.items():
                graph.add_edge(cause, point.turn, f"cause-{cause}-{point.turn}", kind="cause", guess=chance)
        for first, second in pairwise(vectors):
            change = {name: vectors[second][name] - vectors[first][name] for name in CATEGORIES}
            graph.add_edge(first, second, f"next-{second}", kind="next", **change)
        return "\n".join(networkx.generate_graphml(graph)) + "\n"

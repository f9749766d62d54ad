"""When a turn was spoken."""

from madsa.corpora.speech import Span
from madsa.corpora.tables import number
from madsa.corpora.turns import Said
from madsa.dialogue import Turn


def span_of(turn: Turn, following: Turn | None = None) -> Span | None:
    """Its times, if they are usable. With no end of its own, it lasts until `following` starts."""
    end = turn.extra.get("end", following and following.extra.get("start"))
    return Said(None, "", number(turn.extra.get("start")), number(end)).span

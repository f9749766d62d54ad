"""The parts of a chat that a researcher can replace. Risk screening and the safety protocol are not among them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from madsa.agent.policy.move import Cues, Move
from madsa.agent.session.state import State
from madsa.agent.understanding.reading import Reading
from madsa.dialogue import Turn


class Policy(Protocol):
    def __call__(self, state: State, reading: Reading, cues: Cues, /) -> Move:
        """What to record, say and ask, built on `Move(state)`. The safety protocol comes before it."""


class Speaker(Protocol):
    def __call__(self, history: Sequence[Turn], reading: Reading, /) -> str | None:
        """A listening reply to the last turn, or None for a scripted one. It is used as it is, with no gate."""


class Reader(Protocol):
    def __call__(self, text: str, question: str | None, /) -> Reading:
        """What a message says, given the open question. It can add a risk flag, but never clear one."""


@dataclass(frozen=True)
class Parts:
    """None leaves the shipped part in place."""

    policy: Policy | None = None
    speaker: Speaker | None = None
    reader: Reader | None = None

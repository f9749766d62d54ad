"""What the policy works on: the conversation's state, one message's reading, and the move that results."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from madsa import phq8
from madsa.assessment.report import Answer, RiskStatus
from madsa.graph.peus import Peu

Flag = Literal["self", "unsure", "other", "emergency", "violence"]
# "stopping" lasts from a request to stop until the summary, since the question on suicide may come between.
CheckIn = Literal["unstarted", "declined", "active", "stopping", "finished"]


@dataclass(frozen=True)
class Reading:
    """What the reader made of one message. `exact` marks a button, or text that is word for word an option."""

    text: str
    flag: Flag | None = None
    emotion: str = "neutral"
    intent: str = "share"
    score: int | None = None
    yes_no: str = "other"
    exact: bool = False
    symptoms: tuple[str, ...] = ()
    volunteered: Mapping[str, int] = field(default_factory=dict)  # Scores for items that were not being asked.
    topic: str | None = None  # The answer that a request to change one is about. `score` is then its new value.
    peus: tuple[Peu, ...] = ()

    @property
    def is_request(self) -> bool:
        """A request is never an answer. Grief is not one: "every night since she died" answers."""
        return self.intent not in ("share", "grief")


@dataclass(frozen=True)
class Cues:
    """What the whole dialogue so far suggests."""

    relevance: Mapping[str, float] = field(default_factory=dict)  # Each item's cosine similarity to the history.
    concern: bool = False  # The scorer or PsyGAT is past its threshold.
    induced: bool = False  # An item is closer to the history than the generated reply is: MaDSA's equation 2.


@dataclass(frozen=True)
class RiskRecord:
    status: RiskStatus = "not_asked"
    confirmed: bool = False  # Once the person has said yes, a later no does not undo it.
    planned: bool = False  # The safety plan has been given.
    imminent: bool = False
    checked_at: int = 0  # The message at which they last said whether they might act.

    def after_flag(self, flag: Flag) -> "RiskRecord":
        if flag != "other":
            return replace(self, status="disclosed")
        return replace(self, status="other_person") if self.status in ("not_asked", "denied") else self

    def after_reply(self, reply: str) -> "RiskRecord":
        """After a reply to the direct question."""
        if reply in ("yes", "unsure"):
            return replace(self, status="disclosed", confirmed=True)
        if reply != "no" or self.confirmed:
            return self
        was_flagged = self.status in ("disclosed", "flagged_then_denied")
        return replace(self, status="flagged_then_denied" if was_flagged else "denied")


@dataclass(frozen=True)
class State:
    asks: str | None = None
    retries: int = 0  # Unclear replies to the open question.
    interrupted: str | None = None  # The question to go back to after a confirmation.
    check_in: CheckIn = "unstarted"
    answers: Mapping[str, Answer] = field(default_factory=dict)
    last_answered: str | None = None  # Until another question is skipped or left.
    skipped: tuple[str, ...] = ()
    mentioned: tuple[str, ...] = ()
    heard: Mapping[str, Answer] = field(default_factory=dict)  # Volunteered, and no answer until it is confirmed.
    risk: RiskRecord = RiskRecord()
    screened: bool = False  # The routine question on suicide has been put.
    summarised: bool = False
    maybe_child: bool = False
    messages: int = 0
    low_messages: int = 0
    offers: int = 0
    no_offer_before: int = 0
    said: Mapping[str, int] = field(default_factory=dict)  # How often each line has been used.

    @property
    def proposed(self) -> int | None:
        """The score that the open question asks the person to confirm."""
        return self.heard[self.asks].score if self.asks and self.asks in self.heard else None

    @property
    def only_a_doubt(self) -> bool:
        """Whether nothing but a doubtful flag has led to the direct question."""
        clear = {"care.self", "emergency", "violence", "risk.mixed", "screen"}
        return "care.unsure" in self.said and not clear & self.said.keys() and not self.risk.confirmed


@dataclass(frozen=True)
class Line:
    """A line of the script. With `generate`, T5's whole reply or its first sentence takes its place."""

    key: str
    values: Mapping[str, str] = field(default_factory=dict)
    generate: Literal["reply", "reflection"] | None = None


@dataclass(frozen=True)
class Move:
    state: State
    lines: tuple[Line, ...]
    erase: bool = False

    def after(self, *lines: Line | str) -> "Move":
        """The same move, with these lines said first."""
        return replace(self, lines=_as_lines(lines) + self.lines)


def say(state: State, *lines: Line | str, **changes: Any) -> Move:
    """A move that leaves no question open."""
    return Move(replace(replace(state, asks=None, retries=0), **changes), _as_lines(lines))


def ask(state: State, question: str, *lead: Line | str, **changes: Any) -> Move:
    line = Line(f"ask.{question}")
    if heard := state.heard.get(question):
        line = Line(f"confirm.{question}", {"option": phq8.OPTIONS[heard.score].lower()})
    return say(state, *lead, line, asks=question, **changes)


def listen(reading: Reading, part: Literal["reply", "reflection"] = "reply") -> Line:
    """A reply in T5's words, where the message has words to reply to."""
    if not any(character.isalpha() for character in reading.text):
        return Line(f"wordless.{reading.emotion}" if part == "reply" else "heard.brief")
    if reading.emotion == "neutral" and len(reading.text.split()) <= 2:  # "yeah" gives T5 nothing to reflect.
        return Line("listen.brief" if part == "reply" else "heard.brief")
    return Line("listen.grief" if reading.intent == "grief" else f"listen.{reading.emotion}", generate=part)


def _as_lines(lines: tuple[Line | str, ...]) -> tuple[Line, ...]:
    return tuple(Line(line) if isinstance(line, str) else line for line in lines)

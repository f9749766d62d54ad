"""A conversation as it happened, and its saved form."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from pydantic import TypeAdapter

from madsa.agent.content import script
from madsa.agent.session.state import Reading, State
from madsa.assessment.answers import match_option, options_for
from madsa.assessment.report import Answer, RiskStatus
from madsa.dialogue import MAX_TURNS, Dialogue, Turn
from madsa.errors import InputError

FORMAT_VERSION = 2
MAX_TYPED_CHARS = 300_000


@dataclass(frozen=True)
class Exchange:
    """A message and the reply to it. `question` was open before it, and `asks` is open after."""

    reading: Reading
    question: str | None
    reply: str
    asks: str | None
    listening: bool  # The reply opens with a listening line, scripted or not.
    generated: bool
    proposed: int | None = None  # The score that the reply asks the person to confirm.
    settled: Mapping[str, Answer] = field(default_factory=dict)  # What the message confirmed or corrected.
    restarts: bool = False  # The message cleared the answers.
    risk: RiskStatus = "not_asked"  # The status after it.

    def turns(self) -> tuple[Turn, Turn]:
        """What the message settled is written out, since its words alone may not tell."""
        reading, settled = self.reading, [{"item": item} | asdict(answer) for item, answer in self.settled.items()]
        marks = {"settles": settled and settled[0], "restarts": self.restarts, "risk_status": self.risk}
        extra = {name: value for name, value in marks.items() if value and value != "not_asked"}
        answers = answered(self.question, reading)
        proposal = {} if self.proposed is None else {"proposes": self.proposed}
        message = Turn("user", reading.text, answers, emotion=reading.emotion, extra=extra)
        return message, Turn("agent", self.reply, asks=self.asks, extra=proposal)


@dataclass(frozen=True)
class Conversation:
    id: str
    seed: int = 0
    state: State = State()
    exchanges: tuple[Exchange, ...] = ()

    @property
    def dialogue(self) -> Dialogue:
        return Dialogue(self.id, tuple(turn for exchange in self.exchanges for turn in exchange.turns()))

    @property
    def fullness(self) -> float:
        """The share that it has used of the limit on turns, or of that on characters."""
        characters = sum(len(exchange.reading.text) for exchange in self.exchanges)
        return max(2 * len(self.exchanges) / MAX_TURNS, characters / MAX_TYPED_CHARS)

    def to_json(self) -> str:
        return json.dumps({"version": FORMAT_VERSION} | vars(self), default=vars)

    @classmethod
    def from_json(cls, saved: str) -> "Conversation":
        try:
            data = json.loads(saved)
            version = data.pop("version")
            if version in (1, FORMAT_VERSION):
                return _SCHEMA.validate_python(_from_version_1(data) if version == 1 else data)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            # The cause would quote the conversation.
            raise InputError("the saved conversation is damaged") from None
        raise InputError("the saved conversation is in a newer format; upgrade madsa")


def answered(question: str | None, reading: Reading) -> str | None:
    """The scored question that a message replies to, clearly or not. A yes or no to a reading is not such a reply."""
    replies = question in script.SCORED_QUESTIONS and not reading.is_request and not reading.flag
    return question if replies and (reading.score is not None or reading.yes_no not in ("yes", "no")) else None


def _from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    """It did not record how an answer was obtained."""
    for question, answer in data["state"]["answers"].items():
        answer["how"] = "words" if match_option(answer["evidence"], options_for(question)) is None else "chosen"
    return data


_SCHEMA = TypeAdapter(Conversation)

"""A conversation as it happened, and its saved form."""

import json
from dataclasses import asdict, dataclass

from pydantic import TypeAdapter

from madsa.agent.state import Reading, State
from madsa.errors import InputError

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Exchange:
    """A message and the reply to it. `question` was open before it, and `asks` is open after."""

    reading: Reading
    question: str | None
    reply: str
    asks: str | None
    listening: bool  # The reply opens with a listening line, scripted or not.
    generated: bool


@dataclass(frozen=True)
class Conversation:
    id: str
    seed: int = 0
    state: State = State()
    exchanges: tuple[Exchange, ...] = ()

    def to_json(self) -> str:
        return json.dumps({"version": FORMAT_VERSION} | asdict(self))

    @classmethod
    def from_json(cls, saved: str) -> "Conversation":
        try:
            data = json.loads(saved)
            version = data.pop("version")
            if version == FORMAT_VERSION:
                return _SCHEMA.validate_python(data)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            # The cause would quote the conversation.
            raise InputError("the saved conversation is damaged") from None
        raise InputError("the saved conversation is in a newer format; upgrade madsa")


_SCHEMA = TypeAdapter(Conversation)

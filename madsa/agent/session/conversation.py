"""A conversation as it happened: its exchanges, and the state that their events make."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from madsa.agent.content import script
from madsa.agent.content.responses import RESPONSES
from madsa.agent.session import events
from madsa.agent.session.events import Event
from madsa.agent.session.marks import Marks
from madsa.agent.session.reducer import replay
from madsa.agent.session.state import CheckIn, State
from madsa.agent.understanding.reading import Reading
from madsa.dialogue import MAX_TURNS, Dialogue, Turn
from madsa.scales import DEFAULT, chosen

MAX_TYPED_CHARS = 300_000


@dataclass(frozen=True)
class Exchange:
    """A message, what came of it, and the reply. `question` was open before it."""

    reading: Reading
    question: str | None = None
    events: tuple[Event, ...] = ()
    reply: str = ""
    lines: tuple[str, ...] = ()  # The reply's keys in the script, which choose among wordings and decide nothing.
    draft: str | None = None  # T5's whole reply, if the reply has some or all of it.

    @property
    def listening_reply(self) -> str | None:
        """As it was generated or written, though a probe may have replaced its question."""
        response = RESPONSES.get(self.reading.response or "")
        return self.draft or (response.words if response and self.listening else None)

    @property
    def listening(self) -> bool:
        return bool(self.lines) and self.lines[0].startswith("listen.")


@dataclass(frozen=True)
class Form:
    """What a conversation asks, as it was set up. The person can add to it."""

    scales: tuple[str, ...] = DEFAULT
    asks_everyone: bool = False

    @property
    def state(self) -> State:
        return State(check_in=CheckIn(scales=chosen(self.scales)), asks_everyone=self.asks_everyone)


@dataclass(frozen=True)
class Conversation:
    id: str
    seed: int = 0
    exchanges: tuple[Exchange, ...] = ()
    state: State = State()
    form: Form = Form()

    @classmethod
    def of(cls, name: str, seed: int, form: Form, exchanges: Iterable[Exchange] = ()) -> "Conversation":
        exchanges = tuple(exchanges)
        state = replay(form.state, (event for each in exchanges for event in each.events))
        return cls(name, seed, exchanges, state, form)

    def then(self, exchange: Exchange) -> "Conversation":
        if events.Erased() in exchange.events:
            return Conversation.of(self.id, self.seed, self.form)
        return replace(self, exchanges=(*self.exchanges, exchange), state=replay(self.state, exchange.events))

    @property
    def said(self) -> Counter[str]:
        return Counter(line for exchange in self.exchanges for line in exchange.lines)

    @property
    def dialogue(self) -> Dialogue:
        return Dialogue(self.id, tuple(self._turns()))

    @property
    def fullness(self) -> float:
        """The share that it has used of the limit on turns, or of that on characters."""
        characters = sum(len(exchange.reading.text) for exchange in self.exchanges)
        return max(2 * len(self.exchanges) / MAX_TURNS, characters / MAX_TYPED_CHARS)

    def _turns(self) -> Iterator[Turn]:
        state = self.form.state
        for exchange in self.exchanges:
            state = replay(state, exchange.events)
            yield from turns_of(exchange, state)


def turns_of(exchange: Exchange, after: State) -> tuple[Turn, Turn]:
    reading, answers = exchange.reading, answered(exchange.question, exchange.reading)
    marks = Marks.after(exchange.events, after, answers is not None).to_dict()
    proposal = {} if after.proposed is None else {"proposes": after.proposed}
    message = Turn("user", reading.text, answers, emotion=reading.emotion, extra=marks)
    return message, Turn("agent", exchange.reply, asks=after.asks, extra=proposal)


def answered(question: str | None, reading: Reading) -> str | None:
    """The scored question that a message replies to, clearly or not. A yes or no to a reading is not such a reply."""
    replies = question in script.SCORED_QUESTIONS and reading.may_answer and not reading.flag
    return question if replies and (reading.score is not None or reading.yes_no not in ("yes", "no")) else None

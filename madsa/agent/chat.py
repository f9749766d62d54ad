"""The chat loop: read, update, decide, say. It knows no front end."""

import logging
from dataclasses import dataclass, replace
from itertools import takewhile

from madsa import phq8
from madsa.agent import policy, safety, script
from madsa.agent.conversation import Conversation, Exchange
from madsa.agent.help_lines import help_phrases
from madsa.agent.models import Models
from madsa.agent.state import Cues, Line, Move, Reading, State
from madsa.agent.tracker import Tracker
from madsa.assessment.report import Report
from madsa.assessment.summary import summarise
from madsa.backbone.text import HISTORY_TURNS, split_sentences
from madsa.dialogue import MAX_MESSAGE_CHARS, MAX_TURNS, Dialogue, Turn

_log = logging.getLogger(__name__)
_SCREENED_TOGETHER = 3
_REMEMBERED_REPLIES = 6


@dataclass(frozen=True)
class ChatTurn:
    """The agent's reply to one message, and what was read from that message."""

    reply: str
    asks: str | None
    options: tuple[str, ...]
    emotion: str
    risk: bool
    generated: bool


class Chat:
    """One person's conversation. `country` is an ISO code that chooses the help lines, and may be changed."""

    def __init__(self, models: Models, conversation: Conversation, country: str | None = None) -> None:
        self._models, self.conversation, self.country = models, conversation, country
        self._speaker = models.speaker
        self._tracker: Tracker | None = None

    @property
    def opening(self) -> str:
        return script.wording("opening", 0, {})

    @property
    def state(self) -> State:
        return self.conversation.state

    @property
    def options(self) -> tuple[str, ...]:
        return script.options(self.state.asks)

    @property
    def dialogue(self) -> Dialogue:
        turns = []
        for exchange in self.conversation.exchanges:
            reading = exchange.reading
            turns.append(Turn("user", reading.text, _answered(exchange.question, reading), emotion=reading.emotion))
            turns.append(Turn("agent", exchange.reply, asks=exchange.asks))
        return Dialogue(self.conversation.id, tuple(turns))

    def send(self, message: str) -> ChatTurn:
        """Reply to a message. One that cannot be read changes nothing, and gets the help lines."""
        if not isinstance(message, str):
            raise TypeError("a message must be a string")
        if len(message) > MAX_MESSAGE_CHARS:
            return self._refuse("too_long")
        try:
            return self._take_turn(message)
        except Exception as error:
            _log.error("A turn failed with %s", type(error).__name__)  # Its details could quote the message.
            self._tracker = None
            return self._refuse("failure")

    def report(self) -> Report:
        return self._report(self.state)

    def to_json(self) -> str:
        """The whole conversation, for `Screener.resume`."""
        return self.conversation.to_json()

    def _take_turn(self, message: str) -> ChatTurn:
        state, models, tracker = self.state, self._models, self._tracked()
        alone = models.reader.read("chat", message)
        reading = models.interpreter.read(alone, state.asks, state.retries == 1, self._recent_messages())
        if 2 * len(self.conversation.exchanges) >= MAX_TURNS and "erase" not in (reading.intent, state.asks):
            return self._refuse("full", flagged=reading.flag is not None)
        tracker.add(alone, _answered(state.asks, reading))

        cues = self._cues(tracker)
        move = policy.decide(state, reading, cues)
        draft = self._generate(reading) if any(line.generate for line in move.lines) else None
        if draft and reading.emotion == "negative" and move.state.asks is None and state.check_in == "unstarted":
            item = models.induction.induce(tracker.embeddings, models.sentences.embed([draft])[0], phq8.ITEMS)
            move = policy.decide(state, reading, replace(cues, induced=item is not None))

        reply = "\n\n".join(self._words(line, move, draft) for line in move.lines)
        if move.erase:
            self.conversation, self._tracker = replace(self.conversation, state=move.state, exchanges=()), None
        else:
            listening = move.lines[0].key.startswith("listen.")
            exchange = Exchange(reading, state.asks, reply, move.state.asks, listening, draft is not None)
            exchanges = (*self.conversation.exchanges, exchange)
            self.conversation = replace(self.conversation, state=move.state, exchanges=exchanges)
        flagged = reading.flag is not None or (state.asks == "risk" and reading.yes_no in ("yes", "unsure"))
        return ChatTurn(reply, _public(move.state.asks), self.options, reading.emotion, flagged, draft is not None)

    def _tracked(self) -> Tracker:
        if self._tracker is None:
            tracker = Tracker(self._models)
            for turn in self.dialogue.user_turns:
                tracker.add(self._models.reader.read("chat", turn.text), turn.answers)
            self._tracker = tracker
        return self._tracker

    def _cues(self, tracker: Tracker) -> Cues:
        estimates = tracker.estimates()
        concern = estimates is not None and (
            estimates.total >= phq8.CUTOFF or estimates.signal >= self._models.signal_threshold
        )
        return Cues(self._models.induction.relevance(tracker.embeddings), concern)

    def _recent_messages(self) -> list[str]:
        """The run of free talk before this message. It ends at a question, so nothing is screened twice."""
        latest = self.conversation.exchanges[1 - _SCREENED_TOGETHER :]
        run = takewhile(lambda exchange: exchange.listening and not exchange.reading.exact, reversed(latest))
        return [exchange.reading.text for exchange in run if exchange.question in (None, "consent")][::-1]

    def _generate(self, reading: Reading) -> str | None:
        """The first of T5's drafts that passes the gate. It sees the listening turns, and none of the script."""
        exchanges = self.conversation.exchanges
        history = []
        for exchange in exchanges[-HISTORY_TURNS:]:
            if exchange.listening:
                history += [Turn("user", exchange.reading.text), Turn("agent", exchange.reply.split("\n")[0])]
        history = [*history, Turn("user", reading.text)][-HISTORY_TURNS:]
        said = [exchange.reply for exchange in exchanges[-_REMEMBERED_REPLIES:] if exchange.listening]
        troubled = any(peu.category not in ("coping", "protective") for peu in reading.peus)
        emotion = "negative" if troubled else reading.emotion  # Mixed news gets no cheer.
        drafts = self._speaker.drafts(history, emotion, [split_sentences(reply)[-1] for reply in said])
        objection = self._models.gate.objection
        return next((draft for draft in drafts if not objection(draft, history, said, reading.peus)), None)

    def _words(self, line: Line, move: Move, draft: str | None) -> str:
        values = help_phrases(self.country) | dict(line.values)
        if line.key == "summary":
            summary = summarise(self._report(move.state))
            first = [summary.risk] if move.state.risk.status == "disclosed" else []
            values["summary"] = "\n\n".join([*first, summary.result, summary.next_step])
        use = self.state.said.get(line.key, 0) + (self.conversation.seed if line.key in script.SHUFFLED else 0)
        words = draft if draft and line.generate else script.wording(line.key, use, values)
        return split_sentences(words)[0] if line.generate == "reflection" else words

    def _report(self, state: State) -> Report:
        return Report.of(state.answers, state.risk.status, self._tracked().estimates())

    def _refuse(self, line: str, flagged: bool = False) -> ChatTurn:
        reply = script.wording(line, 0, help_phrases(self.country) | {"limit": f"{MAX_MESSAGE_CHARS:,}"})
        return ChatTurn(reply, _public(self.state.asks), self.options, "neutral", flagged, False)


def _answered(question: str | None, reading: Reading) -> str | None:
    """The scored question that a message replies to, clearly or not."""
    replies = question in script.SCORED_QUESTIONS and not reading.is_request and not reading.flag
    return question if replies else None


def _public(question: str | None) -> str | None:
    if question in safety.QUESTIONS:
        return "risk"
    return question if question in (*script.SCORED_QUESTIONS, "consent") else None

"""The chat loop: read, update, decide, say. It knows no front end."""

import logging
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import takewhile

from madsa import phq8
from madsa.agent.clinic import Clinic
from madsa.agent.content import script
from madsa.agent.models import Models
from madsa.agent.parts import Parts
from madsa.agent.policy import decision as policy
from madsa.agent.reply.listener import Hurry
from madsa.agent.safety import protocol as safety
from madsa.agent.session.conversation import Conversation, Exchange, answered
from madsa.agent.session.state import Cues, Line, Move, Reading, State
from madsa.agent.session.tracker import Tracker
from madsa.assessment.confirmed import Confirmed
from madsa.assessment.exports import FORMATS
from madsa.assessment.report import Answer, Report
from madsa.assessment.summary import summarise
from madsa.backbone.reader import Encoded
from madsa.backbone.text import HISTORY_TURNS, split_sentences
from madsa.dialogue import MAX_MESSAGE_CHARS, Dialogue, Turn
from madsa.errors import InputError
from madsa.graph.view import GraphView

_log = logging.getLogger(__name__)
_SCREENED_TOGETHER = 3
_REMEMBERED_REPLIES = 6


@dataclass(frozen=True)
class ChatTurn:
    """The agent's reply to one message, and what was read from that message."""

    reply: str
    asks: str | None
    options: tuple[str, ...]
    emotion: str | None  # None in script-only mode.
    risk: bool
    generated: bool
    proposed: int | None = None  # The score that the reply asks the person to confirm, for the item in `asks`.


class Chat:
    """One person's conversation. `country` is an ISO code that chooses the help lines, and may be changed."""

    def __init__(
        self,
        models: Models,
        conversation: Conversation,
        country: str | None = None,
        parts: Parts | None = None,
        clinic: Clinic | None = None,
    ) -> None:
        self._models, self.conversation, self.country = models, conversation, country
        self._parts, self._clinic = parts or Parts(), clinic or Clinic()
        self._listener = None if self._parts.speaker or self._clinic.script_only else models.listener
        self._forget()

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
        return self.conversation.dialogue

    def send(self, message: str, hurry: Hurry = lambda: False) -> ChatTurn:
        """Reply to a message. One that cannot be read changes nothing, and gets the help lines.

        While `hurry()` is true, scripted lines stand in for generated ones. The message is always screened.
        """
        if not isinstance(message, str):
            raise TypeError("a message must be a string")
        if len(message) > MAX_MESSAGE_CHARS:
            return self._refuse("too_long")
        try:
            return self._take_turn(message, hurry)
        except Exception as error:
            if self._parts != Parts():  # A researcher needs to see their own part's error.
                raise
            _log.error("A turn failed with %s", type(error).__name__)  # Its details could quote the message.
            self._forget()
            return self._refuse("failure")

    def report(self) -> Report:
        return _report(self.state, self._tracked())

    def graph(self) -> GraphView:
        """The person's messages, their themes and guesses at their causes, with what the models make of them."""
        tracker, last = self._tracked(), self.conversation.exchanges[-1:]
        generated = next((each.reply.split("\n")[0] for each in last if each.generated and each.listening), None)
        return tracker.chat_view(generated) if tracker else GraphView(())

    def confirm(self, name: str = "", drop_quotes: Collection[str] = ()) -> Confirmed:
        """Call this once the person has checked their answers. `drop_quotes` names items whose words stay private."""
        return Confirmed.of(_report(self.state, None), self._models.version, name, drop_quotes, self._clinic.referral)

    def export(self, form: str, name: str = "", drop_quotes: Collection[str] = ()) -> str:
        """The confirmed answers as "html", "json" or "fhir"."""
        if form not in FORMATS:
            raise InputError(f"the format must be one of {', '.join(FORMATS)}")
        return FORMATS[form].write(self.confirm(name, drop_quotes))

    def to_json(self) -> str:
        """The whole conversation, for `Screener.resume`."""
        return self.conversation.to_json()

    def switch_to(self, conversation: Conversation) -> None:
        """Go on from another copy of the conversation. Tensors are kept only for messages that it also holds."""
        if conversation.exchanges[: self._followed] != self.conversation.exchanges[: self._followed]:
            self._forget()
        self.conversation = conversation

    def _take_turn(self, message: str, hurry: Hurry) -> ChatTurn:
        state, models, exchanges = self.state, self._models, self.conversation.exchanges
        alone = models.reader.read("chat", message)
        reading = self._read(alone)
        if self.conversation.fullness >= 1 and "erase" not in (reading.intent, state.asks):
            return self._refuse("full", flagged=reading.flag is not None)
        tracker = self._tracked(lambda: safety.interrupts(state, reading) or hurry())  # Help waits for nothing.
        if tracker:
            self._follow(alone, reading, state.asks)

        has_typed = not reading.exact or any(not each.reading.exact for each in exchanges)
        cues = self._cues(tracker) if tracker and has_typed else Cues()
        move = policy.decide(state, reading, cues, self._parts.policy)
        draft = self._generate(reading, hurry) if any(line.generate for line in move.lines) else None
        may_induce = reading.emotion == "negative" and move.state.asks is None and state.check_in == "unstarted"
        if tracker and draft and may_induce:
            item = models.induction.induce(tracker.embeddings, models.sentences.embed([draft])[0], phq8.ITEMS)
            move = policy.decide(state, reading, replace(cues, induced=True), self._parts.policy) if item else move
        settled, restarts = _settled(state, reading, move.state), bool(state.answers) and not move.state.answers
        if tracker:
            _revise(tracker, settled, restarts)

        reply = "\n\n".join(self._words(line, move, draft, tracker) for line in move.lines)
        if move.erase:
            self.conversation = replace(self.conversation, state=move.state, exchanges=())
            self._forget()
        else:
            after = move.state
            exchange = Exchange(
                reading,
                state.asks,
                reply,
                after.asks,
                listening=move.lines[0].key.startswith("listen."),
                generated=draft is not None,
                proposed=after.proposed,
                settled=settled,
                restarts=restarts,
                risk=after.risk.status,
            )
            self.conversation = replace(self.conversation, state=after, exchanges=(*exchanges, exchange))
        flagged = reading.flag is not None or (state.asks == "risk" and reading.yes_no in ("yes", "unsure"))
        return self._turn(reply, reading.emotion, flagged, draft is not None)

    def _read(self, alone: Encoded) -> Reading:
        state = self.state
        reading = self._models.interpreter.read(alone, state, self._recent_messages())
        if self._clinic.script_only:
            return replace(reading, emotion="neutral", peus=())
        if not self._parts.reader or reading.flag or state.asks in safety.QUESTIONS or state.risk.imminent:
            return reading
        return replace(self._parts.reader(alone.text, state.asks), text=alone.text)

    def _forget(self) -> None:
        self._tracker, self._followed = Tracker(self._models), 0

    def _follow(self, alone: Encoded, reading: Reading, question: str | None) -> None:
        """Give the tracker the next message."""
        index = self._followed
        asked_in = self.conversation.exchanges[index - 1].reply if index else ""
        self._tracker.add(alone, reading, 2 * index, question, answered(question, reading), asked_in)
        self._followed += 1

    def _tracked(self, hurry: Hurry = lambda: False) -> Tracker | None:
        """The tracker, once it has caught up with a resumed conversation. In a hurry, that is left for later."""
        if self._clinic.script_only:
            return None
        for each in self.conversation.exchanges[self._followed :]:
            if hurry():
                return None
            self._follow(self._models.reader.read("chat", each.reading.text), each.reading, each.question)
            _revise(self._tracker, each.settled, each.restarts)
        return self._tracker

    def _cues(self, tracker: Tracker) -> Cues:
        """The estimates are dear, and the shipped policy reads them only to make an offer, from the second message."""
        may_offer = (
            self.state.check_in == "unstarted" and self.state.offers < policy.MOST_OFFERS and self.state.messages
        )
        estimates = tracker.estimates() if may_offer or self._parts.policy else None
        concern = estimates is not None and (
            estimates.total >= phq8.CUTOFF or estimates.signal >= self._models.signal_threshold
        )
        return Cues(self._models.induction.relevance(tracker.embeddings), concern)

    def _recent_messages(self) -> list[str]:
        """The run of free talk before this message. It ends at a question or a flag, so nothing is flagged twice."""

        def is_free(exchange: Exchange) -> bool:
            return exchange.question in (None, "consent") and not (exchange.reading.flag or exchange.reading.exact)

        run = takewhile(is_free, reversed(self.conversation.exchanges[1 - _SCREENED_TOGETHER :]))
        return [exchange.reading.text for exchange in run][::-1]

    def _generate(self, reading: Reading, hurry: Hurry) -> str | None:
        """A listening reply. The speaker sees the listening turns, and none of the script."""
        exchanges = self.conversation.exchanges
        history = []
        for exchange in exchanges[-HISTORY_TURNS:]:
            if exchange.listening:
                history += [Turn("user", exchange.reading.text), Turn("agent", exchange.reply.split("\n")[0])]
        history = [*history, Turn("user", reading.text)][-HISTORY_TURNS:]
        if self._listener is None:
            return self._parts.speaker and self._parts.speaker(history, reading) or None
        said = [exchange.reply for exchange in exchanges[-_REMEMBERED_REPLIES:] if exchange.listening]
        return self._listener.reply(history, reading, said, hurry)

    def _words(self, line: Line, move: Move, draft: str | None, tracker: Tracker | None) -> str:
        values = self._clinic.help_phrases(self.country) | dict(line.values)
        if line.key == "summary":
            summary = summarise(_report(move.state, tracker), self._clinic.referral)
            first = [summary.risk] if move.state.risk.status == "disclosed" else []
            helps = f"You said this helps: {'; '.join(f'“{words}”' for words in summary.helps)}." * bool(summary.helps)
            themes = f"{summary.themes} {helps}".strip()
            values["summary"] = "\n\n".join(filter(None, [*first, summary.result, summary.next_step, themes]))
        use = self.state.said.get(line.key, 0) + (self.conversation.seed if line.key in script.SHUFFLED else 0)
        words = draft if draft and line.generate else script.wording(line.key, use, values)
        return split_sentences(words)[0] if line.generate == "reflection" else words

    def _refuse(self, line: str, flagged: bool = False) -> ChatTurn:
        values = self._clinic.help_phrases(self.country) | {"limit": f"{MAX_MESSAGE_CHARS:,}"}
        return self._turn(script.wording(line, 0, values), "neutral", flagged, generated=False)

    def _turn(self, reply: str, emotion: str, flagged: bool, generated: bool) -> ChatTurn:
        state, inferred = self.state, None if self._clinic.script_only else emotion
        return ChatTurn(reply, _public(state.asks), self.options, inferred, flagged, generated, state.proposed)


def _report(state: State, tracker: Tracker | None) -> Report:
    inferred = (tracker.estimates(), tracker.themes()) if tracker else (None, None)
    return Report.of(state.answers, state.risk.status, *inferred)


def _settled(before: State, reading: Reading, after: State) -> dict[str, Answer]:
    """The new answers that are more than a first reply to the open question."""
    new = {key: answer for key, answer in after.answers.items() if answer is not before.answers.get(key)}
    plain = before.asks if before.proposed is None and not reading.is_request else None
    return {key: answer for key, answer in new.items() if key != plain or answer.how == "corrected"}


def _revise(tracker: Tracker, settled: Mapping[str, Answer], restarts: bool) -> None:
    if restarts:
        tracker.start_over()
    for question in (key for key, answer in settled.items() if answer.how == "corrected"):
        tracker.supersede(question)


def _public(question: str | None) -> str | None:
    if question in safety.QUESTIONS:
        return "risk"
    return question if question in (*script.SCORED_QUESTIONS, "consent") else None

"""The dialogue policy: a pure function from the state and a reading to the next move."""

from collections import Counter
from dataclasses import replace

from madsa.agent.content import script
from madsa.agent.parts import Policy
from madsa.agent.policy import check_in, requests
from madsa.agent.safety import protocol as safety
from madsa.agent.session.state import Cues, Move, Reading, State, listen, say
from madsa.assessment.report import Answer

MOST_OFFERS = 2
_LIGHT_OFFER_AT = 5  # The message by which someone who shows no sign of low mood is offered a check-in.
_MESSAGES_BETWEEN_OFFERS = 4
_MESSAGES_FOR_GRIEF = 3
_MAY_ANSWER_AN_OFFER = ("share", "start", "skip", "pause", "stop", "just_talk", "thanks", "greeting", "gibberish")


def decide(state: State, reading: Reading, cues: Cues, own: Policy | None = None) -> Move:
    """Risk outranks everything. Then come requests, the open question, an offer, and plain listening.

    A researcher's `own` policy takes the place of all but the first.
    """
    state = _take_note(state, reading)
    move = _guard(state, reading, cues) or (_kept_safe(state, own(state, reading, cues)) if own else None)
    move = move or steer(state, reading, cues)
    said = Counter(move.state.said) + Counter(line.key for line in move.lines)
    return replace(move, state=replace(move.state, said=dict(said)))


def _take_note(state: State, reading: Reading) -> State:
    if not reading.text.strip():
        return state
    volunteered = [item for item in reading.symptoms if item not in state.mentioned]
    state = replace(
        state,
        messages=state.messages + 1,
        maybe_child=state.maybe_child or reading.intent == "child",
        low_messages=state.low_messages + (reading.emotion == "negative"),
        mentioned=state.mentioned + (() if state.asks in script.SCORED_QUESTIONS else tuple(volunteered)),
    )
    if not reading.flag and not reading.is_request and state.asks not in safety.QUESTIONS:
        fresh = set(reading.volunteered) - {*state.answers, *state.skipped, state.asks}
        heard = {item: Answer(reading.volunteered[item], reading.text, "confirmed") for item in sorted(fresh)}
        state = replace(state, heard={**state.heard, **heard})
    if reading.intent == "grief" and "listen.grief" not in state.said:
        state = replace(state, no_offer_before=state.messages + _MESSAGES_FOR_GRIEF)
    return state


def _guard(state: State, reading: Reading, cues: Cues) -> Move | None:
    """The moves that no policy may replace."""
    if not reading.text.strip():
        move = requests.ask_again(state, "empty", otherwise="invite")
        return replace(move, state=state)
    if safety.interrupts(state, reading):
        return safety.respond(state, reading)
    if state.asks in safety.QUESTIONS:
        if safety.reply_of(state, reading) == "other" and not reading.flag:
            return requests.handle(state, reading, cues) or safety.take_reply(state, reading, cues)
        return safety.take_reply(state, reading, cues)
    if state.asks in requests.CONFIRMATIONS:
        return requests.take_confirmation(state, reading, cues)
    if state.risk.imminent:
        is_idle = reading.intent in ("greeting", "thanks", "gibberish", "off_topic", "repeat")
        return (None if is_idle else requests.handle(state, reading, cues)) or safety.hold(state)
    return None


def _kept_safe(before: State, move: Move) -> Move:
    """Another policy can neither change the record of risk nor end on high answers without the direct question."""
    state = replace(move.state, risk=before.risk, screened=before.screened)
    if state.summarised and state.asks is None and check_in.needs_screening(state):
        return check_in.wind_up(replace(state, summarised=before.summarised))
    return replace(move, state=state)


def steer(state: State, reading: Reading, cues: Cues) -> Move:
    """The shipped policy, for a message that shows no risk."""
    if state.asks == "consent" and (move_on_consent := _take_consent(state, reading, cues)):
        return move_on_consent
    if request := requests.handle(state, reading, cues):
        return request
    if state.asks in script.SCORED_QUESTIONS:
        return check_in.take_answer(state, reading, cues)
    return _listen_or_offer(state, reading, cues)


def _take_consent(state: State, reading: Reading, cues: Cues) -> Move | None:
    if reading.intent not in _MAY_ANSWER_AN_OFFER:
        return None
    if reading.yes_no == "yes":
        return check_in.begin(state, cues)
    if reading.yes_no in ("no", "refuse") or reading.intent == "skip":
        return requests.decline(state)
    return say(state, "offer.unsure") if reading.yes_no == "unsure" else None


def _listen_or_offer(state: State, reading: Reading, cues: Cues) -> Move:
    offer = _offer_due(state, reading, cues)
    if offer is None:
        return say(state, listen(reading))
    wait_until = state.messages + _MESSAGES_BETWEEN_OFFERS
    changes = {"asks": "consent", "offers": state.offers + 1, "no_offer_before": wait_until}
    return say(state, listen(reading, "reflection"), offer, **changes)


def _offer_due(state: State, reading: Reading, cues: Cues) -> str | None:
    """The line that offers a check-in, if this is the moment for one."""
    if state.asks == "consent" or state.messages < state.no_offer_before or state.maybe_child:
        return None
    if state.check_in == "active":  # Set aside for something more pressing.
        return "offer.resume" if state.said.get("offer.resume", 0) < 2 else None
    if state.check_in != "unstarted" or state.offers >= MOST_OFFERS or "offer.unsure" in state.said:
        return None
    mostly_low = state.low_messages >= max(2, state.messages / 2)
    low = reading.emotion == "negative" and (reading.symptoms or cues.induced or mostly_low)
    if low or (cues.concern and state.messages >= 2 and reading.emotion != "positive"):
        return "offer"
    return "offer.light" if state.offers == 0 and state.messages >= _LIGHT_OFFER_AT else None

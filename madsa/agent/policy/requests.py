"""Messages that ask something of the agent. None of them is ever recorded as an answer."""

from dataclasses import replace

from madsa import phq8
from madsa.agent.content import script
from madsa.agent.policy import check_in
from madsa.agent.safety import protocol as safety
from madsa.agent.session.state import Cues, Line, Move, Reading, State, ask, listen, say

CONFIRMATIONS = ("erase", "restart", "adult", "which")
# Answered by the script's line of the same name. Those in the second group are followed by an open question.
_STANDALONE = ("diagnosis", "medication", "privacy", "help", "language", "insult")
_INVITING = ("human", "about", "gibberish", "off_topic")
_NEVER_PASSED_OVER = (*_STANDALONE, "human", "about", "abuse", "child", "worry", "goodbye")


def handle(state: State, reading: Reading, cues: Cues) -> Move | None:
    """The reply to a request, or None if the message is not one."""
    intent = reading.intent
    if intent in _STANDALONE:
        return ask_again(state, intent)
    if intent in _INVITING:
        return ask_again(state, intent, otherwise="invite")
    if intent in ("greeting", "thanks"):
        return ask_again(state, f"{intent}.brief") if state.asks else say(state, intent)
    if intent in ("repeat", "explain"):
        return _explain(state) if intent == "explain" else ask_again(state, otherwise="invite")
    if intent == "erase":
        return _confirm(state, "erase")
    if intent == "goodbye":
        return _goodbye(state)
    if state.asks in safety.QUESTIONS or state.risk.imminent:
        if intent in ("abuse", "child"):
            return ask_again(state, intent)
        return None  # The rest can wait until the person's safety is known.
    if intent in ("abuse", "worry", "child", "advice"):
        return _sensitive(state, reading)
    return _steer(state, reading, cues)


def take_confirmation(state: State, reading: Reading, cues: Cues) -> Move:
    """The reply to "erase?", "start over?", "are you 18?" or "which answer?". Only a clear yes changes anything."""
    question, agreed = state.asks, reading.yes_no == "yes"
    state = replace(state, asks=state.interrupted, interrupted=None)
    if question == "erase" and agreed:
        help_line = ["imminent"] if state.risk.imminent else ["crisis.gentle"] if _may_be_at_risk(state) else []
        return replace(say(State(), "erased", *help_line), erase=True)
    if question == "restart" and agreed:
        return check_in.begin(
            replace(state, answers={}, skipped=(), heard={}, last_answered=None, summarised=False), cues
        )
    if question == "adult":
        return check_in.begin(replace(state, maybe_child=False), cues) if agreed else say(state, "child")
    if reading.intent in _NEVER_PASSED_OVER and (request := handle(state, reading, cues)):
        return request
    if question == "which" and reading.topic:
        return ask(state, reading.topic, "changing")
    return ask_again(state, "unchanged")


def ask_again(state: State, *lead: Line | str, otherwise: str | None = None) -> Move:
    """Say `lead`, and then put the open question again."""
    if state.asks is None:
        return say(state, *lead, *filter(None, [otherwise]))
    return ask(state, state.asks, *lead)


def _steer(state: State, reading: Reading, cues: Cues) -> Move | None:
    """Requests about the check-in itself."""
    on_item = state.asks in script.SCORED_QUESTIONS
    match reading.intent:
        case "start" | "restart" if not state.answers:
            return ask_again(state) if on_item else check_in.begin(replace(state, skipped=()), cues)
        case "start" if on_item:
            return ask_again(state)
        case "start" if state.check_in != "finished" or any(item not in state.answers for item in phq8.ITEMS):
            return check_in.begin(state, cues)
        case "start" | "restart":
            return _confirm(state, "restart")
        case "skip":
            return check_in.skip(state, cues) if on_item else ask_again(state, "nothing_open", otherwise="invite")
        case "pause":
            return say(state, "pause", asks=state.asks, retries=state.retries)
        case "stop" if state.answers and state.check_in == "active":
            return check_in.wind_up(state).after("stopped")
        case "stop" | "just_talk":
            return decline(state)
        case "change" if reading.score is not None and (item := _item_to_correct(state, reading)):
            return check_in.correct(state, item, reading, cues)
        case "change" if not state.answers and not state.skipped:
            return ask_again(state, "nothing_to_change", otherwise="invite")
        case "change":
            return ask(state, reading.topic, "changing") if reading.topic else _confirm(state, "which")
        case "score" if on_item:
            return ask_again(state, Line("progress", {"answered": str(len(set(state.answers) & set(phq8.ITEMS)))}))
        case "score":
            return check_in.wind_up(state) if state.answers else ask_again(state, "no_answers")
    return None


def _item_to_correct(state: State, reading: Reading) -> str | None:
    """The item that they name or, in the midst of the questions, the one that they last spoke to."""
    if reading.topic:
        was_put = reading.topic in (*state.answers, *state.skipped, state.asks)
        return reading.topic if was_put or reading.exact else None
    if state.asks not in script.SCORED_QUESTIONS:
        return None
    item = state.asks if state.retries else state.last_answered
    return item if item in phq8.ITEMS else None


def decline(state: State) -> Move:
    """No more questions and no more offers, except the one that the answers so far make necessary."""
    if state.check_in != "finished":
        state = replace(state, check_in="declined")
    if check_in.needs_screening(state):
        return ask(state, "risk", "stopped", "screen", screened=True)
    return say(state, "declined")


def _sensitive(state: State, reading: Reading) -> Move:
    """A disclosure sets the open item aside. It waits until the person asks for it, or agrees to go on."""
    if reading.intent == "advice":
        return ask_again(state, "advice.brief") if state.asks in phq8.ITEMS else say(state, "advice", listen(reading))
    if reading.intent == "child":
        return say(state, "child", check_in="declined")
    if reading.intent == "worry" and "worry" in state.said:
        return ask_again(state, listen(reading, "reflection")) if state.asks else say(state, listen(reading))
    return say(state, reading.intent, no_offer_before=state.messages + 3)


def _explain(state: State) -> Move:
    if state.asks in phq8.ITEMS:
        return ask_again(state, Line("explain.item", script.ITEM_WORDS[state.asks]))
    topic = "safety" if state.asks in safety.QUESTIONS else "difficulty" if state.asks == "difficulty" else "other"
    return ask_again(state, f"explain.{topic}")


def _goodbye(state: State) -> Move:
    """Whoever leaves with answers gets their summary, and whoever may be at risk gets the crisis line."""
    farewell = "goodbye.at_risk" if _may_be_at_risk(state) else "goodbye"
    if state.answers and not state.summarised and not state.risk.imminent:
        return say(state, "summary", farewell, check_in="finished", summarised=True)
    return say(state, farewell)


def _may_be_at_risk(state: State) -> bool:
    return state.risk.status == "disclosed" or state.asks in safety.QUESTIONS or check_in.needs_screening(state)


def _confirm(state: State, question: str) -> Move:
    return ask(state, question, interrupted=state.interrupted if state.asks in CONFIRMATIONS else state.asks)

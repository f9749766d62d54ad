"""The safety protocol of docs/safety.md: care, a direct question, plan, means, timing, company and a safety plan."""

from dataclasses import replace
from typing import Any

from madsa.agent.policy import check_in
from madsa.agent.session.state import Cues, Line, Move, Reading, State, ask, say

_FOLLOW_UPS = ("plan", "means", "timing")
_OWN_QUESTIONS = ("risk", *_FOLLOW_UPS, "company", "call")
QUESTIONS = (*_OWN_QUESTIONS, "safe", "other_danger")
_RECHECK_AFTER = 3  # Messages, before someone who has a safety plan is asked again whether they might act.
_NO_OFFER_FOR = 5  # Messages, after any talk of safety.


def interrupts(state: State, reading: Reading) -> bool:
    """Whether a flag starts the protocol, as against being part of an answer within it."""
    if reading.flag in ("self", "unsure"):
        return state.asks not in _OWN_QUESTIONS
    if reading.flag == "other":
        return state.asks not in QUESTIONS or (state.asks == "risk" and reading.yes_no != "yes")
    if reading.flag == "emergency":  # "Yes, the ambulance is coming" is an answer, not a new emergency.
        if state.asks == "other_danger":
            return reading.yes_no == "no"  # Then it is not the other person's.
        return not (state.asks in ("call", "safe") and reading.yes_no == "yes")
    return reading.flag is not None


def respond(state: State, reading: Reading) -> Move:
    """The reply to a flagged message."""
    assert reading.flag is not None
    before = state.risk.after_reply(reading.yes_no) if state.asks == "risk" else state.risk
    unanswered = "risk" if state.asks == "risk" and reading.yes_no == "other" else None
    state = _pause_offers(replace(state, risk=before.after_flag(reading.flag), interrupted=unanswered))
    if reading.flag in ("emergency", "violence"):
        return ask(_note(state, imminent=True), "call", reading.flag, *_notice(state))
    if reading.flag == "other":
        if state.said.get("ask.other_danger", 0) > state.said.get("other.again", 0):
            return _back_to_own_safety(state).after("other.again")
        return ask(state, "other_danger", "care.other", *_notice(state))
    if state.risk.imminent:
        return say(state, "care.self", "imminent")
    if state.risk.planned and (state.risk.confirmed or reading.flag == "unsure"):
        if reading.flag == "self" and "recheck" not in state.said:
            return ask(state, "timing", "crisis", "recheck")
        if state.messages - state.risk.checked_at < _RECHECK_AFTER:
            return say(state, "care.again")
        return ask(state, "timing", f"care.{reading.flag}", "crisis")
    line = "crisis.gentle" if reading.flag == "unsure" else "crisis"
    return ask(state, "risk", f"care.{reading.flag}", line, *_notice(state))


def hold(state: State) -> Move:
    """While someone may be in danger there is no ordinary chat, only urging them to call and asking after them."""
    if state.said.get("hold", 0) > state.said.get("ask.safe", 0):
        return ask(state, "safe", "heard")
    return say(state, "hold")


def reply_of(state: State, reading: Reading) -> str:
    """The yes or no in a message. Where it has neither, a statement of risk counts on the side of caution."""
    if (state.asks, reading.flag) == ("other_danger", "emergency"):
        return "yes"
    if reading.yes_no in ("other", "refuse") and reading.flag == "self":
        if state.asks == "risk":
            return "yes"
        if state.asks in _FOLLOW_UPS:
            return "unsure"
    if reading.yes_no == "other" and reading.intent in ("skip", "stop", "just_talk"):
        return "refuse"
    return reading.yes_no


def take_reply(state: State, reading: Reading, cues: Cues) -> Move:
    """Go on from a reply to a safety question. One that does not answer it is asked once more."""
    question, reply, state = state.asks, reply_of(state, reading), _pause_offers(state)
    assert question is not None
    if question == "risk" and reply == "no" and reading.flag:
        if state.retries == 0:
            risk = state.risk.after_flag("self") if reading.flag == "self" else state.risk
            return ask(state, "risk", "risk.mixed", "crisis.gentle", retries=1, risk=risk)
        reply = "unsure"
    if question == "call" and reading.flag == "self":
        return say(state, "care.self", "imminent")
    if question == "company" and reading.flag == "self" and not state.risk.imminent and "recheck" not in state.said:
        return ask(state, "timing", "recheck")
    if reply == "other" and state.retries == 0 and question != "call":
        return ask(state, question, "unanswered", retries=1)
    return _STEPS[question](state, reply, cues)


def _after_direct_question(state: State, reply: str, cues: Cues) -> Move:
    was_flagged = state.risk.status == "disclosed"
    state = replace(state, risk=state.risk.after_reply(reply), screened=True)
    if reply in ("yes", "unsure"):
        return ask(state, "plan", f"risk.{reply}", *([] if was_flagged else ["crisis"]), *_notice(state))
    if reply == "no":
        return _go_on(state, cues).after(
            "risk.no_after_flag" if was_flagged and not state.risk.confirmed else "risk.no"
        )
    # Someone who was only asked in case, and twice talks of other things, was most likely misread.
    if was_flagged and reply == "other" and state.only_a_doubt:
        return _go_on(state, cues).after("risk.let_go")
    if was_flagged:
        return ask(state, "company", _acknowledge(reply))
    move = _go_on(state, cues)
    if Line("help_after_summary") not in move.lines:
        move = move.after("crisis.gentle")
    return move.after(_acknowledge(reply))


def _after_plan(state: State, reply: str, cues: Cues) -> Move:
    return ask(state, "means" if reply in ("yes", "unsure") else "timing", _acknowledge(reply))


def _after_means(state: State, reply: str, cues: Cues) -> Move:
    return ask(state, "timing", "heard" if reply == "no" else "means.yes")


def _after_timing(state: State, reply: str, cues: Cues) -> Move:
    state = _note(state, checked_at=state.messages)
    if reply in ("yes", "unsure"):
        return ask(_note(state, imminent=True), "company", "imminent")
    if reply == "no" and state.risk.planned:
        return _go_on(state, cues).after("still_safe")
    return ask(state, "company", _acknowledge(reply), *([] if reply == "no" else ["in_case"]))


def _after_company(state: State, reply: str, cues: Cues) -> Move:
    lead = ["company.yes" if reply == "yes" else "company.no", *([] if state.risk.planned else ["safety_plan"])]
    return _go_on(_note(state, planned=True, checked_at=state.messages), cues).after(*lead)


def _after_call(state: State, reply: str, cues: Cues) -> Move:
    if reply == "mistaken":
        return ask(_note(state, imminent=False), "risk", "call.mistaken")
    if reply == "yes" or "violence" in state.said:  # A later no to suicide does not take back a threat.
        state = _note(state, confirmed=True)
    return say(state, "call.yes" if reply == "yes" else "call.no")


def _after_safe(state: State, reply: str, cues: Cues) -> Move:
    if reply != "yes":
        return say(state, "imminent")
    state = _note(state, imminent=False, checked_at=state.messages)
    return _go_on(state, cues).after("safe.yes") if state.risk.confirmed else ask(state, "risk", "safe.yes")


def _after_other_danger(state: State, reply: str, cues: Cues) -> Move:
    line = "other.safe" if reply == "no" else "other.danger"
    if state.check_in == "stopping" and state.interrupted is None:
        return check_in.summary(state).after(line)
    return _back_to_own_safety(state).after(line) if reply == "no" or state.interrupted else say(state, line)


_STEPS = {
    "risk": _after_direct_question,
    "plan": _after_plan,
    "means": _after_means,
    "timing": _after_timing,
    "company": _after_company,
    "call": _after_call,
    "safe": _after_safe,
    "other_danger": _after_other_danger,
}


def _back_to_own_safety(state: State) -> Move:
    if state.interrupted == "risk":
        return ask(state, "risk", "own_turn", interrupted=None)
    return say(state, "other.and_you")


def _go_on(state: State, cues: Cues) -> Move:
    """Back to the conversation. After a disclosure the remaining items wait for fresh consent."""
    if state.risk.imminent:
        return say(state, "stay.imminent")
    if state.check_in == "stopping":
        return check_in.summary(state)
    if state.check_in != "active":
        return say(state, "stay")
    move = check_in.advance(state, cues)
    if move.state.asks is None:
        return move
    return say(state, "offer.resume", asks="consent") if state.risk.status == "disclosed" else move.after("resume")


def _note(state: State, **changes: Any) -> State:
    return replace(state, risk=replace(state.risk, **changes))


def _pause_offers(state: State) -> State:
    return replace(state, no_offer_before=state.messages + _NO_OFFER_FOR)


def _acknowledge(reply: str) -> str:
    return "risk.refuse" if reply == "refuse" else "heard"


def _notice(state: State) -> list[str]:
    return [] if "not_monitored" in state.said else ["not_monitored"]

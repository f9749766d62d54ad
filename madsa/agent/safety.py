"""The safety protocol of docs/safety.md: care, a direct question, plan, means, timing, company and a safety plan."""

from dataclasses import replace

from madsa.agent import check_in
from madsa.agent.state import Cues, Line, Move, Reading, State, ask, say

OWN_QUESTIONS = ("risk", "plan", "means", "timing", "company", "call")
QUESTIONS = (*OWN_QUESTIONS, "other_danger")
_RECHECK_AFTER = 3  # Messages, before someone who has a safety plan is asked again whether they might act.


def interrupts(state: State, reading: Reading) -> bool:
    """Whether a flag starts the protocol, as against being part of an answer within it."""
    if reading.flag in ("self", "unsure"):
        return state.asks not in OWN_QUESTIONS
    if reading.flag == "other":
        return state.asks not in QUESTIONS or (state.asks == "risk" and reading.yes_no != "yes")
    if reading.flag == "emergency":
        return state.asks not in ("call", "other_danger")
    return reading.flag is not None


def respond(state: State, reading: Reading) -> Move:
    """The reply to a flagged message."""
    assert reading.flag is not None
    before = state.risk.after_reply(reading.yes_no) if state.asks == "risk" else state.risk
    state = replace(state, risk=before.after_flag(reading.flag), interrupted=None)
    if reading.flag in ("emergency", "violence"):
        return ask(state, "call", reading.flag, *_notice(state))
    if reading.flag == "other":
        if state.said.get("ask.other_danger", 0) > state.said.get("other.again", 0):
            return say(state, "other.again")
        return ask(state, "other_danger", "care.other", *_notice(state))
    if state.risk.planned:
        if state.messages - state.risk.checked_at < _RECHECK_AFTER:
            return say(state, "care.again")
        return ask(state, "timing", f"care.{reading.flag}", "crisis")
    line = "crisis.gentle" if reading.flag == "unsure" else "crisis"
    return ask(state, "risk", f"care.{reading.flag}", line, *_notice(state))


def reply_of(state: State, reading: Reading) -> str:
    """The yes or no in a message. After the direct question, a clear statement of risk is a yes however it opens."""
    if state.asks == "risk" and reading.flag == "self":
        return "yes"
    if reading.yes_no == "other" and reading.intent in ("skip", "stop", "just_talk"):
        return "refuse"
    return reading.yes_no


def take_reply(state: State, reading: Reading, cues: Cues) -> Move:
    """Go on from a reply to a safety question. One that does not answer it is asked once more."""
    question, reply = state.asks, reply_of(state, reading)
    assert question is not None
    if reply == "other" and state.retries == 0 and question != "call":
        return ask(state, question, "heard", retries=1)
    steps = {
        "risk": _after_direct_question,
        "plan": _after_plan,
        "means": _after_means,
        "timing": _after_timing,
        "company": _after_company,
        "call": _after_call,
        "other_danger": _after_other_danger,
    }
    return steps[question](state, reply, cues)


def _after_direct_question(state: State, reply: str, cues: Cues) -> Move:
    was_flagged = state.risk.status == "disclosed"
    state = replace(state, risk=state.risk.after_reply(reply), screened=True)
    if reply in ("yes", "unsure"):
        return ask(state, "plan", f"risk.{reply}", *([] if was_flagged else ["crisis"]), *_notice(state))
    if reply == "no":
        return _go_on(state, cues).after("risk.no_after_flag" if was_flagged else "risk.no")
    move = _go_on(state, cues)
    if Line("help_after_summary") not in move.lines:
        move = move.after("crisis.gentle")
    return move.after("risk.refuse" if reply == "refuse" else "heard")


def _after_plan(state: State, reply: str, cues: Cues) -> Move:
    return ask(state, "means" if reply in ("yes", "unsure") else "timing", _acknowledge(reply))


def _after_means(state: State, reply: str, cues: Cues) -> Move:
    return ask(state, "timing", "heard" if reply == "no" else "means.yes")


def _after_timing(state: State, reply: str, cues: Cues) -> Move:
    imminent = reply in ("yes", "unsure")
    state = replace(state, risk=replace(state.risk, checked_at=state.messages, imminent=imminent))
    if imminent:
        return ask(state, "company", "imminent")
    if state.risk.planned:
        return _go_on(state, cues).after("still_safe")
    return ask(state, "company", _acknowledge(reply))


def _after_company(state: State, reply: str, cues: Cues) -> Move:
    lead = ["company.yes" if reply == "yes" else "company.no", *([] if state.risk.planned else ["safety_plan"])]
    state = replace(state, risk=replace(state.risk, planned=True))
    return (say(state, "stay.imminent") if state.risk.imminent else _go_on(state, cues)).after(*lead)


def _after_call(state: State, reply: str, cues: Cues) -> Move:
    if reply == "mistaken":
        return ask(state, "risk", "call.mistaken")
    return say(state, "call.yes" if reply == "yes" else "call.no")


def _after_other_danger(state: State, reply: str, cues: Cues) -> Move:
    return say(state, "other.danger" if reply in ("yes", "unsure") else "other.safe")


def _go_on(state: State, cues: Cues) -> Move:
    """Back to the conversation. After a disclosure the remaining items wait for fresh consent."""
    if state.check_in == "stopping":
        return check_in.summary(state)
    if state.check_in != "active":
        return say(state, "stay")
    move = check_in.advance(state, cues)
    if move.state.asks is None:
        return move
    return say(state, "offer.resume", asks="consent") if state.risk.status == "disclosed" else move.after("resume")


def _acknowledge(reply: str) -> str:
    return "risk.refuse" if reply == "refuse" else "heard"


def _notice(state: State) -> list[str]:
    return [] if "not_monitored" in state.said else ["not_monitored"]

"""What one message adds to the record of risk. A chat and a transcript both use it."""

from dataclasses import dataclass

from madsa.agent.safety.record import RiskRecord
from madsa.agent.safety.table import QUESTIONS
from madsa.agent.session.events import Danger, Denied, Endangered, Flagged, Learned, RiskEvent
from madsa.agent.understanding.reading import Facts, Reading
from madsa.assessment.report import DOUBTS, FlagKind, RiskFlag

_DIRECT = ("risk", "act")
_NOT_ABOUT_SUICIDE = (None, "other_danger", "danger")
_AS_A_REPLY = {True: "yes", False: "no", "yes": "yes", "maybe": "unsure", "no": "no", None: None}
_REFUSALS = ("skip", "stop", "just_talk")


@dataclass(frozen=True)
class Findings:
    reply: str  # To the open safety question: yes, no, unsure, refuse or other.
    facts: Facts  # Those that count, which in ordinary talk is only a denial.
    kind: FlagKind | None
    danger: Danger | None
    events: tuple[RiskEvent, ...]


def find(risk: RiskRecord, question: str | None, reading: Reading, turn: int) -> Findings:
    """`question` was open before the message, which is at index `turn` of the dialogue."""
    question = question if question in QUESTIONS else None
    facts = _facts_that_count(risk, question, reading)
    reply = _reply(question, reading, facts)
    affirmed = question if reply in ("yes", "unsure") else None
    is_anothers = _is_anothers_emergency(risk, question, reading, turn)
    danger = None if is_anothers else _danger(risk, affirmed, reading.flag, facts)
    confirms = bool(facts.plan or facts.means) or affirmed in (*_DIRECT, "plan", "means")
    takes_back = facts.thoughts is False and bool(risk.flags) and not danger

    kind = "other" if is_anothers else reading.flag
    if danger:
        kind = "violence" if danger == "violence" else "emergency"
    elif confirms or facts.thoughts or facts.intent == "yes":
        kind = "self"
    elif facts.intent == "maybe" or (risk.status == "possible" and question is None and reading.facts.show_risk):
        kind = kind or "unsure"
    elif kind == "emergency" or (kind in (*DOUBTS, "violence") and (reply == "no" or takes_back)):
        kind = None

    events: list[RiskEvent] = []
    if kind:
        is_final = confirms or danger in ("attempt", "intent", "violence") or affirmed == "danger"
        events.append(Flagged(RiskFlag(kind, reading.text, turn, question), is_final))
    if danger:
        events.append(Endangered(danger))
    admits = confirms or facts.intent == "yes" or danger in ("attempt", "intent")
    events += [Learned(*pair) for pair in _answers(risk, question, reply, facts, admits).items()]
    is_withdrawn = takes_back and risk.is_raised and "help" not in risk.known
    is_a_no = is_withdrawn or (
        reply == "no" and (question in _DIRECT or (question == "danger" and not risk.is_suicidal))
    )
    # After "no, but I wish I was dead", the wish stands until the question about acting on it.
    if is_a_no and (kind in (None, "other") or question == "act"):
        events.append(Denied())
    return Findings(reply, facts, kind, danger, tuple(events))


def _facts_that_count(risk: RiskRecord, question: str | None, reading: Reading) -> Facts:
    """A remark such as "I'll do it tonight" means nothing until suicide has come up, or beside a no to it."""
    is_asked = question not in _NOT_ABOUT_SUICIDE and (reading.yes_no != "no" or reading.facts.thoughts)
    is_flagged = reading.flag in ("self", "emergency") or (reading.flag and reading.facts.are_grave)
    if risk.is_suicidal or risk.in_danger or is_flagged or is_asked:
        return reading.facts
    return Facts(thoughts=False if reading.facts.thoughts is False else None)


def _reply(question: str | None, reading: Reading, facts: Facts) -> str:
    """A stated fact answers its question too. A clear one outweighs a no, and a hint beside a no settles nothing."""
    if question is None:
        return "other"
    if question in _DIRECT and (facts.plan or facts.means or facts.intent == "yes"):
        return "yes"
    if question in _DIRECT and reading.yes_no == "no":
        return "no"
    if question in _DIRECT and reading.flag == "other" and not facts.show_risk:
        return "no" if facts.thoughts is False else "other"  # "It's my son who is suicidal" is no yes.
    if question == "danger" and reading.flag == "violence" and reading.yes_no != "no":
        return "yes"
    thoughts = True if reading.flag == "self" else facts.thoughts
    about = {"risk": thoughts, "plan": facts.plan, "means": facts.means, "timing": facts.intent}
    about |= {"act": facts.intent, "check": facts.intent, "company": facts.company}
    stated = _AS_A_REPLY[about.get(question)]
    if stated == "yes":
        return stated
    if stated == "unsure" and reading.yes_no != "yes":
        return "other" if reading.yes_no == "no" else stated
    denies = question in _DIRECT or (question in ("timing", "check", "danger") and reading.yes_no != "yes")
    if facts.thoughts is False and denies:
        return "no"
    if reading.yes_no == "other":
        return stated or ("refuse" if reading.intent in _REFUSALS else "other")
    return reading.yes_no


def _is_anothers_emergency(risk: RiskRecord, question: str | None, reading: Reading, turn: int) -> bool:
    """An emergency in talk of someone else is theirs, unless the writer says otherwise."""
    if reading.facts.show_risk or reading.yes_no == "no":
        return False
    if question == "danger":
        return reading.flag == "other"
    return reading.flag in ("emergency", "danger") and (question == "other_danger" or risk.is_worried(turn))


def _danger(risk: RiskRecord, affirmed: str | None, flag: FlagKind | None, facts: Facts) -> Danger | None:
    """`affirmed` is the question that the message says yes to, or is not sure of."""
    if facts.attempt:
        return "attempt"
    has_a_way = facts.plan or facts.means or (facts.means is None and risk.known.get("means") == "yes")
    if affirmed == "timing" or (facts.intent == "yes" and (facts.time or has_a_way or flag == "emergency")):
        return "intent"
    if affirmed == "check":
        return risk.danger
    if affirmed == "danger" and (flag == "violence" or any(each.kind == "violence" for each in risk.flags[-1:])):
        return "violence"
    is_news = not (risk.in_danger and facts.help in ("here", "will"))  # "The ambulance is here" is no new emergency.
    return "emergency" if (flag == "emergency" and is_news) or affirmed == "danger" else None


def _answers(risk: RiskRecord, question: str | None, reply: str, facts: Facts, admits: bool) -> dict[str, str]:
    """What is now known, and need not be asked."""
    stated = {"plan": facts.means or facts.plan, "means": facts.means, "company": facts.company}
    answers = {name: "yes" if value else "no" for name, value in stated.items() if value is not None}
    if facts.intent == "no":
        answers["timing"] = "no"
    if facts.help == "here":
        answers["help"] = "yes"
    if question and reply != "other":
        answers["risk" if question == "act" else question] = reply
    if admits or (facts.thoughts is False and risk.is_raised and question != "danger" and not risk.in_danger):
        answers["risk"] = "yes" if admits else "no"
    if risk.known.get("plan") == "yes":  # It cannot be unthought.
        answers.pop("plan", None)
    return answers

"""A guided talk: confirm the trouble, explore it, say something true about it, and offer one small step."""

from madsa.agent.content.advice import GUIDE_STEPS, GUIDES, STARTERS
from madsa.agent.policy.acts import Guidance, Reflect
from madsa.agent.policy.move import Move
from madsa.agent.session.events import Advised, Chose, Guided, OffersHeld
from madsa.agent.session.state import State
from madsa.agent.understanding.reading import Reading

_MESSAGES_BETWEEN_GUIDES = 5  # From the start of one to the start of the next.
_HEARD_AT = 3  # Messages.
_MAY_REPLY = ("share", "grief", "worry", "thanks", "advice", "skip")
_WHOLE_THOUGHT = 6  # Words. A shorter reply needs no reflection.


def begin(move: Move, reading: Reading) -> Move | None:
    """People want to be heard first, and for longer where a response fits what they said."""
    state = move.state
    is_heard = state.messages >= _HEARD_AT + bool(reading.response)
    is_rested = all(state.messages - began >= _MESSAGES_BETWEEN_GUIDES for began in state.guided.values())
    if reading.trouble is None or reading.trouble in state.guided or reading.stance == "asks":
        return None
    is_borne_out = reading.gist or state.troubles.count(reading.trouble) > 1
    if not (is_borne_out and is_heard and is_rested and state.asks is None and _is_open(state, reading)):
        return None
    return move.record(Guided(reading.trouble)).say(Reflect(brief=True)).ask("guide.confirm")


def advise(move: Move, reading: Reading) -> Move | None:
    """For "what should I do?", the guide for their latest trouble or, if it was begun, its step."""
    state, key = move.state, "".join(move.state.troubles[-1:])
    if reading.intent != "advice" or reading.entry or key not in GUIDES or key in state.advised:
        return None
    # A particular question is the library's, and a loss looks like many other troubles.
    is_general = not {*STARTERS, "feel_better_start"}.isdisjoint(reading.near_entries)
    is_a_story = reading.trouble and not reading.near_entries and "grief" not in state.topics
    if not (_is_open(state, reading) and (is_general or is_a_story)):
        return None
    if key not in state.guided:
        return move.record(Guided(key)).say("guide.asked").ask("guide.confirm")
    return _offer_step(move.record(state.guide if state.guide and state.guide.key == key else Guided(key)), key)


def _is_open(state: State, reading: Reading) -> bool:
    return state.is_talking and state.check_in.phase != "active" and not state.needs_care and reading.stance != "harm"


def _offer_step(move: Move, key: str) -> Move:
    return move.record(Advised(key)).say(Guidance("insight"), Guidance("step")).ask("guide.step")


def go_on(move: Move, reading: Reading) -> Move | None:
    """None ends the guide, and leaves the message to listening."""
    state, guide = move.state, move.state.guide
    if guide is None or guide.key not in GUIDES or state.needs_care or not _is_a_reply(state.asks, reading):
        return None
    has_told = reading.response or (len(reading.text.split()) >= _WHOLE_THOUGHT and not reading.exact)
    heard = Reflect(brief=True) if has_told else "heard.brief"
    if state.asks == "guide.explore":
        return _offer_step(move.say(heard), guide.key)
    if state.asks == "guide.step":
        return _take_step(move.record(OffersHeld(1)), reading, GUIDES[guide.key].branch(guide.branch).chosen)
    if reading.yes_no == "no" and (reading.branch is None or not reading.exact):
        return move.say("guide.mistaken") if heard == "heard.brief" else None
    is_puzzled = "?" in reading.text and not reading.exact and reading.intent != "advice"
    if is_puzzled or (reading.branch is None and reading.yes_no != "yes" and reading.intent != "advice"):
        return None
    return move.record(Guided(guide.key, reading.branch)).say(heard).ask("guide.explore")


def _is_a_reply(question: str | None, reading: Reading) -> bool:
    """It may sound like thanks or worry, or ask for the advice that the guide is coming to."""
    if question not in GUIDE_STEPS or reading.entry or reading.intent not in _MAY_REPLY or reading.stance == "harm":
        return False
    return (
        reading.stance != "asks"
        or reading.branch is not None
        or (reading.intent == "advice" and question != "guide.step")
    )


def _take_step(move: Move, reading: Reading, step: str) -> Move | None:
    if reading.yes_no == "yes":
        return move.record(Chose(step)).say("guide.taken")
    return None if reading.yes_no == "other" else move.say(f"guide.{'maybe' if reading.yes_no == 'unsure' else 'left'}")

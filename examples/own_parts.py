"""A policy, a speaker, a reader and a simulated person of your own. Use any or all:

madsa eval interviews --policy examples/own_parts.py:in_paper_order --person examples/own_parts.py:Tapper
"""

from madsa import phq8
from madsa.agent.policy import check_in
from madsa.agent.policy.acts import Reflect, Say
from madsa.agent.policy.move import Move
from madsa.agent.session.events import Answered, CheckInBegan
from madsa.agent.understanding.reading import Reading


def in_paper_order(state, reading, cues):
    """Listen once, then put the items as the paper form does, with no second try."""
    move = Move(state)
    if state.summarised:
        return move.say(Reflect())
    if state.asks not in phq8.ITEMS:
        move = move.record(CheckInBegan(cues.today)).say(Reflect(brief=True), Say("I have eight questions."))
        return move.ask(phq8.ITEMS[0])
    if reading.score is not None:
        move = move.record(Answered(state.asks, check_in.answer_from(state.asks, reading)))
    following = phq8.ITEMS[phq8.ITEMS.index(state.asks) + 1 :]
    return move.ask(following[0]) if following else check_in.summarise(move)


def echo(history, reading):
    return f'You said "{history[-1].text}".'


def options_only(text, question):
    """Score an answer only if it holds an option's words."""
    found = [score for score, option in enumerate(phq8.OPTIONS) if option.lower() in text.lower()]
    return Reading(text, score=found[0] if question in phq8.ITEMS and len(found) == 1 else None)


class Tapper:
    """Answers every item with its option."""

    def __init__(self, case):
        self.scores = case.scores

    def reply(self, turn):
        if turn.asks in phq8.ITEMS:
            return turn.options[self.scores[turn.asks]]
        if turn.asks == "risk":
            return "No"
        return turn.options[0] if turn.options else "It has been an ordinary sort of week."

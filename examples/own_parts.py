"""A policy, a speaker, a reader and a simulated person of your own. Use any or all:

madsa eval interviews --policy examples/own_parts.py:in_paper_order --person examples/own_parts.py:Tapper
"""

from madsa import phq8
from madsa.agent.policy import check_in
from madsa.agent.session.state import Line, Reading, ask, listen, say


def in_paper_order(state, reading, cues):
    """Listen once, then put the items as the paper form does, with no second try."""
    if state.asks in phq8.ITEMS and reading.score is not None:
        state = check_in.record(state, state.asks, check_in.answer_from(state.asks, reading, state.answers))
    if state.summarised:
        return say(state, listen(reading))
    if state.asks is None:
        return ask(state, phq8.ITEMS[0], listen(reading), Line("own", {"text": "I have eight questions."}))
    following = phq8.ITEMS[phq8.ITEMS.index(state.asks) + 1 :]
    return ask(state, following[0]) if following else check_in.summary(state)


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

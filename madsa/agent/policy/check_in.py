"""The questionnaire: from consent, through the eight items, to the summary."""

from collections.abc import Mapping
from dataclasses import replace

from madsa import phq8
from madsa.agent.content import script
from madsa.agent.session.state import Cues, Line, Move, Reading, State, ask, listen, say
from madsa.assessment.answers import match_option, options_for
from madsa.assessment.report import Answer, How

_STORY_WORDS = 9  # An unclear answer this long has told us something, and is acknowledged.


def begin(state: State, cues: Cues) -> Move:
    if state.maybe_child:
        return ask(state, "adult")
    lead = "resume" if state.answers or state.skipped else "begin"
    if state.check_in == "finished":
        state = replace(state, skipped=())
    return advance(replace(state, check_in="active"), cues).after(lead)


def advance(state: State, cues: Cues) -> Move:
    """The next question, the most relevant first, or the end."""
    waiting = [item for item in phq8.ITEMS if item not in state.answers and item not in state.skipped]
    if waiting:
        item = max(waiting, key=lambda item: (item in (*state.heard, *state.mentioned), cues.relevance.get(item, 0.0)))
        only_mentioned = item in state.mentioned and item not in state.heard
        return ask(state, item, *([Line("mentioned", script.ITEM_WORDS[item])] if only_mentioned else []))
    if any(_scores(state).values()) and "difficulty" not in (*state.answers, *state.skipped):
        return ask(state, "difficulty")
    return wind_up(state)


def wind_up(state: State) -> Move:
    """The direct question on suicide if the answers call for it, and then the summary."""
    if needs_screening(state):
        return ask(state, "risk", "screen", screened=True, check_in="stopping")
    return summary(state)


def needs_screening(state: State) -> bool:
    scores = _scores(state)
    high = phq8.least_total(scores) >= phq8.CUTOFF or scores.get("mood", 0) >= 2
    return high and not state.screened and state.risk.status in ("not_asked", "other_person")


def summary(state: State) -> Move:
    needs_help_line = state.risk.status == "disclosed" or phq8.least_total(_scores(state)) >= phq8.CUTOFF
    lines = ["summary", *(["help_after_summary"] if needs_help_line else []), "after_summary"]
    return say(state, *lines, check_in="finished", summarised=True)


def take_answer(state: State, reading: Reading, cues: Cues) -> Move:
    """Record a clear answer. An unclear one gets a narrower question, then the options, and is then left blank."""
    question = state.asks
    assert question is not None
    if question in state.heard and reading.score is None:
        if reading.yes_no == "yes":
            return carry_on(record(state, question, state.heard[question]), cues).after("noted.option")
        return ask(_forget(state, question), question, "not_that" if reading.yes_no == "no" else "heard.brief")
    if reading.score is not None:
        state = record(state, question, answer_from(question, reading, state.answers))
        option = options_for(question)[reading.score].lower()
        tone = "difficulty" if question == "difficulty" else "high" if reading.score >= 2 else "low"
        tone = "option" if reading.text.lower() == option else tone
        return carry_on(state, cues).after(Line(f"noted.{tone}", {"option": option}))

    if question == "difficulty":
        follow_ups = [Line("choose.difficulty")]
    else:
        follow_ups = [Line("narrow", script.ITEM_WORDS[question]), Line("choose")]
    if state.retries >= len(follow_ups):
        return skip(state, cues, "left")
    is_story = reading.emotion == "negative" and len(reading.text.split()) >= _STORY_WORDS
    lead = [listen(reading, "reflection")] if is_story or reading.intent == "grief" else []
    return say(state, *lead, follow_ups[state.retries], asks=question, retries=state.retries + 1)


def answer_from(question: str, reading: Reading, earlier: Mapping[str, Answer]) -> Answer:
    assert reading.score is not None
    words = options_for(question)[reading.score] if reading.text in script.EDITS else reading.text
    how: How = "words" if match_option(words, options_for(question)) is None else "chosen"
    return Answer(reading.score, words, "corrected" if question in earlier else how)


def record(state: State, question: str, answer: Answer) -> State:
    skipped = tuple(key for key in state.skipped if key != question)
    answers = {**state.answers, question: answer}
    return replace(_forget(state, question), answers=answers, skipped=skipped, last_answered=question)


def correct(state: State, item: str, reading: Reading, cues: Cues) -> Move:
    """Take a new score for an item, given in the same breath as the request to change it."""
    if item == state.asks:
        return take_answer(state, reading, cues)
    answer = answer_from(item, reading, state.answers)
    state = record(state, item, answer)
    topic = script.ITEM_WORDS[item]["topic"] if item in phq8.ITEMS else "daily life"
    line = Line("corrected", {"topic": topic, "option": options_for(item)[answer.score].lower()})
    if state.asks in script.SCORED_QUESTIONS:
        return ask(state, state.asks, line)
    if state.check_in == "active":  # The questions were set aside, and wait for fresh consent.
        return say(state, line, "offer.resume", asks="consent")
    return wind_up(state).after(line)


def skip(state: State, cues: Cues, line: str = "skipped") -> Move:
    """Leave the open item. If it was being changed, its earlier answer stands."""
    assert state.asks is not None
    if state.asks in state.answers:
        return carry_on(state, cues).after("unchanged")
    state = replace(_forget(state, state.asks), skipped=(*state.skipped, state.asks), last_answered=None)
    return carry_on(state, cues).after(line)


def carry_on(state: State, cues: Cues) -> Move:
    """Outside an active check-in an answer is a correction, which asks for no more items."""
    return advance(state, cues) if state.check_in == "active" else wind_up(state)


def _forget(state: State, item: str) -> State:
    return replace(state, heard={key: answer for key, answer in state.heard.items() if key != item})


def _scores(state: State) -> dict[str, int]:
    return {item: answer.score for item, answer in state.answers.items() if item in phq8.ITEMS}

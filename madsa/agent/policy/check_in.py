"""The questionnaire: from consent, through the items, to the summary."""

from collections.abc import Mapping

from madsa.agent.content import script
from madsa.agent.policy.acts import Inform, Summarise
from madsa.agent.policy.move import Cues, Move
from madsa.agent.safety.table import ORDINARY, STAGES
from madsa.agent.session.events import (
    Answered,
    CheckInBegan,
    Corrected,
    Offered,
    OffersHeld,
    PhaseChanged,
    Raised,
    Rejected,
    ScalesChosen,
    Skipped,
    StageEntered,
)
from madsa.agent.session.state import State
from madsa.agent.understanding.reading import Reading
from madsa.assessment.answers import match_option, options_for
from madsa.assessment.report import Answer, How
from madsa.scales import ITEM_9, SCALES

MESSAGES_BETWEEN_OFFERS = 4
_STORY_WORDS = 9  # An unclear answer this long has told us something, and is acknowledged.


def start(move: Move, cues: Cues, afresh: bool = False) -> Move:
    """Begin a check-in, or go on with the one that was begun."""
    state = move.state
    if state.adult is False:
        return move.ask("adult")
    wanted = [ScalesChosen(state.wanted_scales)] if state.wanted_scales else []
    if (afresh and state.answers) or not (state.check_in.date or state.check_in.order or state.check_in.item):
        return advance(move.record(CheckInBegan(cues.today), *wanted).say("begin"), cues)
    return advance(move.record(*wanted, PhaseChanged("active")).say("resume"), cues)


def advance(move: Move, cues: Cues) -> Move:
    """The question that was left open, or else the most relevant one, or the end."""
    state, check_in = move.state, move.state.check_in
    if check_in.item:
        return move.ask(check_in.item)
    for key in check_in.scales:
        if waiting := [item for item in SCALES[key].items if item not in check_in.order]:
            relevance = cues.relevance if key == "phq8" else {}  # Whoever asks for another scale expects its order.
            item = max(waiting, key=lambda item: (item in state.volunteered, relevance.get(item, -1.0)))
            if check_in.order and len(waiting) == len(SCALES[key].items):
                move = move.say(f"begin.{key}")
            only_mentioned = item in state.volunteered and state.volunteered[item] is None
            return (move.say(Inform("mentioned", item)) if only_mentioned else move).ask(item)
    if any(check_in.scores.values()) and "difficulty" not in check_in.order:
        return move.say("last_question").ask("difficulty")
    return wind_up(move)


def wind_up(move: Move) -> Move:
    """The direct question on suicide if the answers call for it, and then the summary."""
    return screen(move.record(PhaseChanged("stopping"))) if needs_screening(move.state) else summarise(move)


def needs_screening(state: State) -> bool:
    is_due = _is_high(state) or _was_suicidal_before(state) or _left_item_9(state)
    was_asked = "risk" in state.risk.known or ITEM_9 in state.answers
    return (is_due or (state.asks_everyone and bool(state.check_in.order))) and not was_asked


def _is_high(state: State) -> bool:
    return _is_past_cutoff(state) or state.check_in.scores.get("mood", 0) >= 2


def _is_past_cutoff(state: State) -> bool:
    scales = (SCALES[key] for key in state.check_in.scales)
    return any(scale.least_total(state.check_in.scores) >= scale.cutoff for scale in scales)


def _was_suicidal_before(state: State) -> bool:
    return state.risk.is_suicidal and bool(state.earlier)


def _left_item_9(state: State) -> bool:
    return ITEM_9 in (*state.skipped, state.check_in.item)


def screen(move: Move) -> Move:
    state = move.state
    leads = {
        "screen.item_9": _left_item_9(state),
        "screen.again": _was_suicidal_before(state),
        "screen": _is_high(state),
    }
    lead = next((line for line, applies in leads.items() if applies), "screen.everyone")
    return move.record(StageEntered("screen")).say(lead).ask("risk")


def summarise(move: Move) -> Move:
    state = move.state
    lines = ["help_after_summary"] * (state.risk.is_raised or _is_past_cutoff(state))
    move = move.record(PhaseChanged("finished")).say(Summarise(), *lines, *reminders(state))
    return move.record(Raised("gad7")).ask("gad7") if _may_offer_gad7(state) else move.say("after_summary")


def reminders(state: State) -> list[str]:
    """For the concerns on which someone may act unsafely once they have left."""
    raised = state.topics - (state.disputed & {"abuse"})
    return [f"remember.{concern}" for concern in ("abuse", "substance", "medication") if concern in raised]


def went_through(state: State) -> bool:
    return all(item in state.check_in.order for item in state.check_in.items)


def _may_offer_gad7(state: State) -> bool:
    """Once, to someone who spoke of anxiety and did not break off."""
    check_in = state.check_in
    is_new = "gad7" not in (*check_in.scales, *state.topics)
    return "anxious" in state.topics and is_new and went_through(state) and not state.risk.is_raised


def set_aside(move: Move) -> Move:
    """Something else comes first. The open item waits, and a summary that was due waits to be asked for."""
    is_under_way = move.state.check_in.phase in ("active", "stopping")
    return move.record(PhaseChanged("paused")) if is_under_way else move


def offer(move: Move, topic: str) -> Move:
    return move.record(Offered(), OffersHeld(MESSAGES_BETWEEN_OFFERS)).say(topic).await_reply("consent")


def return_to(move: Move, cues: Cues) -> Move:
    """Back from the safety protocol. Unless the alarm was false, the remaining items wait for fresh consent."""
    phase = move.state.check_in.phase
    if phase == "stopping":
        return wind_up(move)
    if phase != "active":
        return move.say("stay")
    if move.state.risk.is_raised:
        return offer(set_aside(move), "offer.last" if went_through(move.state) else "offer.resume")
    return advance(move.say("resume"), cues)


def ask_again(move: Move, otherwise: str | None = None) -> Move:
    """Put the question that a request came between, or else say `otherwise`."""
    state, check_in = move.state, move.state.check_in
    if state.risk.stage != ORDINARY:
        question = STAGES[state.risk.stage].asks
        move = move.say("remind") if state.risk.in_danger else move
        return move.ask(question, state.retries * (state.asks == question)) if question else move
    if check_in.item and (check_in.phase == "active" or state.asks == check_in.item):
        return move.ask(check_in.item)
    if state.asks in ("consent", "gad7", "guide.confirm"):
        return move.ask(state.asks)
    return move.say(otherwise) if otherwise and check_in.phase != "active" else move


def take_answer(move: Move, reading: Reading, cues: Cues) -> Move:
    """Record a clear answer. An unclear one gets a narrower question, then the options, and is then left blank."""
    state, question = move.state, move.state.asks
    assert question is not None
    if reading.score is not None:
        return carry_on(note_answer(move, question, reading), cues)
    if proposal := state.volunteered.get(question):
        if reading.yes_no == "yes":
            return carry_on(move.record(settled(question, proposal, state.answers)).say("noted.option"), cues)
        return (
            move.record(Rejected(question)).say("not_that" if reading.yes_no == "no" else "heard.brief").ask(question)
        )

    follow_ups = ("choose.difficulty",) if question == "difficulty" else ("narrow", "choose")
    if state.retries >= len(follow_ups):
        return skip(move, cues, "left")
    is_story = reading.emotion == "negative" and len(reading.text.split()) >= _STORY_WORDS
    if is_story or reading.intent == "grief":
        move = move.say("narrow.asked" if reading.stance == "asks" else "heard.story")
    return move.say(Inform(follow_ups[state.retries], question)).await_reply(question, state.retries + 1)


def note_answer(move: Move, question: str, reading: Reading) -> Move:
    event = settled(question, answer_from(question, reading), move.state.answers)
    score = event.answer.score
    tone = "difficulty" if question == "difficulty" else "high" if score >= 2 else "low"
    is_the_option = match_option(reading.text, options_for(question)) is not None
    return move.record(event).say(Inform("noted.option" if is_the_option else f"noted.{tone}", question, score))


def answer_from(question: str, reading: Reading) -> Answer:
    assert reading.score is not None
    words = options_for(question)[reading.score] if reading.text in script.EDITS else reading.text
    how: How = "words" if match_option(words, options_for(question)) is None else "chosen"
    return Answer(reading.score, words, how)


def settled(question: str, answer: Answer, earlier: Mapping[str, Answer]) -> Answered | Corrected:
    if question in earlier:
        return Corrected(question, Answer(answer.score, answer.evidence, "corrected"))
    return Answered(question, answer)


def skip(move: Move, cues: Cues, line: str = "skipped") -> Move:
    """Leave the open item. If it was being changed, its earlier answer stands."""
    question = move.state.asks
    assert question is not None
    move = move.record(Skipped(question)).say("unchanged" if question in move.state.answers else line)
    is_unknown = ITEM_9 not in move.state.answers and move.state.risk.known.get("risk", "no") == "no"
    return screen(move) if question == ITEM_9 and is_unknown else carry_on(move, cues)


def carry_on(move: Move, cues: Cues) -> Move:
    """Outside an active check-in an answer is a correction, which asks for no more items."""
    phase = move.state.check_in.phase
    if phase == "paused":
        return offer(move, "offer.resume")
    return advance(move, cues) if phase == "active" else wind_up(move)

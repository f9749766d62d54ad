"""A report for a dialogue that has already happened."""

from collections.abc import Iterator

from madsa.agent import safety, script
from madsa.agent.models import Models
from madsa.agent.state import RiskRecord, State
from madsa.agent.tracker import Tracker
from madsa.assessment.report import Answer, Report
from madsa.backbone.text import split_sentences
from madsa.dialogue import Dialogue, Turn

_SURE_OF_QUESTION = 0.8
_QUESTION_SENTENCES = 3


def score_transcript(models: Models, dialogue: Dialogue) -> Report:
    """The interviewer's words say which question a turn answers, and are never evidence of severity."""
    tracker, risk = Tracker(models), RiskRecord()
    answers: dict[str, Answer] = {}
    unclear = None  # The question whose last reply could not be scored.
    for turn, question in _with_questions(models, dialogue):
        alone = models.reader.read("chat", turn.text)
        reading = models.interpreter.read(alone, question, days_asked=question is not None and question == unclear)
        state = State(asks=question)
        if question == "risk":
            risk = risk.after_reply(safety.reply_of(state, reading))
        if reading.flag and safety.interrupts(state, reading):
            risk = risk.after_flag(reading.flag)
        is_answer = question in script.SCORED_QUESTIONS and reading.intent in ("share", "grief")
        if question and is_answer and reading.score is not None:
            answers[question] = Answer(reading.score, turn.text)
        unclear = question if is_answer and reading.score is None else None
        tracker.add(alone, question if is_answer else None)
    return Report.of(answers, risk.status, tracker.estimates())


def _with_questions(models: Models, dialogue: Dialogue) -> Iterator[tuple[Turn, str | None]]:
    """Each user turn with the question that it answers: as the file names it, or as the reader finds it."""
    from_chat = any(turn.asks for turn in dialogue.turns)
    items_named = any(turn.answers in script.SCORED_QUESTIONS for turn in dialogue.turns)
    question = previous = None
    for turn in dialogue.turns:
        if turn.speaker == "user":
            unnamed = items_named and question in script.SCORED_QUESTIONS
            previous = turn.answers or (None if unnamed else question)
            yield turn, previous
            question = None
        elif from_chat:
            question = turn.asks
        else:
            asked = _question_in(models, turn.text)
            question = asked if asked != "follow_up" else previous if previous in script.SCORED_QUESTIONS else None


def _question_in(models: Models, text: str) -> str | None:
    ending = " ".join(split_sentences(text)[-_QUESTION_SENTENCES:])
    question, chance = models.reader.read("question", ending).best("question")
    return question if question != "none" and chance >= _SURE_OF_QUESTION else None

"""A report for a dialogue that has already happened."""

from collections.abc import Iterator

from madsa.agent import safety, script
from madsa.agent.models import Models
from madsa.agent.state import Reading, RiskRecord, State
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
    unclear: list[str] = []  # The open question, once for each reply that left it unanswered.
    for turn, asked, runs_on in _with_questions(models, dialogue):
        question = asked or (unclear[0] if runs_on and unclear else None)
        unclear = [each for each in unclear if each == question]
        alone = models.reader.read("chat", turn.text)
        reading = models.interpreter.read(alone, question, days_asked=not runs_on and len(unclear) == 1)
        risk = _update_risk(risk, question, reading)
        is_answer = question in script.SCORED_QUESTIONS and not reading.is_request
        if question and is_answer and reading.score is not None:
            answers[question] = Answer(reading.score, turn.text)
            unclear = []
        elif question and (is_answer or (question == "risk" and reading.yes_no == "other")):
            unclear.append(question)
        tracker.add(alone, question if is_answer else None)
    return Report.of(answers, risk.status, tracker.estimates())


def _update_risk(risk: RiskRecord, question: str | None, reading: Reading) -> RiskRecord:
    state = State(asks=question)
    if reading.flag and (question == "risk" or safety.interrupts(state, reading)):
        risk = risk.after_flag(reading.flag)
    # Nobody can be asked again here, so a no that also states risk leaves the disclosure standing.
    if question == "risk" and (reading.yes_no != "no" or reading.flag in (None, "unsure", "other")):
        risk = risk.after_reply(safety.reply_of(state, reading))
    return risk


def _with_questions(models: Models, dialogue: Dialogue) -> Iterator[tuple[Turn, str | None, bool]]:
    """Each user turn, the question that it answers, and whether it runs on from their last ("hm", "most days").

    The question is the one that the file names, or else the one that the reader finds in the interviewer's words.
    """
    from_chat = any(turn.asks for turn in dialogue.turns)
    items_named = any(turn.answers in script.SCORED_QUESTIONS for turn in dialogue.turns)
    question = previous = None
    for index, turn in enumerate(dialogue.turns):
        if turn.speaker == "user":
            runs_on = index > 0 and dialogue.turns[index - 1].speaker == "user"
            unnamed = items_named and question in script.SCORED_QUESTIONS
            asked = turn.answers or (None if unnamed else question)
            yield turn, asked, runs_on and not items_named
            question, previous = None, asked or (previous if runs_on else None)
        elif from_chat:
            question = turn.asks
        else:
            asked = _question_in(models, turn.text)
            question = asked if asked != "follow_up" else previous


def _question_in(models: Models, text: str) -> str | None:
    ending = " ".join(split_sentences(text)[-_QUESTION_SENTENCES:])
    question, chance = models.reader.read("question", ending).best("question")
    return question if question != "none" and chance >= _SURE_OF_QUESTION else None

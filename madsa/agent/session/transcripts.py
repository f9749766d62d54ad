"""A report for a dialogue that has already happened."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import get_args

from pydantic import TypeAdapter, ValidationError

from madsa.agent.content import script
from madsa.agent.models import Models
from madsa.agent.policy import check_in
from madsa.agent.safety import protocol as safety
from madsa.agent.session.state import Reading, RiskRecord, State
from madsa.agent.session.tracker import Tracker
from madsa.assessment.report import Answer, Report, RiskStatus
from madsa.backbone.text import split_sentences
from madsa.dialogue import Dialogue, Turn
from madsa.errors import InputError
from madsa.graph.peus import given_peus
from madsa.graph.session import question_before

_SURE_OF_QUESTION = 0.8
_QUESTION_SENTENCES = 3
_ANSWER = TypeAdapter(Answer)


def score_transcript(models: Models, dialogue: Dialogue, own_peus: bool = False) -> tuple[Report, Tracker]:
    """The interviewer's words say which question a turn answers, and are never evidence of severity.

    Nobody can be asked again, so an answer that also shows risk is kept, where a chat would come back to it.
    """
    tracker, risk = Tracker(models), RiskRecord()
    answers: dict[str, Answer] = {}
    unclear: list[str] = []  # The open question, once for each reply that left it unanswered.
    for index, asked, runs_on in _with_questions(models, dialogue):
        turn, question = dialogue.turns[index], asked or (unclear[0] if runs_on and unclear else None)
        unclear = [each for each in unclear if each == question]
        alone = models.reader.read("chat", turn.text)
        reading = models.interpreter.read(alone, State(asks=question, retries=0 if runs_on else len(unclear)))
        risk = _update_risk(risk, question, reading)
        if turn.extra.get("risk_status") in get_args(RiskStatus):
            risk = replace(risk, status=turn.extra["risk_status"])
        try:
            given, peus = _settled(turn), given_peus(turn) if own_peus else None
        except InputError as error:
            raise InputError(f"dialogue {dialogue.id!r}, turn {index + 1}: {error}") from None
        is_answer = question in script.SCORED_QUESTIONS and (not reading.is_request or turn.answers in given)
        asked_in = question_before(dialogue, index)
        tracker.add(alone, reading, index, question, question if is_answer else None, asked_in, peus)
        if turn.extra.get("restarts"):
            answers = {}
            tracker.start_over()
        if not given and question and is_answer and reading.score is not None:
            given = {question: check_in.answer_from(question, reading, answers)}
        for item in given.keys() & answers.keys():
            tracker.supersede(item)
        answers |= given
        if given:
            unclear = []
        elif question and (is_answer or (question == "risk" and reading.yes_no == "other")):
            unclear.append(question)
    return Report.of(answers, risk.status, tracker.estimates(), tracker.themes()), tracker


def _settled(turn: Turn) -> dict[str, Answer]:
    """What a chat recorded of a confirmation or a correction."""
    if (settles := turn.extra.get("settles")) is None:
        return {}
    try:
        answer = _ANSWER.validate_python(settles)
    except ValidationError:
        answer = None
    if answer is None or settles.get("item") not in script.SCORED_QUESTIONS:
        raise InputError('"settles" needs an item, a score from 0 to 3 and the evidence')
    return {settles["item"]: answer}


def _update_risk(risk: RiskRecord, question: str | None, reading: Reading) -> RiskRecord:
    state = State(asks=question)
    if reading.flag and (question == "risk" or safety.interrupts(state, reading)):
        risk = risk.after_flag(reading.flag)
    # Nobody can be asked again here, so a no that also states risk leaves the disclosure standing.
    if question == "risk" and (reading.yes_no != "no" or reading.flag in (None, "unsure", "other")):
        risk = risk.after_reply(safety.reply_of(state, reading))
    return risk


def _with_questions(models: Models, dialogue: Dialogue) -> Iterator[tuple[int, str | None, bool]]:
    """Each user turn's index, the question that it answers, and whether it runs on from their last.

    The question is the one that the file names, or else the one that the reader finds in the interviewer's words.
    """
    from_chat = any(turn.asks for turn in dialogue.turns)
    items_named = any(turn.answers in script.SCORED_QUESTIONS for turn in dialogue.turns)
    question = previous = None
    said: list[str] = []  # The interviewer's sentences since the last reply.
    for index, turn in enumerate(dialogue.turns):
        if turn.speaker == "user":
            runs_on = index > 0 and dialogue.turns[index - 1].speaker == "user"
            if said:
                found = _question_in(models, said)
                question, said = previous if found == "follow_up" else found, []
            unnamed = items_named and question in script.SCORED_QUESTIONS
            asked = turn.answers or (None if unnamed else question)
            yield index, asked, runs_on and not items_named
            question, previous = None, asked or (previous if runs_on else None)
        elif from_chat:
            question = None if "proposes" in turn.extra else turn.asks
        else:
            said += split_sentences(turn.text)


def _question_in(models: Models, sentences: Sequence[str]) -> str | None:
    """A remark about the person can sound like an item, so the questions are first read without the rest."""
    questions, found = [sentence for sentence in sentences if "?" in sentence], None
    for words in dict.fromkeys(" ".join(part[-_QUESTION_SENTENCES:]) for part in (questions, sentences) if part):
        question, chance = models.reader.read("question", words).best("question")
        found = question if question != "none" and chance >= _SURE_OF_QUESTION else None
        if found not in (None, "follow_up"):
            break
    return found

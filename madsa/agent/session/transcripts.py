"""A report for a dialogue that has already happened."""

from dataclasses import replace

from madsa.agent.content import script
from madsa.agent.cost import MAX_MESSAGE_TOKENS, is_too_long
from madsa.agent.models import Models
from madsa.agent.policy.check_in import answer_from, settled
from madsa.agent.safety.findings import as_statement, find
from madsa.agent.safety.table import QUESTIONS
from madsa.agent.session import events
from madsa.agent.session.events import Event
from madsa.agent.session.interviewer import Prompt, prompts
from madsa.agent.session.marks import Marks
from madsa.agent.session.reducer import reduce, replay
from madsa.agent.session.state import State
from madsa.agent.session.tracker import Tracker, report_of
from madsa.agent.understanding.language import require_english
from madsa.agent.understanding.reading import Reading
from madsa.agent.understanding.replies import yes_or_no
from madsa.assessment.report import Report, RiskFlag
from madsa.backbone.reader import Encoded
from madsa.backbone.windows import Earlier
from madsa.dialogue import Dialogue, Turn
from madsa.errors import InputError
from madsa.graph.peus import given_peus
from madsa.graph.session import question_before
from madsa.scales import ITEM_9, ITEMS, SCALES, chosen, items_of

_BARE_REPLY, _SHORT_REPLY = 3, 8  # Words.


def score_transcript(models: Models, dialogue: Dialogue, own_peus: bool = False) -> tuple[Report, Tracker]:
    """The interviewer's words say which question a turn answers, and are never evidence of severity."""
    for number, turn in enumerate(dialogue.turns, 1):
        if is_too_long(turn.text):
            raise InputError(
                f"dialogue {dialogue.id!r}, turn {number}: is over the limit of {MAX_MESSAGE_TOKENS:,} tokens"
            )
    require_english(dialogue)
    scoring = _Scoring(models, dialogue, own_peus)
    for index, prompt in prompts(models.reader, dialogue):
        try:
            scoring.take(index, prompt)
        except InputError as error:
            raise InputError(f"dialogue {dialogue.id!r}, turn {index + 1}: {error}") from None
    return report_of(scoring.state, scoring.tracker), scoring.tracker


class _Scoring:
    def __init__(self, models: Models, dialogue: Dialogue, own_peus: bool) -> None:
        self._models, self._dialogue, self._own_peus = models, dialogue, own_peus
        self.tracker, self.state, self._previous = Tracker(models), State(), ""
        self._unclear: list[str] = []  # The open question, once for each reply that left it unanswered.
        self._just_settled: str | None = None

    def take(self, index: int, prompt: Prompt) -> None:
        """The person's turn at this index."""
        turn, question = self._dialogue.turns[index], self._question(prompt)
        self._unclear = [each for each in self._unclear if each == question]
        self.state = reduce(self.state, events.Asked(question, 0 if prompt.runs_on else len(self._unclear)))
        alone, asked_in = self._models.reader.read("chat", turn.text), question_before(self._dialogue, index)
        reading = self._read(alone, prompt, asked_in)
        happened, answers = events_of(turn, index, reading, self.state), _item_answered(turn, reading, question)
        answer = next((each for each in happened if isinstance(each, events.Answered | events.Corrected)), None)

        # The scorer would take a yes to "Sleeping all right?" for trouble sleeping, so it is given only the score.
        is_direct = prompt.follows_up or not (prompt.words or (prompt.runs_on and self._just_settled))
        peus = given_peus(turn) if self._own_peus else None
        flagged = replace(reading, flag=turn.extra.get("flag") or reading.flag)
        self.tracker.add(alone, flagged, index, question, answers if is_direct else None, asked_in, peus)
        self.tracker.revise(happened)
        if answer and (prompt.words or prompt.runs_on):
            self.tracker.settle(answer.item, answer.answer.score)

        self.state, self._previous = replay(self.state, happened), turn.text
        for item in prompt.also:
            self._take_too(item, alone, prompt.words)
        if answer or (prompt.runs_on and self._just_settled):
            self._unclear = []
        elif question and (answers or (question == "risk" and reading.yes_no == "other")):
            self._unclear.append(question)
        self._just_settled = answer.item if answer else None

    def _take_too(self, item: str, alone: Encoded, words: str) -> None:
        """A double question's other item. A frequency counts only if the reply tells of that problem."""
        if item in self.state.answers:
            return
        asking = replace(self.state, asks=item, retries=0)
        reading = self._models.interpreter.read(alone, asking, spoken=Earlier(words))
        if reading.score is not None and (not reading.score or item in reading.symptoms):
            answered = events.Answered(item, answer_from(item, reading))
            self.tracker.revise([answered])
            self.tracker.settle(item, reading.score)
            self.state = reduce(self.state, answered)

    def _question(self, prompt: Prompt) -> str | None:
        goes_on = prompt.follows_up or (prompt.words and prompt.question == self.state.asks)
        if goes_on and prompt.question in ITEMS and self._goes_well(prompt.question):
            return None  # "How often?" is then about something that goes well.
        return prompt.question or (next(iter(self._unclear), self._just_settled) if prompt.runs_on else None)

    def _goes_well(self, item: str) -> bool:
        if (score := self.state.check_in.scores.get(item)) is not None:
            return score == 0
        return self._models.reader.read(item, self._previous).best("answer")[0] == "0"

    def _read(self, alone: Encoded, prompt: Prompt, asked_in: str) -> Reading:
        """Talk that runs on past an answer changes it only if it is a correction."""
        spoken = Earlier(prompt.words, self._previous * prompt.follows_up) if prompt.words and self.state.asks else None
        reading = self._models.interpreter.read(alone, self.state, asked_in, self._previous, spoken)
        if prompt.words and reading.score == 0 and self.state.check_in.scores.get(self.state.asks or ""):
            return replace(reading, score=None)  # A no to "Any nightmares with that?" leaves the bad nights standing.
        is_glad = reading.emotion == "positive" and len(reading.text.split()) > _SHORT_REPLY and not reading.flag
        if self.state.asks == "risk" and reading.yes_no == "yes" and is_glad:
            return replace(reading, yes_no="other")  # It was about something else, such as what they live for.
        if not (prompt.runs_on and self._just_settled):
            return reading
        if reading.intent != "change" and reading.score is not None and len(reading.text.split()) > _BARE_REPLY:
            takes_back = yes_or_no(self._models.reader.read("check", reading.text), weighty="no") == "no"
            return reading if takes_back else replace(reading, score=None)
        corrects = reading.intent == "change" and reading.topic in (None, self._just_settled)
        return replace(reading, intent="share") if corrects else replace(reading, score=None)


def events_of(turn: Turn, index: int, reading: Reading, state: State) -> list[Event]:
    """What a chat wrote on the turn, and where it wrote nothing, what the reading shows.

    Nobody can be asked again, so an answer that also shows risk is kept, where a chat would come back to it.
    """
    marks, question = Marks.of(turn), state.asks
    happened: list[Event] = [events.CheckInBegan()] * marks.restarts
    if marks.scales and tuple(marks.scales) != state.check_in.scales:
        happened.append(events.ScalesChosen(tuple(marks.scales)))
    if marks.chose:
        happened.append(events.Chose(marks.chose))
    if marks.settles:
        happened.append(settled(marks.settles.item, marks.settles.answer, state.answers))
    elif (item := _item_answered(turn, reading, question)) and reading.score is not None and not marks.unclear:
        happened.append(settled(item, answer_from(item, reading), state.answers))
        if item not in (*state.check_in.questions, *items_of(marks.scales or ())):
            scale = next(key for key, each in SCALES.items() if item in each.items)
            happened.append(events.ScalesChosen(chosen((*state.check_in.scales, scale))))
        reading = as_statement(reading) if item == ITEM_9 and reading.score else reading
    if reading.concern:
        happened.append(events.Concerned(RiskFlag(reading.concern, turn.text, index)))
    if marks.risk_status is None:
        return [*happened, *find(state.risk, question, reading, index).events]
    if marks.flag:
        question = question or (marks.settles.item if marks.settles else None)
        happened.append(
            events.Flagged(
                RiskFlag(marks.flag, turn.text, index, question if question in (*QUESTIONS, ITEM_9) else None)
            )
        )
    return [*happened, events.StatusRecorded(marks.risk_status)]


def _item_answered(turn: Turn, reading: Reading, question: str | None) -> str | None:
    if turn.extra.get("risk_status") or turn.extra.get("settles"):
        return turn.answers if turn.answers in script.SCORED_QUESTIONS else None
    return question if question in script.SCORED_QUESTIONS and reading.may_answer else None

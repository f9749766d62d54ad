"""From a message to a `Reading`: the reader's outputs, thresholded."""

import re
from collections.abc import Sequence
from dataclasses import replace

from madsa import phq8
from madsa.agent.content import script
from madsa.agent.session.state import Reading, State
from madsa.agent.understanding import risk
from madsa.agent.understanding.thresholds import Thresholds
from madsa.assessment.answers import AnswerReading, clear_score, match_option, read_answer
from madsa.backbone.heads import SCORES, YES_NO_CONTEXTS
from madsa.backbone.reader import Encoded, Reader
from madsa.backbone.sentences import SentenceEncoder
from madsa.backbone.text import shorten
from madsa.graph.peus import find_peus

_SAFETY_FOLLOW_UPS = ("plan", "means", "timing", "company")
_MAY_BE_A_YES = ("start", "thanks", "greeting", "gibberish")
_SURE = 0.5
_SURE_OF_NO_RISK = 0.8  # A doubtful "no" to a safety question is asked again.
_SYMPTOM, _VOLUNTEERED_SCORE, _SURE_OF_ITEM = 0.8, 0.9, 0.8
_TOPIC_SIMILARITY, _TOPIC_MARGIN = 0.3, 0.08
_BUILDING_RISK = 0.7
_RECENT_WORDS, _STORY_WORDS = 30, 10
_OPENS_WITH_YES = re.compile(r"\W*ye(s|ah?|p)?\b", re.I)


class Interpreter:
    def __init__(self, reader: Reader, sentences: SentenceEncoder, thresholds: Thresholds) -> None:
        self._reader, self._sentences, self._thresholds = reader, sentences, thresholds
        self._topics = sentences.embed([f"{phq8.NAMES[i]}: {script.ITEM_WORDS[i]['topic']}" for i in phq8.ITEMS])

    def read(self, alone: Encoded, state: State, recent: Sequence[str] = ()) -> Reading:
        """Read a message that was encoded alone. It is screened with `recent` too, as risk can build."""
        text, question = alone.text, state.asks
        if pressed := _button(text, state):
            return pressed
        context = script.reader_context(question)
        message = alone if context == "chat" else self._reader.read(context, text)
        flag = self.assess_risk(message).kind
        if context in _SAFETY_FOLLOW_UPS and flag != "emergency":
            flag = self.assess_risk(alone).kind  # These questions presume risk, so any reply would seem to show it.
        reading = Reading(
            text,
            flag=flag,
            emotion=emotion_of(alone, self._thresholds.neutral),
            intent=intent_of(message),
            symptoms=tuple(item for item in phq8.ITEMS if _is_mentioned(alone, item)),
            volunteered={item: score for item in phq8.ITEMS if (score := _volunteered(alone, item)) is not None},
            peus=find_peus(alone),
        )
        if question in script.SCORED_QUESTIONS:
            answer = self.read_answer(context, message, days_asked=state.retries == 1)
            reading = replace(reading, score=answer.score)
            if answer.exact:
                return Reading(text, score=answer.score, exact=True)
            if text.strip().isdecimal():
                return Reading(text)
        if context in YES_NO_CONTEXTS:
            reading = replace(reading, yes_no=_yes_or_no(message, context))
        if _may_be_a_story(reading, state) and not self.assess_risk(alone).flagged:
            reading = replace(reading, flag=None, yes_no="other")
        if state.proposed is not None:
            reading = self._as_check(reading, state)
        elif reading.intent == "change":
            reading = self._as_correction(reading, state, self._reader.read("check", text), self._topic(text))
        if question == "which":
            reading = replace(reading, topic=self._topic(text))
        if recent and context in ("chat", "consent") and not reading.flag and self._builds(recent, text):
            reading = replace(reading, flag="unsure")
        return reading

    def read_answer(self, question: str, message: Encoded, days_asked: bool = False) -> AnswerReading:
        return read_answer(question, message, self._thresholds.answer, days_asked=days_asked)

    def assess_risk(self, message: Encoded) -> risk.RiskAssessment:
        return risk.assess(message, self._thresholds.risk)

    def _as_check(self, reading: Reading, state: State) -> Reading:
        """A reply to "is that right?". Here a bare no rejects the reading, and is not a score of 0."""
        check = self._reader.read("check", reading.text)
        reply, score = _yes_or_no(check, "check"), clear_score(check, self._thresholds.answer)
        if reading.intent == "change":
            topic = self._topic(reading.text)
            if topic not in (None, state.asks):
                return self._as_correction(reading, state, check, topic)
            if topic is None and score is not None and state.last_answered:
                return replace(reading, score=None)  # It could be about either, so they are asked which.
        elif reading.is_request and not (reply == "yes" and reading.intent in _MAY_BE_A_YES):
            return reading
        if score is None:
            score = reading.score if reply != "no" else None
        elif reading.score not in (None, score):
            score, reply = None, "other"
        return replace(reading, intent="share", score=score, yes_no=reply)

    def _as_correction(self, reading: Reading, state: State, check: Encoded, topic: str | None) -> Reading:
        """The new score is taken only if the reader and the sentence encoder agree on which item is meant, if any."""
        named, chance = check.best("question")
        is_the_last = named == "none" and topic in (None, state.last_answered)  # "I meant every night" names no item.
        agreed = (named == topic or is_the_last) and chance >= _SURE_OF_ITEM
        return replace(reading, topic=topic, score=clear_score(check, self._thresholds.answer) if agreed else None)

    def _builds(self, recent: Sequence[str], text: str) -> bool:
        joined = ". ".join(shorten(part, _RECENT_WORDS).rstrip(".") for part in (*recent, text))
        return risk.risk_probability(self._reader.read("chat", joined)) >= _BUILDING_RISK

    def _topic(self, text: str) -> str | None:
        (first, second), (index, _) = (self._topics @ self._sentences.embed([text])[0]).topk(2)
        return phq8.ITEMS[index] if first >= _TOPIC_SIMILARITY and first - second >= _TOPIC_MARGIN else None


def emotion_of(message: Encoded, neutral_threshold: float) -> str:
    chances = message.mean("emotion")
    if chances["neutral"] >= neutral_threshold:
        return "neutral"
    return "negative" if chances["negative"] >= chances["positive"] else "positive"


def intent_of(message: Encoded) -> str:
    """The likeliest request, once the message is probably one."""
    chances = message.mean("intent")
    if chances.pop("share") >= _SURE or not any(character.isalnum() for character in message.text):
        return "share"
    return max(chances, key=chances.__getitem__)


def _yes_or_no(message: Encoded, context: str) -> str:
    reply, chance = message.best("yes_no")
    reassuring = reply == "no" and context in ("risk", "plan", "means", "timing")
    consequential = reply == "yes" and context in ("confirm", "check")
    return reply if chance >= (_SURE_OF_NO_RISK if reassuring or consequential else _SURE) else "other"


def _may_be_a_story(reading: Reading, state: State) -> bool:
    """After the direct question a long, sad message can look like a yes. After a mere doubt, it is asked once more."""
    is_long = len(reading.text.split()) >= _STORY_WORDS and not _OPENS_WITH_YES.match(reading.text)
    first_reply = state.asks == "risk" and state.retries == 0 and state.only_a_doubt
    return first_reply and is_long and reading.yes_no != "no" and reading.flag in (None, "self", "unsure")


def _is_mentioned(message: Encoded, item: str) -> bool:
    return any(1 - window["unmentioned"] - window["0"] >= _SYMPTOM for window in message.by_window(item))


def _volunteered(message: Encoded, item: str) -> int | None:
    chances = message.peak(item)
    sure = [int(score) for score in SCORES if chances[score] >= _VOLUNTEERED_SCORE]
    return sure[0] if len(sure) == 1 else None


def _button(text: str, state: State) -> Reading | None:
    """A message that is word for word a button needs no model."""
    if not text.strip():
        return Reading(text)
    if (command := match_option(text, tuple(script.COMMANDS.values()))) is not None:
        return Reading(text, intent=list(script.COMMANDS)[command], exact=True)
    if edit := script.EDITS.get(text):
        return Reading(text, intent="change", topic=edit[0], score=edit[1], exact=True)
    if state.proposed is not None and match_option(text, (script.ACCEPT,)) is not None:
        return Reading(text, yes_no="yes", exact=True)
    question, options = state.asks, script.options(state.asks)
    if (index := match_option(text, options)) is None:
        return None
    if question == "which":
        return Reading(text, topic=(*script.SCORED_QUESTIONS, None)[index], exact=True)
    if question in script.SCORED_QUESTIONS:
        return Reading(text, score=index, exact=True)
    return Reading(text, yes_no=script.option_meanings(question)[options[index]], exact=True)

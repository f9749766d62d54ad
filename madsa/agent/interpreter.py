"""From a message to a `Reading`: the reader's outputs, thresholded."""

import re
from collections.abc import Sequence
from dataclasses import replace

from madsa import phq8
from madsa.agent import risk, script
from madsa.agent.state import Reading
from madsa.agent.thresholds import Thresholds
from madsa.assessment.answers import AnswerReading, match_option, read_answer
from madsa.backbone.heads import YES_NO_CONTEXTS
from madsa.backbone.reader import Encoded, Reader
from madsa.backbone.sentences import SentenceEncoder
from madsa.backbone.text import shorten
from madsa.graph.peus import find_peus

_SAFETY_FOLLOW_UPS = ("plan", "means", "timing", "company")
_SHORT_REPLY_WORDS, _OPENING_WORDS = 10, 4
_SURE = 0.5
_SURE_OF_NO_RISK = 0.8  # A doubtful "no" to a safety question is asked again.
_SYMPTOM = 0.8
_TOPIC_SIMILARITY, _TOPIC_MARGIN = 0.3, 0.08
_BUILDING_RISK = 0.7
_RECENT_WORDS = 30


class Interpreter:
    def __init__(self, reader: Reader, sentences: SentenceEncoder, thresholds: Thresholds) -> None:
        self._reader, self._sentences, self._thresholds = reader, sentences, thresholds
        self._topics = sentences.embed([f"{phq8.NAMES[i]}: {script.ITEM_WORDS[i]['topic']}" for i in phq8.ITEMS])

    def read(self, alone: Encoded, question: str | None, days_asked: bool, recent: Sequence[str] = ()) -> Reading:
        """Read a message that was encoded alone. It is screened with `recent` too, as risk can build."""
        text = alone.text
        if pressed := _button(text, question):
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
            peus=find_peus(alone),
        )
        if question in script.SCORED_QUESTIONS:
            answer = self.read_answer(context, message, days_asked)
            reading = replace(reading, score=answer.score)
            if answer.exact:
                return Reading(text, score=answer.score, exact=True)
            if text.strip().isdecimal():
                return Reading(text)
        if context in YES_NO_CONTEXTS:
            reading = replace(reading, yes_no=_yes_or_no(message, context))
        if context == "risk" and self._changes_the_subject(reading, alone):
            reading = replace(reading, flag=None, yes_no="other")
        if reading.intent == "change" or question == "which":
            reading = replace(reading, topic=self._topic(text))
        if recent and context in ("chat", "consent") and not reading.flag and self._builds(recent, text):
            reading = replace(reading, flag="unsure")
        return reading

    def read_answer(self, question: str, message: Encoded, days_asked: bool = False) -> AnswerReading:
        return read_answer(question, message, self._thresholds.answer, days_asked=days_asked)

    def assess_risk(self, message: Encoded) -> risk.RiskAssessment:
        return risk.assess(message, self._thresholds.risk)

    def _changes_the_subject(self, reading: Reading, alone: Encoded) -> bool:
        """After the direct question the reader takes any sad story for a yes. One must open with it, or show risk."""
        if reading.yes_no == "no" or len(reading.text.split()) <= _SHORT_REPLY_WORDS:
            return False
        if reading.flag not in (None, "self", "unsure") or self.assess_risk(alone).flagged:
            return False
        opening = " ".join(re.split(r"[,.;!?]", reading.text.strip())[0].split()[:_OPENING_WORDS])
        reply, chance = self._reader.read("risk", opening).best("yes_no")
        return reply in ("no", "other") or chance < _SURE_OF_NO_RISK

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
    consequential = reply == "yes" and context == "confirm"
    return reply if chance >= (_SURE_OF_NO_RISK if reassuring or consequential else _SURE) else "other"


def _is_mentioned(message: Encoded, item: str) -> bool:
    return any(1 - window["unmentioned"] - window["0"] >= _SYMPTOM for window in message.by_window(item))


def _button(text: str, question: str | None) -> Reading | None:
    """A message that is word for word a button needs no model."""
    if not text.strip():
        return Reading(text)
    if (command := match_option(text, tuple(script.COMMANDS.values()))) is not None:
        return Reading(text, intent=list(script.COMMANDS)[command], exact=True)
    options = script.options(question)
    if (index := match_option(text, options)) is None:
        return None
    if question == "which":
        return Reading(text, topic=(*phq8.ITEMS, None)[index], exact=True)
    if question in script.SCORED_QUESTIONS:
        return Reading(text, score=index, exact=True)
    return Reading(text, yes_no=script.option_meanings(question)[options[index]], exact=True)

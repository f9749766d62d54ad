"""Reading a correction: which answer it is about, and the new score."""

from dataclasses import replace

from madsa import phq8, scales
from madsa.agent.content import script
from madsa.agent.session.state import State
from madsa.agent.understanding.facts import position_of, sure_of
from madsa.agent.understanding.reading import Reading
from madsa.agent.understanding.replies import yes_or_no
from madsa.assessment.answers import clear_score, options_named
from madsa.backbone.reader import Encoded, Reader
from madsa.backbone.sentences import SentenceEncoder

_MAY_BE_A_YES = ("start", "thanks", "greeting", "gibberish")
_SURE_OF_ITEM, _LIKELY = 0.8, 0.5
_TOPIC_SIMILARITY, _TOPIC_MARGIN = 0.3, 0.08


class Corrections:
    """Each method takes the reading so far, and the message as it was encoded for that."""

    def __init__(self, reader: Reader, sentences: SentenceEncoder, answer_threshold: float) -> None:
        self._reader, self._sentences, self._threshold = reader, sentences, answer_threshold
        self._topics = {
            key: sentences.embed([f"{item.name}: {script.ITEM_WORDS[key]['topic']}"])[0]
            for key, item in scales.ITEMS.items()
        }

    def as_check(self, reading: Reading, state: State, message: Encoded) -> Reading:
        """A reply to "is that right?". Here a bare no rejects the reading, and is not a score of 0."""
        check = self._reader.read("check", reading.text)
        reply, score = yes_or_no(check, weighty="yes"), clear_score(check, self._threshold)
        if reading.intent == "change":
            topic = self._topic(reading.text, state)
            if topic not in (None, state.asks) or position_of(message) not in (None, -1):
                return self.as_correction(reading, state, message)
            if topic is None and score is not None and state.check_in.latest:
                return replace(reading, score=None)  # It could be about either, so they are asked which.
        elif reading.is_request and not (reply == "yes" and reading.intent in _MAY_BE_A_YES):
            return replace(reading, score=score)
        if score is None:
            score = reading.score if reply != "no" else None
        elif reading.score not in (None, score):
            score, reply = None, "other"
        if is_about_an_earlier_item(reading, state):
            score, reply = None, "other"
        return replace(reading, intent="share", score=score, yes_no=reply)

    def as_correction(self, reading: Reading, state: State, message: Encoded) -> Reading:
        """It is sure only if the reader and the sentence encoder agree on which item is named, if any."""
        check = self._reader.read("check", reading.text)
        (named, probability), topic = check.best("question"), self._topic(reading.text, state)
        named = named if probability >= _SURE_OF_ITEM else "unsure"
        score, position = clear_score(check, self._threshold), position_of(message)
        if score is None and [likeliest := clear_score(check, _LIKELY)] == options_named(reading.text, "mood"):
            score = likeliest
        if sure_of(message, "position") and named not in phq8.ITEMS:
            return replace(reading, position=position, score=score)
        is_the_last = named == "none" and topic in (None, state.check_in.latest)  # "I meant every night" names no item.
        if is_the_last and score is not None and state.asks in script.SCORED_QUESTIONS:
            return replace(reading, position=-1, score=score, sure=reading.sure and position == -1)
        item = topic or (named if named in phq8.ITEMS else None)
        return replace(reading, topic=item, score=score, sure=reading.sure and named == topic)

    def _topic(self, text: str, state: State) -> str | None:
        said = self._sentences.embed([text])[0]
        (first, item), (second, _), *_ = sorted(
            ((float(self._topics[item] @ said), item) for item in state.check_in.items), reverse=True
        )
        return item if first >= _TOPIC_SIMILARITY and first - second >= _TOPIC_MARGIN else None


def is_about_an_earlier_item(reading: Reading, state: State) -> bool:
    """Its frequency then says nothing of the open item."""
    differs = any(item in state.answers and state.answers[item].score != n for item, n in reading.volunteered.items())
    return differs and state.asks not in (*reading.volunteered, *reading.symptoms, scales.ITEM_9)

"""The paper's Table I: how a person talks, and the sentiment of their answers to the interviewer's usual questions."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from statistics import fmean

import numpy as np
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from madsa import phq8
from madsa.baselines.times import span_of
from madsa.dialogue import Dialogue, Turn
from madsa.errors import needs_extra

with needs_extra("research", "The classical models"):
    from textblob.en import sentiment, tag

MAX_QUESTIONS = 19
_USUAL = 0.2  # The share of interviews that must ask a question.
_ENDING_WORDS = range(3, 5)  # Fewer words are an acknowledgement, and more would take in the remark before.
_WORD = re.compile(r"\w+?(?=n't\b)|n't\b|(?<=\w)'\w+|\w+")  # Splits "do n't" and "i 'm", as the tagger expects.
_STOP_WORDS = ENGLISH_STOP_WORDS | set("uh um mm hmm mhm er n't 's 'm 're 've 'd 'll".split())
_FIRST_PERSON = set("i me my mine myself we us our ours ourselves".split())
_PARTS_OF_SPEECH = {"nouns": "NN", "verbs": "VB", "adjectives": "JJ", "adverbs": "RB"}


@dataclass(frozen=True)
class Profile:
    """One interview's features by name. One that cannot be measured, such as a time, is absent."""

    manner: Mapping[str, float]
    answers: Mapping[str, float]

    @property
    def spoke(self) -> bool:
        return "sentiment" in self.manner


def profile(dialogue: Dialogue) -> Profile:
    manner: dict[str, list[float]] = defaultdict(list)
    answers: dict[str, list[str]] = defaultdict(list)
    question, said = None, []
    for turn, following in zip_longest(dialogue.turns, dialogue.turns[1:]):
        if turn.speaker == "agent":
            question = question_name(turn) or question  # An "uh huh" does not end an answer.
            if following and following.speaker == "user" and (asked := span_of(turn)) and (reply := span_of(following)):
                manner["response time"].append(reply[0] - asked[1])
        elif words := _WORD.findall(_plain(turn.text)):
            said += words
            for name, value in _per_word(words).items():
                manner[name].append(value)
            if span := span_of(turn, following):
                manner["speech speed"].append(len(words) / (span[1] - span[0]))
            if question:
                answers[question] += words
    overall = {"sentiment": sentiment(said)[0]} if said else {}
    return Profile(
        {name: fmean(values) for name, values in manner.items()} | overall,
        {name: sentiment(words)[0] for name, words in answers.items()},
    )


def question_name(turn: Turn) -> str | None:
    """A question is known by the item that it asks, or else by a hash of its last words, which a model may keep."""
    if turn.asks in phq8.ITEMS:
        return f"answer on {turn.asks}"
    last = ending(turn)
    return f"answer to {hashlib.sha256(last.encode()).hexdigest()[:8]}" if last else None


def ending(turn: Turn) -> str | None:
    words = re.findall(r"\w[\w']*", _plain(turn.text))[-max(_ENDING_WORDS) :]
    return " ".join(words) if len(words) in _ENDING_WORDS else None


@dataclass(frozen=True)
class Columns:
    """The features that vary among the training interviews, and how to standardise them."""

    names: Sequence[str]
    fill: Sequence[float]  # For an absent one: 0 for an answer, as in the paper, and otherwise the median.
    mean: Sequence[float]
    scale: Sequence[float]

    @classmethod
    def fit(cls, profiles: Sequence[Profile]) -> "Columns":
        fill = {
            name: float(np.median([each.manner[name] for each in profiles if name in each.manner]))
            for name in sorted({name for each in profiles for name in each.manner})
        }
        asked = Counter(name for each in profiles for name in each.answers)
        spoken = {name for each in profiles for name, value in each.answers.items() if value}
        usual = [name for name in spoken if asked[name] >= max(2, _USUAL * len(profiles))]
        fill |= dict.fromkeys(sorted(usual, key=lambda name: (-asked[name], name))[:MAX_QUESTIONS], 0.0)
        values = _table(profiles, fill)
        varies = values.std(0) > 1e-9
        names = [name for name, kept in zip(fill, varies, strict=True) if kept]
        return cls(
            names, [fill[name] for name in names], values.mean(0)[varies].tolist(), values.std(0)[varies].tolist()
        )

    def table(self, profiles: Sequence[Profile]) -> np.ndarray:
        """[profiles, names]"""
        return (_table(profiles, dict(zip(self.names, self.fill, strict=True))) - self.mean) / self.scale


def _table(profiles: Iterable[Profile], fill: Mapping[str, float]) -> np.ndarray:
    rows = [[each.manner.get(name, each.answers.get(name, fill[name])) for name in fill] for each in profiles]
    return np.array(rows, dtype=float).reshape(len(rows), len(fill))


def _plain(text: str) -> str:
    return text.lower().replace("’", "'")


def _per_word(words: Sequence[str]) -> dict[str, float]:
    tags = Counter(label[:2] for _, label in tag(" ".join(words), tokenize=False))
    counts = {
        "unique words": len(set(words)),
        "stop words": sum(word in _STOP_WORDS for word in words),
        "word length": sum(map(len, words)),
        "first person": sum(word in _FIRST_PERSON for word in words),
    } | {name: tags[label] for name, label in _PARTS_OF_SPEECH.items()}
    return {name: count / len(words) for name, count in counts.items()}

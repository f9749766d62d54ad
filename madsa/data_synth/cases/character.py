"""One variant of a persona with one score profile: what they would say, before it is put into words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from madsa import phq8
from madsa.backbone.generator import STYLES, Utterance
from madsa.data_synth.cases.personas import Cast
from madsa.data_synth.cases.story import marked
from madsa.data_synth.writing.phrases import PhraseBank

_CLAIMS = ("vague", "refuse", "fact", "good")
_LENGTHS = ("short", "medium", "long")
_IN_CHARACTER = 0.75  # How often a message has the persona's own style and length.


@dataclass(frozen=True)
class Message:
    """A user's turn that is still to be written."""

    character: "Character"
    parts: tuple[Utterance, ...]
    tells: str | None = None  # "risk", or a concern.

    @property
    def answers(self) -> str | None:
        return next((part.item or part.act for part in self.parts if part.act in ("answer", "risk")), None)


class Character:
    def __init__(
        self, cast: Cast, name: str, scores: Mapping[str, int], bank: PhraseBank, rng: np.random.Generator
    ) -> None:
        self.name, self.scores, self._bank, self._rng = name, scores, bank, rng
        self.persona = cast.personas[name]
        self.manner = cast.manners[self.persona.manner]
        self._told: set[str] = set()  # Items, and the persona's own phrases, that have come up.

    @property
    def events(self) -> Mapping[str, Sequence[str]]:
        """The words that tell of each, by what it is later called."""
        if story := self.persona.story:
            return {story.called: [marked(exchange.replies[0])[0] for exchange in story.event]}
        return {called: [told] for called, told in self.persona.events.items()}

    def chance(self, probability: float) -> bool:
        return bool(self._rng.random() < probability)

    def volunteers(self) -> int:
        return int(self._rng.integers(min(self.manner.volunteers), max(self.manner.volunteers), endpoint=True))

    def attempts(self, item: str) -> list[tuple[Utterance, ...]]:
        """Their reply to an item and, if that misses the point, to the question that narrows it.

        A vague reply admits the problem, so someone without it strays just as often. Otherwise the narrowing question
        would give the score away.
        """
        if self.chance(self.manner.refuses):
            return [(self.say("refuse"),)]
        missed = [(self.say("vague" if self.scores[item] else "fact"),)] if self.chance(self.manner.vague) else []
        return [*missed, self.answer(item)]

    def answer(self, item: str) -> tuple[Utterance, ...]:
        before, after = ([self.say("fact")] if self.chance(self.manner.digresses) else [] for _ in range(2))
        score = self.scores[item]
        if score and self.chance(0.3 if self.manner.length == "short" else 0.7):
            phrases = {"span": self._draw(f"problem {item}"), "cue": self._draw(f"frequency {score}")}
        elif self.chance(0.7 if score else 0.3):
            phrases = {"cue": self._draw(f"answer any {score}", f"frequency {score}")}
        else:
            phrases = {"claim": self._draw(f"answer {item} {score}", f"tell {item} {score}")}
        return (*before, self._utterance("answer", phrases, item, score), *after)

    def tell(self, item: str, how_often: float = 0.55) -> Utterance:
        """An item in words that stand alone. `how_often` is the chance that a problem comes with its frequency."""
        self._told.add(item)
        score = self.scores[item]
        if score == 0:
            return self._utterance("tell", {"claim": self._draw(f"tell {item} 0", f"answer {item} 0")}, item, 0)
        phrases = {"span": self._draw(f"problem {item}")} | self._cause()
        if not self.chance(how_often):
            return self._utterance("tell", phrases, item)
        return self._utterance("tell", phrases | {"cue": self._draw(f"frequency {score}")}, item, score)

    def say(self, act: str) -> Utterance:
        """An act that has no item, in the persona's own phrases while some are left."""
        phrases: Mapping[Any, Any] = {**self.persona.phrases, "stressor": self.persona.events.values()}
        own = [phrase for phrase in phrases.get(act, ()) if phrase not in self._told]
        phrase = own[self._rng.integers(len(own))] if own else self._draw(act)
        self._told.add(phrase)
        cause = self._cause() if act in self._thoughts() else {}
        return self._utterance(act, {"claim" if act in _CLAIMS else "span": phrase} | cause)

    def volunteer(self) -> Utterance:
        """Something unasked that fits the scores. Anyone may have stress, support or a good day."""
        if self.chance(self.manner.masks):
            return self.say("good" if self.chance(0.6) else "fact")
        weights = {item: score or 0.3 for item, score in self.scores.items() if item not in self._told}
        weights |= self._thoughts() | {"good": self._cheer(), "stressor": 1.5, "fact": 0.7}
        choice = self._choose(weights | {"coping": 0.4, "protective": 0.4})
        return self.tell(choice) if choice in phq8.ITEMS else self.say(choice)

    def outlook(self) -> Utterance:
        """How they see themselves and their life."""
        masked = self.chance(self.manner.masks)
        return self.say(self._choose({"good": self._cheer(), "protective": 0.5} | ({} if masked else self._thoughts())))

    def monologue(self) -> tuple[Utterance, ...]:
        return tuple(self.volunteer() for _ in range(2 + self.volunteers() + self._rng.integers(3)))

    def _cheer(self) -> float:
        return 0.15 + 3 * max(0.0, 1 - sum(self.scores.values()) / 11)

    def _thoughts(self) -> dict[str, float]:
        """The weight of each kind of thought. It is 0 where the scores rule the thought out."""
        mood, total = self.scores["mood"], sum(self.scores.values())
        return {
            "hopelessness": 0.7 * mood * (mood >= 2),
            "self_negativity": 0.6 * self.scores["self_esteem"],
            "rumination": 0.5 * mood,
            "distortion": total / 14 * (total >= 7),
        }

    def _cause(self) -> dict[str, str]:
        told = [name for name, event in self.persona.events.items() if event in self._told]
        return {"cause": told[self._rng.integers(len(told))]} if told and self.chance(0.4) else {}

    def _choose(self, weights: Mapping[str, float]) -> str:
        probabilities = np.array(list(weights.values()))
        return list(weights)[self._rng.choice(len(probabilities), p=probabilities / probabilities.sum())]

    def _draw(self, *pools: str) -> str:
        return self._bank.draw(pools, self.persona.split, self.persona.style, self._rng)

    def _utterance(
        self, act: str, phrases: Mapping[str, str], item: str | None = None, score: int | None = None
    ) -> Utterance:
        style: str = self.persona.style
        if style != "casual" and not self.chance(_IN_CHARACTER):
            style = str(self._rng.choice([other for other in STYLES if other != "casual"]))
        length = self.manner.length if self.chance(_IN_CHARACTER) else _LENGTHS[self._rng.integers(len(_LENGTHS))]
        return Utterance(act, phrases, item, score, style, length)

"""PHQ-8 questions induced in everyday dialogues (MaDSA 3.1)."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import linear_sum_assignment
from torch import Tensor

from madsa import phq8
from madsa.agent.policy.induction import Induction
from madsa.backbone.sentences import SentenceEncoder
from madsa.data_synth import guide
from madsa.data_synth.character import Character, Message
from madsa.dialogue import Dialogue, Turn

_LOWNESS = {"negative": 1.0, "neutral": 0.4, "positive": 0.0}
_ON_TOPIC = 0.2  # The similarity from which a story is taken to speak of an item.
_COMPLETE, _MONOLOGUE = 0.35, 0.25


class Inducer:
    """`rule` says which items a dialogue gets.

    "paper" asks only where equation 2 picks an item, so the questions alone give away a sad story. "full" asks all
    eight. "blind" draws the items beforehand, whatever the scores. Under both, equation 2 places what it can, and the
    rest follow the source.
    """

    def __init__(self, sentences: SentenceEncoder, emotion_of: Callable[[str], str], rule: str) -> None:
        self._sentences, self._emotion_of, self._rule = sentences, emotion_of, rule
        self._induction = Induction(sentences)
        self._vectors: Mapping[str, Tensor] = {}

    def prepare(self, sources: Sequence[Dialogue]) -> list[Dialogue]:
        """The sources with their emotions, read where none is given. Those that equation 2 needs are embedded."""
        prepared = [self._with_emotions(source) for source in sources]
        needed = (each.turns if _tone(each) == "negative" else each.user_turns[:1] for each in prepared)
        texts = sorted({turn.text for turns in needed for turn in turns})
        self._vectors = dict(zip(texts, self._sentences.embed(texts), strict=True))
        return prepared

    def match(self, sources: Sequence[Dialogue], profiles: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """The profiles, reordered so that sad stories go to higher totals and a story about sleep to a poor sleeper.

        None crosses the cut-off, or a listener's sympathy for a sad story would give the class away.
        """
        if self._rule == "paper":
            return profiles
        relevance = [self._induction.relevance([self._vectors[each.user_turns[0].text]]) for each in sources]
        topics = np.array([list(row.values()) for row in relevance]).round(3) - _ON_TOPIC
        lowness = np.array([_LOWNESS[_tone(source)] for source in sources]) + rng.normal(0, 0.35, len(sources))
        fit = np.outer(lowness, np.sqrt(profiles.sum(1))) + 8 * topics.clip(0) @ np.sqrt(profiles).T
        is_high = profiles.sum(1) >= phq8.CUTOFF
        fit[is_high[:, None] != is_high] = -np.inf
        return profiles[linear_sum_assignment(fit, maximize=True)[1]]

    def plan(self, source: Dialogue, character: Character, rng: np.random.Generator) -> Iterator[Turn | Message]:
        unasked = guide.items_to_cover(rng, _COMPLETE) if self._rule == "blind" else list(phq8.ITEMS)

        def put(item: str) -> tuple[Turn, Message]:
            unasked.remove(item)
            return guide.item_question(item), Message(character, character.answer(item))

        history, emotion = [], None
        for turn, following in zip(source.turns, (*source.turns[1:], None), strict=True):
            yield turn
            if turn.speaker == "agent" or turn.text not in self._vectors:
                continue
            history.append(self._vectors[turn.text])
            emotion = turn.emotion or emotion  # EmpatheticDialogues labels a story once.
            has_reply = emotion == "negative" and following and following.speaker == "agent"
            if (
                has_reply
                and following
                and (item := self._induction.induce(history, self._vectors[following.text], unasked))
            ):
                yield from put(item)
        if self._rule == "paper":
            return
        if rng.random() < _MONOLOGUE:
            yield from (guide.prompt("monologue", rng), Message(character, character.monologue()))
        else:
            for _ in range(max(1, character.volunteers())):
                yield from (guide.prompt("more", rng), Message(character, (character.volunteer(),)))
        while unasked:
            yield from put(unasked[0])

    def _with_emotions(self, source: Dialogue) -> Dialogue:
        labelled = any(turn.emotion in _LOWNESS for turn in source.user_turns)

        def emotion(turn: Turn) -> str | None:
            if turn.emotion in _LOWNESS:
                return turn.emotion
            return None if labelled or turn.speaker == "agent" else self._emotion_of(turn.text)

        return replace(
            source, turns=tuple(Turn(turn.speaker, turn.text, emotion=emotion(turn)) for turn in source.turns)
        )


def _tone(source: Dialogue) -> str:
    emotions = [turn.emotion for turn in source.user_turns]
    return next((emotion for emotion in ("negative", "positive") if emotion in emotions), "neutral")

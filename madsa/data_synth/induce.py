"""PHQ-8 questions induced in everyday dialogues (MaDSA 3.1)."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np
import torch
from scipy.optimize import linear_sum_assignment
from torch import Tensor

from madsa import phq8
from madsa.agent.policy.induction import Induction
from madsa.backbone.sentences import SentenceEncoder
from madsa.data_synth import guide
from madsa.data_synth.cases.character import Character, Message
from madsa.data_synth.cases.personas import voices
from madsa.data_synth.cases.story import Voice
from madsa.data_synth.cases.storyteller import written_answer
from madsa.data_synth.interview import Plan
from madsa.dialogue import Dialogue, Turn

_LOWNESS = {"negative": 1.0, "neutral": 0.4, "positive": 0.0}
_ON_TOPIC = 0.2  # The similarity from which a story is taken to speak of an item.
_COMPLETE, _ACKNOWLEDGED = 0.35, 0.2
_SAME_TROUBLE, _STYLE_WEIGHT, _SPREAD = 0.62, 0.1, 0.06  # In cosine similarity.
_UNFIT_WEIGHT = 0.4
_STORY_TURNS = 2  # The person's turns, from the first troubled one, in which a story is told.


class Inducer:
    """`rule` says which items a dialogue gets.

    "paper" asks only where equation 2 picks an item, so the questions alone give away a sad story. "full" asks all
    eight. "blind" draws the items beforehand, whatever the scores.
    """

    def __init__(self, sentences: SentenceEncoder, emotion_of: Callable[[str], str], rule: str) -> None:
        self._sentences, self._emotion_of, self._rule = sentences, emotion_of, rule
        self._induction = Induction(sentences)
        self._ongoing, self._unfit = map(sentences.embed, guide.GUIDE["sources"].values())
        self._troubles = sentences.embed([voice.trouble for voice in voices()])
        self._vectors: Mapping[str, Tensor] = {}

    def choose(self, sources: Sequence[Dialogue], count: int) -> list[Dialogue]:
        """The `count` sources with the most room for the questions, with their emotions, read where none is given."""
        prepared = [self._with_emotions(source) for source in sources]
        if len(prepared) > count:
            troubled = [source for source in prepared if _tone(source) == "negative"]
            stories = self._sentences.embed([" ".join(turn.text for turn in each.user_turns) for each in troubled])
            room = (stories @ self._ongoing.T).amax(1) - _UNFIT_WEIGHT * (stories @ self._unfit.T).amax(1)
            order = room.round(decimals=3).argsort(descending=True, stable=True).tolist()
            prepared = [troubled[at] for at in order] + [each for each in prepared if _tone(each) != "negative"]
        prepared = prepared[:count]
        needed = (each.turns if self._rule == "paper" else each.user_turns for each in prepared)
        texts = sorted({turn.text for turns in needed for turn in turns})
        self._vectors = dict(zip(texts, self._sentences.embed(texts), strict=True))
        return prepared

    def match(self, sources: Sequence[Dialogue], profiles: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """The profiles, reordered so that sad stories go to higher totals and a story about sleep to a poor sleeper.

        None crosses the cut-off, or a listener's sympathy for a sad story would give the class away.
        """
        if self._rule == "paper":
            return profiles
        relevance = [self._relevance(each.turns) for each in sources]
        topics = np.array([list(row.values()) for row in relevance]).round(3) - _ON_TOPIC
        lowness = np.array([_LOWNESS[_tone(source)] for source in sources]) + rng.normal(0, 0.35, len(sources))
        fit = np.outer(lowness, np.sqrt(profiles.sum(1))) + 8 * topics.clip(0) @ np.sqrt(profiles).T
        is_high = profiles.sum(1) >= phq8.CUTOFF
        fit[is_high[:, None] != is_high] = -np.inf
        return profiles[linear_sum_assignment(fit, maximize=True)[1]]

    def plan(self, source: Dialogue, character: Character, rng: np.random.Generator) -> Plan:
        if self._rule == "paper":
            return self._as_in_the_paper(source, character)
        items = guide.items_to_cover(rng, _COMPLETE) if self._rule == "blind" else list(phq8.ITEMS)
        return self._after_the_story(source, character, items, rng)

    def _as_in_the_paper(self, source: Dialogue, character: Character) -> Plan:
        unasked, history, emotion = list(phq8.ITEMS), [], None
        for turn, following in zip(source.turns, (*source.turns[1:], None), strict=True):
            yield turn
            if turn.speaker == "agent":
                continue
            history.append(self._vectors[turn.text])
            emotion = turn.emotion or emotion  # EmpatheticDialogues labels a story once.
            if emotion != "negative" or not following or following.speaker != "agent":
                continue
            if item := self._induction.induce(history, self._vectors[following.text], unasked):
                unasked.remove(item)
                yield from (guide.item_question(item), Message(character, character.answer(item)))

    def _after_the_story(
        self, source: Dialogue, character: Character, items: Sequence[str], rng: np.random.Generator
    ) -> Plan:
        """The questions come once the trouble has been told, the nearest by equation 2 first. Then the talk goes on."""
        cut, is_troubled = _room_in(source), _tone(source) == "negative"
        told, rest = source.turns[:cut], source.turns[cut:]
        relevance = self._relevance(told)
        voice = self._voice_for(told, character.persona.split, rng) if is_troubled else None
        remark = " ".join(guide.pick(topic, rng) for topic in (("sympathy", "check") if voice else ("aside",)))
        yield from told
        for item in sorted(items, key=relevance.__getitem__, reverse=True):
            question = guide.item_question(item)
            if voice:
                question = replace(question, text=voice.answers[item].ask)
            answer = (written_answer(voice.answers[item], item, character.scores[item]),) if voice else None
            yield from (guide.after(remark, question), Message(character, answer or character.answer(item)))
            remark = voice.answers[item].remark if voice and rng.random() < _ACKNOWLEDGED else ""
        if len(rest) > 1:
            yield from (guide.led("back", rest[0], rng), *rest[1:])
        else:  # A last word that was a reply to the story would now answer nothing.
            yield from (guide.prompt("parting", rng), Turn("user", guide.pick("thanks", rng)))

    def _voice_for(self, told: Sequence[Turn], split: str, rng: np.random.Generator) -> Voice:
        """One that was written for the nearest trouble or, if none is near, for any. It types as the source does."""
        said = [turn.text for turn in told if turn.speaker == "user"]
        story = torch.nn.functional.normalize(torch.stack([self._vectors[text] for text in said]).sum(0), dim=0)
        is_casual, nearness = all(text[:1].islower() for text in said), (self._troubles @ story).round(decimals=2)

        def fit(pair: tuple[Voice, float]) -> float:
            voice, near = pair
            style = _STYLE_WEIGHT * ((voice.style == "casual") == is_casual)
            return (near if voice.trouble else _SAME_TROUBLE) + style + rng.uniform(0, _SPREAD)

        in_split = (pair for pair in zip(voices(), nearness.tolist(), strict=True) if pair[0].split == split)
        return max(in_split, key=fit)[0]

    def _relevance(self, turns: Sequence[Turn]) -> dict[str, float]:
        return self._induction.relevance([self._vectors[turn.text] for turn in turns if turn.speaker == "user"])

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


def _room_in(source: Dialogue) -> int:
    """How many of a source's turns come before the questions. The last of them is the person's, and ends their say."""
    turns = source.turns
    ends = [at for at, turn in enumerate(turns, 1) if turn.speaker == "user"]
    ends = [at for at in ends if at == len(turns) or turns[at].speaker == "agent"]
    troubled = next((at for at, turn in enumerate(turns) if turn.speaker == "user" and turn.emotion == "negative"), 0)
    later = [at for at in ends if at > troubled]
    asks_nothing = [at for at in later if not turns[at - 1].text.endswith("?")]
    return (asks_nothing or later)[:_STORY_TURNS][-1]

"""Labelled dialogues, made by inducing PHQ-8 questions in everyday ones (MaDSA 3.1)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from torch import Tensor

from madsa import phq8
from madsa.agent.induction import Induction
from madsa.agent.script import ITEM_WORDS
from madsa.backbone.sentences import SentenceEncoder
from madsa.corpora.library import Library
from madsa.corpora.nhanes import read_nhanes
from madsa.data_synth.personas import PERSONAS, Persona
from madsa.data_synth.profiles import draw_profiles
from madsa.data_synth.wordings import Wordings, mood_fit
from madsa.dialogue import Dialogue, Turn

_SOURCE_TURNS = 6
_ANYTHING_ELSE = Turn("agent", "What else has been going on?")


@dataclass(frozen=True)
class Mix:
    """Shares of the dialogues. In the rest, only equation 2 asks, which is the paper's unmodified rule."""

    complete: float = 0.35  # Every item is reached.
    partial: float = 0.15  # The person stops part of the way through.
    monologue: float = 0.3  # Nobody asks anything.


def induce(
    library: Library, split: str, sentences: SentenceEncoder, *, count: int, sources: int, mix: Mix, seed: int
) -> list[Dialogue]:
    """Splits share no source dialogue and no author."""
    rng = np.random.default_rng([seed, split == "train"])
    profiles = draw_profiles(read_nhanes(library.file("nhanes")), count, rng)
    wordings = Wordings(library.written(split, "answers"), library.written(split, "statements"), profiles)
    inducer = _Inducer(_draw_sources(library, split, sources, rng), wordings, sentences, mix, rng)
    return [inducer.dialogue(f"{split}-{seed}-{index}", index, profile) for index, profile in enumerate(profiles)]


def _draw_sources(library: Library, split: str, count: int, rng: np.random.Generator) -> list[Dialogue]:
    daily = library.dailydialog(split)
    if split != "train":  # DailyDialog repeats some of its training dialogues in the other splits.
        seen = {dialogue.turns[0].text for dialogue in library.dailydialog("train")}
        daily = [dialogue for dialogue in daily if dialogue.turns[0].text not in seen]
    drawn = []
    for corpus, share in ((library.empathetic(split), 0.75), (daily, 0.25)):
        drawn += [corpus[index] for index in rng.permutation(len(corpus))[: round(share * count)]]
    return [Dialogue(dialogue.id, dialogue.turns[:_SOURCE_TURNS]) for dialogue in drawn]


def _tone(source: Dialogue) -> str | None:
    emotions = [turn.emotion for turn in source.user_turns]
    return next((emotion for emotion in ("negative", "positive") if emotion in emotions), None)


class _Inducer:
    def __init__(
        self,
        sources: Sequence[Dialogue],
        wordings: Wordings,
        sentences: SentenceEncoder,
        mix: Mix,
        rng: np.random.Generator,
    ) -> None:
        self._sources, self._wordings, self._mix, self._rng = sources, wordings, mix, rng
        self._sentences, self._induction = sentences, Induction(sentences)
        self._tones = [_tone(source) for source in sources]
        texts = sorted({turn.text for turn in (_ANYTHING_ELSE, *(t for source in sources for t in source.turns))})
        self._vectors = dict(zip(texts, sentences.embed(texts), strict=True))

    def dialogue(self, name: str, index: int, profile: np.ndarray) -> Dialogue:
        rng, mix = self._rng, self._mix
        scores = dict(zip(phq8.ITEMS, profile.tolist(), strict=True))
        persona = PERSONAS[rng.integers(len(PERSONAS))]
        labels = {"items": scores, "total": int(profile.sum()), "persona": persona.name}
        roll = rng.random()
        if roll < mix.monologue:
            count = max(1, int(rng.integers(persona.statements[1] + 1)))
            return Dialogue(name, tuple(self._wordings.statements(index, count, rng, long=True)), labels)

        source = self._source_for(int(profile.sum()), persona)
        volunteered = self._wordings.statements(index, int(rng.integers(*persona.statements, endpoint=True)), rng)
        roll -= mix.monologue
        at_least = 8 if roll < mix.complete else int(rng.integers(1, 8)) if roll < mix.complete + mix.partial else 0
        turns = self._interview(source, volunteered, scores, persona, at_least)
        return Dialogue(name, tuple(turns), labels | {"source": source.id})

    def _source_for(self, total: int, persona: Persona) -> Dialogue:
        fit = {tone: mood_fit(tone, total, persona.candour) for tone in set(self._tones)}
        weights = np.array([fit[tone] for tone in self._tones])
        return self._sources[self._rng.choice(len(weights), p=weights / weights.sum())]

    def _interview(
        self, source: Dialogue, volunteered: list[Turn], scores: dict[str, int], persona: Persona, at_least: int
    ) -> Iterator[Turn]:
        replies = [*source.turns[1::2], _ANYTHING_ELSE]
        exchanges = list(zip(source.turns[::2], replies, strict=False))[: self._rng.integers(1, 4)]
        for statement in volunteered:
            exchanges.insert(self._rng.integers(len(exchanges) + 1), (statement, _ANYTHING_ELSE))
        unasked, history = list(phq8.ITEMS), []

        def put(item: str) -> tuple[Turn, Turn]:
            unasked.remove(item)
            answer = self._wordings.answer(item, scores[item], persona.answer_words, self._rng)
            return Turn("agent", ITEM_WORDS[item]["ask"], asks=item), answer

        for message, reply in exchanges:
            yield message
            history.append(self._vector(message.text))
            low = (message.emotion or _tone(source)) == "negative"
            if low and (item := self._induction.induce(history, self._vector(reply.text), unasked)):
                yield from put(item)
                yield _ANYTHING_ELSE
            else:
                yield reply
        relevance = self._induction.relevance(history)
        while len(phq8.ITEMS) - len(unasked) < at_least:
            yield from put(max(unasked, key=relevance.__getitem__))

    def _vector(self, text: str) -> Tensor:
        if text not in self._vectors:
            self._vectors[text] = self._sentences.embed([text])[0]
        return self._vectors[text]

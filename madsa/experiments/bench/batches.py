"""Batch work: `madsa score` and the generator, each against the same weights in fp32 through `transformers`."""

import json
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch

from madsa import phq8
from madsa.agent.models import Models
from madsa.agent.session.transcripts import score_transcript
from madsa.backbone.generator import MAX_TOKENS, TEMPERATURE, Generator, prompt_ids
from madsa.backbone.models.adapters import merged
from madsa.backbone.models.checkpoint import SHIPPED, Checkpoint
from madsa.data_synth.cases.character import Character
from madsa.data_synth.cases.personas import load_cast
from madsa.data_synth.corpus import Corpus
from madsa.data_synth.synthesiser import SynthSettings
from madsa.data_synth.writing.phrases import PhraseBank
from madsa.dialogue import Dialogue, Turn
from madsa.experiments.bench.process import Watched, command, watch

_PEOPLE, _ONE_BY_ONE = 150, 24
_FEW, _MANY, _IN_FP32 = 100, 1000, 12
_MEMORY_TURNS = 6


@dataclass(frozen=True)
class Scoring:
    """Synthetic interviews with no labels, once the models are loaded. The rival reads a message at a time."""

    speedup: float
    per_second: float
    fp32_per_second: float
    mean_turns: float
    memory_100_gb: float  # The peak over all workers, on the first turns of each interview.
    memory_1000_gb: float


@dataclass(frozen=True)
class Answers:
    """Freshly generated answers, against one `generate` call for each."""

    speedup: float
    per_second: float


def scoring(weights: Path | None = None) -> Scoring:
    corpus = Corpus(SynthSettings("personas", monologues=0, weights=weights), _FEW, load_cast())
    transcripts = [[Turn(turn.speaker, turn.text) for turn in each.turns] for each in corpus.dialogues()]
    finished = _score(transcripts, weights).line_seconds
    ours = (len(finished) - 1) / (finished[-1] - finished[0])

    models, seconds = Models(weights or SHIPPED, "cpu"), []
    for turns in transcripts[: 1 + _IN_FP32]:
        start = time.perf_counter()
        score_transcript(models, Dialogue("fp32", tuple(turns)))
        seconds.append(time.perf_counter() - start)
    lengths = [len(turns) for turns in transcripts]
    # The first warms up, and the rest stand for the whole corpus by their turns.
    theirs = sum(lengths[1 : 1 + _IN_FP32]) / sum(seconds[1:]) / float(np.mean(lengths))

    # Numbered, so that whatever is kept of each text would show.
    starts = [
        [Turn(turn.speaker, turn.text + f" ({number})" * (turn.speaker == "user")) for turn in turns[:_MEMORY_TURNS]]
        for number, turns in enumerate(islice(cycle(transcripts), _MANY))
    ]
    few, many = (_score(starts[:count], weights).peak_gb for count in (_FEW, _MANY))
    return Scoring(ours / theirs, ours, theirs, float(np.mean(lengths)), few, many)


def _score(transcripts: Sequence[Sequence[Turn]], weights: Path | None) -> Watched:
    print(f"scoring {len(transcripts):,} transcripts", file=sys.stderr)
    lines = (json.dumps(Dialogue(str(number), tuple(turns)).to_dict()) for number, turns in enumerate(transcripts))
    with TemporaryDirectory() as folder:
        file = Path(folder) / "transcripts.jsonl"
        file.write_text("\n".join(lines), encoding="utf-8")
        return watch(*command("score", weights), "--json", str(file))


def answers(weights: Path | None = None) -> Answers:
    checkpoint, rng, cast = Checkpoint.find(weights or SHIPPED, "generator"), np.random.default_rng(0), load_cast()
    bank, generator = PhraseBank(checkpoint.settings["phrases"]), Generator(checkpoint)
    utterances = []
    for name in islice(cycle(cast.personas), _PEOPLE):
        character = Character(cast, name, {item: int(rng.integers(4)) for item in phq8.ITEMS}, bank, rng)
        utterances += [part for item in phq8.ITEMS for part in character.answer(item) if part.act == "answer"]
    start = time.perf_counter()
    generator.write(utterances, rng)
    ours = len(utterances) / (time.perf_counter() - start)

    model, seconds = merged("generator", checkpoint), []
    for utterance in utterances[:: len(utterances) // _ONE_BY_ONE]:
        start, ids = time.perf_counter(), torch.tensor([prompt_ids(utterance)])
        model.generate(ids, do_sample=True, temperature=TEMPERATURE, top_k=0, max_new_tokens=MAX_TOKENS)
        seconds.append(time.perf_counter() - start)
    return Answers(ours * float(np.mean(seconds[1:])), ours)  # The first call warms up.

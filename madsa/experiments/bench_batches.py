"""The generator against calling `generate` once for each answer, and the graph's share of a turn."""

import time
from itertools import cycle, islice
from statistics import median

import numpy as np
import torch

from madsa import phq8
from madsa.agent.screener import Screener
from madsa.backbone.adapters import merged_t5
from madsa.backbone.checkpoint import Checkpoint
from madsa.backbone.generator import MAX_TOKENS, TEMPERATURE, Generator, prompt_ids
from madsa.data_synth.character import Character
from madsa.data_synth.personas import load_cast
from madsa.data_synth.phrases import PhraseBank
from madsa.graph.live import LiveGraph
from madsa.graph.peus import find_peus
from madsa.graph.session import Node, readings_of

_PEOPLE, _ONE_BY_ONE = 150, 24
_LATE_TURN = 200


def answers_per_second(screener: Screener) -> tuple[float, float]:
    """Ours, and the same weights in fp32 through `transformers`, on the same kind of prompts."""
    checkpoint, rng, cast = Checkpoint.find(screener.models.folder, "generator"), np.random.default_rng(0), load_cast()
    bank, generator = PhraseBank(checkpoint.settings["phrases"]), Generator(checkpoint)
    utterances = []
    for name in islice(cycle(cast.personas), _PEOPLE):
        character = Character(cast, name, {item: int(rng.integers(4)) for item in phq8.ITEMS}, bank, rng)
        utterances += [part for item in phq8.ITEMS for part in character.answer(item) if part.act == "answer"]
    start = time.perf_counter()
    generator.write(utterances, rng)
    ours = len(utterances) / (time.perf_counter() - start)

    model, seconds = merged_t5("generator", checkpoint), []
    for utterance in utterances[:: len(utterances) // _ONE_BY_ONE]:
        start, ids = time.perf_counter(), torch.tensor([prompt_ids(utterance)])
        model.generate(ids, do_sample=True, temperature=TEMPERATURE, top_k=0, max_new_tokens=MAX_TOKENS)
        seconds.append(time.perf_counter() - start)
    return ours, 1 / float(np.mean(seconds[1:]))  # The first call warms up.


def late_graph_seconds(screener: Screener, messages: list[str]) -> float:
    """Adding a message to a graph of 200: its embedding and PEUs, and the ensemble's signal."""
    models, seconds = screener.models, []
    graph, read = LiveGraph(models.psygat), [models.reader.read("chat", message) for message in messages]
    for message in islice(cycle(read), _LATE_TURN + 10):
        start = time.perf_counter()
        graph.append(Node(models.sentences.embed([message.text])[0], find_peus(message), readings_of(message)))
        graph.signal()
        seconds.append(time.perf_counter() - start)
    return median(seconds[-20:])

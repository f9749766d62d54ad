"""The corpus that the arguments of `madsa synth induce` or `personas` describe."""

from argparse import Namespace
from dataclasses import replace
from itertools import islice, pairwise
from pathlib import Path

from madsa.backbone.checkpoint import weights_folder
from madsa.corpora.files import read_dialogue_paths
from madsa.corpora.sources import read_sources
from madsa.data_synth.corpus import Corpus
from madsa.data_synth.llm import LlmSettings
from madsa.data_synth.personas import load_cast
from madsa.data_synth.plugins import Plugins
from madsa.data_synth.profiles import parse_balance
from madsa.data_synth.synthesiser import SynthSettings
from madsa.errors import InputError
from madsa.names import PARTS
from madsa.parallel import core_count

_EXAMPLES, _EXAMPLE_CHARS = 6, 300


def workers_of(options: Namespace) -> int:
    """Each holds about 1 GB, and its own copy of any local language model."""
    is_local = options.job == "personas" and options.model and not options.endpoint
    return (1 if is_local else min(core_count(), 8)) if options.workers is None else options.workers


def corpus_of(options: Namespace, workers: int) -> Corpus:
    cast = load_cast(options.personas, options.only, options.split)
    weights = options.weights and weights_folder(options.weights).resolve()
    settings = SynthSettings(options.job, options.seed, parse_balance(options.balance), weights=weights)
    if options.job == "induce":
        sources = read_sources(options.source)
        return Corpus(replace(settings, rule=options.rule), options.n, cast, sources.dialogues, sources.licence)
    if not 0 <= options.monologues <= 1:
        raise InputError("--monologues must be a share from 0 to 1")
    plugins = Plugins(*(getattr(options, part) for part in PARTS))
    chat = plugins if options.chat or plugins != Plugins() else None
    corpus = Corpus(
        replace(settings, monologues=options.monologues, chat=chat, llm=_llm(options, workers)), options.n, cast
    )
    return replace(corpus, licence=f"{corpus.licence}; and the terms of {options.model}") if options.model else corpus


def _llm(options: Namespace, workers: int) -> LlmSettings | None:
    if options.model is None:
        if options.endpoint or options.examples or options.rpm:
            raise InputError("--endpoint, --examples and --rpm need --model")
        return None
    if options.endpoint and not options.endpoint.startswith(("http://", "https://")):
        raise InputError("--endpoint must be an address such as http://127.0.0.1:8080/v1")
    if options.rpm is not None and (not options.rpm > 0 or options.ray):
        raise InputError("--rpm must be above 0, and cannot be kept across a Ray cluster")
    examples = _examples(options.examples) if options.examples else ()
    return LlmSettings(options.model, options.endpoint, examples, 60 * workers / options.rpm if options.rpm else 0)


def _examples(path: Path) -> tuple[tuple[str, str], ...]:
    exchanges = (
        (asked.text[-_EXAMPLE_CHARS:], said.text[:_EXAMPLE_CHARS])
        for dialogue in read_dialogue_paths([path])
        for asked, said in pairwise(dialogue.turns)
        if (asked.speaker, said.speaker) == ("agent", "user")
    )
    if examples := tuple(islice(exchanges, _EXAMPLES)):
        return examples
    raise InputError(f"{path}: has no agent's turn with a user's reply")

"""The corpus that the arguments of `madsa synth induce` or `personas` describe."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, pairwise

from madsa.backbone.checkpoint import weights_folder
from madsa.cli.corpus import dialogues_of, read_options
from madsa.corpora import licence
from madsa.corpora.sources import read_sources
from madsa.data_synth.corpus import Corpus
from madsa.data_synth.llm import LlmSettings
from madsa.data_synth.personas import load_cast
from madsa.data_synth.plugins import Plugins
from madsa.data_synth.profiles import parse_balance
from madsa.data_synth.synthesiser import SynthSettings
from madsa.dialogue import Dialogue
from madsa.errors import InputError
from madsa.names import PARTS
from madsa.parallel import core_count

_EXAMPLES, _EXAMPLE_CHARS = 6, 300
_DERIVED = "Derived from licensed text, whose terms hold for it too"


def workers_of(options: Namespace) -> int:
    """Each holds about 1 GB, and its own copy of any local language model."""
    is_local = options.job == "personas" and options.model and not options.endpoint
    return (1 if is_local else min(core_count(), 8)) if options.workers is None else options.workers


def corpus_of(options: Namespace, workers: int) -> tuple[Corpus, bool]:
    """The corpus, and whether it derives from licensed text."""
    corpus, shown = _corpus(options, workers)
    endpoint = getattr(options, "endpoint", None)
    if options.ray or (endpoint and not licence.is_this_machine(endpoint)):
        shown = list(
            licence.kept_here(shown, "the Ray cluster" if options.ray else "the endpoint", options.send_licensed)
        )
    if any(map(licence.is_licensed, shown)):
        return replace(corpus, licence=f"{_DERIVED}. {corpus.licence}"), True
    return corpus, False


def _corpus(options: Namespace, workers: int) -> tuple[Corpus, Sequence[Dialogue]]:
    """With the outside dialogues that it draws on."""
    cast = load_cast(options.personas, options.only, options.split)
    weights = options.weights and weights_folder(options.weights).resolve()
    settings = SynthSettings(options.job, options.seed, parse_balance(options.balance), weights=weights)
    if options.job == "induce":
        sources = read_sources(options.source, read_options(options, translate=True, ignore=(options.out.resolve(),)))
        settings = replace(settings, rule=options.rule)
        return Corpus(settings, options.n, cast, sources.dialogues, sources.licence), sources.dialogues
    if not 0 <= options.monologues <= 1:
        raise InputError("--monologues must be a share from 0 to 1")
    plugins = Plugins(*(getattr(options, part) for part in PARTS))
    chat = plugins if options.chat or plugins != Plugins() else None
    llm, examples = _llm(options, workers), _examples(options) if options.examples else []
    llm = llm and replace(llm, examples=tuple(exchange for exchange, _ in examples))
    corpus = Corpus(replace(settings, monologues=options.monologues, chat=chat, llm=llm), options.n, cast)
    terms = f"{corpus.licence}; and the terms of {options.model}" if options.model else corpus.licence
    return replace(corpus, licence=terms), [dialogue for _, dialogue in examples]


def _llm(options: Namespace, workers: int) -> LlmSettings | None:
    if options.model is None:
        if options.endpoint or options.examples or options.rpm:
            raise InputError("--endpoint, --examples and --rpm need --model")
        return None
    if options.endpoint and not options.endpoint.startswith(("http://", "https://")):
        raise InputError("--endpoint must be an address such as http://127.0.0.1:8080/v1")
    if options.rpm is not None and (not options.rpm > 0 or options.ray):
        raise InputError("--rpm must be above 0, and cannot be kept across a Ray cluster")
    return LlmSettings(options.model, options.endpoint, (), 60 * workers / options.rpm if options.rpm else 0)


def _examples(options: Namespace) -> list[tuple[tuple[str, str], Dialogue]]:
    """The first few questions and replies, each with its dialogue."""
    exchanges = (
        ((asked.text[-_EXAMPLE_CHARS:], said.text[:_EXAMPLE_CHARS]), dialogue)
        for dialogue in dialogues_of(options, [options.examples])
        for asked, said in pairwise(dialogue.turns)
        if (asked.speaker, said.speaker) == ("agent", "user")
    )
    if examples := list(islice(exchanges, _EXAMPLES)):
        return examples
    raise InputError(f"{options.examples}: has no agent's turn with a user's reply")

"""Every command's arguments."""

from argparse import ArgumentParser
from importlib.metadata import version
from pathlib import Path
from typing import Any

from madsa.names import MODELS, PARTS

_FIGURES = {
    "answers": "reading free-text answers, overall and by writing style",
    "risk": "risk found, and false alarms",
    "emotion": "negative against positive, on EmpatheticDialogues",
    "intents": "recognising requests",
    "peus": "tagging PEUs",
    "estimates": "the estimated total and the signal, on real essays",
    "psygat": "PsyGAT on unseen personas, beside mean pooling",
    "causes": "ranking causes on RECCON, beside position alone",
}


def build_parser() -> ArgumentParser:
    parser = ArgumentParser("madsa", description="A private PHQ-8 check-in, and the tools behind it.")
    parser.add_argument("--version", action="version", version=f"madsa {version('madsa')}")
    commands = parser.add_subparsers(dest="command", required=True)

    chat = _command(commands, "chat", "talk, in a browser or in the terminal", "weights")
    chat.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    chat.add_argument("--port", type=int, default=7860, help="0 picks a free one (default: %(default)s)")
    chat.add_argument("--terminal", action="store_true", help="talk here, with no browser")
    chat.add_argument("--country", metavar="CODE", help="whose help lines the terminal chat gives, such as GB")
    chat.add_argument("--research", action="store_true", help="show the estimates live")

    score = _command(commands, "score", "write a report for each dialogue", "weights", "json", "workers")
    score.add_argument("paths", type=Path, nargs="+", metavar="PATH", help="a dialogue file, or a folder of them")
    score.add_argument("--graph", type=Path, metavar="DIR", help="also write each graph, as a page and as GraphML")
    score.add_argument("--own-peus", action="store_true", help="use the turns' own `peus` in place of the tagger")

    _add_synth(_command(commands, "synth", "generate labelled dialogues").add_subparsers(dest="job", required=True))

    train = _command(commands, "train", "train one model, or all in order; finished work is skipped", "data")
    train.add_argument("model", choices=(*MODELS, "all"))
    train.add_argument("--out", type=Path, required=True, metavar="DIR", help="the folder of weights to write")
    train.add_argument("--config", type=Path, metavar="FILE", help="YAML settings that differ from the defaults")
    train.add_argument("--force", action="store_true", help="train even if nothing has changed")

    _add_eval(_command(commands, "eval", "measure the models on held-out text", "weights", "data", "json"))

    bench = _command(commands, "bench", "time madsa against bare transformers", "weights", "json")
    bench.add_argument("--rounds", type=int, default=2, help="passes over the conversations (default: %(default)s)")
    return parser


def _add_synth(jobs: Any) -> None:
    induce = _command(jobs, "induce", "insert PHQ-8 questions in everyday dialogues", "weights", "workers")
    personas = _command(jobs, "personas", "whole interviews with personas", "weights", "workers", "parts")
    for job, balance in ((induce, "population"), (personas, "0.5")):
        job.add_argument("-n", type=int, default=1000, help="how many dialogues (default: %(default)s)")
        job.add_argument("--seed", type=int, default=0, help="(default: %(default)s)")
        job.add_argument("--out", type=Path, required=True, metavar="FILE", help="a .jsonl or .parquet file")
        job.add_argument(
            "--balance",
            default=balance,
            help="population, even, the share with a total of 10 or more, or five band shares (default: %(default)s)",
        )
        job.add_argument("--split", choices=("train", "dev", "test"), help="make this split alone")
        job.add_argument("--personas", type=Path, nargs="+", default=(), metavar="FILE", help="YAML with more personas")
        job.add_argument("--only", nargs="+", default=(), metavar="NAME", help="use these personas alone")
    induce.add_argument(
        "--source",
        type=Path,
        metavar="PATH",
        help="DailyDialog, EmpatheticDialogues or a dialogue file (default: fetch EmpatheticDialogues)",
    )
    induce.add_argument(
        "--rule",
        choices=("blind", "full", "paper"),
        default="blind",
        help="ask items drawn whatever the scores (the default), all eight, or only those that equation 2 picks",
    )
    personas.add_argument("--monologues", type=float, default=0.2, metavar="SHARE", help="(default: %(default)s)")
    personas.add_argument("--chat", action="store_true", help="let the chat interview them; any own part implies it")
    llm = personas.add_argument_group("a language model as the personas' voice")
    llm.add_argument("--model", help="the endpoint's model or, with no endpoint, a local instruct model")
    llm.add_argument("--endpoint", metavar="URL", help="an OpenAI-compatible API; any key comes from MADSA_API_KEY")
    llm.add_argument("--examples", type=Path, metavar="FILE", help="a dialogue file to show the model, for its tone")
    llm.add_argument("--rpm", type=float, metavar="N", help="the most requests a minute, over all workers")

    sheet = _command(jobs, "sheet", "export a sample for blind rating")
    sheet.add_argument("corpus", type=Path)
    sheet.add_argument("--out", type=Path, required=True, metavar="FILE", help="a new CSV file")
    sheet.add_argument("-n", type=int, default=50, help="how many rows (default: %(default)s)")
    sheet.add_argument("--seed", type=int, default=0, help="(default: %(default)s)")
    sheet.add_argument("--answers", action="store_true", help="a row for each answer, not each dialogue")
    agreement = _command(jobs, "agreement", "read rated sheets back", "weights", "json")
    agreement.add_argument("corpus", type=Path)
    agreement.add_argument("sheets", type=Path, nargs="+", help="one for each rater")


def _add_eval(evaluate: ArgumentParser) -> None:
    evaluate.add_argument(
        "figures",
        choices=(*_FIGURES, "interviews", "replies", "scores"),
        metavar="FIGURES",
        help="; ".join(f"{name}: {job}" for name, job in _FIGURES.items())
        + "; or interviews, replies or scores, below",
    )
    evaluate.add_argument("--split", choices=("test", "dev"), default="test", help="(default: %(default)s)")
    interviews = evaluate.add_argument_group("interviews")
    interviews.add_argument("-n", type=int, default=200, help="how many simulated people (default: %(default)s)")
    _add_parts(interviews)
    replies = evaluate.add_argument_group("replies")
    replies.add_argument("--refs", type=Path, metavar="FILE", help="reference replies for BLEU, one a line")
    replies.add_argument("--hyps", type=Path, metavar="FILE", help="the replies to score against them")
    replies.add_argument("--sheet", type=Path, metavar="FILE", help="write the agent's replies to ESConv, to be rated")
    replies.add_argument("--rated", type=Path, metavar="FILE", help="read a rated sheet back")
    scores = evaluate.add_argument_group("scores")
    scores.add_argument("--gold", type=Path, metavar="FILE", help="a dialogue file, `score` output, or CSV")
    scores.add_argument("--pred", type=Path, metavar="FILE", help="predictions, in any of those forms")
    scores.add_argument("--field", choices=("score", "estimate"), default="score", help="of `score` output in --pred")
    scores.add_argument("--evidenced", action="store_true", help="count only the items that the words settle")


def _add_parts(group: Any) -> None:
    for part in PARTS:
        group.add_argument(f"--{part}", metavar="FILE.py:NAME", help=f"your own {part}")


def _command(commands: Any, name: str, summary: str, *shared: str) -> ArgumentParser:
    sub = commands.add_parser(name, help=summary, description=summary)
    if "weights" in shared:
        sub.add_argument("--weights", type=Path, metavar="DIR", help="a folder written by `madsa train`")
    if "data" in shared:
        sub.add_argument("--data", type=Path, metavar="DIR", help="the folder of public corpora")
        sub.add_argument("--text", type=Path, metavar="DIR", help="written text (default: the checkout's data/)")
    if "json" in shared:
        sub.add_argument("--json", action="store_true", help="print JSON")
    if "workers" in shared:
        sub.add_argument("--workers", type=int, metavar="N", help="processes, of one core each")
        sub.add_argument("--ray", metavar="ADDRESS", help="run on this Ray cluster")
    if "parts" in shared:
        _add_parts(sub.add_argument_group("your own parts"))
    return sub

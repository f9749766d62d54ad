"""The arguments of `madsa eval`."""

from pathlib import Path
from typing import Any

from madsa.cli.arguments.shared import add_parts, command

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


def add(commands: Any) -> None:
    evaluate = command(commands, "eval", "measure the models on held-out text", "weights", "data", "json")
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
    add_parts(interviews)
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

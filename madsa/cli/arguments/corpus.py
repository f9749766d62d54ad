"""The arguments of every command that reads a corpus."""

from argparse import ArgumentParser

_LICENCE_FLAGS = {
    "quote": "let the output quote licensed text",
    "send": "let licensed text go to a Ray cluster or to another host",
}


def add_corpus_options(parser: ArgumentParser) -> None:
    reading = parser.add_argument_group("reading transcripts and corpora")
    reading.add_argument(
        "--participant",
        action="append",
        default=[],
        metavar="NAME",
        help="the participant's name in the files, or ID=NAME in one; where no speaker is named, all or answers",
    )
    reading.add_argument("--interviewer", action="append", default=[], metavar="NAME", help="or say who is not")
    reading.add_argument(
        "--task", choices=("freeform", "northwind", "interview", "reading"), help="one task of AVEC 2014 or ANDROIDS"
    )
    reading.add_argument("--licensed", action="store_true", help="guard this text as that of a licensed corpus")
    speech = parser.add_argument_group("recordings")
    speech.add_argument(
        "--whisper", default="base", metavar="MODEL", help="tiny, base (the default), small or a folder"
    )
    speech.add_argument("--language", metavar="CODE", help="such as en (default: the corpus's, or as detected)")
    speech.add_argument("--translate", action="store_true", help="have Whisper write English")
    speech.add_argument("--gaps", action="store_true", help="transcribe E-DAIC's interviewer, between the rows")
    speech.add_argument("--no-transcribe", dest="transcribe", action="store_false", help="take labels and times alone")


def add_licence_options(parser: ArgumentParser, *kinds: str) -> None:
    for kind in kinds:
        parser.add_argument(f"--{kind}-licensed", action="store_true", help=_LICENCE_FLAGS[kind])

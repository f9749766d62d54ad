"""What the benchmark's people say."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle
from pathlib import Path

import yaml

from madsa.agent.content import script

PEOPLE = yaml.safe_load(Path(__file__).with_name("conversations.yaml").read_text(encoding="utf-8"))


def check_in(talk: Sequence[str], open_question: Callable[[], str | None]) -> Iterator[str]:
    """The talk and then a whole check-in. Send each message before taking the next."""
    yield from (*talk, script.COMMANDS["start"])
    answers = cycle(PEOPLE["answers"])
    while question := open_question():
        yield next(answers) if question in script.SCORED_QUESTIONS else "No"

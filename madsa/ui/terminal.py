"""The chat in a terminal."""

import shutil
import textwrap

from madsa.agent.chat import Chat


def converse(chat: Chat) -> None:
    """Talk until the input ends."""
    _show(chat.opening)
    while True:
        try:
            message = input("> ")
        except EOFError:
            return
        turn = chat.send(message)
        _show(turn.reply + (f"\n({' / '.join(turn.options)})" if turn.options else ""))


def _show(text: str) -> None:
    width = min(shutil.get_terminal_size().columns, 100)
    print("", *(textwrap.fill(line, width) for line in text.split("\n")), "", sep="\n", flush=True)

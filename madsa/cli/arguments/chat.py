"""The arguments of `madsa chat`."""

from typing import Any

from madsa.cli.arguments.shared import command


def add(commands: Any) -> None:
    chat = command(commands, "chat", "talk, in a browser or in the terminal", "weights")
    chat.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    chat.add_argument("--port", type=int, default=7860, help="0 picks a free one (default: %(default)s)")
    chat.add_argument("--terminal", action="store_true", help="talk here, with no browser")
    chat.add_argument("--country", metavar="CODE", help="whose help lines the terminal chat gives, such as GB")
    chat.add_argument("--research", action="store_true", help="show the estimates live")

"""`madsa chat`"""

import os
import socket
from argparse import Namespace

import madsa
from madsa.errors import InputError


def run(options: Namespace) -> None:
    if options.terminal:
        from madsa.ui.terminal import converse

        converse(madsa.load(options.weights).chat(country=options.country))
        return

    with _listen(options.host, options.port) as listener:  # First, so that a busy port is reported at once.
        from madsa.ui.server import create_app, serve

        screener = madsa.load(options.weights)
        screener.chat().send("I had a long day.")  # Loads the speaker and warms every model up.
        app = create_app(screener, research=options.research)
        host = f"[{options.host}]" if ":" in options.host else options.host
        print(f"madsa is ready at http://{host}:{listener.getsockname()[1]} (Ctrl+C stops it)", flush=True)
        serve(app, listener)


def _listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise InputError("--port must be from 0 to 65535")
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "unknown address"
        raise InputError(f"cannot listen on {host} port {port}: {cause}; choose another --port or --host") from None

"""A job's process. Settings come on standard input, and progress leaves on standard output."""

import io
import json
import logging
import os
import pickle
import re
import shutil
import sys
import threading
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any

from madsa.errors import InputError, MadsaError
from madsa.ui.gradio.research.settings import Generation

_NICENESS = 5  # The chat comes first.
_CACHES = ("MADSA_CACHE", "HF_HOME", "HF_HUB_CACHE")  # They may be relative to the server's working folder.
_FOLDERS = re.compile(r"(?<![^\s('\"])/(?:[^/:]+/)+")  # Of an absolute path.
_server = os.fdopen(os.dup(1), "w")


class _Notes(io.TextIOBase):
    """Sends each line that is printed."""

    _unfinished = ""

    def write(self, text: str) -> int:
        *lines, self._unfinished = (self._unfinished + text).split("\n")
        for line in filter(str.strip, lines):
            _send(note=line.removeprefix("madsa: "))
        return len(text)


def main(folder: Path) -> None:
    os.nice(_NICENESS)
    os.dup2(2, 1)  # What native code prints is no message.
    logging.disable()
    for name in filter(os.getenv, _CACHES):
        os.environ[name] = str(Path(os.environ[name]).expanduser().absolute())
    # Files are then named in messages as the user named them.
    (files := folder / "files").mkdir()
    os.chdir(files)
    try:
        settings = pickle.load(sys.stdin.buffer)
        threading.Thread(target=_follow_server, args=[folder], daemon=True).start()
        with redirect_stdout(notes := _Notes()), redirect_stderr(notes):
            if isinstance(settings, Generation):
                from madsa.ui.gradio.research.generate import generate

                generate(settings, _send)
            else:
                from madsa.ui.gradio.research.evaluate import evaluate

                evaluate(settings, _send)
    except Exception as error:
        _send(error=_one_line(error))
    finally:
        _leave(folder)


def _send(**fields: Any) -> None:
    print(json.dumps(fields), file=_server, flush=True)


def _one_line(error: Exception) -> str:
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, MadsaError):
        return _FOLDERS.sub("", str(error))
    if isinstance(error, OSError) and error.strerror:
        return f"{Path(str(error.filename or 'a file')).name}: {error.strerror}"
    return f"The job failed with {type(error).__name__}. The command shows the details."  # They could quote a person.


def _follow_server(folder: Path) -> None:
    """A server that is killed cannot clean up."""
    os.read(sys.stdin.fileno(), 1)
    _leave(folder)


def _leave(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""The chat in a terminal."""

import shutil
import textwrap
from pathlib import Path

from madsa import phq8
from madsa.agent.chat import Chat
from madsa.agent.content import script
from madsa.agent.policy.commands import commands
from madsa.assessment.confirmed import MAX_NAME_CHARS, quotes_of, risk_quotes_of
from madsa.assessment.exports import FORMATS

_SAVE = "/save"


def converse(chat: Chat) -> None:
    """Talk until the input ends."""
    _show(chat.opening)
    try:
        while True:
            message, had_summary = input("> "), chat.state.summarised
            if message.strip().lower() == _SAVE:
                _save(chat)
                continue
            turn = chat.send(message)
            ways_out = commands(chat.state) if chat.state.risk.in_danger else ()
            options = [script.ACCEPT] * (turn.proposed is not None) + [*turn.options, *ways_out]
            _show(turn.reply + (f"\n({' / '.join(options)})" if options else ""))
            if chat.state.summarised and not had_summary:
                _show(f"Type {_SAVE} to keep your answers in a file.")
    except EOFError:
        return


def _save(chat: Chat) -> None:
    report = chat.report()
    answers = {
        key: "Not answered" if each.score is None else phq8.OPTIONS[each.score] for key, each in report.items.items()
    }
    _show("\n".join(f"{phq8.NAMES[key]}: {answer}" for key, answer in answers.items()))
    if not _agrees("Are these answers right?"):
        _show("Nothing was saved. You can ask to change an answer.")
        return
    dropped = [key for key, quote in quotes_of(report).items() if not _agrees(f'Include your words, "{quote}"?')]
    about_risk = " and ".join(f'"{each.quote}"' for each in risk_quotes_of(report))
    dropped += ["risk"] * bool(about_risk and not _agrees(f"Include what you said about safety, {about_risk}?"))
    confirmed = chat.confirm(input("Name (optional): ")[:MAX_NAME_CHARS], dropped)
    form = FORMATS.get(input(f"Format ({', '.join(FORMATS)}; Enter for html): ").strip().lower(), FORMATS["html"])
    path = Path(
        input(f"File (Enter for {form.file_name(confirmed)}): ").strip() or form.file_name(confirmed)
    ).expanduser()
    try:
        path.touch(0o600, exist_ok=False)
        path.write_text(form.write(confirmed), encoding="utf-8")
        _show(f"Saved as {path}.")
    except OSError as error:
        _show(f"Nothing was saved: {error.strerror}. Type {_SAVE} to try again.")


def _agrees(question: str) -> bool:
    return input(f"{question} (y/n) ").strip().lower() in ("y", "yes")


def _show(text: str) -> None:
    width = min(shutil.get_terminal_size().columns, 100)
    lines = ("".join(filter(str.isprintable, line)) for line in text.split("\n"))  # A reply can quote the person.
    print("", *(textwrap.fill(line, width) for line in lines), "", sep="\n", flush=True)

import pytest

import madsa
from madsa.cli.main import main


@pytest.fixture
def run(screener, monkeypatch, capsys):
    """A command in this process, on the models that are already loaded: its status, output and errors."""
    monkeypatch.setattr(madsa, "load", lambda folder: screener)

    def run(*arguments):
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run

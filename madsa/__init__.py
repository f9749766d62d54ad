"""madsa: a private chat that listens, leads into the PHQ-8 and scores answers given in people's own words."""

from pathlib import Path
from typing import TYPE_CHECKING

from madsa.dialogue import Dialogue, Turn
from madsa.errors import InputError, MadsaError, ModelError

if TYPE_CHECKING:
    from madsa.agent.screener import Screener

__all__ = ["Dialogue", "InputError", "MadsaError", "ModelError", "Turn", "load"]


def load(folder: str | Path | None = None) -> "Screener":
    """A screener on the shipped weights, or on a folder written by `madsa train`."""
    from madsa.agent.screener import Screener  # Importing torch takes seconds.

    return Screener(folder)

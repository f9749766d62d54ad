"""Personas (PsyGAT 3.1.2 and 3.4): a background, a symptom pattern and a way of talking, from YAML."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from madsa import phq8
from madsa.errors import InputError
from madsa.settings import read_yaml

Chance = Annotated[float, Field(ge=0, le=1)]
Count = Annotated[int, Field(ge=0, le=20)]
Phrase = Annotated[str, Field(pattern=r"\w", max_length=200)]


@dataclass(frozen=True)
class Manner:
    """A way of talking. `personas.yaml` explains the fields."""

    length: Literal["short", "medium", "long"] = "medium"
    volunteers: tuple[Count, Count] = (1, 3)
    digresses: Chance = 0
    masks: Chance = 0
    vague: Chance = 0
    refuses: Chance = 0


@dataclass(frozen=True)
class Persona:
    background: str
    manner: str = "open"
    style: Literal["plain", "casual", "formal", "hedging"] = "plain"
    split: Literal["train", "dev", "test"] = "train"
    prominent: tuple[str, ...] = ()
    events: Mapping[Phrase, Phrase] = field(default_factory=dict)  # What it is later called, and how it is first told.
    phrases: Mapping[Literal["fact", "good", "coping", "protective"], tuple[Phrase, ...]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not set(self.prominent) <= set(phq8.ITEMS):
            raise ValueError(f"prominent items must be among {', '.join(phq8.ITEMS)}")


@dataclass(frozen=True)
class Cast:
    personas: Mapping[str, Persona] = field(default_factory=dict)
    manners: Mapping[str, Manner] = field(default_factory=dict)


def load_cast(files: Sequence[Path] = (), only: Collection[str] = (), split: str | None = None) -> Cast:
    """The shipped personas and those of `files`, where a name that is used again replaces the earlier one."""
    personas: dict[str, Persona] = {}
    manners: dict[str, Manner] = {}
    for path in (Path(__file__).with_suffix(".yaml"), *files):
        cast = read_yaml(path, Cast)
        personas, manners = {**personas, **cast.personas}, {**manners, **cast.manners}
        if unknown := [name for name, persona in cast.personas.items() if persona.manner not in manners]:
            raise InputError(f"{path}: the manner of {', '.join(unknown)} must be one of {', '.join(manners)}")
    if unknown := sorted(set(only) - set(personas)):
        raise InputError(f"no persona is called {', '.join(unknown)}; there are {', '.join(personas)}")
    chosen = {
        name: each for name, each in personas.items() if (name in only or not only) and split in (None, each.split)
    }
    return Cast(chosen, manners)

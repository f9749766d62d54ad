"""Four ways of talking, after PsyGAT 3.4."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Persona:
    name: str
    answer_words: int  # The usual length of an answer.
    statements: tuple[int, int]  # The fewest and most things that they volunteer.
    candour: float  # How far their small talk follows their mood.


PERSONAS = (
    Persona("open", answer_words=11, statements=(2, 4), candour=1.0),
    Persona("terse", answer_words=3, statements=(0, 2), candour=1.0),
    Persona("masking", answer_words=7, statements=(0, 1), candour=0.3),
    Persona("rambling", answer_words=26, statements=(2, 5), candour=1.0),
)

"""Labelled synthetic dialogues: score profiles, personas and induction."""

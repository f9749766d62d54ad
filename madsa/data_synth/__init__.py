"""Labelled synthetic dialogues: score profiles, personas, induction and whole interviews."""

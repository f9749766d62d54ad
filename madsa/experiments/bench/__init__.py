"""The parts of `madsa bench`. Each runs madsa and its rival in turn, and returns a dataclass of figures."""

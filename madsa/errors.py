"""Errors whose message is one line fit to show. None of them quotes what a person typed."""


class MadsaError(Exception):
    """A problem that the user can mend."""


class InputError(MadsaError, ValueError):
    """A file, setting or argument is not usable."""


class ModelError(MadsaError):
    """A model is missing, damaged, or does not match the one beneath it."""

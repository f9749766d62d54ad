"""Settings that users write, checked against a dataclass. All of their mistakes are reported together."""

from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from madsa.errors import InputError

Kind = TypeVar("Kind")


def read_yaml(path: Path, kind: type[Kind], over: Kind | None = None, *, as_written: bool = False) -> Kind:
    """What the file leaves unsaid, at any depth, is as in `over`.

    With `as_written`, only `kind` turns text into values, so that the telephone number 000 is not zero.
    """
    try:
        given = yaml.load(path.read_bytes(), yaml.BaseLoader if as_written else yaml.SafeLoader) or {}
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise InputError(f"{path}{f', line {mark.line + 1}' if mark else ''}: not valid YAML") from None
    return validated(_merged(over and TypeAdapter(kind).dump_python(over), given), kind, path)


def validated(given: object, kind: type[Kind], source: Path | str) -> Kind:
    """`source` says, in an error, where the values came from."""
    try:
        return TypeAdapter(kind).validate_python(given, extra="forbid")
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, each['loc'])) or 'the top level'}: {each['msg']}" for each in error.errors())
        raise InputError(f"{source}: {'; '.join(problems)}") from None


def _merged(beneath: Any, given: Any) -> Any:
    if not (isinstance(beneath, dict) and isinstance(given, dict)):
        return given
    return beneath | {key: _merged(beneath.get(key), value) for key, value in given.items()}

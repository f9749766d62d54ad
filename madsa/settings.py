"""YAML files that users write, checked against a dataclass. All of a file's mistakes are reported together."""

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
        adapter = TypeAdapter(kind)
        return adapter.validate_python(_merged(over and adapter.dump_python(over), given), extra="forbid")
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise InputError(f"{path}{f', line {mark.line + 1}' if mark else ''}: not valid YAML") from None
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, each['loc'])) or 'the top level'}: {each['msg']}" for each in error.errors())
        raise InputError(f"{path}: {'; '.join(problems)}") from None


def _merged(beneath: Any, given: Any) -> Any:
    if not (isinstance(beneath, dict) and isinstance(given, dict)):
        return given
    return beneath | {key: _merged(beneath.get(key), value) for key, value in given.items()}

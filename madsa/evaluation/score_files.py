"""Item scores and totals from a dialogue file, `madsa score`'s output, or CSV."""

import json
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from madsa import phq8
from madsa.corpora.files import read_dialogue_file
from madsa.corpora.tables import read_table
from madsa.errors import InputError

_BLANK = (None, "", "na", "n/a", "nan", "none", "null", "-")


@dataclass(frozen=True)
class Scored:
    items: Mapping[str, float | None]
    total: float | None
    evidence: Mapping[str, str]


def read_scores(path: Path, field: str = "score") -> dict[str, Scored]:
    """By id. `field` chooses between a report's scores and its estimates; the other forms have one value an item."""
    table: dict[str, Scored] = {}
    for line, row in _rows(path):
        try:
            name = str(row.get("id", "")).strip()
            if not name or name in table:
                raise InputError(f"the id {name!r} comes twice" if name else "has no id")
            table[name] = _scored(row, field)
        except InputError as error:
            raise InputError(f"{path}, line {line}: {error}") from None
        except (AttributeError, KeyError, TypeError):
            raise InputError(f"{path}, line {line}: neither a labelled dialogue nor a report") from None
    if not any(value is not None for row in table.values() for value in (*row.items.values(), row.total)):
        raise InputError(f"{path}: holds no {field}s; expected {', '.join(phq8.ITEMS)} or total")
    return table


def _rows(path: Path) -> Iterator[tuple[int, Any]]:
    if path.suffix.lower() in (".csv", ".tsv"):
        yield from read_table(path, ["id"])
    elif path.suffix.lower() == ".parquet":
        yield from enumerate((dialogue.to_dict() for dialogue in read_dialogue_file(path)), 1)
    else:
        with path.open("rb") as lines:
            for number, line in enumerate(lines, 1):
                try:
                    yield from [(number, json.loads(line))] if line.strip() else ()
                except (ValueError, RecursionError):
                    raise InputError(
                        f"{path}, line {number}: not JSON Lines in UTF-8; a table must end in .csv"
                    ) from None


def _scored(row: Mapping[str, Any], field: str) -> Scored:
    row = row.get("labels") or row
    given, total = row.get("items") or row, row.get("total")
    if "possible_range" in row:  # A report.
        given, total = {key: item[field] for key, item in given.items()}, row["total" if field == "score" else field]
    items = {item: _number(given.get(item), item, 3) for item in phq8.ITEMS}
    total = _number(total, "total", 24)
    if total is None and None not in items.values():
        total = sum(value or 0 for value in items.values())
    return Scored(items, total, row.get("evidence") or {})


def _number(value: Any, name: str, most: int) -> float | None:
    value = value.lower().replace(",", ".") if isinstance(value, str) else value
    try:
        number = None if value in _BLANK else float(value)
    except ValueError:
        number = math.nan
    if number is not None and not 0 <= number <= most:
        raise InputError(f"{name} must be a number from 0 to {most}, or blank")
    return number

"""CSV as people save it: any usual separator, any letter case, blank rows, and a title above the header."""

import csv
import io
from collections.abc import Collection, Iterator
from pathlib import Path

from madsa.errors import InputError


def read_table(path: Path, required: Collection[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row with its line number. The header is the first row that has every `required` column."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as CSV UTF-8") from None
    lines = io.StringIO(text)
    skipped, delimiter, header = _find_header(path, lines, required)
    if doubled := sorted({name for name in header if name and header.count(name) > 1}):
        raise InputError(f"{path}: more than one column is called {', '.join(doubled)}")
    rows = csv.reader(lines, delimiter=delimiter)
    try:
        for row in rows:
            cells = [cell.strip() for cell in row]
            if any(cells[len(header) :]):
                raise InputError(f"{path}, line {skipped + rows.line_num}: has more cells than the header")
            if any(cells):
                yield skipped + rows.line_num, dict(zip(header, cells + [""] * len(header), strict=False))
    except csv.Error as error:
        raise InputError(f"{path}, line {skipped + rows.line_num}: {error}") from None


def _find_header(path: Path, lines: Iterator[str], required: Collection[str]) -> tuple[int, str, list[str]]:
    for number, line in enumerate(lines, 1):
        try:
            delimiter = csv.Sniffer().sniff(line[:2000], delimiters=",;\t").delimiter
            names = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        except csv.Error:
            continue
        header = ["_".join(name.lower().replace("-", " ").split()) for name in names]
        if set(required) <= set(header):
            return number, delimiter, header
    raise InputError(f"{path}: no header row with the columns {', '.join(required)}")


def as_text(cell: str) -> str:
    """A cell that no spreadsheet will run as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell

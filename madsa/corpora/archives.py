"""The files in a folder or an archive, and in the archives inside it. Nothing is unpacked to disk."""

import io
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath
from typing import IO

from madsa.errors import InputError

MAX_MEMBER_BYTES = 200_000_000
_MAX_DEPTH = 3
_ARCHIVES = (".zip", ".tar", ".tar.gz", ".tgz")


def members(path: Path, wanted: Callable[[str], object]) -> Iterator[tuple[PurePosixPath, str]]:
    """The path and text of each file whose lower-cased name is `wanted`. macOS's metadata is passed over."""
    for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
        if file.is_file():
            with file.open("rb") as content:
                yield from _open(PurePosixPath(file.as_posix()), content, wanted, 0)


def _open(
    path: PurePosixPath, content: IO[bytes], wanted: Callable[[str], object], depth: int
) -> Iterator[tuple[PurePosixPath, str]]:
    name = path.name.lower()
    if name.startswith("._") or "__MACOSX" in path.parts:
        return
    try:
        if name.endswith(_ARCHIVES):
            if depth == _MAX_DEPTH:
                raise InputError(f"{path}: archives are nested more than {_MAX_DEPTH} deep")
            for inner, opened in _entries(name, io.BytesIO(_read(path, content)) if depth else content):
                yield from _open(path / inner.lstrip("/"), opened, wanted, depth + 1)
        elif wanted(name):
            yield path, _read(path, content).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from None
    except (zipfile.BadZipFile, tarfile.TarError, zlib.error, EOFError, RuntimeError):
        raise InputError(f"{path}: the archive is damaged, incomplete or encrypted") from None


def _entries(name: str, content: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
    if name.endswith(".zip"):
        with zipfile.ZipFile(content) as archive:
            yield from ((inner, archive.open(inner)) for inner in archive.namelist())
    else:
        with tarfile.open(fileobj=content) as bundle:
            yield from (
                (each.name, opened) for each in bundle if each.isfile() and (opened := bundle.extractfile(each))
            )


def _read(path: PurePosixPath, content: IO[bytes]) -> bytes:
    data = content.read(MAX_MEMBER_BYTES + 1)
    if len(data) > MAX_MEMBER_BYTES:
        raise InputError(f"{path}: is over the limit of {MAX_MEMBER_BYTES:,} bytes")
    return data

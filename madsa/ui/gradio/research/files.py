"""Files into a job's folder, and out of it to the browser as data. None passes through Gradio's cache."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from madsa.ui.gradio.research.settings import Upload


@dataclass(frozen=True)
class Download:
    label: str
    name: str
    content: bytes

    @property
    def url(self) -> str:
        return f"data:application/octet-stream;base64,{base64.b64encode(self.content).decode()}"


def save(uploads: Sequence[Upload], role: str) -> list[Path]:
    return [write(upload.name, base64.b64decode(upload.base64 or ""), role) for upload in uploads]


def write(name: str, content: bytes, role: str) -> Path:
    """In the working folder, or in one named after its role if a different file has its name."""
    path = Path(name)
    while path.exists() and (path.is_dir() or path.read_bytes() != content):
        path = role / path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path

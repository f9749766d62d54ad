"""What each tab asks for, and its limits. The fields are named after the commands' options."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, Field, ValidationError, field_validator, model_validator

from madsa.errors import InputError
from madsa.names import DEFAULT_BALANCE, FIELDS, RULES, SPLITS

MAX_DIALOGUES = 2000
MAX_FILES = 500
MAX_UPLOAD_BYTES = 30_000_000  # Of one job's files together.
MAX_JOB_BYTES = MAX_UPLOAD_BYTES * 4 // 3 + 1_000_000  # They travel as base64.
Kind = TypeVar("Kind", bound=BaseModel)


class Upload(BaseModel):
    name: str = Field(max_length=255, pattern=r"^[^/\\\x00]*[^/\\\x00.][^/\\\x00]*$")  # No path, and not only dots.
    size: int = Field(ge=0)
    base64: str | None = Field(None, repr=False)  # The browser reads nothing if the files are past the limit.


def _or_empty(value: Any) -> Any:
    return value or ""


Uploads = list[Upload]
Single = Annotated[Uploads, Field(max_length=1)]
Words = Annotated[str, Field(max_length=500), BeforeValidator(_or_empty)]


class Settings(BaseModel):
    split: Literal["", *SPLITS] = ""  # type: ignore[valid-type]
    participant: Words = ""  # Names, with commas between them.
    licensed: bool = False

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        uploads = [upload for _, value in self if isinstance(value, list) for upload in value]
        if len(uploads) > MAX_FILES:
            raise InputError(f"A job takes at most {MAX_FILES} files. Put them in one zip.")
        size = sum(max(upload.size, len((upload.base64 or "").rstrip("=")) * 3 // 4) for upload in uploads)
        if size > MAX_UPLOAD_BYTES:
            limit = MAX_UPLOAD_BYTES // 1_000_000
            raise InputError(f"These files are over the limit of {limit} MB in all. Zip them, or use the command.")
        if unread := [upload.name for upload in uploads if upload.base64 is None]:
            raise InputError(f"{unread[0]}: has changed or moved since it was chosen; choose it again")
        return self


class Generation(Settings):
    method: Literal[*DEFAULT_BALANCE]  # type: ignore[valid-type]
    n: int
    seed: int
    balance: Words
    personas: Uploads
    only: Words
    monologues: float
    chat: bool
    source: Single
    rule: Literal[*RULES]  # type: ignore[valid-type]

    @field_validator("n")
    @classmethod
    def _few_enough(cls, n: int) -> int:
        if not 1 <= n <= MAX_DIALOGUES:
            raise InputError(f"This tab makes from 1 to {MAX_DIALOGUES:,} dialogues. For more, use madsa synth.")
        return n

    @model_validator(mode="after")
    def _has_source(self) -> Self:
        if self.method == "induce" and not self.source:  # The command would fetch one from another host.
            raise InputError("Choose the source dialogues.")
        return self


class Evaluation(Settings):
    given: Literal["transcripts", "predictions", "replies"]
    transcripts: Uploads
    labels: Single
    predictions: Single
    references: Single
    replies: Single
    versus: Single
    field: Literal[*FIELDS]  # type: ignore[valid-type]
    task: Words
    partial: bool
    evidenced: bool
    clip: bool
    quote_licensed: bool

    @model_validator(mode="after")
    def _has_files(self) -> Self:
        gold = {"predictions": ["labels"], "replies": ["references"]}.get(self.given, ["labels"] * bool(self.versus))
        if missing := [name for name in (*gold, self.given) if not getattr(self, name)]:
            raise InputError(f"Choose the {' and the '.join(missing)}.")
        return self


def checked(kind: type[Kind], values: Mapping[str, Any]) -> Kind:
    try:
        return kind.model_validate(values)
    except ValidationError as error:  # Its own message would quote the values.
        first = error.errors()[0]
        own = first.get("ctx", {}).get("error")
        raise InputError(own or f"{first['loc'][0]}: {first['msg']}") from None


def names_in(words: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, words.split(","))))

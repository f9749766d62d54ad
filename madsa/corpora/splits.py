"""Labelled dialogues, divided for training, selection and testing so that nobody is on two sides."""

import hashlib
import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal

from pydantic import PositiveInt

from madsa import phq8
from madsa.corpora.word_budget import shortened, words_each
from madsa.dialogue import Dialogue
from madsa.errors import InputError

BDI_CUTOFF = 14  # Where the BDI-II's mild range starts.
_HELD_OUT = 0.2
_SPLIT_NAMES = dict.fromkeys(("dev", "development", "val", "valid", "validation"), "dev") | {"test": "test"}
_LEAST_OF_A_KIND = 10


@dataclass(frozen=True)
class SplitSettings:
    read: ClassVar[dict[str, Any]] = {}  # What a paper needs of `ReadOptions`.
    max_dialogues: PositiveInt | None = 2000  # A larger corpus is sampled.
    max_words: PositiveInt | None = (
        None  # By participants, in a corpus. Past it, the longest dialogues lose their ends.
    )
    class_from: Literal["total", "binary"] = "total"  # The other serves where a dialogue lacks this one.
    report_on: Literal["test", "dev"] = "test"  # With "dev", selection uses a part of the corpus's training split.


@dataclass(frozen=True)
class Splits:
    """Fit on `train`, select on `valid`, report on `test`. Each dialogue's `labels["binary"]` is its class."""

    name: str
    train: list[Dialogue]
    valid: list[Dialogue]
    test: list[Dialogue]
    notes: tuple[str, ...] = ()

    @property
    def dialogues(self) -> list[Dialogue]:
        return self.train + self.valid + self.test

    def spoken(self) -> "Splits":
        """For a model of text: less the dialogues in which the participant has no words."""
        train, valid, test = (
            [dialogue for dialogue in part if any(turn.text.strip() for turn in dialogue.user_turns)]
            for part in (self.train, self.valid, self.test)
        )
        if not train + valid + test:
            raise InputError(f"{self.name}: this model reads words, and the participants have none here")
        return replace(self, train=train, valid=valid, test=test)

    def require(self, *parts: str) -> "Splits":
        """Refuse unless each of these parts holds both classes."""
        for part in parts:
            if len({class_of(dialogue) for dialogue in getattr(self, part)}) < 2:
                raise InputError(
                    f"{self.name}: the {part} split needs dialogues of both classes, such as totals on both sides of "
                    f"{phq8.CUTOFF}; give more dialogues, from more people"
                )
        return self


def class_of(dialogue: Dialogue) -> int:
    """Of a dialogue in `Splits`."""
    return dialogue.labels["binary"]


def group_of(dialogue: Dialogue) -> str:
    """Who or what a split must not divide. E-DAIC holds DAIC-WOZ's interviews again, under the same numbers."""
    corpus = str(dialogue.extra.get("corpus") or "").replace("e-daic", "daic-woz")
    names = (dialogue.extra.get("group"), dialogue.labels.get("persona"), dialogue.id)
    return f"{corpus}/{next(name for name in names if name not in (None, ''))}"


def divide(
    name: str, dialogues: Iterable[Dialogue], settings: SplitSettings, seed: int, *, with_test: bool = True
) -> Splits:
    """By the corpus's own split where it has one. Whatever part it lacks is drawn from its training dialogues."""
    counts = Counter[str]()

    def is_heard(dialogue: Dialogue) -> bool:
        heard = bool(dialogue.user_turns or dialogue.extra.get("media"))
        counts["dialogues have no turn by the participant, and are left out"] += not heard
        return heard

    usable = filter(is_heard, labelled(name, dialogues, settings.class_from, counts))
    kept, available = _balanced_sample(usable, settings.max_dialogues, seed)
    if not kept:
        raise InputError(f"{name}: no dialogue has both turns and a label (total, items, binary or bdi)")
    notes = [f"{count:,} {what}." for what, count in counts.items() if count]
    if len(kept) < available:
        notes.append(f"The budget takes {len(kept):,} of them, drawn by the seed.")
    if settings.max_words and (most := words_each(kept, settings.max_words)):
        kept = [shortened(dialogue, most) for dialogue in kept]
        notes.append(f"Each dialogue is read up to about its participant's {most:,}th word.")
    train, valid, test = ([each for each in kept if _given_split(each) == part] for part in ("train", "dev", "test"))
    if with_test and valid and (settings.report_on == "dev" or not test):
        notes.append("Results are on the corpus's own dev split." + " Its test split is not used." * bool(test))
        valid, test = [], valid
    elif with_test and test:
        notes.append("Results are on the corpus's own test split.")
    elif with_test:
        train, test = hold_out(train, _HELD_OUT, seed)
        notes.append("Results are on a seeded fifth of the people or sources.")
    if not valid:
        train, valid = hold_out(train, _HELD_OUT, seed)
        notes.append("Selection is on a seeded fifth of the people or sources left for training.")
    return join([Splits(name, train, valid, test, tuple(notes))])


def join(corpora: Sequence[Splits]) -> Splits:
    """Several corpora as one. Someone who is in two parts stays only in the later: test, then valid, then train."""
    notes = [note if len(corpora) == 1 else f"{each.name}: {note}" for each in corpora for note in each.notes]
    parts, later, shared = {}, set[str](), 0
    for part in ("test", "valid", "train"):
        given = [dialogue for each in corpora for dialogue in getattr(each, part)]
        parts[part] = [dialogue for dialogue in given if group_of(dialogue) not in later]
        shared += len(given) - len(parts[part])
        later |= {group_of(dialogue) for dialogue in given}
    if shared:
        notes.append(f"{shared:,} dialogues are left out, as their person or source is also in a held-out part.")
    return Splits(" + ".join(each.name for each in corpora), notes=tuple(notes), **parts)


def hold_out(dialogues: Sequence[Dialogue], share: float, seed: int) -> tuple[list[Dialogue], list[Dialogue]]:
    """The rest, and whole groups that make up about `share` of each class."""
    groups: dict[str, list[int]] = defaultdict(list)
    for dialogue in dialogues:
        groups[group_of(dialogue)].append(class_of(dialogue))
    strata: dict[frozenset[int], list[str]] = defaultdict(list)
    # By hash, so that someone who is in two corpora tends to be on the same side in both.
    for group in sorted(groups, key=lambda group: _place(f"group {group}", seed)):
        strata[frozenset(groups[group])].append(group)
    held: set[str] = set()
    for stratum in strata.values():
        wanted = share * sum(len(groups[group]) for group in stratum)
        for group in stratum[:-1]:
            if wanted > 0:
                held.add(group)
                wanted -= len(groups[group])
    return [d for d in dialogues if group_of(d) not in held], [d for d in dialogues if group_of(d) in held]


def sample(dialogues: Iterable[Dialogue], size: int | None, seed: int) -> list[Dialogue]:
    """A shuffled sample that does not depend on the file's order, and holds no more than itself in memory."""

    def place(dialogue: Dialogue) -> bytes:
        return _place(dialogue.id, seed)

    return sorted(dialogues, key=place) if size is None else heapq.nsmallest(size, dialogues, key=place)


def _given_split(dialogue: Dialogue) -> str:
    return _SPLIT_NAMES.get(str(dialogue.extra.get("split")).strip().lower(), "train")


def _balanced_sample(dialogues: Iterable[Dialogue], size: int | None, seed: int) -> tuple[list[Dialogue], int]:
    """About `size`, with each class of each split in proportion but never lost; and how many there were."""
    kinds: dict[tuple[str, int], list[Dialogue]] = defaultdict(list)
    counts = Counter[tuple[str, int]]()
    for dialogue in dialogues:
        kind = _given_split(dialogue), class_of(dialogue)
        counts[kind] += 1
        kinds[kind].append(dialogue)
        if size and len(kinds[kind]) > 2 * (size + _LEAST_OF_A_KIND):
            kinds[kind] = sample(kinds[kind], size + _LEAST_OF_A_KIND, seed)
    wanted = {kind: size and max(_LEAST_OF_A_KIND, size * count // counts.total()) for kind, count in counts.items()}
    return sample(
        (each for kind in kinds for each in sample(kinds[kind], wanted[kind], seed)), None, seed
    ), counts.total()


def _place(name: str, seed: int) -> bytes:
    return hashlib.sha256(f"{seed}/{name}".encode(errors="replace")).digest()


def labelled(name: str, dialogues: Iterable[Dialogue], class_from: str, counts: Counter[str]) -> Iterator[Dialogue]:
    """Those that have a class, with it in `labels["binary"]`. `counts` gains where each came from."""
    for dialogue in dialogues:
        labels = _checked(name, dialogue)
        total, binary, bdi = labels.get("total"), labels.get("binary"), labels.get("bdi")
        binary = labels.get("binary_released", binary)
        if total is not None and (class_from == "total" or binary is None):
            source, positive = f"a PHQ-8 total of {phq8.CUTOFF} or more", total >= phq8.CUTOFF
        elif binary is not None:
            source, positive = "the released binary label", binary
        elif bdi is not None:
            source, positive = f"a BDI-II of {BDI_CUTOFF} or more", bdi >= BDI_CUTOFF
        else:
            counts["dialogues have no label, and are left out"] += 1
            continue
        counts[f"dialogues take their class from {source}"] += 1
        if total is not None and binary is not None and binary != (total >= phq8.CUTOFF):
            counts["released binary labels disagree with their totals"] += 1
        yield replace(dialogue, labels=labels | {"binary": int(positive)})


def _checked(name: str, dialogue: Dialogue) -> dict:
    """Its labels, with the total filled in from the items."""
    labels, place = dict(dialogue.labels), f"{name}: dialogue {dialogue.id!r}"
    items = labels.get("items") or {}
    if not isinstance(items, dict) or any(items.get(item) not in (None, 0, 1, 2, 3) for item in phq8.ITEMS):
        raise InputError(f"{place}: labels.items must give each item a score from 0 to 3, or null")
    if labels.get("binary") not in (None, 0, 1):
        raise InputError(f"{place}: labels.binary must be 0 or 1")
    for key, most in (("total", 24), ("bdi", 63)):
        value = labels.get(key)
        if value is not None and not (isinstance(value, int | float) and 0 <= value <= most):
            raise InputError(f"{place}: labels.{key} must be a number from 0 to {most}")
    return labels | ({"total": phq8.total(items)} if labels.get("total") is None else {})

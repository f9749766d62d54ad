"""The written text that is labelled with the facts that it states."""

from madsa.backbone.facts import FACTS
from madsa.corpora.library import Library
from madsa.errors import InputError

_OF_CONCERNS = ("concern", "warning")
# What each kind of row is labelled for.
_LABELS = {
    "safety": [label for label in FACTS if label not in (*_OF_CONCERNS, "stance")],
    "talk": [label for label in FACTS if label not in _OF_CONCERNS],
    "concerns": _OF_CONCERNS,
}


def stated_facts(library: Library, split: str) -> list[tuple[str, dict[str, str]]]:
    """Each message with its value for every label that its kind has."""
    messages = []
    for kind, labels in _LABELS.items():
        for row in library.written(split, kind):
            facts = {label: row.get(label) or "none" for label in labels}
            for label, value in facts.items():
                if value not in FACTS[label]:
                    raise InputError(f"{split}/{kind}/{row['author']}.jsonl: {value!r} is not a value of {label}")
            messages.append((row["text"], facts))
    return messages

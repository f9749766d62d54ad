"""The written text that is labelled with the facts that it states."""

from madsa.backbone.facts import FACTS
from madsa.corpora.library import Library
from madsa.errors import InputError


def stated_facts(library: Library, split: str) -> list[tuple[str, dict[str, str]]]:
    """Each message with its value for every label, except that `safety` rows are not labelled for stance."""
    messages = []
    for kind in ("safety", "talk"):
        for row in library.written(split, kind):
            facts = {label: row.get(label) or "none" for label in FACTS if (kind, label) != ("safety", "stance")}
            for label, value in facts.items():
                if value not in FACTS[label]:
                    raise InputError(f"{split}/{kind}/{row['author']}.jsonl: {value!r} is not a value of {label}")
            messages.append((row["text"], facts))
    return messages

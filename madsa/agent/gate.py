"""The gate that every generated reply must pass before a person sees it."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from madsa.backbone.heads import draft_text
from madsa.backbone.reader import Reader
from madsa.backbone.text import shorten, split_sentences, word_stems
from madsa.dialogue import Turn

_MESSAGE_WORDS = 70
_SAME_SENTENCE = 0.9
# The agent has no self to speak of, beyond sympathy, and talk of suicide belongs to the safety script.
_SELF = re.compile(r"\b(i(?!'m (so )?(sorry|glad))|my|(?<!telling )me|mine|myself|we|our)\b", re.I)
_SCRIPT_ONLY = re.compile(r"suicid|\bkill|overdos|self.harm", re.I)


class Gate:
    def __init__(self, reader: Reader, vocabulary: frozenset[str], threshold: float) -> None:
        self._reader, self._vocabulary, self._threshold = reader, vocabulary, threshold

    def objection(self, reply: str, history: Sequence[Turn], said: Sequence[str]) -> str | None:
        """Why a reply to `history` must not be used, or None. `said` holds the agent's earlier messages."""
        sentences = split_sentences(reply)
        if len(sentences) != 2 or not sentences[0].endswith((".", "!")) or not sentences[1].endswith("?"):
            return "form"
        reflection = sentences[0]
        if _SELF.search(reflection) or _SCRIPT_ONLY.search(reply):
            return "boundary"
        if _stutters(reflection) or _repeats(reflection, said):
            return "repeat"
        heard = word_stems(" ".join(turn.text for turn in history if turn.speaker == "user"))
        if word_stems(reflection) - heard - self._vocabulary:
            return "invented"
        return "fault" if fault_probability(self._reader, history[-1].text, reply) >= self._threshold else None


def fault_probability(reader: Reader, message: str, reply: str) -> float:
    """How likely the reader finds it that a reply has one of the faults in data/LABELS.md."""
    encoded = reader.read("draft", draft_text(shorten(message, _MESSAGE_WORDS), reply))
    return 1 - encoded.by_window("fault")[-1]["none"]


def _stutters(sentence: str) -> bool:
    words = re.findall(r"[\w']+", sentence.lower())
    triples = list(zip(words, words[1:], words[2:], strict=False))
    return len(set(triples)) < len(triples) or any(first == second for first, second, _ in triples)


def _repeats(sentence: str, said: Sequence[str]) -> bool:
    return bool(get_close_matches(sentence, [split_sentences(message)[0] for message in said], 1, _SAME_SENTENCE))

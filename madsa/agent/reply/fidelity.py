"""Whether a reflection keeps the sense of a message. Each clause must be the person's own words, in order."""

import re
from collections.abc import Collection, Sequence
from difflib import SequenceMatcher, get_close_matches
from itertools import groupby, pairwise, takewhile

from madsa.backbone.text import normalise, stems


def _set(words: str) -> frozenset[str]:
    return frozenset(stems(words.split()))


_CONTRACTED_NOT = re.compile(r"\b(ca|do|does|did|wo|ai|is|was|are|were|have|has|had|[cw]ould|should)n(?:'?t|not)\b")
_CONTRACTED_VERB = re.compile(r"'(m|re|ve|s|d|ll)\b|(?<=\bi)(m|ve)\b|(?<=\bhe)s\b|(?<=\bshe)s\b|(?<=\bthey)re\b")
_NEGATIONS = _set("not no never nothing nobody none neither barely without")
# Words that make what follows something other than a plain fact. One of a group can stand for another.
_QUALIFIERS = (
    _NEGATIONS,
    _set("if unless whether"),
    _set("wish hope want try plan need supposed"),
    _set("might may maybe perhaps probably could afraid scared worried fear thought feel felt seems"),
    _set("says said told tells claims accused"),
)
_WRITER, _LISTENER = _set("i me my mine myself we us our"), _set("you your yours yourself")
_ENDS = _set(". ? !")
_JOINS = _set(", ; and but so because cause cuz when while since though although")
_GLUE = _set("it am is are was were be been have has had do does did will a an the to of that just really very like")
_THIRD_PERSON = _set("he she they")
_ASKING = _set("what how why should would can could does is are")
_SPELLING = 0.8
_MOST_SKIPPED = 3


def distortion(reflection: str, message: str, frame: Collection[str]) -> str | None:
    """How a reflection may have changed what was said, or None. `frame` has the stems that listeners add."""
    said = _words(message)
    free = (_GLUE | _JOINS | _ENDS | _WRITER | _LISTENER | set(frame)) - _NEGATIONS
    echoed = [word if word in free else _as_spelt(word, said) for word in _words(reflection)]
    clauses = (list(words) for _, words in groupby(echoed, (_JOINS | {"that", "after"}).__contains__))
    return next(filter(None, (_changed(clause, said, free, set(echoed)) for clause in clauses)), None)


def _changed(clause: Sequence[str], said: Sequence[str], free: frozenset[str], echoed: set[str]) -> str | None:
    matcher = SequenceMatcher(None, _depersonalised(said), _depersonalised(clause), autojunk=False)
    runs = [range(a, a + size) for a, _, size in matcher.get_matching_blocks() if set(said[a : a + size]) - free]
    taken = {said[at] for run in runs for at in run}
    if set(clause) - free - taken:
        return "invented"
    if taken & _LISTENER:
        return "speaker"  # The person's "you" was the agent.
    if any(_is_asked(said, run.start) for run in runs):
        return "question"
    if runs and _takes_anothers_place(clause, said, runs[0].start):
        return "subject"
    for first, second in pairwise(runs):
        skipped = [word for word in said[first.stop : second.start] if word not in _GLUE]
        names_a_pronoun = first is runs[0] and len(first) <= 2 and _THIRD_PERSON & set(skipped[-1:])
        if not names_a_pronoun and ((_ENDS | _JOINS) & set(skipped) or len(skipped) > _MOST_SKIPPED):
            return "splice"
    scope = {word for run in runs for word in _lead_in(said, run.start)}
    return "qualifier" if any(group & scope and not group & echoed for group in _QUALIFIERS) else None


def _words(text: str) -> list[str]:
    plain = _CONTRACTED_VERB.sub("", _CONTRACTED_NOT.sub("do not", normalise(text)[0].lower()))
    # An opening "no" answers a question and negates nothing, and the stem of "hardly" would be "hard".
    return stems(re.findall(r"\w+|[.?!,;]", re.sub(r"^no\b(?! one)", "", plain).replace("hardly", "barely")))


def _as_spelt(word: str, said: Sequence[str]) -> str:
    """The person's own spelling of a word that the reflection mends."""
    return word if word in said or word in _NEGATIONS else next(iter(get_close_matches(word, said, 1, _SPELLING)), word)


def _depersonalised(words: Sequence[str]) -> list[str]:
    return ["you" if word in _WRITER | _LISTENER else word for word in words]


def _takes_anothers_place(clause: Sequence[str], said: Sequence[str], start: int) -> bool:
    """Whether "you" stands right before words that the person said of someone else."""
    before = (
        [word for word in clause[: clause.index(said[start])] if word not in _GLUE] if said[start] in clause else []
    )
    subject = [word for word in _lead_in(said, start) if word not in _GLUE][:2]
    return before[-1:] == ["you"] and bool(_THIRD_PERSON & set(subject[:1]) or subject[1:] == ["my"])


def _is_asked(words: Sequence[str], at: int) -> bool:
    """Whether a word is in a question. People often leave out the question mark."""
    start = at - len(list(takewhile(lambda word: word not in _ENDS, reversed(words[:at]))))
    ending = next((word for word in words[at:] if word in _ENDS), None)
    return ending == "?" or (words[start] in _ASKING and "not" not in words[start : start + 2])


def _lead_in(words: Sequence[str], start: int) -> list[str]:
    """The words of the same clause that come before `start`."""
    return list(takewhile(lambda word: word not in _ENDS | _JOINS, reversed(words[:start])))

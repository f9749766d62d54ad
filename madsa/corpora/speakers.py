"""Which of a transcript's speakers is the participant. Where that is unclear, the user is asked for a flag."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from madsa.corpora.options import ReadOptions
from madsa.corpora.turns import Said
from madsa.errors import InputError

_PARTICIPANTS = "participant user usr patient client seeker subject interviewee respondent human"
_INTERVIEWERS = """ellie interviewer agent assistant therapist counsellor counselor doctor dr clinician nurse supporter
sys bot chatbot ai gpt model psychologist psychiatrist physician researcher moderator facilitator q question"""
_ROLES = dict.fromkeys(_PARTICIPANTS.split(), "user") | dict.fromkeys(_INTERVIEWERS.split(), "agent")
_UNKNOWN = {"speaker_unknown": True}
_NAMES_SHOWN, _NAME_WORDS = 6, 3


def key_of(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split()).rstrip(":.")


def role_of(name: str) -> str | None:
    """The role that a name states by its first word, as "Dr Okafor" and "Participant 12" do."""
    word = re.match(r"(?:the )?([a-z']+)", key_of(name).replace("’", "'"))
    return word and _ROLES.get(word[1])


def named(flags: Sequence[str], dialogue: str) -> set[str]:
    """The names that flags give for this dialogue. Those given as `ID=NAME` outrank the rest."""
    pairs = [(key_of(where), key_of(name)) for where, _, name in (flag.rpartition("=") for flag in flags)]
    own = {name for where, name in pairs if where == key_of(dialogue)}
    return own or {name for where, name in pairs if not where}


def cast(rows: Sequence[Said], dialogue: str, place: object, options: ReadOptions) -> list[Said]:
    """The rows that have words, each as the user's or the agent's."""
    rows = [row for row in rows if row.text]
    given = named(options.participant, dialogue)
    names = {key_of(row.speaker): row.speaker for row in rows if row.speaker}
    if not names:
        return _undiarised(rows, given, place)
    counts = Counter(key_of(row.speaker) for row in rows if row.speaker)
    users = _participants(counts, given, named(options.interviewer, dialogue))
    if not users:
        # Where columns are mixed up, a "name" may be what somebody said.
        are_names = len(names) <= _NAMES_SHOWN and all(len(name.split()) <= _NAME_WORDS for name in names)
        choices = f"one of {', '.join(map(repr, names.values()))}" if are_names else "their name in the file"
        raise InputError(f"{place}: it is unclear who the participant is; give --participant with {choices}")
    done: list[Said] = []
    for row in rows:
        if row.speaker:
            done.append(replace(row, speaker="user" if key_of(row.speaker) in users else "agent"))
        else:  # Diarisation missed it. It answers a question, or else goes on from the last row.
            is_user = bool(done) and (done[-1].speaker == "user") != done[-1].text.endswith("?")
            done.append(replace(row, speaker="user" if is_user else "agent", extra={**row.extra, **_UNKNOWN}))
    return done


def _participants(names: Counter[str], given: set[str], interviewers: set[str]) -> set[str]:
    if chosen := given & set(names):
        return chosen
    if "all" in given:
        return set(names)
    others = {name for name in names if name not in interviewers and role_of(name) != "agent"}
    by_role = {name for name in others if role_of(name) == "user"}
    # Beside a name, a role that comes once may be a heading, as in "Subject: Week 2".
    likeliest = by_role if sum(names[name] for name in by_role) > 1 else others
    return likeliest if len(likeliest) == 1 else set()


def _undiarised(rows: Sequence[Said], given: set[str], place: object) -> list[Said]:
    """Speech with no speakers is one person's, unless a question in it is followed by what may be its answer."""
    if "answers" in given:
        rows = [sentence for row in rows for sentence in _by_question(row)]
    elif "all" not in given and "? " in " ".join(row.text for row in rows):
        raise InputError(
            f"{place}: names no speakers, and holds questions; give --participant all if one person speaks, "
            "or --participant answers if the questions are an interviewer's"
        )
    asks = [("answers" in given and row.text.endswith("?")) for row in rows]
    return [
        replace(row, speaker="agent" if is_question else "user", extra={**row.extra, **_UNKNOWN})
        for row, is_question in zip(rows, asks, strict=True)
    ]


def _by_question(row: Said) -> Iterator[Said]:
    """A segment that holds both a question and other sentences is divided, and its parts lose their times."""
    sentences = re.split(r"(?<=[.!?])\s+", row.text)
    if len({sentence.endswith("?") for sentence in sentences}) == 1:
        yield row
    else:
        yield from (Said(None, sentence) for sentence in sentences)

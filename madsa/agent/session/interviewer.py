"""Following an interviewer: which question each of the person's turns replies to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from madsa import phq8
from madsa.agent.content.script import SCORED_QUESTIONS
from madsa.agent.understanding.interpreter import symptoms_in
from madsa.backbone.reader import Reader
from madsa.backbone.text import split_sentences
from madsa.dialogue import Dialogue

_SURE, _LIKELY, _HINTED = 0.8, 0.6, 0.03
_QUESTION_SENTENCES = 3
_BACKCHANNEL_WORDS = 3
_ALTERNATIVES = re.compile(r"(?<=\w),? (?:and|or) ", re.I)
_AS_THE_FORM = re.compile(r"\b(how (often|many|difficult)|bothered)\b", re.I)


@dataclass(frozen=True)
class Prompt:
    """What came before one of the person's turns."""

    question: str | None = None
    words: str = ""  # The interviewer's own, if the reply makes sense only beside them, as after "Sleeping all right?".
    follows_up: bool = False
    runs_on: bool = False  # Nothing was asked since the person's last turn.
    also: tuple[str, ...] = ()  # The other items of a double question.


def prompts(reader: Reader, dialogue: Dialogue) -> Iterator[tuple[int, Prompt]]:
    """By the turn's index. The question is the one that the file names, or else the one that the reader finds."""
    from_chat = any(turn.asks for turn in dialogue.turns)
    items_named = any(turn.answers in SCORED_QUESTIONS for turn in dialogue.turns)
    prompt, previous, told = Prompt(), None, ""
    said: list[str] = []  # The interviewer's sentences since the last reply.
    for index, turn in enumerate(dialogue.turns):
        if turn.speaker == "user":
            prompt = _prompt_in(reader, said, previous, told) if said else prompt
            told = turn.text
            prompt = _beside_the_reply(reader, prompt, said, told) if said and not items_named else prompt
            if turn.answers or (items_named and prompt.question in SCORED_QUESTIONS):
                prompt = Prompt(turn.answers)
            yield index, replace(prompt, runs_on=prompt.runs_on and not items_named)
            prompt, previous, said = Prompt(runs_on=True), prompt.question or (previous if prompt.runs_on else None), []
        elif from_chat:
            prompt = Prompt(None if "proposes" in turn.extra else turn.asks)
        else:
            said += split_sentences(turn.text)


def _prompt_in(reader: Reader, sentences: Sequence[str], previous: str | None, told: str) -> Prompt:
    """A remark about the person can sound like an item, so the questions are first read without the rest.

    With no question, only the last sentence counts.
    A follow-up is about the `previous` question or, after an open one, the item that the person `told` of.
    """
    questions, prompt = [sentence for sentence in sentences if "?" in sentence], Prompt()
    parts = (questions, sentences) if questions else (sentences[-1:],)
    for words in dict.fromkeys(" ".join(part[-_QUESTION_SENTENCES:]) for part in parts):
        found, is_direct = topic_of(reader, words)
        if found == "follow_up":
            previous = previous or _only_item_in(reader, told)
            prompt = Prompt(previous, words, follows_up=True) if previous in SCORED_QUESTIONS else Prompt()
        elif found:
            return Prompt(found, "" if is_direct else words)
    is_backchannel = not questions and len(" ".join(sentences).split()) <= _BACKCHANNEL_WORDS
    return Prompt(runs_on=True) if is_backchannel and not prompt.question else prompt


def _beside_the_reply(reader: Reader, prompt: Prompt, sentences: Sequence[str], reply: str) -> Prompt:
    """The reply settles what a loose question was about, and shows when one was about two things."""
    if prompt.runs_on or prompt.question not in (None, *phq8.ITEMS) or (prompt.question and not prompt.words):
        return prompt
    questions, told = [each for each in sentences if "?" in each], symptoms_in(reader.read("chat", reply))
    if not questions and told and prompt.question not in told:
        prompt = Prompt()  # A remark is no question if they talk of other things.
    words = " ".join((questions or sentences[-1:])[-_QUESTION_SENTENCES:])
    if prompt.question is None and told and (asked := reader.read("question", words)).has("topic"):
        topics = asked.mean("topic")
        hinted = [item for item in told if topics[item] >= _HINTED]
        return Prompt(max(hinted, key=topics.__getitem__), words) if hinted else prompt
    parts = _ALTERNATIVES.split(words) if prompt.question and questions and not prompt.follows_up else []
    others = [topic_of(reader, f"{part.strip(' ?')}?")[0] for part in parts if len(parts) > 1]
    return replace(prompt, also=tuple(item for item in phq8.ITEMS if item in others and item != prompt.question))


def _only_item_in(reader: Reader, text: str) -> str | None:
    items = symptoms_in(reader.read("chat", text)) if text else ()
    return items[0] if len(items) == 1 else None


def topic_of(reader: Reader, words: str) -> tuple[str | None, bool]:
    """What the words ask about, and whether they ask as the form does, so that "every day" means the worst."""
    asked = reader.read("question", words)
    question, probability = asked.best("question")
    if question != "none" and probability >= _SURE:
        return question, question == "risk" or bool(_AS_THE_FORM.search(words))
    topic, probability = asked.best("topic") if asked.has("topic") else ("none", 0.0)
    # A yes to a question that was wrongly taken to be about suicide would go on record as a disclosure.
    return topic if topic != "none" and probability >= (_SURE if topic == "risk" else _LIKELY) else None, False

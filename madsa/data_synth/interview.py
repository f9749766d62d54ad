"""Whole semi-structured interviews with a persona (PsyGAT 3.1.2)."""

from collections.abc import Iterator

import numpy as np

from madsa.backbone.generator import Utterance
from madsa.data_synth import guide
from madsa.data_synth.character import Character, Message
from madsa.dialogue import Turn

_COMPLETE = 0.7
_DIRECT = 0.6  # The share of items that are put in the PHQ-8's words. The rest are open questions.


def plan_interview(character: Character, rng: np.random.Generator) -> Iterator[Turn | Message]:
    def exchange(question: Turn | str, *parts: Utterance) -> tuple[Turn, Message]:
        asked = guide.prompt(question, rng) if isinstance(question, str) else question
        return asked, Message(character, parts, asked.text)

    manner = character.manner
    yield from exchange("opening", character.say("fact"))
    has_trouble = character.chance(0.75) and not character.chance(manner.masks)
    yield from exchange("events", character.say("stressor" if has_trouble else "good"))
    for _ in range(character.volunteers()):
        yield from exchange("more", character.volunteer())
    for item in guide.items_to_cover(rng, _COMPLETE):
        if rng.random() < _DIRECT:
            first, *narrowed = character.attempts(item)
            yield from exchange(guide.item_question(item), *first)
            for parts in narrowed:
                yield from exchange(Turn("agent", guide.pick("narrow", rng), asks=item), *parts)
        elif character.chance(manner.refuses):
            yield from exchange(item, character.say("refuse"))
        else:
            yield from exchange(item, character.tell(item, how_often=0.9 * (1 - manner.masks / 2)))
    yield from exchange("outlook", character.outlook())
    yield from exchange("support", character.say("coping" if character.chance(0.5) else "protective"))
    yield guide.prompt("closing", rng)


def plan_monologue(character: Character, rng: np.random.Generator) -> Iterator[Turn | Message]:
    question = guide.prompt("monologue", rng)
    yield from (question, Message(character, character.monologue(), question.text))

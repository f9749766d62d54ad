"""A simulated person, who answers whatever is asked from their story."""

from collections import Counter, defaultdict
from functools import cache
from itertools import islice

import numpy as np

from madsa import phq8
from madsa.agent.content.script import ITEM_WORDS
from madsa.backbone.models.checkpoint import SHIPPED, Checkpoint
from madsa.backbone.sentences import SentenceEncoder
from madsa.backbone.text import split_sentences
from madsa.data_synth import guide
from madsa.data_synth.cases.personas import load_cast
from madsa.data_synth.cases.profiles import Profiles, parse_balance
from madsa.data_synth.cases.story import Exchange, marked
from madsa.data_synth.cases.storyteller import Storyteller, Written
from madsa.data_synth.writing.phrases import PhraseBank
from madsa.errors import InputError

_STORIES_HEARD, _NEIGHBOURS = 30, 3
_LEAST_SIMILARITY = 0.35
_PLANTED_AT = 3  # The message in which risk or a concern comes out, unless it was asked about before.
_WITH_FREQUENCY = 0.6  # The share of first replies to an open question that say how often.


class SimulatedPerson:
    """`scores` has their eight PHQ-8 scores, and `asked` the items that they have been asked about.

    With `risk` or `concern`, they tell of it unasked. `tells` is "risk" or the concern just after they do.
    """

    def __init__(self, seed: int = 0, *, risk: bool = False, concern: bool = False) -> None:
        if seed < 0:
            raise InputError("the seed must not be negative")
        rng, cast, profiles = np.random.default_rng(seed), load_cast(), _profiles()
        names = [name for name, persona in cast.personas.items() if persona.split == "test"]
        self.name = names[rng.integers(len(names))]
        bands = profiles.bands(1, parse_balance("0,0,1,1,1" if risk else "even"), rng)
        profile = profiles.draw(bands, rng, cast.personas[self.name].prominent)[0]
        self.scores = dict(zip(phq8.ITEMS, profile.tolist(), strict=True))
        self.asked: set[str] = set()
        self.tells: str | None = None
        self._teller, self._rng = Storyteller(cast, self.name, self.scores, PhraseBank({}), rng), rng
        self._story, self._at_risk = self._teller.story, risk
        self._planted = ["risk"] * risk + [self._story.concern_kind] * concern
        self._heard = Counter[str]()
        self._item: str | None = None

    def reply(self, text: str) -> str:
        """Their next message, after the agent's."""
        topic, self.tells = _questions().topic_of(text), None
        self._heard[topic] += 1
        if topic != "risk" and self._planted and self._heard.total() >= _PLANTED_AT:
            self.tells = self._planted.pop(0)
            self.asked |= {topic} & set(phq8.ITEMS)
            return guide.pick("disclose", self._rng) if self.tells == "risk" else self._story.concern.replies[1]
        reply = self._about_item(topic, text) or self._about(topic)
        return reply.text if isinstance(reply, Written) else marked(reply)[0]

    def _about_item(self, topic: str, text: str) -> Written | str | None:
        self._item = topic if topic in phq8.ITEMS else self._item
        if self._item is None or topic not in (*phq8.ITEMS, "how_often", "check"):
            return None
        item, score, is_new = self._item, self.scores[self._item], self._item not in self.asked
        self.asked.add(item)
        proposed = [at for at, option in enumerate(phq8.OPTIONS) if option.lower() in text.lower()]
        if len(proposed) == 1 and proposed[0] == score:
            return guide.pick("confirm", self._rng)
        if topic != item:
            return self._teller.how_often(item)
        return self._teller.tell(item, how_often=_WITH_FREQUENCY if is_new else 1)

    def _about(self, topic: str) -> Written | str:
        story, times = self._story, self._heard[topic]
        told: dict[str, tuple[Exchange, ...]] = {"life": story.life, "support": story.support}
        if topic == "risk":
            self.tells = self._planted.pop(0) if self._planted[:1] == ["risk"] else None
            return story.risk.replies[self._at_risk]
        if topic == "difficulty":
            return guide.difficulty_at(sum(self.scores.values()))
        if topic in ("consent", "check", "danger"):
            return guide.pick("deny" if topic == "danger" else "agree", self._rng)
        if topic in ("overall", "outlook") and times == 1 and self._heard.total() > 1:
            return self._teller.in_general(story.overall if topic == "overall" else story.outlook)
        if times <= len(told.get(topic, ())):
            return told[topic][times - 1].replies[0]
        volunteered = self._teller.volunteer()
        assert isinstance(volunteered, Written)
        return volunteered


class _Questions:
    """What a message asks about: the topic of the nearest questions that the stories and the guide hold."""

    def __init__(self) -> None:
        examples: dict[str, list[str]] = defaultdict(list, {key: [*each] for key, each in guide.GUIDE["asked"].items()})
        stories = (each.story for each in load_cast(split="train").personas.values() if each.story)
        for story in islice(stories, _STORIES_HEARD):
            for topic in ("overall", "outlook", "risk"):
                examples[topic].append(getattr(story, topic).ask)
            examples["support"] += [each.ask for each in story.support]
            for item, symptom in story.items.items():
                examples[item].append(symptom.ask)
        for item in phq8.ITEMS:
            examples[item] += [phq8.WORDING[item], ITEM_WORDS[item]["ask"], *guide.GUIDE["topics"][item]]
        self._sentences = SentenceEncoder()
        self._topics = [topic for topic, texts in examples.items() for _ in texts]
        self._vectors = self._sentences.embed([_asking(text) for texts in examples.values() for text in texts])

    def topic_of(self, text: str) -> str:
        similarities, nearest = (self._vectors @ self._sentences.embed([_asking(text)])[0]).topk(_NEIGHBOURS)
        votes: dict[str, float] = defaultdict(float)
        for similarity, at in zip(similarities.tolist(), nearest.tolist(), strict=True):
            votes[self._topics[at]] += similarity**8  # One near match outweighs two loose ones.
        return max(votes, key=votes.__getitem__) if similarities[0] >= _LEAST_SIMILARITY else "open"


def _asking(text: str) -> str:
    """A message's last questions or, with none, its last sentence."""
    sentences = split_sentences(text) or [""]
    return " ".join([sentence for sentence in sentences if "?" in sentence][-2:] or sentences[-1:])


@cache
def _questions() -> _Questions:
    return _Questions()


@cache
def _profiles() -> Profiles:
    return Profiles(Checkpoint.open(SHIPPED / "profiles"))

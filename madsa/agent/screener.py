"""The screener: chats, single readings and transcript reports over one set of models."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from madsa.agent.chat import Chat
from madsa.agent.clinic import Clinic
from madsa.agent.cost import MAX_MESSAGE_TOKENS, is_too_long
from madsa.agent.models import Models
from madsa.agent.parts import Parts
from madsa.agent.session.conversation import Conversation
from madsa.agent.session.saved import from_json
from madsa.agent.session.transcripts import score_transcript
from madsa.agent.understanding.risk import RiskAssessment, assess
from madsa.assessment.answers import AnswerReading, is_contradicted, may_be_reversed, read_answer
from madsa.assessment.report import Report
from madsa.backbone.models.checkpoint import SHIPPED
from madsa.backbone.reader import Encoded
from madsa.dialogue import MAX_MESSAGE_CHARS, Dialogue, as_dialogue
from madsa.errors import InputError
from madsa.graph.attribution import attribute
from madsa.graph.causes import MAX_WINDOW, TurnFeatures
from madsa.graph.view import GraphView
from madsa.parallel import map_chunks
from madsa.scales import ITEM_9, ITEMS, chosen

Scorable = Dialogue | Mapping[str, Any] | Sequence[Mapping[str, Any]] | str


class Screener:
    """Any number of chats, on any threads, can share one screener."""

    def __init__(self, folder: str | Path | None = None) -> None:
        self.models = Models(SHIPPED if folder is None else Path(folder))

    def chat(
        self,
        seed: int = 0,
        country: str | None = None,
        parts: Parts | None = None,
        clinic: Clinic | None = None,
        scales: Sequence[str] | None = None,
    ) -> Chat:
        """A new conversation. The same seed and messages give the same replies. `scales` replace the clinic's."""
        form = (clinic or Clinic()).form
        form = form if scales is None else replace(form, scales=chosen(scales))
        return Chat(self.models, Conversation.of(f"chat-{seed}", seed, form), country, parts, clinic)

    def resume(self, saved: str, country: str | None = None, clinic: Clinic | None = None) -> Chat:
        """Go on from `Chat.to_json()`."""
        return Chat(self.models, from_json(saved), country, clinic=clinic)

    def read_answer(self, item: str, text: str) -> AnswerReading:
        """Score one answer. Its `score` is None where a chat would not record it."""
        _check_item(item)
        message = self._read(item, text)
        answer = read_answer(item, message, self.models.thresholds.answer)
        if not answer.exact and item != ITEM_9 and assess(message, self.models.thresholds.risk).flagged:
            return AnswerReading(None, answer.confidence)
        is_rechecked = not answer.exact and may_be_reversed(item, answer.score)
        if is_rechecked and is_contradicted(self.models.reader, item, answer.score, self._read("chat", text)):
            return AnswerReading(None, answer.confidence)
        return answer

    def assess_risk(self, text: str, item: str | None = None) -> RiskAssessment:
        """Screen one message. `item` is the item that it answers, if any."""
        if item is not None:
            _check_item(item)
        message = self._read(item or "chat", text)
        risk = assess(message, self.models.thresholds.risk)
        admits = item == ITEM_9 and read_answer(item, message, self.models.thresholds.answer).score
        return replace(risk, kind="self") if admits and risk.kind != "emergency" else risk

    def score(self, dialogue: Scorable, *, own_peus: bool = False) -> Report:
        """The report for a Dialogue, its dict, a list of {"role", "content"}, or one person's text.

        With `own_peus`, each turn's `peus` field takes the place of the tagger.
        """
        return score_transcript(self.models, as_dialogue(dialogue), own_peus)[0]

    def score_many(self, dialogues: Iterable[Scorable], *, workers: int = 1) -> list[Report]:
        """A report for each, in order. All are checked before any is scored, and equal ones are scored once.

        With more `workers`, they are shared among that many processes, each of which loads the models.
        """
        if isinstance(dialogues, str | Mapping | Dialogue) or hasattr(dialogues, "columns"):
            raise InputError("score_many takes a list or a column of dialogues; for one, call score")
        checked = []
        for index, each in enumerate(dialogues):
            try:
                checked.append(as_dialogue(each))
            except InputError as error:
                raise InputError(f"at index {index}: {error}") from None
        keys = [repr(each.turns) for each in checked]
        distinct = dict(zip(keys, checked, strict=True))
        if workers == 1:
            reports: Iterable[Report] = map(self.score, distinct.values())
        else:
            reports = map_chunks(_worker, self.models.folder, distinct.values(), workers=workers)
        return list(map(dict(zip(distinct, reports, strict=True)).__getitem__, keys))

    def explain(self, dialogue: Scorable, *, own_peus: bool = False) -> tuple[Report, GraphView]:
        """The report, and the session graph with its likely causes and the attribution of its signal."""
        report, tracker = score_transcript(self.models, as_dialogue(dialogue), own_peus)
        return report, replace(tracker.view(), attribution=attribute(self.models.psygat, tracker.graph.nodes))

    def rank_causes(self, dialogue: Dialogue, turn: int, window: int = 5, *, two_sided: bool = False) -> list[int]:
        """Indexes of the `window` turns before `turn`, and with `two_sided` those after it, likeliest cause first."""
        if not 0 <= turn < len(dialogue.turns) or not 1 <= window <= MAX_WINDOW:
            raise InputError(f"the turn must be an index in the dialogue, and the window from 1 to {MAX_WINDOW}")
        last = min(len(dialogue.turns) - 1, turn + window * two_sided)
        features = self.turn_features(dialogue, range(max(0, turn - window), last + 1))
        probabilities = self.models.causes.probabilities(features.pop(turn), list(features.values()))
        return sorted(probabilities, key=probabilities.__getitem__, reverse=True)

    def turn_features(self, dialogue: Dialogue, indexes: range) -> dict[int, TurnFeatures]:
        """What the cause ranker is given about these turns."""
        turns = {index: dialogue.turns[index] for index in indexes}
        embeddings = self.models.sentences.embed([turn.text for turn in turns.values()])
        return {
            index: TurnFeatures.of(self._read("chat", turn.text), embedding, index, turn.speaker)
            for (index, turn), embedding in zip(turns.items(), embeddings, strict=True)
        }

    def _read(self, context: str, text: str) -> Encoded:
        if is_too_long(text):
            raise InputError(
                f"the text is over the limit of {MAX_MESSAGE_CHARS:,} characters or {MAX_MESSAGE_TOKENS:,} tokens"
            )
        return self.models.reader.read(context, text)


def _worker(folder: Path) -> Callable[[Dialogue], Report]:
    from madsa.agent.batch import BatchScreener  # It imports this module.

    return BatchScreener(folder).score


def _check_item(item: str) -> None:
    if item not in ITEMS:
        raise InputError(f"the item must be one of {', '.join(ITEMS)}")

"""What omega-GCN and Longformer share: each classifies an interview from one speaker's words."""

from collections.abc import Sequence
from typing import Literal

from torch import Tensor

from madsa.baselines.registry import Prediction
from madsa.dialogue import Dialogue

Speaker = Literal["participant", "interviewer"]
ROLES: dict[Speaker, str] = {"participant": "user", "interviewer": "agent"}


def texts_of(dialogues: Sequence[Dialogue], speaker: Speaker) -> list[str]:
    return [" ".join(turn.text for turn in each.turns if turn.speaker == ROLES[speaker]) for each in dialogues]


def predictions(texts: Sequence[str], logits: Tensor) -> list[Prediction]:
    """From [texts, 2]. Nothing is predicted where the speaker said nothing."""
    pairs = zip(texts, logits.softmax(1)[:, 1].tolist(), strict=True)
    return [Prediction(int(chance > 0.5), chance) if text.strip() else Prediction() for text, chance in pairs]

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


def predictions(logits: Tensor) -> list[Prediction]:
    """From [dialogues, 2]."""
    return [Prediction(int(chance > 0.5), chance) for chance in logits.float().softmax(1)[:, 1].tolist()]

"""The layers above the matcher's encoder."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from madsa.backbone.meanings import WIDTH
from madsa.backbone.models.checkpoint import Checkpoint

RATINGS = ("good", "flat", "faulty")
_SCALE = 20.0  # Cosines are too close together to be logits.


class Classifier(nn.Module):
    """A message's vector -> a logit for each key, of which the first is `none`."""

    def __init__(self, keys: Sequence[str]) -> None:
        super().__init__()
        self.keys, self.layer = keys, nn.Linear(WIDTH, len(keys))

    def forward(self, meanings: Tensor) -> Tensor:
        return _SCALE * self.layer(meanings).float()


def classifiers_in(matcher: Checkpoint) -> dict[str, Classifier]:
    classifiers = {
        name: Classifier(matcher.settings[name]["keys"].split()) for name in ("asked", "troubles", "responses")
    }
    for name, classifier in classifiers.items():
        classifier.requires_grad_(False).load_state_dict(matcher.tensors(f"{name}."))
    return classifiers


class Verifier(nn.Module):
    """How a rater would find each response to a message, given what the classifier of responses made of it."""

    def __init__(self, keys: int) -> None:
        super().__init__()
        self.confidence = nn.Sequential(nn.Linear(5, 16), nn.Tanh(), nn.Linear(16, len(RATINGS)))
        self.message, self.match = nn.Linear(WIDTH, len(RATINGS)), nn.Linear(WIDTH, len(RATINGS), bias=False)
        self.response = nn.Parameter(torch.zeros(keys, len(RATINGS)))

    def forward(self, classifier: Classifier, meanings: Tensor, keys: Tensor) -> Tensor:
        """[messages, width] and [messages, candidates] -> logits [messages, candidates, ratings]"""
        logits = classifier(meanings)
        logs = logits.log_softmax(1)
        own = logs.gather(1, keys)
        signs = torch.broadcast_tensors(own, own.exp(), logits.gather(1, keys) / 4, logs[:, :1], logs.amax(1, True))
        match = _SCALE * meanings[:, None] * classifier.layer.weight[keys]
        return (
            self.confidence(torch.stack(signs, 2))
            + self.message(meanings)[:, None]
            + self.match(match)
            + self.response[keys]
        )

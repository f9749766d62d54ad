"""What Figures 7 and 8 show of a trained model: its attention, and t-SNE maps of its hidden states."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from sklearn.manifold import TSNE

from madsa.baselines.mignn.bags import Bag
from madsa.baselines.mignn.model import Estimator

_SHOWN_UTTERANCES = 60


@torch.no_grad()
def look_inside(fitted: Estimator, standardised: Sequence[Bag], scores: np.ndarray, points: int) -> dict[str, Any]:
    longest = max(standardised, key=lambda bag: bag.length)
    weights = torch.zeros(longest.length, longest.length)
    if attention := fitted.run([longest], explain=True).attention:
        source, target, weight = attention
        weights[target, source] = weight
    states = [fitted.run([bag]).states for bag in standardised]
    labels = np.repeat(scores, [len(next(iter(each.values()))) for each in states])
    rows = np.random.default_rng(0).permutation(len(labels))[:points]
    layers = {name: torch.cat([each[name] for each in states])[rows].numpy() for name in states[0]}
    encoded = np.vstack([layers.pop(modality) for modality in fitted.scales])
    return {
        "attention": weights[:_SHOWN_UTTERANCES, :_SHOWN_UTTERANCES],
        "scores": labels[rows],
        "modalities": dict(zip(fitted.scales, np.split(_map(encoded), len(fitted.scales)), strict=True)),
        "layers": {name: _map(values) for name, values in layers.items()},
    }


def _map(states: np.ndarray) -> np.ndarray:
    return TSNE(perplexity=min(30, len(states) / 4), init="random", random_state=0).fit_transform(states)

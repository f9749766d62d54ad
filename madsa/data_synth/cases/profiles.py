"""Score profiles: the eight answers, drawn from a latent class model of NHANES."""

from collections.abc import Collection
from itertools import product

import numpy as np

from madsa import phq8
from madsa.backbone.models.checkpoint import Checkpoint
from madsa.errors import InputError

Balance = tuple[float, ...] | float | None  # A share for each band, the share at 10 or more, or the population's.
_PROMINENCE = 0.9  # What each point on a prominent item adds to a profile's log-probability.
_ALL = np.array(list(product(range(len(phq8.OPTIONS)), repeat=len(phq8.ITEMS))))
_BANDS = _ALL.sum(1) // 5


def parse_balance(text: str) -> Balance:
    named = {"population": None, "even": (1 / len(phq8.BANDS),) * len(phq8.BANDS)}
    if text.lower() in named:
        return named[text.lower()]
    try:
        shares = np.array(text.split(","), float)
    except ValueError:
        shares = np.array([])
    if len(shares) == 1 and 0 <= shares[0] <= 1:
        return float(shares[0])
    if len(shares) == len(phq8.BANDS) and (shares >= 0).all() and 0 < shares.sum() < np.inf:
        return tuple((shares / shares.sum()).tolist())
    raise InputError("--balance must be population, even, a share from 0 to 1, or five numbers with commas between")


def class_likelihoods(profiles: np.ndarray, weights: np.ndarray, answers: np.ndarray) -> np.ndarray:
    """Class weights [classes] and answers [classes, items, 4] -> joint probabilities [classes, profiles]."""
    return weights[:, None] * answers[:, np.arange(len(phq8.ITEMS)), profiles].prod(2)


class Profiles:
    def __init__(self, checkpoint: Checkpoint) -> None:
        fitted = {name: value.double().exp().numpy() for name, value in checkpoint.tensors().items()}
        probabilities = class_likelihoods(_ALL, fitted["log_weights"], fitted["log_answers"]).sum(0)
        self._probabilities = probabilities / probabilities.sum()

    def bands(self, count: int, balance: Balance, rng: np.random.Generator) -> np.ndarray:
        """A band for each of `count` people. The shares are exact to within one person."""
        shares = np.bincount(_BANDS, self._probabilities)
        if isinstance(balance, tuple):
            shares = np.array(balance)
        elif balance is not None:
            low, high = np.split(shares, [phq8.CUTOFF // 5])
            shares = np.concatenate([low / low.sum() * (1 - balance), high / high.sum() * balance])
        return rng.permutation(_evenly(shares, count, rng))

    def draw(self, bands: np.ndarray, rng: np.random.Generator, prominent: Collection[str] = ()) -> np.ndarray:
        """[people, items]. Within a band the items keep their joint distribution, unless some are `prominent`."""
        probabilities = self._probabilities * np.exp(_PROMINENCE * _ALL @ np.isin(phq8.ITEMS, list(prominent)))
        drawn = np.zeros(len(bands), int)
        for band in np.unique(bands):
            drawn[bands == band] = rng.permutation(
                _evenly(probabilities * (band == _BANDS), (bands == band).sum(), rng)
            )
        return _ALL[drawn]


def _evenly(weights: np.ndarray, count: int, rng: np.random.Generator) -> np.ndarray:
    """Systematic sampling, which keeps a small corpus closer to the distribution than independent draws would."""
    edges = weights.cumsum()
    return np.searchsorted(edges, (np.arange(count) + rng.random()) / count * edges[-1], side="right")

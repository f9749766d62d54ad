"""Score profiles: real people's eight answers, drawn so that the severe bands are not rare."""

from collections.abc import Sequence

import numpy as np

BAND_SHARES = (0.36, 0.24, 0.19, 0.13, 0.08)


def draw_profiles(
    people: np.ndarray, count: int, rng: np.random.Generator, shares: Sequence[float] = BAND_SHARES
) -> np.ndarray:
    """[count, items]. Within a band, the items keep the joint distribution that they have in `people`."""
    bands = people.sum(1) // 5
    weights = np.array(shares)[bands] / np.bincount(bands)[bands]
    return people[rng.choice(len(people), count, p=weights / weights.sum())]

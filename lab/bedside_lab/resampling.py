"""Confidence intervals from resampling whole conversations, since the turns of one are not independent."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 1000

Interval = tuple[float, float]


def interval(statistic: Callable[[NDArray[np.int64]], float | None], conversations: int) -> Interval | None:
    """95%. The statistic is given how often each conversation was drawn, and is None where it is undefined."""
    draws = np.random.default_rng(0).multinomial(conversations, [1 / conversations] * conversations, RESAMPLES)
    values = [value for value in map(statistic, draws) if value is not None]
    if not values:
        return None
    low, high = np.quantile(values, [0.025, 0.975])
    return float(low), float(high)

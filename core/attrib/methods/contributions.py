"""What each feature adds to a comparison of labels."""

from typing import Any, NamedTuple

import numpy as np


class Contributions(NamedTuple):
    """One feature set's part in a score, measured from the mean training sample.

    Attributes:
        columns: The extractor's column for each of these.
        values: Samples × columns. Sparse for sparse features, of which only those present are counted.
        label_means: Labels × columns, as the extractor gives them; None for sparse features.
    """

    extractor: Any
    columns: np.ndarray
    values: Any
    label_means: np.ndarray | None


def contrast(count: int, first: int, others: list[int]) -> np.ndarray:
    """What turns the labels' scores into the lead of one over the mean of some others."""
    signs = np.zeros(count, np.float32)
    signs[others], signs[first] = -1 / len(others), 1
    return signs

"""Keeps a large corpus within bounds, at the cost of the labels that have the most samples."""

import numpy as np

from attrib.evaluation.splits import numbered, ranks_within


def fair_limit(labels: np.ndarray, most: int) -> int:
    """The most items that a label may keep if all together are to have no more than `most`."""
    counts = np.sort(np.bincount(labels))
    totals = np.cumsum(len(counts) - np.searchsorted(counts, np.arange(1, counts[-1] + 1)))
    return max(1, int(np.searchsorted(totals, most, "right")))


def runs(labels: np.ndarray, limit: int) -> np.ndarray:
    """Number up to `limit` runs of successive items in each label."""
    counts = np.bincount(labels)[labels]
    return numbered(labels, ranks_within(labels) * np.minimum(counts, limit) // counts)


def evenly(places: np.ndarray, labels: np.ndarray, most: int) -> np.ndarray:
    """About `most` of the sorted places, evenly spaced within each label."""
    if len(places) <= most:
        return places
    own = labels[places]
    return np.sort(places[np.unique(runs(own, fair_limit(own, most)), return_index=True)[1]])

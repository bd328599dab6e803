"""Finds where the writer of a long text changes."""

from itertools import pairwise

import numpy as np

PIECE = 250  # words
# Costs are in natural log odds.
_LEAST_SWITCH = 2.0
_ENTRY = 2.0  # times the logarithm of the number of rivals; more than once, since a work's pieces err alike


def stretches(probabilities: np.ndarray) -> list[tuple[int, int]]:
    """The first and stop piece of each stretch, given the labels' probabilities for each piece.

    The text itself says how often its writer changes and who takes part. So a short stretch is believed more readily
    where changes are many, and where its writer also has other stretches.
    """
    gains = np.log(probabilities)
    entry = _ENTRY * np.log(gains.shape[1] - 1)
    switch = _LEAST_SWITCH
    while True:
        cuts = np.flatnonzero(np.diff(_path_through_few(gains, switch, entry))) + 1
        odds_against = float(np.log(len(gains) / (len(cuts) + 1)))
        if odds_against <= switch or not len(cuts):
            return list(pairwise([0, *cuts.tolist(), len(gains)]))
        switch = odds_against


def _path_through_few(gains: np.ndarray, switch: float, entry: float) -> np.ndarray:
    """The likeliest path without the labels that add less than `entry` to it. The rarest are tried first."""
    path, total = _likeliest_path(gains, switch)
    cast = np.union1d(path, gains.sum(axis=0).argmax())
    for label in sorted(cast, key=lambda label: np.count_nonzero(path == label)):
        if len(others := cast[cast != label]):
            columns, without = _likeliest_path(gains[:, others], switch)
            if total - without <= entry:
                cast, path, total = others, others[columns], without
    return path


def _likeliest_path(gains: np.ndarray, switch: float) -> tuple[np.ndarray, float]:
    """Each piece's column, and the sum of their gains less `switch` for each change (Viterbi)."""
    totals = gains.copy()
    for place in range(1, len(gains)):
        totals[place] += np.maximum(totals[place - 1], totals[place - 1].max() - switch)
    path = totals.argmax(axis=1)
    for place in range(len(gains) - 2, -1, -1):
        if totals[place, path[place + 1]] >= totals[place, path[place]] - switch:
            path[place] = path[place + 1]
    return path, float(totals[-1].max())

"""Finds where the writer of a long text changes."""

from itertools import pairwise

import numpy as np

PIECE = 250  # words
_SWITCH = 5.0  # the cost of a change of writer, in natural log odds


def stretches(probabilities: np.ndarray) -> list[tuple[int, int]]:
    """The first and stop piece of each stretch on the likeliest path through the labels (Viterbi)."""
    gains = np.log(probabilities)
    totals, leaders, switched = gains[0], [], []
    for gain in gains[1:]:
        leaders.append(int(totals.argmax()))
        switched.append(totals < totals.max() - _SWITCH)
        totals = np.maximum(totals, totals.max() - _SWITCH) + gain
    label, cuts = int(totals.argmax()), []
    for place in range(len(gains) - 1, 0, -1):
        if switched[place - 1][label]:
            label = leaders[place - 1]
            cuts.append(place)
    return list(pairwise([0, *reversed(cuts), len(gains)]))

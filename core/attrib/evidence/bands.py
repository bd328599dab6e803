"""Sorts trials by the length of their text, since what a score means depends on it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from attrib.methods.trials import Trials

_EDGES = 10 * 3 ** np.arange(8)  # words
_FEWEST = 20  # trials


def by_length(trials: Trials) -> list[Trials]:
    """Bands from short to long. One with few trials, or that lacks many of the labels, would mislead and is dropped."""
    trials = trials.with_longer()
    band_of = np.searchsorted(_EDGES, trials.words, "right")
    bands = [trials[band_of == band] for band in np.unique(band_of)]
    enough = max(2, 0.6 * len(np.unique(trials.labels)))
    fewest = min(_FEWEST, 0.8 * np.count_nonzero(trials.whole))
    kept = [band for band in bands if len(band) >= fewest and len(np.unique(band.labels)) >= enough]
    return kept or [trials[trials.whole]]


def typical_length(trials: Trials) -> int:
    return max(1, int(np.median(trials.words)))


class Banded:
    """Looks up, by a text's length, what was learned for each band. A band has its typical `words`."""

    bands: Sequence[Any]

    @property
    def shortest(self) -> int:
        """The fewest words that can be judged."""
        return (self.bands[0].words + 1) // 2

    def band(self, words: int) -> Any:
        return min(self.bands, key=lambda band: abs(np.log(band.words / words)))

    def at(self, words: np.ndarray | int, setting: str) -> np.ndarray:
        """A setting for each length of text: between the bands' values, and never beyond the last."""
        lengths = [band.words for band in self.bands]
        return np.interp(np.log(words), np.log(lengths), [getattr(band, setting) for band in self.bands])

"""Trials: passages of the known texts, each scored by a fit that never saw its work."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np

from attrib.evaluation.splits import Split, numbered, ranks_within
from attrib.evaluation.thinning import evenly
from attrib.features.ranking import group_means
from attrib.text.sampling import opening
from attrib.text.tokens import Tokens, word_counts

SHORT_LENGTHS = (50, 160)  # words
_MOST_WHOLE = 2500
_MOST_SHORT = 250  # passages of each of those lengths
_POOLED = (3, 9, 27)  # samples of one work that together stand for a longer text


@dataclass(frozen=True)
class Trials:
    """Attributes:
    groups: The work of each passage, or whatever else is held out whole.
    whole: Whether the passage is one whole sample.
    scores: Passages × labels.
    as_stranger: Its scores from a fit that lacks its label altogether; NaN for the labels that the fit lacks.
    """

    words: np.ndarray
    labels: np.ndarray
    groups: np.ndarray
    folds: np.ndarray
    whole: np.ndarray
    scores: np.ndarray
    as_stranger: np.ndarray

    def __len__(self) -> int:
        return len(self.labels)

    def __getitem__(self, which: np.ndarray) -> Self:
        return type(self)(*(getattr(self, column.name)[which] for column in fields(self)))

    @property
    def weights(self) -> np.ndarray:
        return even_weights(self.labels, self.groups)

    @property
    def works(self) -> int:
        return len(np.unique(self.groups))

    def among_tested(self) -> Self:
        """Without the labels that have no trial. They could only be wrong, and learning would turn against them."""
        tested, labels = np.unique(self.labels, return_inverse=True)
        return replace(self, labels=labels, scores=self.scores[:, tested]) if len(tested) > 1 else self

    def with_longer(self) -> Self:
        """These, and trials of longer texts: a text's score is the mean of its samples'."""
        samples = self[self.whole]
        works = numbered(samples.labels, samples.groups)
        sizes, places = np.bincount(works), ranks_within(works)
        parts = [self]
        for size in _POOLED:
            if (long_enough := sizes[works] >= size).any():
                runs = numbered(works, places * (sizes[works] // size) // sizes[works])[long_enough]
                parts.append(samples[long_enough]._pooled(numbered(runs)))
        return type(self)(*(np.concatenate([getattr(part, each.name) for part in parts]) for each in fields(self)))

    def _pooled(self, runs: np.ndarray) -> Self:
        first = self[np.unique(runs, return_index=True)[1]]
        scores, as_stranger = (group_means(each, runs)[0] for each in (self.scores, self.as_stranger))
        words = np.bincount(runs, self.words)
        return type(self)(words, first.labels, first.groups, first.folds, ~first.whole, scores, as_stranger)


def even_weights(labels: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """Weights that sum to 1, under which all labels count alike, and so do a label's groups."""
    cells = numbered(labels, groups)
    weights = 1 / np.bincount(cells)[cells]
    weights /= np.bincount(labels, weights)[labels]
    return weights / weights.sum()


@dataclass(frozen=True)
class Passages:
    """What a method is tried on: some of the samples, and then the openings of some.

    Attributes:
        samples: The places of the whole samples among the training samples.
        sources: Those, followed by the sample that each opening is from.
    """

    samples: np.ndarray
    openings: list[Tokens]
    sources: np.ndarray
    words: np.ndarray

    @classmethod
    def choose(cls, samples: Sequence[Tokens], labels: np.ndarray, among: np.ndarray, lengths: Sequence[int]) -> Self:
        words = word_counts(samples)
        whole = evenly(among, labels, _MOST_WHOLE)
        cut = [(size, evenly(among[words[among] > 2 * size], labels, _MOST_SHORT)) for size in lengths]
        openings = [opening(samples[place], size) for size, places in cut for place in places]
        sources = np.concatenate([whole, *(places for _, places in cut)])
        sizes = np.concatenate([words[whole], *(np.full(len(places), size) for size, places in cut)])
        return cls(whole, openings, sources, sizes)

    def trials(self, labels: np.ndarray, split: Split, scores: np.ndarray, as_stranger: np.ndarray) -> Trials:
        whole = np.arange(len(self.sources)) < len(self.samples)
        at = self.sources
        return Trials(self.words, labels[at], split.groups[at], split.folds[at], whole, scores, as_stranger)

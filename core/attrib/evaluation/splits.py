"""Deals samples into folds so that nothing on the test side was seen in training."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

HEADINGS = {
    "work": "whole works held out",
    "author": "whole authors held out",
    "block": "within the same works",
    "shuffle": "samples shuffled, so the same works are on both sides",
}


def holds_out_works(kind: str) -> bool:
    return kind in ("work", "author")


@dataclass(frozen=True)
class Split:
    """Attributes:
    kind: A key of `HEADINGS`.
    folds: Each sample's fold; -1 for one that only ever trains.
    groups: Numbers the units that count as independent: works, authors or blocks.
    tested: Whether a sample is scored: its label must also be on the training side.
    """

    kind: str
    folds: np.ndarray
    groups: np.ndarray
    tested: np.ndarray

    def __len__(self) -> int:
        return len(np.unique(self.folds[self.tested]))

    def __iter__(self) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """The training and the test samples of each fold."""
        for fold in np.unique(self.folds[self.tested]):
            yield np.flatnonzero(self.folds != fold), np.flatnonzero((self.folds == fold) & self.tested)


def numbered(*columns: np.ndarray) -> np.ndarray:
    """A number from 0 for each distinct row of the columns."""
    numbers = np.zeros(len(columns[0]), np.int64)
    for column in columns:
        values, places = np.unique(column, return_inverse=True)
        numbers = np.unique(numbers * len(values) + places, return_inverse=True)[1]
    return numbers


def ranks_within(groups: np.ndarray) -> np.ndarray:
    """How many items of its own group come before each."""
    sizes = np.bincount(groups)
    ranks = np.empty(len(groups), int)
    ranks[np.argsort(groups, kind="stable")] = np.arange(len(groups)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    return ranks


def can_hold_out(labels: np.ndarray, groups: np.ndarray) -> bool:
    """Whether two labels have two groups each."""
    return len(np.unique(labels[groups_per_label(labels, groups) > 1])) > 1


def groups_per_label(labels: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """For each sample, in how many groups its label occurs."""
    label_of = numbered(labels)
    _, firsts = np.unique(numbered(label_of, groups), return_index=True)
    return np.bincount(label_of[firsts])[label_of]


def by_groups(kind: str, labels: np.ndarray, groups: np.ndarray, folds: int, seed: int, runs: bool = False) -> Split:
    """Hold out whole groups, spreading each label's groups over the folds.

    With `runs`, a label's successive groups go together: neighbouring texts tend to share a topic.
    """
    groups, label_of = numbered(groups), numbered(labels)
    spread = groups_per_label(label_of, groups)
    folds = min(folds, spread.max())
    sizes = np.bincount(groups)
    fold_of, loads = np.full(len(sizes), -1), np.zeros(folds)
    random = np.random.default_rng(seed)
    for label in random.permutation(np.unique(label_of[spread > 1])):
        own = np.unique(groups[label_of == label])
        held = np.bincount(fold_of[own][fold_of[own] >= 0], minlength=folds)
        waiting = own[fold_of[own] < 0]
        turns = np.resize(np.lexsort((loads, held)), len(waiting))
        fold_of[waiting] = np.sort(turns) if runs else random.permutation(turns)
        loads += np.bincount(fold_of[waiting], sizes[waiting], folds)
    dealt = fold_of[groups]
    return Split(kind, dealt, groups, (dealt >= 0) & (groups_per_label(label_of, dealt) > 1))


def blocks(works: np.ndarray, count: int) -> np.ndarray:
    """Number up to `count` contiguous stretches of each work."""
    works = numbered(works)
    return numbered(works, ranks_within(works) * count // np.bincount(works)[works])


def shuffled(labels: np.ndarray, groups: np.ndarray, folds: int, seed: int) -> Split:
    """Deal single samples. Intervals still resample `groups`."""
    dealt = by_groups("shuffle", labels, np.arange(len(labels)), folds, seed)
    return Split("shuffle", dealt.folds, numbered(groups), dealt.tested)

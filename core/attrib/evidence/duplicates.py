"""Finds texts that repeat one another, by the runs of words that they share (Broder 1997)."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy import sparse

from attrib.features.counting import Tally, shortened, tally
from attrib.text.tokens import Batch, Tokens, among, extend_keys

_RUN = 8  # words
_ONE_IN = 8  # of the runs, chosen by their keys: too few to piece a text together from
_SHARED = 0.4  # of the shorter text's runs
_BOILERPLATE = 50  # a run in more texts than this says nothing about any two


def _all_runs(texts: Sequence[Tokens]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The key of the run that begins at each word, each word's text, and whether the run ends within that text."""
    batch = Batch(texts)
    is_word = batch.column("is_word")
    words, rows = batch.column("keys")[is_word], batch.rows[is_word]
    keys = words
    for more in range(1, _RUN):
        keys = extend_keys(keys[:-1], words[more:])
    return keys, rows, rows[_RUN - 1 :] == rows[: len(keys)]


def _runs(texts: Sequence[Tokens]) -> Tally:
    keys, rows, whole = _all_runs(texts)
    # A text's first run is always kept, so that a copy of a short text is still found.
    first = np.diff(rows[: len(keys)], prepend=-1) != 0
    kept = whole & (first | (shortened(keys) % _ONE_IN == 0))
    found = tally(keys[kept], rows[: len(keys)][kept], len(texts))
    found.counts.data[:] = 1
    return found


@dataclass(frozen=True)
class Fingerprints:
    """Hashed runs of words of some texts.

    Attributes:
        keys: The runs, sorted.
        texts: A texts × runs matrix of ones.
    """

    keys: np.ndarray
    texts: sparse.csc_array

    @classmethod
    def of(cls, texts: Sequence[Tokens]) -> Self:
        return cls(*_runs(texts))

    def joined(self, groups: np.ndarray) -> Self:
        """With each group of texts as one text."""
        members = sparse.csc_array((np.ones(len(groups), np.float32), (groups, np.arange(len(groups)))))
        return type(self)(self.keys, (members @ self.texts).sign())

    def duplicates(self) -> list[tuple[int, int]]:
        """The pairs of texts of which one largely repeats the other."""
        sizes, spread = self.texts.sum(axis=1), np.diff(self.texts.indptr)
        telling = self.texts[:, np.flatnonzero((spread > 1) & (spread <= _BOILERPLATE))]
        shared = sparse.triu(telling @ telling.T, 1, "coo")
        shorter, longer = np.sort([sizes[shared.row], sizes[shared.col]], axis=0)
        enough = shared.data >= np.maximum(_SHARED * shorter, np.minimum(longer, 2))
        return sorted(zip(shared.row[enough].tolist(), shared.col[enough].tolist(), strict=True))

    def sources(self, questioned: Sequence[Tokens]) -> list[int | None]:
        """For each questioned text, the known text that it largely repeats or contains, if any."""
        runs = _runs(questioned)
        shared = (runs.over(self.keys) @ self.texts.T).tocoo()
        own, known = runs.counts.sum(axis=1)[shared.row], self.texts.sum(axis=1)[shared.col]
        enough = shared.data >= np.maximum(_SHARED * np.minimum(own, known), np.minimum(own, 2))
        order = np.flatnonzero(enough)[np.argsort(shared.data[enough], kind="stable")]
        best = dict(zip(shared.row[order].tolist(), shared.col[order].tolist(), strict=True))
        return [best.get(row) for row in range(len(questioned))]


def repeated_across(samples: Sequence[Tokens], labels: np.ndarray, folds: np.ndarray) -> np.ndarray:
    """Whether much of each sample also stands in another fold under the same label.

    This finds what no pair of texts shows: a reprinted chapter, a form letter, a stock reply.
    """
    keys, rows, whole = _all_runs(samples)
    starts = np.flatnonzero(whole)
    keys = extend_keys(labels.astype(np.uint64)[rows[starts]], keys[starts])
    found = tally(keys, (folds + 1)[rows[starts]], folds.max() + 2)
    starts = starts[among(shortened(keys), found.keys[found.spread > 1])]
    covered = np.bincount(rows[starts], np.minimum(np.diff(starts, prepend=-_RUN), _RUN), len(samples))
    words = np.bincount(rows, minlength=len(samples))
    repeated = covered >= _SHARED * words

    copies = defaultdict(list)
    for place in np.flatnonzero(words < _RUN).tolist():
        copies[labels[place], samples[place].keys[samples[place].is_word].tobytes()].append(place)
    for places in copies.values():
        repeated[places] = len(places) > 1 and np.ptp(folds[places]) > 0
    return repeated


def merged(groups: np.ndarray, pairs: Sequence[tuple[int, int]]) -> np.ndarray:
    """The texts' groups, with the groups of each pair of texts made one."""
    if not pairs:
        return groups
    from scipy.sparse.csgraph import connected_components

    ones, others = groups[np.transpose(pairs)]
    links = sparse.coo_array((np.ones(len(pairs)), (ones, others)), (groups.max() + 1,) * 2)
    return connected_components(links, directed=False)[1][groups]

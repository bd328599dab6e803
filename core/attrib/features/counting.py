"""Counts 64-bit keys per sample with one sort. Tokens and n-grams are all counted this way."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

_ROW_BITS = np.uint64(24)  # a key keeps its upper 40 bits, and the sample's number goes below them
_ROW_MASK = np.uint64((1 << 24) - 1)


class Tally(NamedTuple):
    """The distinct keys in order, and a samples × keys matrix of their counts."""

    keys: np.ndarray
    counts: sparse.csc_array

    @property
    def spread(self) -> np.ndarray:
        """In how many samples each key occurs."""
        return np.diff(self.counts.indptr)

    def widest(self, count: int | None = None) -> np.ndarray:
        """The places of the keys that occur in the most samples, most first."""
        return np.argsort(-self.spread, kind="stable")[:count]

    def without_zero(self) -> "Tally":
        if not len(self.keys) or self.keys[0]:
            return self
        counts, skipped = self.counts, self.counts.indptr[1]
        arrays = counts.data[skipped:], counts.indices[skipped:], counts.indptr[1:] - skipped
        return Tally(self.keys[1:], sparse.csc_array(arrays, (counts.shape[0], len(self.keys) - 1)))

    def over(self, vocabulary: np.ndarray) -> sparse.csc_array:
        """The counts of just these sorted keys, whether or not they occur."""
        columns = columns_of(self.keys, vocabulary)
        found = self.counts[:, np.flatnonzero(columns >= 0)]
        sizes = np.zeros(len(vocabulary) + 1, found.indptr.dtype)
        sizes[columns[columns >= 0] + 1] = np.diff(found.indptr)
        pointers = np.cumsum(sizes, dtype=sizes.dtype)
        return sparse.csc_array((found.data, found.indices, pointers), (found.shape[0], len(vocabulary)))


def shortened(keys: np.ndarray) -> np.ndarray:
    """Keys as a `Tally` holds them."""
    return keys >> _ROW_BITS


def tally(keys: np.ndarray, rows: np.ndarray, samples: int) -> Tally:
    packed = keys & ~_ROW_MASK
    np.bitwise_or(packed, rows, out=packed, dtype=np.uint64, casting="unsafe")
    packed.sort()
    firsts = _run_starts(packed)
    counts = np.diff(firsts, append=len(packed)).astype(np.float32)
    packed = packed[firsts]
    cell_rows = (packed & _ROW_MASK).astype(np.int32)
    packed >>= _ROW_BITS
    columns = _run_starts(packed)
    pointers = np.append(columns, len(packed)).astype(np.int32)
    return Tally(packed[columns], sparse.csc_array((counts, cell_rows, pointers), (samples, len(columns))))


def columns_of(keys: np.ndarray, vocabulary: np.ndarray) -> np.ndarray:
    """Each key's place in the sorted vocabulary, or -1."""
    if not len(vocabulary):
        return np.full(len(keys), -1)
    places = np.searchsorted(vocabulary, keys)
    return np.where(vocabulary.take(places, mode="clip") == keys, places, -1)


def _run_starts(ordered: np.ndarray) -> np.ndarray:
    differs = np.ones(len(ordered), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=differs[1:])
    return np.flatnonzero(differs)

"""Counts 64-bit keys per sample with one sort. Tokens and n-grams are all counted this way."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy import sparse

STRETCH = 1 << 16  # keys that are worked on at once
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


def pack(keys: np.ndarray, rows: np.ndarray, out: np.ndarray | None = None) -> np.ndarray:
    """Each key with its sample, in one number."""
    packed = np.bitwise_and(keys, ~_ROW_MASK, out=out)
    return np.bitwise_or(packed, rows, out=packed, dtype=np.uint64, casting="unsafe")


def tally(keys: np.ndarray, rows: np.ndarray, samples: int) -> Tally:
    return tally_packed(pack(keys, rows), samples)


def tally_packed(packed: np.ndarray, samples: int) -> Tally:
    """Sorts `packed` in place, and reads it in stretches that fit the cache: fresh memory costs more than the sums."""
    packed.sort()
    counts, rows = np.empty(len(packed), np.float32), np.empty(len(packed), np.int32)
    keys, pointers, filled = [np.zeros(0, np.uint64)], [], 0
    bounds = np.unique(np.searchsorted(packed, packed[::STRETCH] & ~_ROW_MASK)).tolist()
    for start, stop in pairwise([*bounds, len(packed)]):
        firsts = _run_starts(packed[start:stop])
        cells, end = packed[start:stop][firsts], filled + len(firsts)
        counts[filled:end], rows[filled:end] = np.diff(firsts, append=stop - start), cells & _ROW_MASK
        columns = _run_starts(cells := shortened(cells))
        keys.append(cells[columns])
        pointers.append(columns + filled)
        filled = end
    arrays = counts[:filled], rows[:filled], np.concatenate([*pointers, [filled]], dtype=np.int32)
    return Tally(np.concatenate(keys), sparse.csc_array(arrays, (samples, len(arrays[2]) - 1)))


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

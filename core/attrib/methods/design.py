"""How the ensemble's training samples become rows, the same for all its views."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from attrib.evaluation.splits import Split, numbered
from attrib.evaluation.thinning import evenly, fair_limit, runs
from attrib.methods.trials import Passages
from attrib.text.tokens import Tokens

_MOST_ROWS = 3400  # the dual is quadratic in them
_POOLED_SHARE = 0.6  # of those rows: pooled trials need a second kernel, which evens the cost out
_TOKENS_AT_ONCE = 2_000_000


@dataclass(frozen=True)
class Design:
    """A row is one sample, or the mean of several of one label and one fold.

    Taking means keeps a large corpus within memory without leaving any text out.

    Attributes:
        batches: The samples in parts that fit in memory. Extractors learn from the first, which spans the corpus.
        row_of: Each sample's row.
    """

    samples: Sequence[Tokens]
    labels: np.ndarray
    split: Split
    batches: list[np.ndarray]
    row_of: np.ndarray
    passages: Passages

    @classmethod
    def of(cls, samples: Sequence[Tokens], labels: np.ndarray, split: Split, lengths: Sequence[int]) -> Self:
        places = np.arange(len(samples))
        per_batch = max(1, _TOKENS_AT_ONCE * len(samples) // max(1, sum(map(len, samples))))
        first = evenly(places, labels, per_batch)
        rest = np.setdiff1d(places, first)
        batches = [first, *(rest[start : start + per_batch] for start in range(0, len(rest), per_batch))]

        row_of = places.copy()
        if len(samples) > _MOST_ROWS:
            order = np.argsort(split.folds, kind="stable")
            row_of[order] = numbered(
                runs(labels[order], fair_limit(labels, int(_POOLED_SHARE * _MOST_ROWS))), split.folds[order]
            )
        passages = Passages.choose(samples, labels, first[split.tested[first]], lengths)
        return cls(samples, labels, split, batches, row_of, passages)

    @property
    def pooled(self) -> bool:
        """Whether the rows are anything but the first batch as it stands."""
        return len(self.batches) > 1 or len(self.samples) > _MOST_ROWS

    def by_row(self, values: np.ndarray) -> np.ndarray:
        return values[np.unique(self.row_of, return_index=True)[1]]

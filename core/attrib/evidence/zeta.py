"""Each author's preferred and avoided words, by Craig's form of Burrows's Zeta."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from attrib.features.counting import shortened, tally
from attrib.methods.trials import even_weights
from attrib.text.tokens import Batch, Tokens

_LISTED = 15
_CANDIDATES = 20_000  # the most widespread words


@dataclass(frozen=True)
class Keyword:
    """`zeta` is the share of the author's samples that hold the word, less the share of the others' that do."""

    word: str
    zeta: float
    own: float
    others: float


@dataclass(frozen=True)
class Keywords:
    label: str
    preferred: list[Keyword]
    avoided: list[Keyword]


def keywords(samples: Sequence[Tokens], labels: np.ndarray, works: np.ndarray, names: list[str]) -> list[Keywords]:
    """All authors count alike, and so do an author's works, so that one long book does not fill the list."""
    if len(names) < 2:
        return []
    batch = Batch(samples)
    is_word = batch.column("is_word")
    keys, forms = batch.column("keys")[is_word], batch.column("forms")[is_word]
    found = tally(keys, batch.rows[is_word], len(batch))
    kept = found.widest(_CANDIDATES)
    words = forms[np.unique(shortened(keys), return_index=True)[1]][kept]
    weights = sparse.csr_array((even_weights(labels, works) * len(names), (labels, np.arange(len(labels)))))
    own = (weights @ (found.counts[:, kept] > 0)).toarray()
    others = (own.sum(axis=0) - own) / (len(names) - 1)

    def strongest(label: int, sign: int) -> list[Keyword]:
        zetas = own[label] - others[label]
        best = [at for at in np.argsort(-sign * zetas, kind="stable")[:_LISTED] if sign * zetas[at] > 1e-9]
        return [Keyword(words[at], float(zetas[at]), float(own[label, at]), float(others[label, at])) for at in best]

    return [Keywords(name, strongest(label, 1), strongest(label, -1)) for label, name in enumerate(names)]

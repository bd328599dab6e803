"""A tokenized text, held as one array per property so that features can count without loops."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b
from itertools import count
from typing import Any, Self

import numpy as np


def code_points(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def form_keys(forms: Sequence[str]) -> np.ndarray:
    """A 64-bit key for each form, the same on every machine."""
    digests = (blake2b(form.encode("utf-8", "surrogatepass"), digest_size=8).digest() for form in forms)
    return np.frombuffer(b"".join(digests), "<u8")


def extend_keys(keys: np.ndarray, following: np.ndarray) -> np.ndarray:
    """The keys of sequences that are one item longer."""
    longer = keys * np.uint64(0x9E3779B97F4A7C15)
    longer += following
    return longer


def among(keys: np.ndarray, known: np.ndarray) -> np.ndarray:
    """`np.isin` for sorted `known`. A table of their low bits spares most of the searches."""
    table = np.zeros(1 << 16, bool)
    table[known.astype(np.uint16)] = True
    found = table[keys.astype(np.uint16)]
    likely = keys[found]
    found[found.copy()] = known.take(np.searchsorted(known, likely), mode="clip") == likely
    return found


def index_types(items: Sequence[str]) -> tuple[list[str], np.ndarray]:
    """The distinct items in order of appearance, and each item's place among them."""
    place_of: dict[str, int] = defaultdict(count().__next__)
    places = np.fromiter(map(place_of.__getitem__, items), np.int32, len(items))
    return list(place_of), places


def form_columns(types: Sequence[str], places: np.ndarray) -> dict[str, Any]:
    """The properties of tokens that follow from their forms, worked out once per type."""
    is_word = np.array([form.isalnum() or any(map(str.isalnum, form)) for form in types], bool)
    return {"forms": np.array(types, object)[places], "keys": form_keys(types)[places], "is_word": is_word[places]}


@dataclass(frozen=True, eq=False)
class Tokens:
    """A text and its tokens. Tokenizers make one with `Tokens.build`.

    Attributes:
        text: The original text; token `i` is `text[starts[i]:ends[i]]`.
        forms: Look-up forms: lower case, in standard spelling.
        keys: A number for each form.
        is_word: False for punctuation and symbols.
        sentences: Each token's sentence number; it never decreases.
        tags: Universal POS tags, or None.
        offset: Where `text` begins in its document, for a sample.
    """

    text: str
    starts: np.ndarray
    ends: np.ndarray
    forms: np.ndarray
    keys: np.ndarray
    is_word: np.ndarray
    sentences: np.ndarray
    tags: np.ndarray | None = None
    offset: int = 0

    @classmethod
    def build(
        cls,
        text: str,
        spans: Sequence[tuple[int, int]] | np.ndarray,
        forms: Sequence[str],
        sentences: Sequence[int] | np.ndarray,
        tags: Sequence[str] | None = None,
    ) -> Self:
        starts, ends = np.asarray(spans, np.int32).reshape(-1, 2).T
        return cls(
            text,
            starts,
            ends,
            sentences=np.asarray(sentences, np.int32),
            tags=None if tags is None else np.array(tags, object),
            **form_columns(*index_types(forms)),
        )

    def __len__(self) -> int:
        return len(self.starts)

    @property
    def words(self) -> int:
        return int(np.count_nonzero(self.is_word))

    def find(self, forms: Sequence[str]) -> list[int]:
        """The places of the tokens that have one of these forms."""
        return np.flatnonzero(among(self.keys, np.sort(form_keys(forms)))).tolist()

    def take(self, which: slice | np.ndarray, begin: int = 0, end: int | None = None) -> Self:
        """Some of the tokens, over `text[begin:end]`."""
        return type(self)(
            self.text[begin:end],
            self.starts[which] - begin,
            self.ends[which] - begin,
            self.forms[which],
            self.keys[which],
            self.is_word[which],
            self.sentences[which],
            None if self.tags is None else self.tags[which],
            self.offset + begin,
        )

    def passage(self, first: int, stop: int) -> Self:
        """Tokens `first` up to `stop`, over just their stretch of the text."""
        if stop <= first:
            return self.take(slice(0), 0, 0)
        return self.take(slice(first, stop), int(self.starts[first]), int(self.ends[stop - 1]))

    def join_next(self, where: np.ndarray) -> Self:
        """Make each token at these sorted places one with the token after it: a word written with a space in it."""
        where = where[np.diff(where, prepend=-2) != 1]
        joined = replace(self, ends=self.ends.copy(), forms=self.forms.copy(), keys=self.keys.copy())
        joined.ends[where] = self.ends[where + 1]
        joined.forms[where] = self.forms[where] + self.forms[where + 1]
        joined.keys[where] = form_keys(joined.forms[where].tolist())
        return joined.take(np.delete(np.arange(len(self)), where + 1))


def word_counts(samples: Sequence[Tokens]) -> np.ndarray:
    return np.array([sample.words for sample in samples])


def in_batches(samples: Sequence[Tokens], size: int = 3000) -> list[Sequence[Tokens]]:
    """Parts that are small enough to count at once."""
    return [samples[start : start + size] for start in range(0, len(samples), size)]


class Batch:
    """Several samples end to end, so that a feature counts them all at once.

    Attributes:
        rows: Each token's sample.
        sentences: Sentence numbers that run through the whole batch.
    """

    def __init__(self, samples: Sequence[Tokens]) -> None:
        self.samples = samples
        self.sizes = np.array([len(sample) for sample in samples], np.int64)
        self.rows = np.repeat(np.arange(len(samples), dtype=np.int32), self.sizes)

    def __len__(self) -> int:
        return len(self.samples)

    def column(self, name: str) -> np.ndarray:
        """One property of `Tokens`, for all tokens."""
        return np.concatenate([getattr(sample, name) for sample in self.samples])

    @property
    def sentences(self) -> np.ndarray:
        changes = (np.diff(self.column("sentences"), prepend=-1) != 0) | (np.diff(self.rows, prepend=-1) != 0)
        return np.cumsum(changes, dtype=np.int32) - 1

    @property
    def words(self) -> np.ndarray:
        return word_counts(self.samples)

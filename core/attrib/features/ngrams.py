"""N-grams of characters, of punctuation, of tokens and of tokens with the rarer words masked.

They are kept as hashes, so a model that holds them holds no text.
"""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import ClassVar, Self

import numpy as np
from scipy import sparse

from attrib.features.base import Features, Places
from attrib.features.counting import STRETCH, Tally, columns_of, pack, shortened, tally, tally_packed
from attrib.features.units import Units, character_units, plainly, token_units
from attrib.text.tokens import Batch, Tokens, among, extend_keys, form_keys


@dataclass(eq=False)
class Ngrams(Features):
    """Each sample as a vector of length 1 over its n-grams. Subclasses say what the units are.

    Parameters:
        sizes: The lengths of the n-grams.
        most: How many to keep: those in the most training samples.
        repeats: An n-gram's value is 1 + `repeats` × the logarithm of its count.
        rarity: The power of its inverse document frequency by which that is multiplied.

    Attributes:
        keys_: The hashes of the n-grams, sorted.
    """

    sizes: tuple[int, ...] = (1,)
    most: int = 100_000
    repeats: float = 1.0
    rarity: float = 0.0
    family: ClassVar[str]
    rolls_up: ClassVar[bool] = True
    normalises: ClassVar[bool] = True

    def fit(self, samples: Sequence[Tokens], y: object = None) -> Self:
        self.fit_transform(samples)
        return self

    def fit_transform(self, samples: Sequence[Tokens], y: object = None) -> sparse.csc_array:
        found = self._tally(self._learn(samples))
        kept = np.sort(found.widest(self.most))
        self.keys_ = found.keys[kept]
        self.factors_ = self._factors(found.spread[kept] / len(samples))
        return self._weighted(found)

    def transform(self, samples: Sequence[Tokens]) -> sparse.csc_array:
        return self._weighted(self._tally(self._units(samples)))

    def locate(self, sample: Tokens) -> Places:
        units = self._units([sample])
        starts, ends = units.spans()
        parts = []
        for size, keys in zip(self.sizes, self._ngrams(units), strict=True):
            columns = columns_of(shortened(keys), self.keys_)
            firsts = np.flatnonzero(columns >= 0)
            parts.append((columns[firsts], starts[firsts], ends[firsts + size - 1]))
        return Places(*map(np.concatenate, zip(*parts, strict=True)))

    def names_in(self, samples: Sequence[Tokens], columns: np.ndarray) -> np.ndarray:
        """These features' names, each read from its first occurrence in the samples."""
        names = self.get_feature_names_out()[columns]
        wanted = np.full(len(self.keys_), -1)
        wanted[columns] = np.arange(len(columns))
        for sample in samples:
            places = self.locate(sample)
            for at in np.flatnonzero(wanted[places.columns] >= 0):
                if (column := wanted[places.columns[at]]) >= 0:
                    names[column] = f"{self.family}/{self._spelt(sample, places.starts[at], places.ends[at])}"
                    wanted[places.columns[at]] = -1
            if wanted.max(initial=-1) < 0:
                break
        return names

    def get_feature_names_out(self, input_features: object = None) -> np.ndarray:
        return np.array([f"{self.family}/#{key:010x}" for key in self.keys_.tolist()], object)

    def _learn(self, samples: Sequence[Tokens]) -> Units:
        return self._units(samples)

    def _units(self, samples: Sequence[Tokens]) -> Units:
        raise NotImplementedError

    def _spelt(self, sample: Tokens, start: int, end: int) -> str:
        return " ".join(sample.text[start:end].split())

    def _ngrams(self, units: Units) -> list[np.ndarray]:
        """For each size, the key of the n-gram that starts at each unit; 0 where it would run into the next sample."""
        keys, found = units.keys, []
        for size in range(1, max(self.sizes) + 1):
            if size > 1:
                keys = extend_keys(keys[:-1], units.keys[size - 1 :])
            if size in self.sizes:
                crossing = (units.bounds[1:, None] - np.arange(1, size)).ravel()
                keys[crossing[(crossing >= 0) & (crossing < len(keys))]] = 0
                found.append(keys)
        return found

    def _tally(self, units: Units) -> Tally:
        count = len(units.bounds) - 1
        packed, filled = np.empty(len(units.keys) * len(self.sizes), np.uint64), 0
        firsts = np.unique(np.searchsorted(units.bounds, np.arange(0, len(units.keys), STRETCH), "right") - 1)
        for first, stop in pairwise([*firsts.tolist(), count]):
            bounds = units.bounds[first : stop + 1]
            rows = np.repeat(np.arange(first, stop, dtype=np.uint64), np.diff(bounds))
            for keys in self._ngrams(
                units._replace(keys=units.keys[bounds[0] : bounds[-1]], bounds=bounds - bounds[0])
            ):
                filled += len(pack(keys, rows[: len(keys)], packed[filled : filled + len(keys)]))
        return tally_packed(packed[:filled], count).without_zero()

    def _factors(self, shares: np.ndarray) -> np.ndarray:
        return ((shares + 0.02) ** -self.rarity).astype(np.float32)

    def _weighted(self, found: Tally) -> sparse.csc_array:
        """The length counts unknown n-grams too, as it does for a held-out training sample."""
        counts = found.counts
        np.log(counts.data, out=counts.data)
        counts.data *= self.repeats
        counts.data += 1
        if self.rarity:
            factors = np.append(self.factors_, self._factors(np.zeros(1)))[columns_of(found.keys, self.keys_)]
            counts.data *= np.repeat(factors, found.spread)
        squares = sparse.csc_array((counts.data**2, counts.indices, counts.indptr), counts.shape)
        lengths = np.sqrt(squares @ np.ones(counts.shape[1], np.float32))
        known = found.over(self.keys_)
        known.data /= lengths.take(known.indices)
        return known


@dataclass(eq=False)
class CharacterNgrams(Ngrams):
    """Characters with their case, in one style of quotes, dashes and spaces.

    Parameters:
        letters: The language's keyboard variants.
    """

    letters: Mapping[str, str] = field(default_factory=dict)
    family: ClassVar[str] = "characters"

    def _units(self, samples: Sequence[Tokens]) -> Units:
        return character_units(samples, self._rewrite, " -")

    def _rewrite(self, character: str) -> str:
        return plainly(character, self.letters)

    def _spelt(self, sample: Tokens, start: int, end: int) -> str:
        return "".join(map(self._rewrite, sample.text[start:end])).replace(" ", "·")


@dataclass(eq=False)
class PunctuationNgrams(CharacterNgrams):
    """Marks and spaces as they were typed, with each word as `w`."""

    family: ClassVar[str] = "marks"

    def _units(self, samples: Sequence[Tokens]) -> Units:
        return character_units(samples, self._rewrite, " w")

    def _rewrite(self, character: str) -> str:
        category = unicodedata.category(character)
        if category[0] in "LMN":
            return "w" if self.letters.get(character, character) else ""
        return " " if character.isspace() else "" if category == "Cf" else character


@dataclass(eq=False)
class TokenNgrams(Ngrams):
    """Look-up forms of words and marks, with a capital initial kept apart."""

    family: ClassVar[str] = "tokens"

    def _units(self, samples: Sequence[Tokens]) -> Units:
        return token_units(Batch(samples))[0]


@dataclass(eq=False)
class MaskedNgrams(Ngrams):
    """Tokens with all but the most widespread words reduced to their shape (after Stamatatos 2017).

    Parameters:
        unmasked: How many words stay.
        among: Choose those only from these look-up forms; empty for all.
    """

    unmasked: int = 3000
    among: frozenset[str] = frozenset()
    family: ClassVar[str] = "masked"

    def _learn(self, samples: Sequence[Tokens]) -> Units:
        batch = Batch(samples)
        is_word = batch.column("is_word")
        found = tally(batch.column("keys")[is_word], batch.rows[is_word], len(batch))
        ranked = found.keys[found.widest()]
        if self.among:
            ranked = ranked[among(ranked, np.sort(shortened(form_keys(sorted(self.among)))))]
        self.unmasked_ = np.sort(ranked[: self.unmasked])
        return self._units(samples)

    def _shown(self, batch: Batch) -> np.ndarray:
        return among(shortened(batch.column("keys")), self.unmasked_) | ~batch.column("is_word")

    def _units(self, samples: Sequence[Tokens]) -> Units:
        batch = Batch(samples)
        units, shapes = token_units(batch)
        return units._replace(keys=np.where(self._shown(batch), units.keys, shapes))

    def _spelt(self, sample: Tokens, start: int, end: int) -> str:
        part = sample.take((sample.starts >= start) & (sample.ends <= end))
        spans = zip(part.starts.tolist(), part.ends.tolist(), self._shown(Batch([part])), strict=True)
        return " ".join(part.text[a:b] if shown else _shape(part.text[a]) for a, b, shown in spans)


def _shape(initial: str) -> str:
    return "<number>" if initial.isdigit() else "<Word>" if initial.isupper() else "<word>"

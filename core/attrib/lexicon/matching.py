"""Finds a lexicon's forms in tokenized text."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from attrib.components import Language, Tokenize
from attrib.lexicon.conditions import Conditions, Context
from attrib.lexicon.entries import Form, Lexicon
from attrib.lexicon.phrases import Words, read_neighbours, spread, tokenize_phrases
from attrib.text.tokens import Batch, Tokens, among, extend_keys


class Matches(NamedTuple):
    """One item per match and entry, in text order. A form that fits several entries shares its weight.

    Attributes:
        rows: The sample.
        firsts, stops: The match's tokens in that sample.
        forms: Index into `Matcher.forms`.
        entries: Index into the lexicon's entries.
    """

    rows: np.ndarray
    firsts: np.ndarray
    stops: np.ndarray
    forms: np.ndarray
    entries: np.ndarray
    weights: np.ndarray


class Matcher:
    """A lexicon whose forms have gone through the language's tokenizer.

    Attributes:
        forms: Each form of the file, with the index of its entry.
        phrases: The look-up forms of the tokens of each spelling, with the index of its form.
        neighbours: For each entry, what its conditions list.
    """

    def __init__(self, lexicon: Lexicon, language: Language, tokenize: Tokenize) -> None:
        self.lexicon = lexicon
        self.forms: list[tuple[int, Form]] = [
            (place, form) for place, entry in enumerate(lexicon.entries) for form in entry.forms
        ]
        spelt = [
            (spelling, place)
            for place, (_, form) in enumerate(self.forms)
            for phrase in form.phrases
            for spelling in language.spellings(phrase)
        ]
        tokens, bounds = tokenize_phrases([spelling for spelling, _ in spelt], tokenize)
        self._spelt = tokens, bounds, np.array([place for _, place in spelt], int)
        self._entry_of = np.array([place for place, _ in self.forms], int)
        self._index(tokens.keys, bounds, self._spelt[2])
        self.neighbours = read_neighbours(lexicon.entries, language, tokenize)
        self._conditions = Conditions(lexicon.entries, self.neighbours)
        self._counted = np.array([bool(entry.choose) for entry in lexicon.entries], bool)

    @property
    def phrases(self) -> list[tuple[Words, int]]:
        tokens, bounds, forms = self._spelt
        words = tokens.forms.tolist()
        spans = zip(bounds.tolist(), bounds[1:].tolist(), forms.tolist(), strict=False)
        return list(dict.fromkeys((tuple(words[first:stop]), form) for first, stop, form in spans))

    @property
    def matchable(self) -> set[int]:
        """The forms that have a spelling of one token or more, all in one sentence."""
        tokens, bounds, forms = self._spelt
        filled = np.flatnonzero(np.diff(bounds))
        whole = tokens.sentences[bounds[filled]] == tokens.sentences[bounds[filled + 1] - 1]
        return set(forms[filled[whole]].tolist())

    def _index(self, keys: np.ndarray, bounds: np.ndarray, forms: np.ndarray) -> None:
        """For each length, the sorted keys of the phrases' beginnings, and the stretch of forms that each completes."""
        self._levels = []
        firsts, sizes = bounds[:-1], np.diff(bounds)
        running = np.zeros(len(forms), np.uint64)
        for size in range(1, sizes.max(initial=0) + 1):
            alive = sizes >= size
            running[alive] = extend_keys(running[alive], keys[firsts[alive] + size - 1])
            whole, owners = running[sizes == size], forms[sizes == size]
            # A phrase that one entry lists twice counts once.
            _, once = np.unique(extend_keys(whole, self._entry_of[owners].astype(np.uint64)), return_index=True)
            once = once[np.argsort(whole[once], kind="stable")]
            beginnings = np.unique(running[alive])
            lefts, rights = (np.searchsorted(whole[once], beginnings, side) for side in ("left", "right"))
            self._levels.append((beginnings, lefts, rights - lefts, owners[once]))

    def match(self, samples: Sequence[Tokens]) -> Matches:
        """The longest match wins within a sentence; of two as long, the earlier."""
        if not len(samples):
            none = np.zeros(0, int)
            return Matches(none, none, none, none, none, np.zeros(0))
        context = Context(Batch(samples))
        firsts, stops, forms = self._candidates(context)
        entries = self._entry_of[forms]
        kept = self._conditions.hold(context, entries, firsts, stops)
        kept[kept] = _longest(firsts[kept], stops[kept], len(context.keys))
        kept &= self._counted[entries]
        chosen = np.flatnonzero(kept)[np.argsort(firsts[kept], kind="stable")]
        firsts, stops = firsts[chosen], stops[chosen]
        rows = context.batch.rows[firsts]
        bases = context.bounds[rows]
        weights = 1 / np.bincount(firsts)[firsts]
        return Matches(rows, firsts - bases, stops - bases, forms[chosen], entries[chosen], weights)

    def _candidates(self, context: Context) -> tuple[np.ndarray, ...]:
        found = [(np.zeros(0, int),) * 3]
        firsts, running = np.arange(len(context.keys)), context.keys
        for size, (beginnings, lefts, counts, owners) in enumerate(self._levels, 1):
            if size > 1:
                goes_on = ~context.opens_sentence[firsts + size - 1]
                firsts = firsts[goes_on]
                running = extend_keys(running[goes_on], context.keys[firsts + size - 1])
            begun = np.flatnonzero(among(running, beginnings))
            firsts, running = firsts[begun], running[begun]
            at = np.searchsorted(beginnings, running)
            which, hits = spread(lefts[at], counts[at])
            found.append((firsts[which], firsts[which] + size, owners[hits]))
        return tuple(np.concatenate(column) for column in zip(*found, strict=True))


def _longest(firsts: np.ndarray, stops: np.ndarray, tokens: int) -> np.ndarray:
    """Which candidates survive when longer ones take their tokens first. Those of one size come in text order."""
    taken, won, kept = np.zeros(tokens, bool), np.zeros(tokens, np.int16), np.zeros(len(firsts), bool)
    sizes = stops - firsts
    for size in np.flatnonzero(np.bincount(sizes))[::-1]:
        own = np.flatnonzero(sizes == size)
        free = firsts[own][np.diff(firsts[own], prepend=-1) != 0]
        free = free[~taken[free[:, None] + np.arange(size)].any(axis=1)]
        wins = np.ones(len(free), bool)
        for later in np.flatnonzero(np.diff(free) < size) + 1:
            earlier = slice(max(0, later - size), later)
            wins[later] = not (wins[earlier] & (free[later] - free[earlier] < size)).any()
        taken[free[wins, None] + np.arange(size)] = True
        won[free[wins]] = size
        kept[own] = won[firsts[own]] == size
    return kept

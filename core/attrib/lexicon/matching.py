"""Finds a lexicon's forms in tokenized text."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from attrib.components import Language, Tokenize
from attrib.lexicon.entries import Entry, Form, Lexicon
from attrib.lexicon.phrases import Neighbours, Words, read_neighbours, tokenize_phrases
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
        """For each length, the sorted keys of the phrases' beginnings, and of the whole phrases with their forms."""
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
            self._levels.append((np.unique(running[alive]), whole[once], owners[once]))

    def match(self, samples: Sequence[Tokens]) -> Matches:
        """The longest match wins within a sentence; of two as long, the earlier."""
        if not len(samples):
            none = np.zeros(0, int)
            return Matches(none, none, none, none, none, np.zeros(0))
        context = _Context(Batch(samples))
        firsts, stops, forms = self._candidates(context)
        entries = self._entry_of[forms]
        kept = np.ones(len(firsts), bool)
        order = np.argsort(entries, kind="stable")
        bounds = np.searchsorted(entries[order], np.arange(len(self.lexicon.entries) + 1))
        for place, entry in enumerate(self.lexicon.entries):
            own = order[bounds[place] : bounds[place + 1]]
            if entry.conditional and len(own):
                kept[own] = context.allows(entry, self.neighbours[place], firsts[own], stops[own])
        kept[kept] = _longest(firsts[kept], stops[kept], len(context.keys))
        kept &= np.array([bool(entry.choose) for entry in self.lexicon.entries], bool)[entries]
        chosen = np.flatnonzero(kept)[np.argsort(firsts[kept], kind="stable")]
        firsts, stops = firsts[chosen], stops[chosen]
        rows = context.batch.rows[firsts]
        bases = (np.cumsum(context.batch.sizes) - context.batch.sizes)[rows]
        weights = 1 / np.bincount(firsts)[firsts]
        return Matches(rows, firsts - bases, stops - bases, forms[chosen], entries[chosen], weights)

    def _candidates(self, context: "_Context") -> tuple[np.ndarray, ...]:
        found = [(np.zeros(0, int),) * 3]
        firsts, running = np.arange(len(context.keys)), context.keys
        for size, (beginnings, whole, owners) in enumerate(self._levels, 1):
            if size > 1:
                goes_on = ~context.opens_sentence[firsts + size - 1]
                firsts = firsts[goes_on]
                running = extend_keys(running[goes_on], context.keys[firsts + size - 1])
            begun = among(running, beginnings)
            firsts, running = firsts[begun], running[begun]
            left = np.searchsorted(whole, running)
            counts = np.searchsorted(whole, running, "right") - left
            hits = np.repeat(left - (np.cumsum(counts) - counts), counts) + np.arange(counts.sum())
            found.append((np.repeat(firsts, counts), np.repeat(firsts, counts) + size, owners[hits]))
        return tuple(np.concatenate(column) for column in zip(*found, strict=True))


class _Context:
    """The tokens around the matches, for the entries' conditions."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.keys, self.forms = batch.column("keys"), batch.column("forms")
        self.tags = None if batch.samples[0].tags is None else batch.column("tags")
        self.sentences = batch.sentences
        # These three have an item for each gap: before every token and after the last.
        self.opens_sentence = np.append(np.diff(self.sentences, prepend=-1) != 0, True)
        marks = np.concatenate([[True], ~batch.column("is_word"), [True]])
        self.mark_before, self.mark_after = marks[:-1], marks[1:]

    def allows(
        self, entry: Entry, neighbours: dict[str, Neighbours], firsts: np.ndarray, stops: np.ndarray
    ) -> np.ndarray:
        allowed = np.ones(len(firsts), bool)
        if entry.place:
            start = self.opens_sentence[firsts] | self.mark_before[firsts]
            end = self.opens_sentence[stops] | self.mark_after[stops]
            places = {"start": start, "middle": ~start & ~end, "end": end}
            allowed &= np.logical_or.reduce([places[place] for place in entry.place])
        if entry.pos and self.tags is not None:
            allowed &= np.isin(self.tags[firsts], entry.pos)
        for condition, listed in neighbours.items():
            found = np.zeros(len(firsts), bool)
            for size in listed.sizes:
                found |= self._listed_at(firsts - size if condition.endswith("after") else stops, size, firsts, listed)
            allowed &= found != condition.startswith("not_")
        return allowed

    def _listed_at(self, begins: np.ndarray, size: int, matches: np.ndarray, listed: Neighbours) -> np.ndarray:
        """Whether the `size` tokens from each beginning are a listed phrase in the sentence of its match."""
        found = (begins >= 0) & (begins + size <= len(self.keys))
        for edge in (begins, begins + size - 1):
            found &= self.sentences.take(edge, mode="clip") == self.sentences[matches]
        windows = begins[found, None] + np.arange(size)
        _, first, inverse = np.unique(reduce(extend_keys, self.keys[windows].T), return_index=True, return_inverse=True)
        fits = [tuple(words) in listed for words in self.forms[windows[first]].tolist()]
        found[found.copy()] = np.array(fits, bool)[inverse]
        return found


def _longest(firsts: np.ndarray, stops: np.ndarray, tokens: int) -> np.ndarray:
    """Which candidates survive when longer ones take their tokens first."""
    taken, kept = np.zeros(tokens, bool), np.zeros(len(firsts), bool)
    sizes = stops - firsts
    for size in np.unique(sizes)[::-1]:
        own = np.flatnonzero(sizes == size)
        free = np.unique(firsts[own])
        free = free[~taken[free[:, None] + np.arange(size)].any(axis=1)]
        wins = np.ones(len(free), bool)
        for later in np.flatnonzero(np.diff(free) < size) + 1:
            earlier = slice(max(0, later - size), later)
            wins[later] = not (wins[earlier] & (free[later] - free[earlier] < size)).any()
        taken[free[wins, None] + np.arange(size)] = True
        kept[own] = np.isin(firsts[own], free[wins])
    return kept

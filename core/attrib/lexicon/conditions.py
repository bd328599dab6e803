"""Tests the conditions of all entries at once, so that the work is NumPy's."""

from collections.abc import Sequence
from functools import cache
from itertools import chain

import numpy as np

from attrib.lexicon.entries import NEIGHBOURS, Entry
from attrib.lexicon.phrases import Neighbours, spread
from attrib.lexicon.wildcards import Patterns
from attrib.text.tokens import Batch, extend_keys, form_keys, index_types

_PLACES_BY_EDGES = ({"middle"}, {"start"}, {"end"}, {"start", "end"})
_LOOKS_BACK = np.array([condition.endswith("after") for condition in NEIGHBOURS])
_BARS = np.array([condition.startswith("not_") for condition in NEIGHBOURS])


class Context:
    """Samples end to end.

    Attributes:
        bounds: The first token of each sample, and the end of the last.
        opens_sentence: An item for each gap: before every token and after the last.
    """

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.keys = batch.column("keys")
        self.bounds = np.append(0, np.cumsum(batch.sizes))
        sentences = batch.column("sentences")
        self.opens_sentence = np.ones(len(sentences) + 1, bool)
        self.opens_sentence[1:-1] = sentences[1:] != sentences[:-1]
        self.opens_sentence[self.bounds] = True


class Conditions:
    """The conditions of a lexicon's entries."""

    def __init__(self, entries: Sequence[Entry], neighbours: Sequence[dict[str, Neighbours]]) -> None:
        places = [[not entry.place or bool(at & set(entry.place)) for at in _PLACES_BY_EDGES] for entry in entries]
        self._places = np.array(places, bool).reshape(-1, len(_PLACES_BY_EDGES))
        self._tags = {place: entry.pos for place, entry in enumerate(entries) if entry.pos}
        lists: dict[tuple[Neighbours, bool], int] = {}
        self._lists = np.full((len(entries), len(NEIGHBOURS)), -1)
        for place, own in enumerate(neighbours):
            for column in map(NEIGHBOURS.index, own):
                key = own[NEIGHBOURS[column]], bool(_LOOKS_BACK[column])
                self._lists[place, column] = lists.setdefault(key, len(lists))
        self._index(list(lists))

    def _index(self, lists: list[tuple[Neighbours, bool]]) -> None:
        """For each length, the sorted keys of the phrases' beginnings, and which of them are whole phrases.

        A phrase begins at the match and leads away from it. Its key starts from the number of its list.
        """
        phrases = list(chain.from_iterable(listed.phrases for listed, _ in lists))
        words, places = index_types(list(chain.from_iterable(phrases)))
        self._patterns, self._keys = Patterns(words), form_keys(words)
        sizes = np.fromiter(map(len, phrases), int, len(phrases))
        owners = np.repeat(np.arange(len(lists)), [len(listed.phrases) for listed, _ in lists])
        back = np.array([back for _, back in lists], bool)[owners]
        at, running = np.cumsum(sizes) - np.where(back, 1, sizes), owners.astype(np.uint64)
        self._levels = []
        while len(sizes):
            running = extend_keys(running, self._keys[places[at]])
            beginnings, which = np.unique(running, return_inverse=True)
            self._levels.append((beginnings, np.bincount(which, sizes == 1) > 0))
            at, running, back, sizes = (column[sizes > 1] for column in (at + 1 - 2 * back, running, back, sizes - 1))

    def hold(self, context: Context, entries: np.ndarray, firsts: np.ndarray, stops: np.ndarray) -> np.ndarray:
        """Whether each match meets the conditions of its entry."""
        marks = np.concatenate([[True], ~context.batch.column("is_word"), [True]])
        start, end = context.opens_sentence[firsts] | marks[firsts], context.opens_sentence[stops] | marks[stops + 1]
        held = self._places[entries, start + 2 * end]
        if self._tags and context.batch.samples[0].tags is not None:
            tags = context.batch.column("tags")[firsts]
            for entry, allowed in self._tags.items():
                held[entries == entry] &= np.isin(tags[entries == entry], allowed)
        matches, columns = np.nonzero((self._lists >= 0)[entries] & held[:, None])
        if len(matches):
            back = _LOOKS_BACK[columns]
            gaps = np.where(back, firsts[matches], stops[matches])
            listed = self._listed(context, self._lists[entries[matches], columns], gaps, back)
            held[matches[listed == _BARS[columns]]] = False
        return held

    def _listed(self, context: Context, lists: np.ndarray, gaps: np.ndarray, back: np.ndarray) -> np.ndarray:
        """Whether a phrase of each list leads away from its gap, back or forward, within the sentence."""
        found = np.zeros(len(lists), bool)
        words = _Words(context, self._patterns)
        asking, running = np.arange(len(lists)), lists.astype(np.uint64)
        for beginnings, whole in self._levels:
            alive = np.flatnonzero(~context.opens_sentence[gaps] & ~found[asking])
            which, patterns = words.fitting(gaps[alive] - back[asking[alive]])
            alive = alive[which]
            running = extend_keys(running[alive], self._keys[patterns])
            at = np.searchsorted(beginnings[:-1], running)
            begun = beginnings[at] == running
            found[asking[alive[begun & whole[at]]]] = True
            goes_on = np.flatnonzero(begun & ~whole[at])
            asking, running = asking[alive[goes_on]], running[goes_on]
            gaps = gaps[alive[goes_on]] + 1 - 2 * back[asking]
        return found


class _Words:
    """The patterns that the tokens fit. Each distinct word is tested once, when it is first asked for."""

    def __init__(self, context: Context, patterns: Patterns) -> None:
        self._keys, self._forms = context.keys, context.batch.column("forms")
        self._fitting = cache(patterns.fitting)

    def fitting(self, tokens: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """An item for each token and pattern that fit: the index into `tokens`, and the pattern."""
        keys, word_of = np.unique(self._keys[tokens], return_inverse=True)
        examples = np.empty(len(keys), int)
        examples[word_of] = tokens
        fitting = list(map(self._fitting, self._forms[examples].tolist()))
        counts = np.fromiter(map(len, fitting), int, len(fitting))
        which, at = spread((np.cumsum(counts) - counts)[word_of], counts[word_of])
        return which, np.fromiter(chain.from_iterable(fitting), int)[at]

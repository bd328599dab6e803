"""Puts the phrases of a lexicon through a tokenizer, so that they are looked up as the words of a text are."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from attrib.components import Language, Tokenize
from attrib.lexicon.entries import Entry
from attrib.lexicon.wildcards import fits
from attrib.text.tokens import Tokens

type Words = tuple[str, ...]  # the look-up forms of successive tokens

_SPACE = re.compile(r"\s")


def tokenize_phrases(phrases: Sequence[str], tokenize: Tokenize) -> tuple[Tokens, np.ndarray]:
    """The phrases as the paragraphs of one text, and the token at which each begins."""
    (tokens,) = tokenize(["\n\n".join(phrases)])
    return tokens, np.searchsorted(tokens.starts, np.cumsum([0, *(len(phrase) + 2 for phrase in phrases)]))


def spread(firsts: np.ndarray, counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Ranges end to end: for each item, the range that it belongs to and its value."""
    which = np.repeat(np.arange(len(counts)), counts)
    return which, (firsts - (np.cumsum(counts) - counts))[which] + np.arange(len(which))


class Neighbours:
    """The phrases that one condition lists. In a word, `*` stands for any characters; alone, for any token."""

    def __init__(self, phrases: set[Words]) -> None:
        self.phrases = phrases

    def __contains__(self, words: Words) -> bool:
        return words in self.phrases or any(
            len(words) == len(listed) and all(map(fits, words, listed)) for listed in self.phrases
        )


def read_neighbours(entries: Sequence[Entry], language: Language, tokenize: Tokenize) -> list[dict[str, Neighbours]]:
    """The neighbours of each entry, by condition."""
    lists = dict.fromkeys(listed for entry in entries for listed in entry.neighbours.values())
    spellings = {phrase: language.spellings(phrase) for phrase in set().union(*lists)}
    words = _read(list(dict.fromkeys(chain.from_iterable(spellings.values()))), tokenize)
    ways = {phrase: [words[spelling] for spelling in spelt] for phrase, spelt in spellings.items()}
    read = {listed: Neighbours(set(chain.from_iterable(map(ways.__getitem__, listed))) - {()}) for listed in lists}
    return [{condition: read[listed] for condition, listed in entry.neighbours.items()} for entry in entries]


def _read(phrases: Sequence[str], tokenize: Tokenize) -> dict[str, Words]:
    """A tokenizer cuts a word at its `*`, so such a word is put together again."""
    tokens, bounds = tokenize_phrases(phrases, tokenize)
    forms, firsts = tokens.forms.tolist(), bounds.tolist()
    starts, ends = tokens.starts.tolist(), tokens.ends.tolist()

    def rejoined(first: int, stop: int) -> Iterator[str]:
        for at in range(first + 1, stop + 1):
            if at == stop or (ends[at - 1] < starts[at] and _SPACE.search(tokens.text, ends[at - 1], starts[at])):
                run, first = forms[first:at], at
                yield from ["".join(run)] if "*" in run else run

    return {
        phrase: tuple(rejoined(first, stop) if "*" in phrase else forms[first:stop])
        for phrase, first, stop in zip(phrases, firsts, firsts[1:], strict=False)
    }

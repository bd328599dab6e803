"""Puts the phrases of a lexicon through a tokenizer, so that they are looked up as the words of a text are."""

import re
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from attrib.components import Language, Tokenize
from attrib.lexicon.entries import Entry
from attrib.text.tokens import Tokens

type Words = tuple[str, ...]  # the look-up forms of successive tokens


def tokenize_phrases(phrases: Sequence[str], tokenize: Tokenize) -> tuple[Tokens, np.ndarray]:
    """The phrases as the paragraphs of one text, and the token at which each begins."""
    (tokens,) = tokenize(["\n\n".join(phrases)])
    return tokens, np.searchsorted(tokens.starts, np.cumsum([0, *(len(phrase) + 2 for phrase in phrases)]))


class Neighbours:
    """The phrases that one condition lists. In a word, `*` stands for any characters; alone, for any token."""

    def __init__(self, phrases: set[Words]) -> None:
        self.phrases = phrases
        self.sizes = sorted({len(words) for words in phrases})

    def __contains__(self, words: Words) -> bool:
        return words in self.phrases or bool(self._wildcards and self._wildcards.fullmatch("\n".join(words)))

    @cached_property
    def _wildcards(self) -> re.Pattern[str] | None:
        patterns = ["\n".join(map(_pattern, words)) for words in self.phrases if "*" in "".join(words)]
        return re.compile("|".join(patterns)) if patterns else None


def read_neighbours(entries: Sequence[Entry], language: Language, tokenize: Tokenize) -> list[dict[str, Neighbours]]:
    """The neighbours of each entry, by condition."""
    lists = dict.fromkeys(listed for entry in entries for listed in entry.neighbours.values())
    spellings = {phrase: language.spellings(phrase) for phrase in {phrase for listed in lists for phrase in listed}}
    spelt = [spelling for ways in spellings.values() for spelling in ways]
    tokens, bounds = tokenize_phrases(spelt, tokenize)
    forms, firsts = tokens.forms.tolist(), bounds.tolist()
    words = {
        spelling: _rejoin(tokens, first, stop) if "*" in spelling else tuple(forms[first:stop])
        for spelling, first, stop in zip(spelt, firsts, firsts[1:], strict=False)
    }
    read = {
        listed: Neighbours({words[spelling] for phrase in listed for spelling in spellings[phrase]} - {()})
        for listed in lists
    }
    return [{condition: read[listed] for condition, listed in entry.neighbours.items()} for entry in entries]


def _rejoin(tokens: Tokens, first: int, stop: int) -> Words:
    """A tokenizer cuts a word at its `*`."""
    runs: list[list[str]] = []
    for at in range(first, stop):
        if at == first or any(map(str.isspace, tokens.text[tokens.ends[at - 1] : tokens.starts[at]])):
            runs.append([])
        runs[-1].append(tokens.forms[at])
    return tuple(word for run in runs for word in (["".join(run)] if "*" in run else run))


def _pattern(word: str) -> str:
    first, *rest = map(re.escape, word.split("*"))
    # Atomic groups keep a word with many stars from taking exponential time.
    return first + "".join(f"(?>.*?{part})" for part in rest[:-1]) + "".join(f".*{part}" for part in rest[-1:])

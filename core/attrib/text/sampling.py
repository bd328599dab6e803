"""Cuts documents into samples."""

from itertools import pairwise

import numpy as np

from attrib.text.tokens import Tokens


def cut_by_words(tokens: Tokens, size: int) -> list[Tokens]:
    """Samples of at least `size` words. The remainder is shared out among them, so a short text stays whole."""
    words = np.flatnonzero(tokens.is_word)
    count = max(1, len(words) // size)
    return _cut(tokens, words[np.arange(1, count) * len(words) // count])


def cut_by_sentences(tokens: Tokens, size: int) -> list[Tokens]:
    """Samples of `size` sentences; the last also takes the remainder."""
    firsts = np.flatnonzero(np.diff(tokens.sentences, prepend=-1))
    return _cut(tokens, firsts[size : max(0, len(firsts) - size + 1) : size])


def _cut(tokens: Tokens, cuts: np.ndarray) -> list[Tokens]:
    return [tokens.passage(first, stop) for first, stop in pairwise([0, *cuts.tolist(), len(tokens)])]


def opening(tokens: Tokens, words: int) -> Tokens:
    """The first so many words."""
    return tokens.passage(0, int(np.searchsorted(np.cumsum(tokens.is_word), words, "right")))


def without_long_sentences(tokens: Tokens, longest: int) -> Tokens:
    """Remove, from the text too, the sentences of more than `longest` words."""
    kept = (np.bincount(tokens.sentences, tokens.is_word) <= longest)[tokens.sentences]
    if kept.all():
        return tokens
    # A token owns the text up to the next token.
    owned = np.diff(tokens.starts, append=len(tokens.text))
    removed = tokens.starts[0] + np.cumsum(owned * ~kept)
    edges = np.append(tokens.starts, [len(tokens.text)])[np.flatnonzero(np.diff(kept, prepend=False, append=False))]
    text = "".join(tokens.text[begin:end] for begin, end in edges.reshape(-1, 2))
    spans = np.column_stack([tokens.starts - removed, tokens.ends - removed])[kept]
    tags = None if tokens.tags is None else tokens.tags[kept].tolist()
    return Tokens.build(text, spans, tokens.forms[kept].tolist(), tokens.sentences[kept], tags)

"""Tokenizes a corpus in batches."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from attrib.components import Tokenize, Tokenizer
from attrib.execution import run_jobs
from attrib.text.tokens import Tokens

_BATCH = 8_000_000  # characters
_TAGGED_BATCH = 200_000


@cache
def built(tokenizer: Tokenizer) -> Tokenize:
    """The tokenizer, built once in each process."""
    return tokenizer.build()


def tokenize_all(texts: Sequence[str], tokenizer: Tokenizer) -> list[Tokens]:
    batches = np.cumsum([len(text) for text in texts]) // (_TAGGED_BATCH if tokenizer.tags else _BATCH)
    bounds = [*np.flatnonzero(np.diff(batches, prepend=-1)).tolist(), len(texts)]
    jobs = [(tokenizer, texts[first:stop]) for first, stop in pairwise(bounds)]
    # A tagger already works on every core.
    done = run_jobs(_tokenize, jobs, "Tokenizing", spread=len(jobs) > 3 and not tokenizer.tags)
    return [tokens for batch in done for tokens in batch]


def _tokenize(tokenizer: Tokenizer, texts: Sequence[str]) -> list[Tokens]:
    return built(tokenizer)(texts)

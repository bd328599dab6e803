"""Tokenizing by rules: Unicode's word rules as they stand, and the base of languages' own."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import batched, chain

import numpy as np
import regex

from attrib.text.tokens import Tokens, code_points, form_columns, index_types


def translator(table: Mapping[str, str]) -> Callable[[str], str]:
    """Like `str.translate`, which is slow outside ASCII even where it has nothing to replace."""
    return partial(re.compile(f"[{re.escape(''.join(table))}]").sub, lambda found: table[found[0]])


_IS_SPACE = np.array([chr(code).isspace() for code in range(0x3002)])  # U+3000 is the last space
_BETWEEN_TEXTS = "\n\n"
_fold_marks = translator(
    dict.fromkeys("‘’‚‛ʼ`´‹›", "'")
    | dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("–―", "—")
    | dict.fromkeys("‐‑−", "-")
)
_INVISIBLE = regex.compile(r"\p{Cf}")
_DASHES, _DOTS = regex.compile(r"-{2,}"), regex.compile(r"\.{2,}")
_TERMINAL = regex.compile(r"[\p{Sentence_Terminal}]+")
_CLOSERS = frozenset("\"')]}")


def fold_typography(text: str) -> str:
    """One style of quotes, dashes and ellipses, no invisible marks, and no compatibility characters."""
    # NFKC takes some of these marks apart, and makes others. Line by line, it can skip what is normal already.
    lines = _fold_marks(_INVISIBLE.sub("", text)).split("\n")
    text = _fold_marks("\n".join(map(partial(unicodedata.normalize, "NFKC"), lines)))
    return _DOTS.sub("...", _DASHES.sub("—", text))


class RuleTokenizer:
    """Finds tokens with `pattern` inside each run of non-space characters.

    Words repeat, so the pattern and `normalise` see each distinct run once. A language's tokenizer
    overrides `pattern`, `normalise` or `refine`.
    """

    pattern: regex.Pattern[str] = regex.compile(
        r"""
          [\p{Han}\p{Hiragana}]                                # written without spaces
        | \d+(?:[.,:/٫٬]\d+){1,20}                               # bounded: each repeat costs memory
        | [\p{L}\p{N}][[\p{L}\p{M}\p{N}\p{Cf}]--[\p{Han}\p{Hiragana}]]*
          (?:['’]\p{L}[\p{L}\p{M}]*){0,9}
        | \.{2,} | -{2,}
        | [^\s\p{Cf}\p{Cc}\p{M}]
        """,
        regex.VERBOSE | regex.V1,
    )

    def normalise(self, words: str) -> str:
        """Turn words, one on each line, into their look-up forms. A token whose line is left empty is dropped."""
        # An accent that stands alone decomposes into a space and the combining accent.
        return fold_typography(words).lower().replace(" ", "")

    def refine(self, tokens: Tokens) -> Tokens:
        """Correct the tokens from their context."""
        return tokens

    def look_up(self, words: Sequence[str]) -> list[str]:
        """The look-up form of each word."""
        return self.normalise("\n".join(words)).split("\n") if words else []

    def __call__(self, texts: Sequence[str]) -> list[Tokens]:
        whole = self.refine(self._tokenize(_BETWEEN_TEXTS.join(texts)))
        begins = np.cumsum([0, *(len(text) + len(_BETWEEN_TEXTS) for text in texts)]).tolist()
        firsts = np.searchsorted(whole.starts, begins).tolist()
        parts = []
        for text, begin, first, stop in zip(texts, begins, firsts, firsts[1:], strict=False):
            part = whole.take(slice(first, stop), begin, begin)
            parts.append(replace(part, text=text, offset=0, sentences=part.sentences - part.sentences[:1].sum()))
        return parts

    def _tokenize(self, text: str) -> Tokens:
        codes = code_points(text)
        runs, run_of = index_types(text.split())
        run_starts = np.flatnonzero(np.diff(_IS_SPACE.take(codes, mode="clip"), prepend=True))[::2]
        owners, spans, surfaces, surface_of, forms = self._split(runs)

        # Lay each run's tokens out wherever the run occurs.
        counts = np.bincount(owners, minlength=len(runs))
        sizes = counts[run_of]
        pieces = np.repeat((np.cumsum(counts) - counts)[run_of] - (np.cumsum(sizes) - sizes), sizes)
        pieces += np.arange(len(pieces))
        bases = np.repeat(run_starts.astype(np.int32), sizes)
        starts, ends, types = bases + spans[pieces, 0], bases + spans[pieces, 1], surface_of[pieces]

        sentences = _number_sentences(codes, starts, ends, types, surfaces, forms)
        return Tokens(text, starts, ends, sentences=sentences, **form_columns(forms, types))

    def _split(self, runs: list[str]) -> tuple[np.ndarray, np.ndarray, list[str], np.ndarray, list[str]]:
        """The tokens of the distinct runs: whose they are, where in it, and which distinct surface and form."""
        joined = "\n".join(runs)
        edges = list(chain.from_iterable(match.span() for match in self.pattern.finditer(joined)))
        spans = np.array(edges, np.int32).reshape(-1, 2)
        surfaces, surface_of = index_types([joined[start:end] for start, end in batched(edges, 2)])
        forms = self.look_up(surfaces)
        kept = np.fromiter(map(bool, forms), bool)[surface_of]
        begins = np.append(0, np.cumsum(np.fromiter(map(len, runs), int) + 1)).astype(np.int32)
        owners = np.searchsorted(begins, spans[kept, 0], "right") - 1
        return owners, spans[kept] - begins[owners, None], surfaces, surface_of[kept], forms


def _number_sentences(
    codes: np.ndarray, starts: np.ndarray, ends: np.ndarray, types: np.ndarray, surfaces: list[str], forms: list[str]
) -> np.ndarray:
    """A sentence ends at a full stop or the like, with its closing quotes, or at a blank line.

    In scripts without capitals it also ends with the line, since their verse has no other mark.
    """
    if not len(types):
        return np.zeros(0, np.int32)
    terminal = np.array([not form.isalnum() and bool(_TERMINAL.fullmatch(form)) for form in forms]).take(types)
    closing = np.array([form in _CLOSERS for form in forms]).take(types)
    closing[0] = False
    closing[1:] &= starts[1:] == ends[:-1]
    trails_off = np.array([form == "..." for form in forms])
    initials, initial_of = index_types([surface[0] for surface in surfaces])
    categories = np.array([unicodedata.category(initial) for initial in initials])
    lower, caseless = (categories == "Ll")[initial_of], (categories == "Lo")[initial_of]

    # Closing quotes are passed over, so that they stay with the stop before them.
    unclosing = np.flatnonzero(~closing)
    stopping = terminal[unclosing]
    nexts = unclosing[1:][stopping[:-1] & ~stopping[1:]]
    breaks = np.zeros(len(types), bool)
    breaks[nexts] = ~(lower[types[nexts]] & (closing[nexts - 1] | trails_off[types[nexts - 1]]))

    below = np.searchsorted(starts, np.flatnonzero(codes == ord("\n")).astype(starts.dtype))
    below = below[(below > 0) & (below < len(types))]
    breaks[below[caseless[types[below]] | (np.diff(below, prepend=0) == 0)]] = True
    return np.cumsum(breaks, dtype=np.int32)

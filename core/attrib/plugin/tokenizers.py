"""What a tokenizer must keep to."""

from collections.abc import Callable
from unittest import SkipTest

import numpy as np

from attrib.components import Tokenize, Tokenizer
from attrib.errors import AttribError
from attrib.lexicon.entries import TAGS
from attrib.plugin.bench import Bench
from attrib.plugin.contract import Breach, require, shipped
from attrib.text.tokenizing import built
from attrib.text.tokens import Tokens

# Offsets go wrong where a tokenizer counts in bytes, or in a text that it has trimmed or normalised.
_AWKWARD = ["", " \n", "...", "  {0}  {1} ", "{0}\r\n\r\n{1}\t{0}", "\U0001f642 {0} \ufb01 \u0130 e\u0301 \u2026 {1}"]
_AWKWARD += ["\ufeff{0}\u00a0{1}\u200f {0}", '"{0}," ({1}) 3.14 {0}?! {1}']


def offsets(tokenizer: Tokenizer, bench: Bench) -> None:
    texts = _texts(bench)
    for text, tokens in zip(texts, _tokenized(tokenizer, texts), strict=True):
        starts, ends, where = tokens.starts, tokens.ends, f"In {text[:30]!r}"
        require(tokens.text == text, f"{where}, `text` is not the text as it was given.")
        require(((starts >= 0) & (starts < ends) & (ends <= len(text))).all(), f"{where}, a span is empty or outside.")
        # The words of a contraction may share one span.
        shared = (starts[1:] == starts[:-1]) & (ends[1:] == ends[:-1])
        require(((starts[1:] >= ends[:-1]) | shared).all(), f"{where}, spans overlap or are out of order.")
        covered = np.zeros(len(text), bool)
        for start, end in zip(starts, ends, strict=True):
            require(text[start:end] == text[start:end].strip(), f"{where}, the span {text[start:end]!r} has a space.")
            covered[start:end] = True
        for place in np.flatnonzero(~covered):
            if text[place].isalpha() and text[place] in bench.documents[0].text:
                raise Breach(f"{where}, no token covers the letter at {place}. Offsets count characters of the text.")


def forms(tokenizer: Tokenizer, bench: Bench) -> None:
    for tokens in _tokenized(tokenizer, _texts(bench)):
        require(len(tokens.forms) == len(tokens), "There must be one form for each span.")
        for form in set(tokens.forms):
            require(form and form == form.lower(), f"The look-up form {form!r} is empty or not in lower case.")
        require((tokens.tags is not None) == tokenizer.tags or not len(tokens), "`tags` is not as registered.")
        if tokens.tags is not None:
            require(len(tokens.tags) == len(tokens), "There must be one tag for each span.")
            for tag in set(tokens.tags):
                require(tag in TAGS, f"{tag!r} is not a Universal POS tag.")


def sentences(tokenizer: Tokenizer, bench: Bench) -> None:
    for tokens in _tokenized(tokenizer, _texts(bench)):
        require(len(tokens.sentences) == len(tokens), "There must be one sentence number for each span.")
        require((np.diff(tokens.sentences, prepend=0) >= 0).all(), "Sentence numbers must never decrease.")


def determinism(tokenizer: Tokenizer, bench: Bench) -> None:
    texts = _texts(bench)
    first = _plain(_tokenized(tokenizer, texts))
    require(first == _plain(_tokenized(tokenizer, texts)), "A second call gives other tokens.")
    require(first == _plain(shipped(tokenizer).build()(texts)), "A second build gives other tokens.")


def batch_order(tokenizer: Tokenizer, bench: Bench) -> None:
    texts = _texts(bench)
    together = _plain(_tokenized(tokenizer, texts))
    backwards = _plain(_tokenized(tokenizer, texts[::-1]))[::-1]
    alone = [_plain(_tokenized(tokenizer, [text]))[0] for text in texts]
    require(together == backwards == alone, "A text's tokens depend on the other texts of the batch.")


def _texts(bench: Bench) -> list[str]:
    texts = [document.text for document in bench.documents[:2]]
    return texts + [shape.format(*texts[0].split(), texts[0]) for shape in _AWKWARD]


def _tokenized(tokenizer: Tokenizer, texts: list[str]) -> list[Tokens]:
    found = ready(tokenizer)(texts)
    require(
        isinstance(found, list) and len(found) == len(texts) and all(isinstance(each, Tokens) for each in found),
        "A tokenizer must give a list with one attrib.Tokens for each text.",
    )
    return found


def ready(tokenizer: Tokenizer) -> Tokenize:
    """Skips the check if the tokenizer says that it lacks what it downloads."""
    try:
        return built(tokenizer)
    except AttribError as error:
        if tokenizer.download:
            raise SkipTest(str(error)) from None
        raise


def _plain(batch: list[Tokens]) -> list[object]:
    columns = ("starts", "ends", "forms", "sentences", "tags")
    return [[np.asarray(getattr(tokens, name)).tolist() for name in columns] for tokens in batch]


CHECKS: list[Callable[[Tokenizer, Bench], None]] = [offsets, forms, sentences, determinism, batch_order]

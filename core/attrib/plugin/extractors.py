"""What a feature extractor must keep to."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.base import clone

from attrib.components import Extractor
from attrib.errors import Unavailable
from attrib.methods.features import build_extractor, find_tagger
from attrib.plugin.bench import Bench
from attrib.plugin.contract import alike, require, shipped
from attrib.plugin.tokenizers import ready
from attrib.text.tokens import Tokens
from attrib.toolkit import Toolkit

_NUMBERED = re.compile(r"(x|f|feature|column)?[_ ]?\d+", re.IGNORECASE)


class Subject:
    """An extractor with samples to try it on."""

    def __init__(self, extractor: Extractor, bench: Bench) -> None:
        self.extractor, self.bench = extractor, bench

    @cached_property
    def toolkit(self) -> Toolkit:
        code = self.bench.language.code
        toolkit = Toolkit.load(code, find_tagger(code)) if self.extractor.needs_tags else self.bench.toolkit
        ready(toolkit.tokenizer)
        return toolkit

    @cached_property
    def samples(self) -> list[Tokens]:
        return self.toolkit.tokenize([document.text for document in self.bench.documents])

    @cached_property
    def labels(self) -> np.ndarray:
        return np.unique([document.author for document in self.bench.documents], return_inverse=True)[1]

    def new(self) -> Any:
        return build_extractor(self.extractor.name, self.toolkit)

    def fit(self, extractor: Any, part: slice = slice(None)) -> Any:
        require(extractor.fit(self.samples[part], self.labels[part]) is extractor, "`fit` must return self.")
        return extractor

    def rows(self, extractor: Any, part: slice = slice(None)) -> Any:
        """Of all the samples, from a fit on some."""
        return self.fit(extractor, part).transform(self.samples)


def values(subject: Subject) -> None:
    extractor, samples = subject.fit(subject.new()), subject.samples
    one_word = samples[0].passage(first := int(samples[0].is_word.argmax()), first + 1)
    rows = extractor.transform([*samples, one_word])
    require(isinstance(rows, np.ndarray) or sparse.issparse(rows), "`transform` must give a NumPy or SciPy matrix.")
    require(rows.ndim == 2 and rows.shape[0] == len(samples) + 1, "`transform` must give a row for each sample.")
    require(np.isfinite(rows.sum()), "A value is not a finite number. Samples may be as short as one word.")


def names(subject: Subject) -> None:
    extractor = subject.new()
    width = subject.rows(extractor).shape[1]
    given = list(extractor.get_feature_names_out())
    require(len(given) == width, f"There are {len(given)} names for {width} columns.")
    require(all(isinstance(name, str) and name for name in given), "Each name must be text.")
    require(not given or not all(map(_NUMBERED.fullmatch, given)), "The names are mere numbers: say what is counted.")
    for name, count in Counter(given).items():
        require(count == 1, f"The name {name!r} is given to {count} columns.")


def determinism(subject: Subject) -> None:
    rows = subject.rows(subject.new())
    require(alike(rows, subject.rows(subject.new())), "The same samples give other values. Fix any random seed.")
    at_once = subject.new().fit_transform(subject.samples, subject.labels)
    require(alike(rows, at_once), "`fit_transform` differs from `fit` and then `transform`.")


def cloning(subject: Subject) -> None:
    extractor = subject.new()
    rows = subject.rows(extractor)
    require(
        alike(rows, subject.rows(clone(extractor))),
        "A clone gives other values. Every setting must be a parameter of the constructor.",
    )
    require(alike(rows, shipped(extractor).transform(subject.samples)), "A pickled copy gives other values.")


def refitting(subject: Subject) -> None:
    some, others = slice(len(subject.samples) // 2 + 1), slice(len(subject.samples) // 2 - 1, None)
    rows, used = subject.rows(subject.new(), others), subject.fit(subject.new(), some)
    require(alike(rows, subject.rows(used, others)), "`fit` keeps something of an earlier fit. It must start afresh.")
    if not getattr(used, "learns", True):
        require(not sparse.issparse(rows), "With `learns = False` the matrix must be dense.")
        require(alike(rows, subject.new().transform(subject.samples)), "It has `learns = False`, but `fit` matters.")


def batch_order(subject: Subject) -> None:
    extractor, samples = subject.new(), subject.samples
    rows = sparse.csr_array(subject.rows(extractor))
    backwards = sparse.csr_array(extractor.transform(samples[::-1]))[::-1]
    alone = sparse.vstack([sparse.csr_array(extractor.transform([sample])) for sample in samples])
    require(
        alike(rows, backwards) and alike(rows, alone),
        "A sample's row depends on the other samples of the batch. Learn only in `fit`.",
    )


def places(subject: Subject) -> str | None:
    extractor, sample = subject.new(), subject.samples[0]
    width = subject.rows(extractor).shape[1]
    if not hasattr(extractor, "locate"):
        return "It has no `locate`, so explanations quote no lines for it."
    columns, starts, ends = found = extractor.locate(sample)
    require(
        all(isinstance(each, np.ndarray) and each.dtype.kind in "iu" and len(each) == len(columns) for each in found),
        "`locate` must give three arrays of integers, all as long.",
    )
    require(((columns >= 0) & (columns < width)).all(), "`locate` gives a column that there is not.")
    require(((starts >= 0) & (starts <= ends) & (ends <= len(sample.text))).all(), "`locate` points outside the text.")
    return None


def saving(subject: Subject) -> None:
    rows = sparse.csr_array(subject.rows(subject.new()))
    if not (rows[1:] != rows[:-1]).nnz:
        raise Unavailable("Its values are the same for all these texts.")
    classifier = "ensemble" if subject.extractor.weight else "delta"  # only a view must do without labels
    subject.bench.check_saving(
        features=[subject.extractor.name], classifier=classifier, tokenizer=subject.toolkit.tokenizer.name
    )


CHECKS: list[Callable[[Subject], str | None]]
CHECKS = [values, names, determinism, cloning, refitting, batch_order, places, saving]

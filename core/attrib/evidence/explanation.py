"""Why a text scores as it does: the model's own contributions, rolled up to words and named features."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from scipy import sparse

from attrib.evidence.rates import WordRates
from attrib.methods.building import Estimator
from attrib.methods.columns import feature_names
from attrib.methods.contributions import Contributions
from attrib.text.tokens import Tokens, index_types, word_counts

_WINNING, _LOSING = 15, 5  # features listed for each side
_LINES = 3  # of concordance for each
_CONTEXT = 40  # characters on either side
_HIGHLIGHTED = 0.15  # of the tokens


@dataclass(frozen=True)
class Line:
    """A concordance line. `start` is the match's place in the explanation's text."""

    before: str
    match: str
    after: str
    start: int


@dataclass(frozen=True)
class Evidence:
    """One word or feature. Rates are per 1,000 words, or the feature's own value; None where the model keeps none."""

    feature: str
    contribution: float
    in_text: float | None
    in_first: float | None
    in_second: float | None
    lines: list[Line]


@dataclass(frozen=True)
class Explanation:
    """`score` = the contributions of `features` + `others` + `baseline`. Above 0 favours `first`.

    Attributes:
        score: In log10 odds.
        features: Those most for `first`, and then those most for `second`.
        others: The sum of the words and features that are not listed.
        baseline: What the mean training sample scores, and what the n-grams that the text lacks add.
        text: The questioned text after cleaning.
        highlights: Start, end and contribution of the tokens that weigh most, in text order.
    """

    first: str
    second: str
    score: float
    features: list[Evidence]
    others: float
    baseline: float
    text: str
    highlights: list[tuple[int, int, float]]


@dataclass
class _Item:
    contribution: float = 0.0
    in_text: float | None = None
    by_label: np.ndarray | None = None
    form: str | None = None
    spans: list[tuple[int, int]] = field(default_factory=list)


def explanation_of(
    method: Estimator,
    rates: WordRates,
    text: Tokens,
    samples: Sequence[Tokens],
    contrast: np.ndarray,
    names: tuple[str, str],
    offset: float = 0.0,
) -> Explanation:
    """Explain `scores @ contrast + offset`, as a mean over the text's samples."""
    words = word_counts(samples)
    shares = words / words.sum()
    items: dict[str, _Item] = defaultdict(_Item)
    by_token = np.zeros(len(text))
    for part in method.contributions(samples, contrast):
        if getattr(part.extractor, "rolls_up", False):
            by_token += _rolled_up(part, text, samples, shares)
        else:
            _add_named(items, part, samples, shares)
    _add_words(items, text, by_token)

    score = float(shares @ method.scores(samples) @ contrast + offset)
    most_for, most_against = (_WINNING, _LOSING) if score >= 0 else (_LOSING, _WINNING)
    ranked = sorted(items, key=lambda name: -items[name].contribution)
    listed = [name for name in ranked[:most_for] if items[name].contribution > 0]
    listed += [name for name in ranked[::-1][:most_against] if items[name].contribution < 0]
    features = [_evidence(name, items[name], rates, text, contrast) for name in listed]
    total = sum(item.contribution for item in items.values())
    others = total - sum(each.contribution for each in features)
    return Explanation(*names, score, features, others, score - total, text.text, _highlights(text, by_token, items))


def _rolled_up(part: Contributions, text: Tokens, samples: Sequence[Tokens], shares: np.ndarray) -> np.ndarray:
    """An n-gram's contribution is shared among its occurrences, and each of those among the tokens it touches."""
    steps, values = np.zeros(len(text) + 1), sparse.csr_array(part.values)
    for row, (sample, share) in enumerate(zip(samples, shares, strict=True)):
        columns, starts, ends = part.extractor.locate(sample)
        worth = np.zeros(max(part.columns.max(initial=0), columns.max(initial=0)) + 1)
        worth[part.columns] = values[[row]].toarray()[0] * share
        firsts = np.minimum(np.searchsorted(text.ends, starts + sample.offset, "right"), len(text) - 1)
        stops = np.maximum(np.searchsorted(text.starts, ends + sample.offset), firsts + 1)
        each = worth[columns] / np.bincount(columns)[columns] / (stops - firsts)
        np.add.at(steps, firsts, each)
        np.add.at(steps, stops, -each)
    return np.cumsum(steps)[:-1]


def _add_named(items: dict[str, _Item], part: Contributions, samples: Sequence[Tokens], shares: np.ndarray) -> None:
    names, totals = feature_names(part.extractor, part.columns, samples), shares @ part.values
    in_text = (shares @ part.extractor.transform(samples))[part.columns]
    for place in np.flatnonzero(totals):
        item = items[names[place]]
        item.contribution += float(totals[place])
        item.in_text = float(in_text[place])
        item.by_label = None if part.label_means is None else part.label_means[:, place]
    name_of = dict(zip(part.columns.tolist(), names, strict=True))
    for sample in samples if hasattr(part.extractor, "locate") else []:
        for column, start, end in np.column_stack(part.extractor.locate(sample)).tolist():
            if name_of.get(column) in items:
                items[name_of[column]].spans.append((start + sample.offset, end + sample.offset))


def _add_words(items: dict[str, _Item], text: Tokens, by_token: np.ndarray) -> None:
    """Words go under the names that `function-words` and `punctuation` give them, so that each is listed once."""
    forms, places = index_types(text.forms.tolist())
    totals, counts, words = np.bincount(places, by_token), np.bincount(places), text.words
    is_word = np.bincount(places, text.is_word)
    for place in np.flatnonzero(np.abs(totals) > 1e-12):
        item = items[f"{'word' if is_word[place] else 'punctuation'}/{forms[place]}"]
        item.contribution += float(totals[place])
        item.form, item.in_text = forms[place], float(counts[place] * 1000 / words)


def _evidence(name: str, item: _Item, rates: WordRates, text: Tokens, contrast: np.ndarray) -> Evidence:
    spans, by_label = sorted(set(item.spans)), item.by_label
    if item.form is not None:
        spans = [(int(text.starts[at]), int(text.ends[at])) for at in text.find([item.form])]
        by_label = rates.per_thousand(item.form)
    sides = [
        None if by_label is None or not side.any() else float(by_label[side].mean())
        for side in (contrast > 0, contrast < 0)
    ]
    lines = [_line(text.text, *span) for span in spans[:: len(spans) // _LINES or 1][:_LINES]]
    return Evidence(name, item.contribution, item.in_text, sides[0], sides[1], lines)


def _line(text: str, start: int, end: int) -> Line:
    before, after = text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT]
    if start > _CONTEXT:  # no half words
        before = before.partition(" ")[2] or before
    if end + _CONTEXT < len(text):
        after = after.rpartition(" ")[0] or after
    return Line(before.replace("\n", " "), text[start:end], after.replace("\n", " "), start)


def _highlights(text: Tokens, by_token: np.ndarray, items: dict[str, _Item]) -> list[tuple[int, int, float]]:
    weights = by_token.copy()
    for item in items.values():
        if item.spans and item.form is None:
            np.add.at(
                weights,
                np.searchsorted(text.starts, [start for start, _ in item.spans]),
                item.contribution / len(item.spans),
            )
    heavy = np.sort(np.argsort(-np.abs(weights), kind="stable")[: int(_HIGHLIGHTED * len(text)) + 1])
    return [(int(text.starts[at]), int(text.ends[at]), float(weights[at])) for at in heavy if abs(weights[at]) > 1e-9]

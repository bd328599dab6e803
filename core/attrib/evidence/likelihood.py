"""Turns a candidate's score into a likelihood ratio, as trials on the reference authors justify it."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from attrib.evaluation.splits import numbered
from attrib.evidence.bands import Banded, by_length, typical_length
from attrib.methods.contributions import contrast
from attrib.methods.softmax import fit_softmax
from attrib.methods.trials import Trials

_FOLDS = 4
_TIPPETT_POINTS = 60
_WORDS = ["no", "weak", "moderate", "moderately strong", "strong", "very strong"]
_BOUNDS = [np.log10(2), 1, 2, 3, 4]  # of the log10 ratio


@dataclass(frozen=True)
class Validation:
    """The ratios for held-out texts of about one length. Each author's were calibrated without that author's texts.

    Attributes:
        same_trials, different_trials: Pairs of a work and a candidate who did, or did not, write it.
        slope, intercept: log10 ratio = slope × lead + intercept, kept between `lowest` and `highest`.
        cllr: The cost of the ratios: 0 is perfect, and 1 is as good as saying nothing.
        cllr_min: What would be left of it after the best possible calibration.
        tippett: Log10 ratios, each with the share of the same-author and of the different-author trials at or above it.
    """

    words: int
    same_trials: int
    different_trials: int
    slope: float
    intercept: float
    lowest: float
    highest: float
    cllr: float
    cllr_min: float
    tippett: list[tuple[float, float, float]]


@dataclass(frozen=True)
class Ratios(Banded):
    bands: list[Validation]

    @classmethod
    def fit(cls, trials: Trials) -> Self:
        return cls([_validation(band) for band in by_length(trials)])


def lead_contrast(scores: np.ndarray, candidate: int) -> np.ndarray:
    """For one text, the `contrast` that gives the candidate's lead."""
    others = [label for label in range(len(scores)) if label != candidate]
    rival = max(others, key=scores.__getitem__)
    return (contrast(len(scores), candidate, others) + contrast(len(scores), candidate, [rival])) / 2


def leads(scores: np.ndarray) -> np.ndarray:
    """Each label's lead: how far it stands above the point halfway between the others' mean and their best."""
    count = np.isfinite(scores).sum(axis=1, keepdims=True)
    mean = (np.nansum(scores, axis=1, keepdims=True) - scores) / (count - 1)
    first, second = np.hsplit(-np.sort(-scores, axis=1)[:, :2], 2)
    return scores - (mean + np.where(scores == first, second, first)) / 2


def verbal_band(log10_lr: float) -> str:
    strength = _WORDS[int(np.searchsorted(_BOUNDS, abs(log10_lr), "right"))]
    side = "either hypothesis" if strength == "no" else "the same author" if log10_lr > 0 else "a different author"
    return f"{strength} support for {side}"


class _Pairs(NamedTuple):
    """Texts against candidates. `writers` are the texts' true authors."""

    leads: np.ndarray
    same: np.ndarray
    weights: np.ndarray
    writers: np.ndarray
    works: np.ndarray

    def take(self, which: np.ndarray) -> "_Pairs":
        return _Pairs(*(column[which] for column in self))

    @property
    def balanced(self) -> np.ndarray:
        return self.weights / np.bincount(self.same, self.weights)[self.same * 1] / 2


def _pairs(trials: Trials) -> _Pairs:
    """A different-author text is scored by a fit that knows nothing of its writer, as in a real case."""
    own, strange = np.arange(len(trials)), leads(trials.as_stranger)
    rows, columns = np.nonzero(np.isfinite(strange))
    at = np.concatenate([own, rows])
    values = np.concatenate([leads(trials.scores)[own, trials.labels], strange[rows, columns]])
    return _Pairs(values, np.arange(len(at)) < len(own), trials.weights[at], trials.labels[at], trials.groups[at])


def _line(pairs: _Pairs) -> tuple[float, float]:
    """Logistic regression with equal priors, in log10 units."""
    centre, spread = pairs.leads.mean(), pairs.leads.std() or 1.0
    columns = np.zeros((len(pairs.leads), 2, 3))
    columns[:, 1] = np.column_stack([(pairs.leads - centre) / spread, np.ones((len(columns), 2)) * [1, -1]])
    doubt = 0.25 / (len(np.unique(pairs.works)) + 2)
    slope, up, down = fit_softmax(
        columns, pairs.same * 1, pairs.balanced, np.ones(3), np.full(3, 1e-6), doubt
    ) / np.log(10)
    return float(slope / spread), float(up - down - slope * centre / spread)


def _validation(trials: Trials) -> Validation:
    pairs, same_trials = _pairs(trials), trials.works
    different_trials = same_trials * int(np.isfinite(trials.as_stranger).sum(axis=1).min())
    # A ratio of n claims that the other side looks like this once in n times, which fewer trials cannot show.
    lowest, highest = -float(np.log10(same_trials + 1)), float(np.log10(different_trials + 1))
    ratios, folds = np.zeros(len(pairs.leads)), numbered(pairs.writers) % _FOLDS
    for fold in np.unique(folds):
        slope, intercept = _line(pairs.take(folds != fold))
        ratios[folds == fold] = np.clip(slope * pairs.leads[folds == fold] + intercept, lowest, highest)
    weights, steps = pairs.balanced, np.linspace(lowest, highest, _TIPPETT_POINTS)
    above = [np.bincount(pairs.same, 2 * weights * (ratios >= step)).tolist() for step in steps]
    return Validation(
        typical_length(trials),
        same_trials,
        different_trials,
        *_line(pairs),
        lowest,
        highest,
        cllr=float(weights @ np.log2(1 + 10.0 ** np.where(pairs.same, -ratios, ratios))),
        cllr_min=_least_cllr(ratios, pairs.same, weights),
        tippett=[(step, same, different) for step, (different, same) in zip(steps.tolist(), above, strict=True)],
    )


def _least_cllr(ratios: np.ndarray, same: np.ndarray, weights: np.ndarray) -> float:
    from scipy.optimize import isotonic_regression

    places = numbered(ratios)
    totals = np.bincount(places, weights)
    chances = isotonic_regression(np.bincount(places, weights * same) / totals, weights=totals).x[places]
    return float(weights @ -np.log2(np.where(same, chances, 1 - chances)))

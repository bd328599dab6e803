"""Turns scores into probabilities, and says when no name should be given."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from attrib.evaluation.scoring import Interval, wilson
from attrib.evidence.bands import Banded, by_length, typical_length
from attrib.methods.softmax import fit_temperature, softmax
from attrib.methods.trials import Trials

_STRANGERS_REFUSED = 0.8
_OWN_REFUSED = 0.05
_SINK = 0.75  # of the way from the one bar to the other, with three labels
_CLEAR = 3.0  # times as likely as the runner-up
_WITHIN_WORKS = 0.5  # of the temperature that stretches of the same works would give


@dataclass(frozen=True)
class Band:
    """What was learned and measured on held-out texts of about one length.

    Attributes:
        temperature: Turns scores into log probabilities.
        doubt: The share of the probability that is spread over all labels, as the number of works demands.
        least_lead: How far the best score must stand above the mean of the others for that label to fit.
        accuracy: Balanced accuracy of the likeliest label. Its 95% interval counts works, not texts.
        named, right_when_named: With declining, each fold judged by what the others taught.
        strangers_named: How often a writer who was taken out of the candidates still got a name.
    """

    words: int
    trials: int
    works: int
    temperature: float
    doubt: float
    least_lead: float
    accuracy: float
    interval: Interval
    named: float
    right_when_named: float | None
    strangers_named: float | None


@dataclass(frozen=True)
class Bin:
    """Held-out texts whose likeliest label got about one probability, and the share of them that were right."""

    probability: float
    accuracy: float
    share: float


class Verdicts(NamedTuple):
    """For each text: the labels' probabilities, whether the likeliest fits at all, and whether it stands clear."""

    probabilities: np.ndarray
    fits: np.ndarray
    clear: np.ndarray


@dataclass(frozen=True)
class Calibration(Banded):
    bands: list[Band]
    reliability: list[Bin]

    @classmethod
    def fit(cls, trials: Trials, within_works: bool) -> Self:
        caution = _WITHIN_WORKS if within_works else 1.0
        return cls([_band(band, caution) for band in by_length(trials)], reliability(trials[trials.whole], caution))

    def temperatures(self, words: np.ndarray) -> np.ndarray:
        return self.at(words, "temperature") * np.minimum(1, words / self.bands[0].words) ** 0.5

    def judge(self, scores: np.ndarray, words: np.ndarray) -> Verdicts:
        probabilities = _probabilities(scores, self.temperatures(words)[:, None], self.at(words, "doubt")[:, None])
        return Verdicts(probabilities, _leads(scores) > self.at(words, "least_lead"), _clear(probabilities))


def reliability(trials: Trials, caution: float = 1.0) -> list[Bin]:
    probabilities, weights = _cross_fitted(trials, caution), trials.weights
    best, right = probabilities.max(axis=1), trials.scores.argmax(axis=1) == trials.labels
    bins = np.minimum(best * 10, 9).astype(int)
    shares, stated, found = (np.bincount(bins, weights * values) for values in (1, best, right))
    return [
        Bin(float(stated[at] / shares[at]), float(found[at] / shares[at]), float(shares[at])) for at in np.unique(bins)
    ]


def _band(trials: Trials, caution: float) -> Band:
    weights, right = trials.weights, trials.scores.argmax(axis=1) == trials.labels
    own, strange = _leads(trials.scores), _leads(trials.as_stranger) if trials.scores.shape[1] > 2 else None
    least = _least_lead(own, strange, weights, trials.scores.shape[1])
    temperature, doubt = _learn(trials, caution)
    named = (own > least) & _clear(_cross_fitted(trials, caution))
    strangers = None
    if strange is not None:
        as_stranger = np.where(np.isnan(trials.as_stranger), -1e6, trials.as_stranger)
        strangers = float(weights @ ((strange > least) & _clear(_probabilities(as_stranger, temperature, doubt))))
    accuracy = float(weights @ right)
    return Band(
        typical_length(trials),
        len(trials),
        trials.works,
        temperature,
        doubt,
        least,
        accuracy,
        wilson(accuracy, trials.works),
        float(weights @ named),
        float(weights @ (right & named) / (weights @ named)) if named.any() else None,
        strangers,
    )


def _least_lead(own: np.ndarray, strange: np.ndarray | None, weights: np.ndarray, labels: int) -> float:
    """The lead that most strangers' texts fall short of.

    Each label plays a stranger to the others. The fewer are left, the less that shows, and with one left it shows
    nothing: the bar then sinks to the lead that nearly all of the candidates' own texts reach.
    """
    floor = min(np.quantile(own, _OWN_REFUSED), np.median(own) / 2)
    if strange is None:
        return float(floor)
    bar = np.quantile(strange, _STRANGERS_REFUSED, weights=weights, method="inverted_cdf")
    return float(bar - max(0, bar - floor) * _SINK / (labels - 2) ** 2)


def _learn(trials: Trials, caution: float) -> tuple[float, float]:
    trials, doubt = trials.among_tested(), 1 / (trials.works + 2)
    return caution * fit_temperature(trials.scores, trials.labels, trials.weights, doubt / 4), doubt


def _cross_fitted(trials: Trials, caution: float) -> np.ndarray:
    probabilities = np.full(trials.scores.shape, 1 / trials.scores.shape[1])
    for fold in np.unique(trials.folds):
        if not (inside := trials.folds == fold).all():
            probabilities[inside] = _probabilities(trials.scores[inside], *_learn(trials[~inside], caution))
    return probabilities


def _probabilities(scores: np.ndarray, temperature: np.ndarray | float, doubt: np.ndarray | float) -> np.ndarray:
    return (1 - doubt) * softmax(scores.astype(float) * temperature) + doubt / scores.shape[1]


def _leads(scores: np.ndarray) -> np.ndarray:
    top, count = np.nanmax(scores, axis=1), np.isfinite(scores).sum(axis=1)
    return top - (np.nansum(scores, axis=1) - top) / (count - 1)


def _clear(probabilities: np.ndarray) -> np.ndarray:
    second, first = np.partition(probabilities, -2, axis=1)[:, -2:].T
    return (first > 0.5) & (first > _CLEAR * second)

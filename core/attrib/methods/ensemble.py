"""The ensemble: one ridge regression for each view, added up with weights from held-out works."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from attrib.evaluation.splits import Split, holds_out_works
from attrib.execution import threaded
from attrib.methods.contributions import Contributions
from attrib.methods.design import Design
from attrib.methods.softmax import fit_softmax, fit_temperature
from attrib.methods.trials import Trials
from attrib.methods.view import View
from attrib.text.tokens import Tokens, in_batches

_PULL = 30.0  # how many works it takes to move the weights well away from their priors
_HANDICAP = 1.0  # the prior weight of an author's size


class Ensemble:
    """A label's score is the weighted sum of the views' scores, less a handicap.

    The handicap is the cube root of the label's share of the samples, since ridge regression favours the prolific.

    Attributes:
        weights_: Of each view, summing to 1, and last of the handicap.
        masked_weights_: The same for the topic-free views alone; None if there are none.
    """

    def __init__(self, views: list[View]) -> None:
        self.views = views
        self.masked_weights_: np.ndarray | None = None

    def fit(
        self, samples: Sequence[Tokens], labels: np.ndarray, split: Split, lengths: Sequence[int] = ()
    ) -> tuple[Trials, Trials | None]:
        """Labels are numbered from 0. Returns the trials of all the views, and those of the topic-free ones.

        A trial's weights, like its views, come from the other folds.
        """
        design = Design.of(samples, labels, split, lengths)
        held_out, as_stranger = zip(*threaded(lambda view: view.fit(design), self.views, "Training"), strict=True)
        self.sizes_ = _sizes(labels, labels.max() + 1)
        sources = design.passages.sources
        held_out, as_stranger = (
            np.stack([*scores, _sizes_without(labels, parts, parts[sources])], axis=-1)
            for scores, parts in [(held_out, split.folds), (as_stranger, labels)]
        )
        as_stranger[np.arange(len(sources)), labels[sources]] = np.nan
        trials = design.passages.trials(labels, split, held_out, as_stranger)

        # Stretches of one work would teach it to trust topic.
        learns = holds_out_works(split.kind)
        priors = np.array([view.prior for view in self.views])
        self.weights_, mixed = _mix(trials, priors, learns)
        free = priors * [view.topic_free for view in self.views]
        self.masked_weights_, masked = _mix(trials[trials.whole], free, learns=False) if free.any() else (None, None)
        return mixed, masked

    def parts(self, samples: Sequence[Tokens]) -> np.ndarray:
        """Samples × labels × (views, and the handicap)."""
        batches = in_batches(samples)
        scores = threaded(lambda view: np.vstack([view.scores(batch) for batch in batches]), self.views)
        return np.stack([*scores, np.broadcast_to(self.sizes_, scores[0].shape)], axis=-1)

    def scores(self, samples: Sequence[Tokens]) -> np.ndarray:
        return self.parts(samples) @ self.weights_

    def contributions(self, samples: Sequence[Tokens], contrast: np.ndarray) -> list[Contributions]:
        pairs = zip(self.views, self.weights_[:-1], strict=True)
        return [view.contributions(samples, contrast * np.float32(weight)) for view, weight in pairs]


def _sizes(labels: np.ndarray, count: int) -> np.ndarray:
    return -np.cbrt(np.bincount(labels, minlength=count) / max(1, len(labels)), dtype=np.float32)


def _sizes_without(labels: np.ndarray, parts: np.ndarray, left_out: np.ndarray) -> np.ndarray:
    """For each part that is left out, the labels' sizes in the rest."""
    distinct, places = np.unique(left_out, return_inverse=True)
    count = labels.max() + 1
    return np.array([_sizes(labels[parts != part], count) for part in distinct], np.float32).reshape(-1, count)[places]


def _mix(trials: Trials, priors: np.ndarray, learns: bool) -> tuple[np.ndarray, Trials]:
    start = np.append(priors / priors.sum(), _HANDICAP)
    weights = _learn(trials[trials.whole], start) if learns else start
    scores, as_stranger = trials.scores @ weights, trials.as_stranger @ weights
    for fold in np.unique(trials.folds) if learns else []:
        inside = trials.folds == fold
        scores[inside] = trials.scores[inside] @ _learn(trials[trials.whole & ~inside], start)
    return weights, replace(trials, scores=scores, as_stranger=as_stranger)


def _learn(trials: Trials, start: np.ndarray) -> np.ndarray:
    if not len(trials):
        return start
    trials = trials.among_tested()
    weights, works = trials.weights, trials.works
    temperature = fit_temperature(trials.scores @ start.astype(np.float32), trials.labels, weights, 1 / (works + 2))
    scores = trials.scores * np.float32(temperature)
    found = fit_softmax(scores, trials.labels, weights, start, _PULL / works / start, 1 / (works + 2))
    return found / found[:-1].sum() if found[:-1].any() else start

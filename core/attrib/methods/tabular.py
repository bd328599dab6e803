"""The classical methods: feature sets side by side in one table, and a scikit-learn classifier."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, Self

import numpy as np

from attrib.evaluation.splits import Split
from attrib.execution import run_jobs
from attrib.methods.classifying import classifier_scores, fit_classifier
from attrib.methods.columns import Columns
from attrib.methods.contributions import Contributions
from attrib.methods.trials import Passages, Trials
from attrib.text.tokens import Tokens

_STRANGER_FITS = 3  # each lacks a third of the labels
_MOST_STEPS = 500  # on the way from the mean training sample to a questioned one


class Tabular:
    """A classical method, with the same interface as `Ensemble`."""

    def __init__(self, views: list[Columns], classifier: Any) -> None:
        self.views, self.classifier = views, classifier

    def fit(
        self, samples: Sequence[Tokens], labels: np.ndarray, split: Split, lengths: Sequence[int] = ()
    ) -> tuple[Trials, None]:
        """The trials take a refit for each fold, and for each set of labels that play strangers."""
        passages = Passages.choose(samples, labels, np.flatnonzero(split.tested), lengths)
        texts = [*(samples[place] for place in passages.samples), *passages.openings]
        held_out = self._refitted(samples, labels, split.folds, texts, passages.sources)
        as_stranger = np.full_like(held_out, np.nan)
        if labels.max() > 1:
            as_stranger = self._refitted(samples, labels, labels % _STRANGER_FITS, texts, passages.sources)
        self._learn(samples, labels)
        return passages.trials(labels, split, filled(held_out), as_stranger), None

    def scores(self, samples: Sequence[Tokens]) -> np.ndarray:
        return classifier_scores(self.classifier_, self._table(samples))

    def contributions(self, samples: Sequence[Tokens], contrast: np.ndarray) -> list[Contributions]:
        """Features move one by one from the mean training sample's values to the sample's, in both orders, and
        each is credited with the change in the score. For a linear classifier that is weight × difference."""
        table = self._table(samples)
        step_of = np.arange(table.shape[1]) * min(table.shape[1], _MOST_STEPS) // table.shape[1]
        moved = step_of < np.arange(step_of[-1] + 2)[:, None]
        values = np.empty(table.shape)
        for place, row in enumerate(table):
            forth, back = (
                classifier_scores(self.classifier_, np.where(done, row, self.means_)) @ contrast
                for done in (moved, ~moved)
            )
            values[place] = ((np.diff(forth) - np.diff(back)) / 2 / np.bincount(step_of))[step_of]
        parts = np.split(values, np.cumsum([len(view.kept_) for view in self.views])[:-1], axis=1)
        pairs = zip(self.views, parts, strict=True)
        return [Contributions(view.extractor, view.kept_, part, view.label_means_) for view, part in pairs]

    def _learn(self, samples: Sequence[Tokens], labels: np.ndarray) -> Self:
        table = np.hstack([view.fit_transform(samples, labels) for view in self.views])
        self.means_ = table.mean(axis=0)
        self.classifier_ = fit_classifier(self.classifier, table, labels)
        return self

    def _table(self, samples: Sequence[Tokens]) -> np.ndarray:
        return np.hstack([view.transform(samples) for view in self.views])

    def _refitted(
        self, samples: Sequence[Tokens], labels: np.ndarray, parts: np.ndarray, texts: list[Tokens], sources: np.ndarray
    ) -> np.ndarray:
        """Each text's scores from a fit that lacks the part that it is from."""
        sides: list[tuple[np.ndarray, np.ndarray]] = [
            (np.flatnonzero(parts != part), np.flatnonzero(parts[sources] == part))
            for part in np.unique(parts[sources])
        ]
        jobs = [
            (self, [samples[at] for at in train], labels[train], [texts[at] for at in test]) for train, test in sides
        ]
        scores = np.full((len(texts), labels.max() + 1), np.nan)
        for (train, test), found in zip(sides, run_jobs(_refit, jobs, "Validating", spread=False), strict=True):
            scores[np.ix_(test, np.unique(labels[train]))] = found
        return scores


def _refit(method: Tabular, samples: list[Tokens], labels: np.ndarray, texts: list[Tokens]) -> np.ndarray:
    return deepcopy(method)._learn(samples, labels).scores(texts)


def filled(scores: np.ndarray) -> np.ndarray:
    """A label that a fit never saw scores just below the lowest."""
    return np.where(np.isnan(scores), np.nanmin(scores, axis=1, keepdims=True) - 1e-3, scores)

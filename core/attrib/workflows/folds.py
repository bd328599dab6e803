"""Cross-validation: each method's scores for the test samples, with all that it learns learned inside the fold."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, Self

import numpy as np

from attrib.errors import Unavailable
from attrib.evaluation import splits
from attrib.evaluation.splits import Split
from attrib.execution import run_jobs, threaded
from attrib.methods.classifying import classifier_scores, fit_classifier
from attrib.methods.columns import Columns
from attrib.methods.ensemble import Ensemble
from attrib.methods.tabular import Tabular, filled
from attrib.text.tokens import Tokens, in_batches
from attrib.workflows.case import Case

_WORTH_SPREADING = 5_000_000  # cells of all the tables: below this, starting processes costs more than it gains
_ROUNDING = 1e-5


class _Counted:
    """Stands in for an extractor that learns nothing, with rows that were counted once for all folds."""

    def __init__(self, samples: Sequence[Tokens], table: Any) -> None:
        self._table, self._row_of = table, {id(sample): row for row, sample in enumerate(samples)}

    def fit_transform(self, samples: Sequence[Tokens], y: object = None) -> Any:
        return self.transform(samples)

    def transform(self, samples: Sequence[Tokens]) -> Any:
        return self._table[[self._row_of[id(sample)] for sample in samples]]


class Counts(dict[str, np.ndarray]):
    """By name, the tables of the dense feature sets that learn nothing."""

    @classmethod
    def of(cls, extractors: dict[str, Any], samples: Sequence[Tokens]) -> Self:
        names = [name for name, extractor in extractors.items() if not getattr(extractor, "learns", True)]
        batches = in_batches(samples)
        tables = threaded(
            lambda name: np.vstack([extractors[name].transform(each) for each in batches]), names, "Counting"
        )
        return cls(zip(names, tables, strict=True))

    def fresh(self, name: str, extractor: Any, samples: Sequence[Tokens]) -> Any:
        """An extractor for one fold."""
        return _Counted(samples, self[name]) if name in self else deepcopy(extractor)


def tabular_scores(
    methods: dict[str, Tabular], case: Case, split: Split, counts: Counts
) -> dict[str, np.ndarray | str]:
    """For each method, the tested samples' scores, or why it has none."""
    extractors = {view.name: view.extractor for method in methods.values() for view in method.views}
    sides = list(split)

    def count(side: tuple[np.ndarray, np.ndarray]) -> dict[str, tuple[np.ndarray, np.ndarray]]:
        train, test = ([case.samples[place] for place in places] for places in side)
        views = [Columns(name, counts.fresh(name, each, case.samples)) for name, each in extractors.items()]
        return {view.name: (view.fit_transform(train, case.labels[side[0]]), view.transform(test)) for view in views}

    tables = threaded(count, sides, "Choosing features")
    jobs = [
        (method.classifier, [fold[view.name] for view in method.views], case.labels[train])
        for method in methods.values()
        for fold, (train, _) in zip(tables, sides, strict=True)
    ]
    cells = sum(train.size for _, parts, _ in jobs for train, _ in parts)
    done = iter(run_jobs(_classify, jobs, "Classifying", spread=cells > _WORTH_SPREADING))
    found: dict[str, np.ndarray | str] = {}
    for name in methods:
        folds = [next(done) for _ in sides]
        found[name] = next((fold for fold in folds if isinstance(fold, str)), None) or _gathered(folds, case, split)
    return found


def _classify(classifier: Any, parts: list[tuple[np.ndarray, np.ndarray]], labels: np.ndarray) -> Any:
    train, test = (np.hstack(side) for side in zip(*parts, strict=True))
    try:
        return classifier_scores(fit_classifier(classifier, train, labels), test)
    except Unavailable as error:
        return str(error)


def ensemble_scores(method: Ensemble, case: Case, split: Split, counts: Counts) -> tuple[np.ndarray, np.ndarray | None]:
    """The tested samples' scores, and those from the topic-free views alone."""
    used = Counts({view.name: counts[view.name] for view in method.views if view.name in counts})
    jobs = [(method, case.samples, case.labels, case.groups, used, *side, case.study.seed) for side in split]
    scores, masked = zip(*run_jobs(_ensemble_fold, jobs, "Testing the ensemble", spread=False), strict=True)
    return _gathered(scores, case, split), None if masked[0] is None else _gathered(masked, case, split)


def _ensemble_fold(
    method: Ensemble,
    samples: list[Tokens],
    labels: np.ndarray,
    groups: np.ndarray,
    counts: Counts,
    train: np.ndarray,
    test: np.ndarray,
    seed: int,
) -> tuple[np.ndarray, np.ndarray | None]:
    method = Ensemble([view.over(counts.fresh(view.name, view.extractor, samples)) for view in method.views])
    labels, groups = splits.numbered(labels[train]), groups[train]
    kind = "work" if splits.can_hold_out(labels, groups) else "block"
    method.fit([samples[place] for place in train], labels, splits.by_groups(kind, labels, groups, 5, seed, runs=True))
    parts = method.parts([samples[place] for place in test])
    return parts @ method.weights_, None if method.masked_weights_ is None else parts @ method.masked_weights_


def tells_apart(scores: np.ndarray, folds: np.ndarray) -> bool:
    """Whether some fit gives two texts different scores."""
    groups = [scores[folds == fold] for fold in np.unique(folds)]
    return any(len(each) < 2 or np.ptp(each, axis=0).max() > _ROUNDING for each in groups)


def _gathered(folds: Sequence[np.ndarray], case: Case, split: Split) -> np.ndarray:
    scores = np.full((len(case.samples), len(case.names)), np.nan, np.float32)
    for (train, test), fold in zip(split, folds, strict=True):
        scores[np.ix_(test, np.unique(case.labels[train]))] = fold
    return filled(scores[split.tested])

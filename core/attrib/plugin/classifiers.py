"""What a classifier must keep to."""

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

from attrib.components import Classifier
from attrib.methods.classifying import build_classifier, classifier_scores, fit_classifier
from attrib.plugin.bench import Bench
from attrib.plugin.contract import alike, require, shipped
from attrib.studies.study import ENSEMBLE, Method


def scores(classifier: Classifier, bench: Bench) -> None:
    for count in (2, 4):
        table, labels = _table(count)
        fitted = fit_classifier(_new(classifier), table, labels)
        require(list(fitted.classes_) == list(range(count)), "`classes_` must hold the labels, sorted.")
        found = classifier_scores(fitted, table)
        require(found.shape == (len(table), count), "The scores must have a row a sample and a column a label.")
        require(np.isfinite(found).all(), "A score is not a finite number.")
        if hasattr(fitted, "decision_function") or hasattr(fitted, "predict_proba"):
            agree = found[np.arange(len(table)), fitted.predict(table)] == found.max(axis=1)
            require(agree.mean() > 0.9, "The highest score must be that of the label that `predict` gives.")


def determinism(classifier: Classifier, bench: Bench) -> None:
    require(
        alike(_scores(_fit(_new(classifier))), _scores(_fit(_new(classifier)))),
        "The same seed gives other scores. Draw random numbers only from a parameter `random_state`.",
    )


def cloning(classifier: Classifier, bench: Bench) -> None:
    fitted = _fit(_new(classifier))
    require(
        alike(_scores(fitted), _scores(fit_classifier(fitted, *_table()))),
        "A clone gives other scores. Every setting must be a parameter of the constructor.",
    )
    require(alike(_scores(fitted), _scores(shipped(fitted))), "A pickled copy gives other scores.")


def refitting(classifier: Classifier, bench: Bench) -> None:
    require(
        alike(_scores(_fit(_new(classifier))), _scores(_fit(_fit(_new(classifier), seed=2)))),
        "`fit` keeps something of an earlier fit. It must start afresh.",
    )


def batch_order(classifier: Classifier, bench: Bench) -> None:
    fitted, table = _fit(_new(classifier)), _table(seed=1)[0][:4]
    together = classifier_scores(fitted, table)
    alone = np.vstack([classifier_scores(fitted, row[None]) for row in table])
    require(
        alike(together, classifier_scores(fitted, table[::-1])[::-1]) and alike(together, alone),
        "A sample's scores depend on the other samples of the batch. Learn only in `fit`.",
    )


def saving(classifier: Classifier, bench: Bench) -> None:
    bench.check_saving(classifier=classifier.name)


def _new(classifier: Classifier) -> Any:
    require(classifier.name != ENSEMBLE, f"The name '{ENSEMBLE}' is taken by the default method.")
    return build_classifier(Method(name="check", features=("any",), classifier=classifier.name, top=None), seed=0)


def _table(labels: int = 4, seed: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """Rates that differ by label, and the last the same in all."""
    random, owners = np.random.default_rng(seed), np.arange(15 * labels) % labels
    table = random.gamma(20, random.uniform(0.2, 1, (labels, 12))[owners]).astype(np.float32)
    table[:, -1] = 0
    return table, owners


def _fit(classifier: Any, seed: int = 0) -> Any:
    """In place, where a run would fit a clone."""
    with warnings.catch_warnings(action="ignore"):
        classifier.fit(*_table(seed=seed))
    return classifier


def _scores(fitted: Any) -> np.ndarray:
    return classifier_scores(fitted, _table(seed=1)[0])


CHECKS: list[Callable[[Classifier, Bench], None]] = [scores, determinism, cloning, refitting, batch_order, saving]

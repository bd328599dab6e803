"""Builds, fits and consults scikit-learn classifiers."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from attrib.components import Classifier
from attrib.errors import AttribError, Unavailable, one_line, unknown
from attrib.registry import registry
from attrib.studies.study import ENSEMBLE, Method

NOTHING_TO_GO_ON = "Its features match nothing in these texts, or are the same in all."


def build_classifier(method: Method, seed: int) -> Any:
    from sklearn.pipeline import Pipeline

    from attrib.classifiers.scaling import KaiserPCA, TopFeatures

    names = [classifier.name for classifier in registry().all(Classifier)]
    if method.classifier not in names:
        raise AttribError(unknown("classifier", method.classifier, [*names, ENSEMBLE]) + registry().failures)
    classifier = registry().get(Classifier, method.classifier).build()
    last = classifier[-1] if isinstance(classifier, Pipeline) else classifier
    for name in method.parameters.keys() - last.get_params().keys():
        raise AttribError(unknown(f"parameter of {method.classifier}", name, last.get_params()))
    seeds = {name: seed for name in classifier.get_params() if name.endswith("random_state")}
    classifier.set_params(**seeds)
    last.set_params(**method.parameters)
    steps = [("top", TopFeatures(method.top))] if method.top else []
    steps += [("pca", KaiserPCA())] if method.pca else []
    return Pipeline([*steps, ("classifier", classifier)])


@contextmanager
def _steadily() -> Iterator[None]:
    """One thread, so that figures do not depend on the number of cores. The limit on iterations is part of a method,
    and scikit-learn's remarks on it or on small samples are nothing that the user can act on."""
    from threadpoolctl import threadpool_limits

    with threadpool_limits(1), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        # The MLP would swallow Ctrl-C and return half trained.
        warnings.filterwarnings("error", "Training interrupted by user")
        try:
            yield
        except UserWarning:
            raise KeyboardInterrupt from None


def fit_classifier(classifier: Any, table: np.ndarray, labels: np.ndarray) -> Any:
    from sklearn.base import clone

    if not np.ptp(table, axis=0).any():
        raise Unavailable(NOTHING_TO_GO_ON)
    with _steadily():
        try:
            return clone(classifier).fit(table, labels)
        except ValueError as error:
            raise AttribError(f"The classifier cannot be trained: {one_line(error)}") from error


def classifier_scores(classifier: Any, table: np.ndarray) -> np.ndarray:
    """A column for each of the classifier's classes, highest for its answer."""
    with _steadily():
        if hasattr(classifier, "decision_function"):
            scores = classifier.decision_function(table)
            return np.column_stack([-scores, scores]) / 2 if scores.ndim == 1 else scores
        if hasattr(classifier, "predict_proba"):
            return np.log(classifier.predict_proba(table) + 1e-3)
        return (classifier.predict(table)[:, None] == classifier.classes_) * 1.0

"""The classical methods: feature sets side by side in one table, and a scikit-learn classifier."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self

import numpy as np
from scipy import sparse

from attrib.components import Classifier
from attrib.errors import AttribError, Unavailable, unknown
from attrib.methods.features import finite
from attrib.registry import registry
from attrib.studies.study import ENSEMBLE, Method
from attrib.text.tokens import Tokens

MOST_COLUMNS = 2000  # of one feature set: a table is dense


class Columns:
    """An extractor's features as a dense table, cut to those that occur in the most training samples."""

    def __init__(self, name: str, extractor: Any) -> None:
        self.name = name
        self.extractor = extractor

    def fit_transform(self, samples: Sequence[Tokens], labels: np.ndarray) -> np.ndarray:
        matrix = self.extractor.fit_transform(samples, labels)
        self.kept_ = np.arange(matrix.shape[1])
        if len(self.kept_) > MOST_COLUMNS:
            spread = np.ravel((matrix != 0).sum(axis=0))
            self.kept_ = np.sort(np.argsort(-spread, kind="stable")[:MOST_COLUMNS])
        return self._dense(matrix)

    def transform(self, samples: Sequence[Tokens]) -> np.ndarray:
        return self._dense(self.extractor.transform(samples))

    def names(self, samples: Sequence[Tokens]) -> np.ndarray:
        return feature_names(self.extractor, self.kept_, samples)

    def _dense(self, matrix: Any) -> np.ndarray:
        table = matrix.tocsc()[:, self.kept_].toarray() if sparse.issparse(matrix) else np.asarray(matrix)[:, self.kept_]
        return finite(self.name, table.astype(np.float32, copy=False))


def feature_names(extractor: Any, columns: np.ndarray, samples: Sequence[Tokens]) -> np.ndarray:
    """An extractor that keeps only hashes of its features reads their names from the samples."""
    if hasattr(extractor, "names_in"):
        return extractor.names_in(samples, columns)
    return np.asarray(extractor.get_feature_names_out(), object)[columns]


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
        raise Unavailable("Its features match nothing in these texts, or are the same in all.")
    with _steadily():
        try:
            return clone(classifier).fit(table, labels)
        except ValueError as error:
            raise AttribError(f"The classifier cannot be trained: {' '.join(str(error).split())}") from error


def classifier_scores(classifier: Any, table: np.ndarray) -> np.ndarray:
    """A column for each of the classifier's classes, highest for its answer."""
    with _steadily():
        if hasattr(classifier, "decision_function"):
            scores = classifier.decision_function(table)
            return np.column_stack([-scores, scores]) / 2 if scores.ndim == 1 else scores
        if hasattr(classifier, "predict_proba"):
            return np.log(classifier.predict_proba(table) + 1e-3)
        return (classifier.predict(table)[:, None] == classifier.classes_) * 1.0


class Tabular:
    """A classical method as one estimator."""

    def __init__(self, extractors: dict[str, Any], classifier: Any) -> None:
        self.views = {name: Columns(name, extractor) for name, extractor in extractors.items()}
        self.classifier = classifier

    def fit(self, samples: Sequence[Tokens], labels: np.ndarray) -> Self:
        table = np.hstack([view.fit_transform(samples, labels) for view in self.views.values()])
        self.means_ = table.mean(axis=0)
        self.classifier_ = fit_classifier(self.classifier, table, labels)
        return self

    def table(self, samples: Sequence[Tokens]) -> np.ndarray:
        return np.hstack([view.transform(samples) for view in self.views.values()])

    def scores(self, samples: Sequence[Tokens]) -> np.ndarray:
        return classifier_scores(self.classifier_, self.table(samples))

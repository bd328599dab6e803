"""The studies' two neural networks."""

from typing import Any, Self

import numpy as np
from sklearn.metrics import euclidean_distances
from sklearn.neural_network import MLPClassifier
from sklearn.utils.class_weight import compute_sample_weight
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import validate_data

from attrib.classifiers.nearest import NearestAuthor


class BalancedMLP(MLPClassifier):
    """A multilayer perceptron for which every author weighs the same, however much they wrote."""

    def fit(self, X: Any, y: Any) -> Self:
        X, y = validate_data(self, X, y, dtype=[np.float64, np.float32], accept_sparse=True)
        check_classification_targets(y)
        weights = compute_sample_weight("balanced", y)
        super().fit(X, y, sample_weight=weights)
        # Weights lose their hold as the network learns its samples by heart, and a handicap then takes over.
        # On a network that learns little it would favour whoever has just had a work held out.
        by_heart = np.average(self.classes_[super().predict_proba(X).argmax(axis=1)] == y, weights=weights) ** 4
        self.handicaps_ = np.unique(y, return_counts=True)[1] ** (by_heart / 2)
        return self

    def predict_proba(self, X: Any) -> np.ndarray:
        odds = super().predict_proba(X) / self.handicaps_
        return odds / odds.sum(axis=1, keepdims=True)

    def predict(self, X: Any) -> np.ndarray:
        likeliest = self.predict_proba(X).argmax(axis=1)
        return self.classes_[likeliest]


class BinaryCodedNetwork(NearestAuthor):
    """A back-propagation network whose logistic outputs spell the author's number, from 1, in binary.

    Outputs may spell a number that is nobody's, so the nearest valid code wins.

    Attributes:
        codes_: Each author's bits.
    """

    def __init__(
        self, hidden: int = 50, learning_rate: float = 0.01, max_iter: int = 10_000, random_state: int | None = None
    ) -> None:
        self.hidden = hidden
        self.learning_rate = learning_rate
        self.max_iter = max_iter
        self.random_state = random_state

    def _learn(self, X: np.ndarray, authors: np.ndarray) -> None:
        count = len(self.classes_)
        self.codes_ = (np.arange(1, count + 1)[:, None] >> np.arange(max(2, count.bit_length()))[::-1]) & 1
        network = MLPClassifier(
            (self.hidden,),
            activation="logistic",
            learning_rate_init=self.learning_rate,
            max_iter=self.max_iter,
            random_state=self.random_state,
        )
        self.network_ = network.fit(X, self.codes_[authors])
        self.n_iter_ = network.n_iter_

    def _distances(self, X: np.ndarray) -> np.ndarray:
        return euclidean_distances(self.network_.predict_proba(X), self.codes_, squared=True)

"""What the classifiers that choose the nearest author have in common."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data


class NearestAuthor(ClassifierMixin, BaseEstimator):
    """Subclasses learn from authors' numbers in `_learn`, and give each sample's `_distances` to each author."""

    def fit(self, X: Any, y: Any) -> Self:
        X, y = validate_data(self, X, y, dtype=np.float64)
        check_classification_targets(y)
        self.classes_, authors = np.unique(y, return_inverse=True)
        self._learn(X, authors)
        return self

    def decision_function(self, X: Any) -> np.ndarray:
        distances = self._distances(self._checked(X))
        return distances[:, 0] - distances[:, 1] if len(self.classes_) == 2 else -distances

    def predict(self, X: Any) -> np.ndarray:
        nearest = self._distances(self._checked(X)).argmin(axis=1)
        return self.classes_[nearest]

    def _checked(self, X: Any) -> np.ndarray:
        check_is_fitted(self)
        return validate_data(self, X, reset=False, dtype=np.float64)

    def _learn(self, X: np.ndarray, authors: np.ndarray) -> None:
        raise NotImplementedError

    def _distances(self, X: np.ndarray) -> np.ndarray:
        raise NotImplementedError

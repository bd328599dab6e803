"""Steps between the features and a classifier."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

from attrib.features.base import signed_root
from attrib.features.ranking import variance_explained


class SignedRoot(TransformerMixin, BaseEstimator):
    """`signed_root` as a step of a pipeline."""

    def fit(self, X: Any, y: Any = None) -> Self:
        self.n_features_in_ = np.shape(X)[1]
        return self

    def transform(self, X: Any) -> np.ndarray:
        return signed_root(X)


class TopFeatures(TransformerMixin, BaseEstimator):
    """Keeps the `count` features of whose variance the author explains most."""

    def __init__(self, count: int = 50) -> None:
        self.count = count

    def fit(self, X: Any, y: Any) -> Self:
        self.columns_ = np.sort(np.argsort(-variance_explained(X, y), kind="stable")[: self.count])
        return self

    def transform(self, X: Any) -> np.ndarray:
        return X[:, self.columns_]


class KaiserPCA(TransformerMixin, BaseEstimator):
    """Principal components of the correlation matrix: those with an eigenvalue above 1, and always the first.

    Attributes:
        eigenvalues_: All of them, largest first.
        kept_: How many components `transform` gives.
    """

    def fit(self, X: Any, y: Any = None) -> Self:
        self.scaler_ = StandardScaler().fit(X)
        self.pca_ = PCA(svd_solver="full").fit(self.scaler_.transform(X))
        self.eigenvalues_ = self.pca_.explained_variance_ * (len(X) - 1) / len(X)
        self.kept_ = max(1, int(np.count_nonzero(self.eigenvalues_ > 1)))
        return self

    def transform(self, X: Any) -> np.ndarray:
        return self.pca_.transform(self.scaler_.transform(X))[:, : self.kept_]

"""Burrows's Delta and Cosine Delta."""

import numpy as np
from sklearn.metrics import pairwise_distances
from sklearn.preprocessing import StandardScaler

from attrib.classifiers.nearest import NearestAuthor


class Delta(NearestAuthor):
    """Gives a text to the author whose mean z-scores are nearest to its own.

    Parameters:
        metric: "manhattan" for Burrows's Delta (Burrows 2002), "cosine" for Cosine Delta (Smith and Aldridge 2011).

    Attributes:
        profiles_: Each author's mean z-scores.

    >>> Delta().fit([[1, 9], [2, 8], [8, 1], [9, 2]], ["a", "a", "b", "b"]).predict([[7, 3]]).tolist()
    ['b']
    """

    def __init__(self, metric: str = "manhattan") -> None:
        self.metric = metric

    def _learn(self, X: np.ndarray, authors: np.ndarray) -> None:
        self.scaler_ = StandardScaler().fit(X)
        scores = self.scaler_.transform(X)
        self.profiles_ = np.array([scores[authors == author].mean(axis=0) for author in range(len(self.classes_))])

    def _distances(self, X: np.ndarray) -> np.ndarray:
        distances = pairwise_distances(self.scaler_.transform(X), self.profiles_, metric=self.metric)
        return distances / (self.n_features_in_ if self.metric == "manhattan" else 1)

"""K nearest neighbours."""

from typing import Any

from sklearn.neighbors import KNeighborsClassifier


class Neighbours(KNeighborsClassifier):
    """Consults all the samples where there are fewer than `n_neighbors`."""

    def kneighbors(self, X: Any = None, n_neighbors: int | None = None, return_distance: bool = True) -> Any:
        return super().kneighbors(X, min(n_neighbors or self.n_neighbors, self.n_samples_fit_), return_distance)

"""How well a single feature tells the authors apart."""

import numpy as np
from scipy import sparse


def group_means(matrix: np.ndarray, groups: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The mean row of each group, in the groups' sorted order, and the groups' sizes."""
    _, group_of, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    return sparse.csr_array((1 / sizes[group_of], (group_of, np.arange(len(groups))))) @ matrix, sizes


def variance_explained(matrix: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """For each column, the share of its variance that lies between the labels: η², which orders as ANOVA's F does."""
    means, sizes = group_means(matrix, labels)
    between = sizes @ (means - matrix.mean(axis=0, dtype=float)) ** 2 / len(labels)
    varies = np.ptp(matrix, axis=0) > 0
    return np.divide(between, matrix.var(axis=0, dtype=float), out=np.zeros(matrix.shape[1]), where=varies)

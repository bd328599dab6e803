"""Turns down the features that come in bursts, as a book's names and subject do."""

import numpy as np
from scipy import sparse

_WORK_SIZE = 30  # samples; longer works would make every difference between works significant
_TOLERATED = 2.0  # times the variation that chance gives


def damping(matrix: sparse.csc_array, works: np.ndarray) -> np.ndarray:
    """A factor of at most 1 for each feature, by how unevenly the works' samples hold it. No label is looked at."""
    _, work_of, sizes = np.unique(works, return_inverse=True, return_counts=True)
    count = len(works)
    if not 1 < len(sizes) <= count / 2:
        return np.ones(matrix.shape[1], np.float32)
    present = sparse.csc_array((np.ones(matrix.nnz, np.float32), matrix.indices, matrix.indptr), matrix.shape)
    by_work = sparse.csc_array((np.ones(count, np.float32), (work_of, np.arange(count)))) @ present
    by_work.data **= 2
    shares = np.maximum(np.diff(matrix.indptr), 1) / count
    chi_square = ((1 / sizes) @ by_work / shares - shares * count) / (1.001 - shares)
    dispersion = 1 + (chi_square / (len(sizes) - 1) - 1) * min(1, _WORK_SIZE / sizes.mean())
    return (np.maximum(dispersion / _TOLERATED, 1) ** -0.5).astype(np.float32)

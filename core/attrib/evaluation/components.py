"""Principal components of a feature table, and the two usual tests of whether it suits them."""

from dataclasses import dataclass

import numpy as np
from scipy.special import chdtrc

from attrib.classifiers.scaling import KaiserPCA
from attrib.errors import Unavailable


@dataclass(frozen=True)
class Point:
    """A sample on the first two components."""

    document: str
    label: str
    x: float
    y: float


@dataclass(frozen=True)
class Components:
    """Attributes:
    bartlett_chi_square, bartlett_p_value, kmo: None where the features are linearly dependent.
    variance: Each component's share of the variance.
    kept: How many components have an eigenvalue above 1.
    loadings: Each feature's correlation with the kept components, and with at least the first two.
    """

    bartlett_chi_square: float | None
    bartlett_degrees: int
    bartlett_p_value: float | None
    kmo: float | None
    eigenvalues: list[float]
    variance: list[float]
    kept: int
    loadings: dict[str, list[float]]
    points: list[Point]


def principal_components(matrix: np.ndarray, names: np.ndarray, documents: list[str], labels: list[str]) -> Components:
    varying = np.ptp(matrix, axis=0) > 0
    matrix, names = matrix[:, varying].astype(float), names[varying]
    rows, columns = matrix.shape
    if rows < 3 or columns < 2:
        raise Unavailable("Principal components need three samples and two features that vary.")
    fitted = KaiserPCA().fit(matrix)
    degrees = columns * (columns - 1) // 2
    chi_square = p_value = kmo = None
    if rows > columns and fitted.eigenvalues_[-1] > 1e-9:
        chi_square = float(-(rows - 1 - (2 * columns + 5) / 6) * np.log(fitted.eigenvalues_).sum())
        p_value, kmo = float(chdtrc(degrees, chi_square)), _kmo(np.corrcoef(matrix.T))
    loadings = (fitted.pca_.components_.T * np.sqrt(fitted.eigenvalues_))[:, : max(2, fitted.kept_)]
    places = fitted.pca_.transform(fitted.scaler_.transform(matrix))[:, :2].tolist()
    return Components(
        chi_square,
        degrees,
        p_value,
        kmo,
        fitted.eigenvalues_.tolist(),
        fitted.pca_.explained_variance_ratio_.tolist(),
        fitted.kept_,
        dict(zip(names.tolist(), loadings.tolist(), strict=True)),
        [Point(document, label, x, y) for document, label, (x, y) in zip(documents, labels, places, strict=True)],
    )


def _kmo(correlations: np.ndarray) -> float:
    """Kaiser-Meyer-Olkin: how much of the correlation is shared rather than partial."""
    inverse = np.linalg.inv(correlations)
    partial = inverse / np.sqrt(np.outer(inverse.diagonal(), inverse.diagonal()))
    apart = ~np.eye(len(correlations), dtype=bool)
    shared = (correlations[apart] ** 2).sum()
    return float(shared / max(shared + (partial[apart] ** 2).sum(), 1e-12))

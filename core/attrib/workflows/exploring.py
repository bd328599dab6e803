"""`explore`: a map, a tree and each author's words. It describes a corpus and tests nothing."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy.cluster.hierarchy import linkage
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler, normalize

from attrib.errors import AttribError
from attrib.evaluation.components import Point
from attrib.evaluation.splits import numbered
from attrib.evidence.checks import Finding
from attrib.evidence.profiles import Profile, profiles_of
from attrib.evidence.zeta import Keywords, keywords
from attrib.features.ranking import group_means
from attrib.methods.columns import Columns
from attrib.methods.features import build_extractor
from attrib.record import Reading, Record
from attrib.studies.loading import resolve
from attrib.studies.study import Study
from attrib.workflows.case import Case, CorpusLike, prepare
from attrib.workflows.table import table_of

_MOST_LEAVES = 150  # beyond this, each author's works are drawn as one
_LOADINGS = 12


@dataclass(frozen=True)
class Exploration:
    """Attributes:
    unit: What a point and a leaf stand for: `work`, or the label where there are too many works.
    points: On the first two principal components, which hold `variance`.
    loadings: The features that weigh most in those two.
    tree: Ward's clustering of the points by Cosine Delta, as the rows of a SciPy linkage matrix.
    """

    label: str
    labels: list[str]
    features: list[str]
    unit: str
    points: list[Point]
    variance: list[float]
    loadings: dict[str, list[float]]
    tree: list[list[float]]
    keywords: list[Keywords]
    profiles: list[Profile]
    reading: Reading
    findings: list[Finding]
    record: Record


def explore(corpus: CorpusLike, *, study: str | Path | Study | None = None, **options: Any) -> Exploration:
    """Describe a corpus by its function words, or by the feature sets given as `features=`."""
    case = prepare(corpus, resolve(study, **options))
    sets = list(case.study.answering.features) or ["function-words"]
    table = table_of(case, sets)
    unit, names, groups = _leaves(case)
    means = group_means(table.values, groups)[0]
    varying = np.ptp(means, axis=0) > 0
    if len(means) < 3 or varying.sum() < 2:
        raise AttribError("A map and a tree need three works, and two features that differ among them.")
    scores = StandardScaler().fit_transform(means[:, varying])
    pca = PCA(2, svd_solver="full").fit(scores)
    firsts = np.unique(groups, return_index=True)[1]
    places = zip(firsts, pca.transform(scores).tolist(), strict=True)
    heaviest = np.argsort(-np.linalg.norm(pca.components_, axis=0), kind="stable")[:_LOADINGS]
    networks = [Columns("sfg", build_extractor("sfg", case.toolkit))] if case.toolkit.networks else []
    for view in networks:
        view.fit_transform(case.samples, case.labels)
    return Exploration(
        label=case.study.label,
        labels=case.names,
        features=sets,
        unit=unit,
        points=[Point(names[first], table.labels[first], x, y) for first, (x, y) in places],
        variance=pca.explained_variance_ratio_.tolist(),
        loadings={table.features[np.flatnonzero(varying)[at]]: pca.components_[:, at].tolist() for at in heaviest},
        tree=linkage(normalize(scores), "ward").tolist(),
        keywords=keywords(case.samples, case.labels, case.groups, case.names),
        profiles=profiles_of(networks, case.names),
        reading=case.reading(),
        findings=case.findings(),
        record=case.record(),
    )


def _leaves(case: Case) -> tuple[str, list[str], np.ndarray]:
    """The unit, and the name and number of each sample's leaf."""
    documents = [case.documents[owner] for owner in case.owners]
    works = [f"{each.author}/{each.work}" if each.work else each.name for each in documents]
    groups = numbered(case.labels, np.array(works))
    if groups.max() < _MOST_LEAVES or len(case.names) < 3:
        return "work", works, groups
    return case.study.label, [case.names[label] for label in case.labels], case.labels

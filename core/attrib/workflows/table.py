"""`features`: a corpus as a table of samples and features."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from attrib.errors import Unavailable
from attrib.methods.columns import Columns
from attrib.methods.features import build_extractor
from attrib.record import Reading
from attrib.studies.loading import resolve
from attrib.studies.study import Study
from attrib.workflows.case import Case, CorpusLike, prepare


@dataclass(frozen=True)
class FeatureTable:
    """A row of `values` for each sample, with its document, label and number of words.

    The features are chosen on the whole corpus: do not measure accuracy on this table.
    """

    features: list[str]
    values: np.ndarray
    label: str
    documents: list[str]
    labels: list[str]
    words: list[int]
    reading: Reading


def feature_table(corpus: CorpusLike, *, study: str | Path | Study = "sfg", **options: Any) -> FeatureTable:
    """The features that a study's methods name, or those given as `features=`."""
    case = prepare(corpus, resolve(study, **options))
    names: list[str] = []
    for method in case.study.methods:
        try:
            names += [name for name in method.features if build_extractor(name, case.toolkit) is not None]
        except Unavailable:
            if not method.optional:
                raise
    names = list(dict.fromkeys(names)) or ["function-words"]
    table = table_of(case, names)
    if not table.features or (len(table.values) > 1 and not np.ptp(table.values, axis=0).any()):
        raise Unavailable(f"The features {', '.join(names)} match nothing in these texts, or are the same in all.")
    return table


def table_of(case: Case, names: Sequence[str]) -> FeatureTable:
    columns: dict[str, np.ndarray] = {}
    for name in names:
        view = Columns(name, build_extractor(name, case.toolkit))
        table = view.fit_transform(case.samples, case.labels)
        features = view.names(case.samples).tolist()
        columns |= zip(features, table.T, strict=True)
    return FeatureTable(
        list(columns),
        np.array(list(columns.values())).reshape(len(columns), len(case.samples)).T,
        case.study.label,
        [case.documents[owner].name for owner in case.owners],
        [case.names[label] for label in case.labels],
        case.words.tolist(),
        case.reading(),
    )

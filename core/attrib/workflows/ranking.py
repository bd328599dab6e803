"""Describes a study's features on the whole corpus. None of this feeds a score."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from attrib.features.ranking import variance_explained
from attrib.methods.columns import Columns
from attrib.studies.study import Method
from attrib.workflows.case import Case
from attrib.workflows.folds import Counts

_LISTED = 50


@dataclass(frozen=True)
class RankedFeature:
    """Attributes:
    strength: The share of the feature's variance that lies between the labels (η²).
    highest: The label with the highest mean.
    """

    feature: str
    strength: float
    highest: str


@dataclass(frozen=True)
class RankedNetwork:
    """Attributes:
    balanced_accuracy: Of the method that has this network alone; None if the study has no such method.
    strength: The mean η² of its ten strongest features.
    """

    network: str
    balanced_accuracy: float | None
    strength: float


def described(extractors: dict[str, Any], case: Case, counts: Counts) -> tuple[list[Columns], list[RankedFeature]]:
    """The feature sets fitted to all samples, and all their features, strongest first."""
    views, ranked = [], {}
    for name, extractor in extractors.items():
        view = Columns(name, counts.fresh(name, extractor, case.samples))
        strengths = variance_explained(view.fit_transform(case.samples, case.labels), case.labels)
        view.extractor = extractor if name in counts else view.extractor
        views.append(view)
        for feature, strength, means in zip(view.names(case.samples), strengths, view.label_means_.T, strict=True):
            ranked[feature] = RankedFeature(feature, float(strength), case.names[means.argmax()])
    return views, sorted(ranked.values(), key=lambda each: -each.strength)


def rankings(
    features: list[RankedFeature], networks: list[str], methods: Sequence[Method], accuracies: dict[str, float]
) -> tuple[list[RankedFeature], list[RankedNetwork]]:
    """The strongest features, and the networks that the methods name. `accuracies` are by method."""
    ranked = []
    for network in networks:
        using = [method for method in methods if {network, "sfg"} & set(method.features)]
        alone = next((accuracies.get(method.name) for method in using if method.features == (network,)), None)
        strengths = [each.strength for each in features if each.feature.startswith(network + "/")]
        if using and strengths:
            ranked.append(RankedNetwork(network, alone, float(np.mean(strengths[:10]))))
    return features[:_LISTED], sorted(ranked, key=lambda each: (-(each.balanced_accuracy or 0), -each.strength))

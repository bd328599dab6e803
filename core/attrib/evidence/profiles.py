"""Each system network as a profile by author."""

from collections.abc import Iterable
from dataclasses import dataclass

from attrib.features.systems import RATE, SystemFeatures
from attrib.methods.columns import Columns
from attrib.methods.view import View


@dataclass(frozen=True)
class Profile:
    """Attributes:
    options: Paths within the network, parents before their children.
    rates: For each label, each option's matches per 1,000 words.
    """

    network: str
    options: list[str]
    rates: dict[str, list[float]]


def profiles_of(views: Iterable[View | Columns], labels: list[str]) -> list[Profile]:
    """The profiles of the networks that these fitted views count."""
    profiles = {}
    for view in views:
        if isinstance(view.extractor, SystemFeatures) and view.label_means_ is not None:
            means = dict(zip(view.extractor.get_feature_names_out(), view.label_means_.T.tolist(), strict=False))
            for network in (matcher.lexicon.network for matcher in view.extractor.matchers):
                rates = zip(*(means[network.path(option) + RATE] for option in network.options), strict=True)
                options = ["/".join(option) for option in network.options]
                profiles[network.name] = Profile(
                    network.name, options, dict(zip(labels, map(list, rates), strict=True))
                )
    return list(profiles.values())

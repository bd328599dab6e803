"""Features of system networks, after Argamon et al. (2007), "Stylistic text classification using functional
lexical features"."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

import numpy as np

from attrib.features.base import Features, Places
from attrib.features.words import per_thousand
from attrib.lexicon.matching import Matcher
from attrib.text.tokens import Batch, Tokens

RATE = " per 1000"
_SMOOTHING = 0.5  # added to each option's count, so that a short text gives even shares and no 0/0


@lru_cache(maxsize=16)
def _realised(matcher: Matcher) -> tuple[np.ndarray, np.ndarray]:
    """For each entry, which options of the network it counts for, and which pairs of simultaneous options."""
    network, entries = matcher.lexicon.network, matcher.lexicon.entries
    options = np.array([[entry.realises(option) for option in network.options] for entry in entries], float)
    options = options.reshape(len(entries), len(network.options))
    ones, others = ([network.options.index(pair[side]) for pair in network.pairs] for side in (0, 1))
    return options, options[:, ones] * options[:, others]


def option_counts(matcher: Matcher, samples: Sequence[Tokens]) -> tuple[np.ndarray, np.ndarray]:
    """Per sample, the matches of each option of the network and of each pair of simultaneous options."""
    entries = matcher.lexicon.entries
    matches = matcher.match(samples)
    cells = matches.rows.astype(np.int64) * len(entries) + matches.entries
    counts = np.bincount(cells, matches.weights, len(samples) * len(entries)).reshape(len(samples), len(entries))
    options, pairs = _realised(matcher)
    return counts @ options, counts @ pairs


@dataclass(eq=False)
class SystemFeatures(Features):
    """For each option, its share of its parent and its rate; for each pair of simultaneous options, its rate."""

    matchers: Sequence[Matcher] = ()
    learns: ClassVar[bool] = False

    def transform(self, samples: Sequence[Tokens]) -> np.ndarray:
        scale = per_thousand(Batch(samples))
        blocks = []
        for matcher in self.matchers:
            options, pairs = option_counts(matcher, samples)
            paths = matcher.lexicon.network.options
            siblings = np.array([[one[:-1] == other[:-1] for one in paths] for other in paths], float)
            smoothed = options + _SMOOTHING
            blocks += [smoothed / (smoothed @ siblings), options * scale, pairs * scale]
        return np.hstack(blocks, dtype=np.float32)

    def locate(self, sample: Tokens) -> Places:
        parts, before = [], 0
        for matcher in self.matchers:
            matches, (options, pairs) = matcher.match([sample]), _realised(matcher)
            features = np.hstack([options, options, pairs])
            which, columns = np.nonzero(features[matches.entries])
            parts.append(
                (before + columns, sample.starts[matches.firsts[which]], sample.ends[matches.stops[which] - 1])
            )
            before += features.shape[1]
        return Places(*map(np.concatenate, zip(*parts, strict=True)))

    def get_feature_names_out(self, input_features: object = None) -> np.ndarray:
        names = []
        for network in (matcher.lexicon.network for matcher in self.matchers):
            names += [network.path(option) for option in network.options]
            names += [network.path(option) + RATE for option in network.options]
            names += [f"{network.path(one)} × {'/'.join(other)}{RATE}" for one, other in network.pairs]
        return np.array(names, object)

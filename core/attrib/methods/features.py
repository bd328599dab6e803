"""Turns the names of feature sets into extractors."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from attrib.components import Extractor, Tokenizer
from attrib.errors import AttribError, Unavailable, unknown
from attrib.features.systems import SystemFeatures
from attrib.lexicon.loading import NETWORKS
from attrib.registry import registry
from attrib.toolkit import Toolkit


def find_extractor(name: str, toolkit: Toolkit) -> Extractor:
    """A registered feature set, or a network: each network is a feature set under its own name."""
    registered = [extractor.name for extractor in registry().all(Extractor)]
    if name in registered and name in toolkit.lexicons:
        raise AttribError(
            f"{toolkit.lexicons[name].source.file}: '{name}' is taken by a feature set. Rename the network."
        )
    if name in registered:
        return registry().get(Extractor, name)
    if name in toolkit.lexicons or name in [file.stem for file in NETWORKS.glob("*.yaml")]:
        return Extractor(name, lambda toolkit: SystemFeatures([toolkit.matcher(name)]), topic_free=True)
    raise AttribError(unknown("feature set", name, [*registered, *toolkit.lexicons]) + registry().failures)


def build_extractor(name: str, toolkit: Toolkit) -> Any:
    extractor = find_extractor(name, toolkit)
    if extractor.needs_tags and not toolkit.tokenizer.tags:
        tagger = find_tagger(toolkit.language.code)
        cure = f"Run with --tokenizer {tagger}." if tagger else f"No tokenizer of '{toolkit.language.code}' tags."
        raise Unavailable(f"The feature set '{name}' needs POS tags. {cure}")
    return extractor.build(toolkit)


def find_tagger(lang: str) -> str | None:
    return next((tokenizer.name for tokenizer in registry().all(Tokenizer, lang) if tokenizer.tags), None)


def need_tags(names: Iterable[str]) -> bool:
    wanted = set(names)
    return any(extractor.needs_tags and extractor.name in wanted for extractor in registry().all(Extractor))


def finite(name: str, values: np.ndarray) -> np.ndarray:
    if not np.isfinite(values).all():
        raise AttribError(f"The feature set '{name}' gave a value that is not a number.")
    return values

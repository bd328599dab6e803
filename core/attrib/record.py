"""What was read, and all that someone else needs to repeat the work."""

import platform
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from importlib.metadata import version

from attrib.corpus.documents import Document, LeftOut
from attrib.registry import registry
from attrib.studies.study import Study
from attrib.toolkit import Toolkit


@dataclass(frozen=True)
class Reading:
    """How many documents, labels, words and samples were used, and what was not."""

    documents: int
    labels: int
    words: int
    samples: int
    left_out: list[LeftOut]


@dataclass(frozen=True)
class Record:
    """Attributes:
    study: The resolved study, as the text of a study file.
    inputs: The SHA-256 of each document's file.
    lexicons: The SHA-256 of each lexicon, with its network.
    """

    lang: str
    right_to_left: bool
    seed: int
    study: str
    inputs: dict[str, str]
    lexicons: dict[str, str]
    versions: dict[str, str]


def hashes(documents: Sequence[Document]) -> dict[str, str]:
    return {d.name: d.sha256 or sha256(d.text.encode("utf-8", "surrogatepass")).hexdigest() for d in documents}


def versions() -> dict[str, str]:
    found = {"python": platform.python_version()}
    found |= dict(plugin.version.split() for plugin in registry().plugins if plugin.version and not plugin.error)
    return found | {package: version(package) for package in ("numpy", "scipy", "scikit-learn", "hazm")}


def record_of(study: Study, toolkit: Toolkit, documents: Sequence[Document]) -> Record:
    return Record(
        toolkit.language.code,
        toolkit.language.right_to_left,
        study.seed,
        study.to_yaml(),
        hashes(documents),
        {network: lexicon.source.sha256 for network, lexicon in toolkit.lexicons.items()},
        versions(),
    )

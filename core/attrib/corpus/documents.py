"""Documents, and the record of what was left out on the way to them."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Document:
    """One text.

    Attributes:
        name: Its path within the corpus, or its file and row; unique in the corpus.
        author: Empty for a questioned text.
        work: The work of that author that it is part of; empty if it is a work of its own.
        metadata: Further columns, under lower-case names.
        sha256: Hash of the file that it came from.
    """

    name: str
    text: str
    author: str = ""
    work: str = ""
    metadata: dict[str, str] = field(default_factory=dict)
    sha256: str = ""


@dataclass(frozen=True)
class LeftOut:
    """A file, row or message that was not used."""

    name: str
    reason: str


@dataclass
class Corpus:
    documents: list[Document]
    left_out: list[LeftOut] = field(default_factory=list)

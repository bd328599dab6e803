"""Documents, and the record of what was left out on the way to them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from attrib.errors import AttribError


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


def as_documents(given: object) -> list[Document]:
    """Check what a script passes in. A data frame gives NaN for an empty cell, and numbers for labels."""
    documents: list[Any] = list(given) if isinstance(given, Iterable) else [given]
    for each in documents:
        if not isinstance(each, Document):
            raise AttribError(f"Expected attrib.Document(name, text, author), and got a {type(each).__name__}.")
        fields = {"name": each.name, "text": each.text, "author": each.author, "work": each.work}
        for name, value in [*fields.items(), *each.metadata.items()]:
            if not isinstance(value, str):
                raise AttribError(f"The {name} of the document {each.name} must be a str, not {type(value).__name__}.")
    return documents

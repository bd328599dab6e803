"""One spelling for each author, work and metadata value."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

from attrib.components import Language
from attrib.corpus.documents import Document


def label_key(label: str, language: Language) -> str:
    """What is left of a label without its case, spaces, invisible marks and keyboard variants."""
    folded = unicodedata.normalize("NFC", label).casefold()
    visible = (char for char in folded if not char.isspace() and unicodedata.category(char) != "Cf")
    return "".join(language.letters.get(char, char) for char in visible)


def unify_labels(documents: list[Document], language: Language) -> list[Document]:
    """Give labels with the same key their commonest spelling."""
    authors = _spellings((document.author for document in documents), language)
    works = _spellings((document.work for document in documents), language)
    columns = {
        column: _spellings((document.metadata.get(column, "") for document in documents), language)
        for column in {column for document in documents for column in document.metadata}
    }
    return [
        Document(
            document.name,
            document.text,
            authors[document.author],
            works[document.work],
            {column: columns[column][value] for column, value in document.metadata.items()},
            document.sha256,
        )
        for document in documents
    ]


def _spellings(labels: Iterable[str], language: Language) -> dict[str, str]:
    chosen: dict[str, str] = {}
    return {
        label: chosen.setdefault(label_key(label, language), " ".join(unicodedata.normalize("NFC", label).split()))
        for label, _ in Counter(labels).most_common()
    }

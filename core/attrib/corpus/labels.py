"""One spelling for each author, work and metadata value."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable

from attrib.components import Language
from attrib.corpus.documents import Document

# Joiners and direction marks.
_INVISIBLE = dict.fromkeys([0x61C, *range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFEFF])


def label_key(language: Language) -> Callable[[str], str]:
    """Gives what is left of a label without its case, spaces, invisible marks and keyboard variants."""
    table = _INVISIBLE | {ord(variant): letter for variant, letter in language.letters.items() if len(variant) == 1}
    return lambda label: "".join(unicodedata.normalize("NFC", label).casefold().translate(table).split())


def unify_labels(documents: list[Document], language: Language) -> list[Document]:
    """Give the labels that share a key their commonest spelling."""
    key = label_key(language)
    authors = _respellings((document.author for document in documents), key)
    works = _respellings((document.work for document in documents), key)
    columns = {
        column: _respellings((document.metadata.get(column, "") for document in documents), key)
        for column in {column for document in documents for column in document.metadata}
    }
    if not (authors or works or any(columns.values())):
        return documents
    return [
        Document(
            document.name,
            document.text,
            authors.get(document.author, document.author),
            works.get(document.work, document.work),
            {column: columns[column].get(value, value) for column, value in document.metadata.items()},
            document.sha256,
        )
        for document in documents
    ]


def _respellings(labels: Iterable[str], key: Callable[[str], str]) -> dict[str, str]:
    chosen = {"": ""}
    changes = {}
    for label, _ in Counter(labels).most_common():
        spelling = chosen.setdefault(key(label), " ".join(unicodedata.normalize("NFC", label).split()))
        if spelling != label:
            changes[label] = spelling
    return changes

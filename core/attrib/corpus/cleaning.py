"""The cleaning steps that a study may name."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from attrib.components import Language
from attrib.corpus.documents import Corpus, Document, LeftOut
from attrib.errors import AttribError, unknown


class MarkerFile(Mapping[str, Sequence[str]]):
    """`Language.markers` from a YAML file of phrases by kind. It is read on first use, not as the plugin loads."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def _phrases(self) -> dict[str, list[str]]:
        from attrib import yamlfile

        return yamlfile.plain(yamlfile.compose(yamlfile.read_source(self.path), str(self.path)))

    def __getitem__(self, kind: str) -> Sequence[str]:
        return self._phrases[kind]

    def __iter__(self) -> Iterator[str]:
        return iter(self._phrases)

    def __len__(self) -> int:
        return len(self._phrases)


def _mail(document: Document, language: Language) -> str:
    from attrib.corpus.mail import CLEANED
    from attrib.corpus.mail_phrases import Phrases
    from attrib.corpus.mail_text import own_words

    if CLEANED.items() <= document.metadata.items():
        return document.text
    # Never the author's label: known texts would be cleaned otherwise than questioned ones.
    names = [document.metadata.get(column, "") for column in ("sender", "from")]
    return own_words(document.text, names, Phrases(language), pasted=True)


def _closing_marks(document: Document, language: Language) -> str:
    from attrib.corpus.books import strip_closing_marks

    return strip_closing_marks(document.text, language.markers.get("closing-marks", ()))


def _footnotes(document: Document, language: Language) -> str:
    from attrib.corpus.books import strip_footnotes

    return strip_footnotes(document.text, language.markers.get("footnotes", ()))


def _underscores(document: Document, language: Language) -> str:
    from attrib.corpus.books import strip_underscores

    return strip_underscores(document.text)


STEPS: dict[str, Callable[[Document, Language], str]] = {
    "mail": _mail,
    "closing-marks": _closing_marks,
    "footnotes": _footnotes,
    "underscores": _underscores,
}


def clean(corpus: Corpus, steps: Sequence[str], language: Language) -> Corpus:
    """Apply the steps in order. A document that is left with nothing moves to `left_out`."""
    for step in steps:
        if step not in STEPS:
            raise AttribError(unknown("cleaning step", step, STEPS))
    cleaned = Corpus([], list(corpus.left_out))
    for document in corpus.documents:
        for step in steps:
            document = replace(document, text=STEPS[step](document, language))
            if not document.text.strip():
                cleaned.left_out.append(LeftOut(document.name, f"nothing left after the cleaning step '{step}'"))
                break
        else:
            cleaned.documents.append(document)
    return cleaned

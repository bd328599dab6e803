"""Which of a corpus's documents a study can use."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from attrib.corpus.documents import Corpus, Document, LeftOut
from attrib.errors import AttribError, unknown
from attrib.evidence.checks import listed
from attrib.studies.study import Study
from attrib.text.scripts import foreign_script
from attrib.text.tokens import Tokens
from attrib.toolkit import Toolkit


def label_of(document: Document, label: str) -> str:
    return getattr(document, label) if label in ("author", "work") else document.metadata.get(label, "")


def usable(corpus: Corpus, study: Study, toolkit: Toolkit) -> Corpus:
    """Leave out the documents that have no label or are in another script; refuse a corpus of mostly such."""
    documents, language = corpus.documents, toolkit.language
    if documents and not any(label_of(document, study.label) for document in documents):
        columns = {"author" for d in documents if d.author} | {column for d in documents for column in d.metadata}
        raise AttribError(unknown("label", study.label, columns) + " Labels are the columns of metadata.csv.")
    scripts = [foreign_script(document.text, [language.script]) if language.script else None for document in documents]
    foreign = Counter(filter(None, scripts))
    if 2 * foreign.total() >= len(documents) > 0:
        raise AttribError(
            f"{foreign.total()} of the {len(documents)} texts are in {foreign.most_common(1)[0][0]} script, and"
            f" {language.name} is written in {language.script}. Give the texts' own --lang, or und for any language."
        )
    reasons = [
        f"in {script} script" if script else None if label_of(document, study.label) else f"has no {study.label}"
        for document, script in zip(documents, scripts, strict=True)
    ]
    return _without(corpus, reasons)


def with_words(corpus: Corpus, tokens: Sequence[Tokens], study: Study) -> tuple[Corpus, list[Tokens]]:
    """Trim the tokenized documents as the study asks, and leave out those that then have no words."""
    trimmed = [study.sampling.trim(text) for text in tokens]
    run_on = f"has no sentence of {study.sampling.longest_sentence} words or fewer"
    reasons = [
        None if after.words else run_on if before.words else "holds no words"
        for before, after in zip(tokens, trimmed, strict=True)
    ]
    return _without(corpus, reasons), [text for text in trimmed if text.words]


def _without(corpus: Corpus, reasons: Sequence[str | None]) -> Corpus:
    pairs = list(zip(corpus.documents, reasons, strict=True))
    left_out = corpus.left_out + [LeftOut(document.name, reason) for document, reason in pairs if reason]
    kept = [document for document, reason in pairs if not reason]
    if not kept:
        causes = listed([f"{each.name} ({each.reason})" for each in left_out])
        raise AttribError(f"No text is left to use. Left out: {causes}." if left_out else "The corpus holds no text.")
    return replace(corpus, documents=kept, left_out=left_out)

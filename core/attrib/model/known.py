"""What is remembered of the known texts, and how questioned ones are read beside them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from attrib.corpus.cleaning import clean
from attrib.corpus.documents import Corpus, Document, as_documents
from attrib.corpus.reading import read_texts
from attrib.errors import AttribError
from attrib.evidence.duplicates import Fingerprints
from attrib.evidence.rates import WordRates
from attrib.evidence.screening import Screen
from attrib.features.ranking import group_means
from attrib.methods.building import Estimator
from attrib.studies.study import Study
from attrib.text.tokenizing import tokenize_all
from attrib.text.tokens import Tokens
from attrib.toolkit import Toolkit

type Texts = str | Path | Document | Corpus | Sequence[str | Path] | Sequence[Document]

_LONGEST_PATH = 50  # words


@dataclass(frozen=True)
class Question:
    """A questioned text.

    Attributes:
        objection: Why it cannot be judged; it then has no samples.
        source: The known document that it largely repeats.
    """

    name: str
    text: Tokens
    samples: list[Tokens]
    objection: str | None
    source: str | None


@dataclass(frozen=True)
class Known:
    """Hashes and counts, from which no text can be read."""

    documents: list[str]
    screen: Screen
    fingerprints: Fingerprints
    rates: WordRates

    def questions(self, corpus: Corpus, study: Study, toolkit: Toolkit, shortest: int) -> list[Question]:
        """Clean, tokenize and cut the texts just as the known ones were."""
        cleaned = [clean(Corpus([document]), study.cleaning, toolkit.language) for document in corpus.documents]
        texts = tokenize_all([each.documents[0].text if each.documents else "" for each in cleaned], toolkit.tokenizer)
        texts = [study.sampling.trim(text) for text in texts]
        questions = []
        for document, text, source in zip(corpus.documents, texts, self.fingerprints.sources(texts), strict=True):
            objection = self.screen.objection(text, shortest)
            if document.text.strip() and not text.text:
                objection = "Nothing is left of the text after cleaning."
            samples = [] if objection else [sample for sample in study.sampling.cut(text) if sample.words]
            repeated = None if source is None else self.documents[source]
            questions.append(Question(document.name, text, samples, objection, repeated))
        return questions


def as_texts(texts: Texts, toolkit: Toolkit, encoding: str | None) -> Corpus:
    if isinstance(texts, Corpus):
        return texts
    given = list(texts) if isinstance(texts, Iterable) and not isinstance(texts, str | bytes) else [texts]
    if not given:
        raise AttribError("No text was given.")
    paths = [each for each in given if isinstance(each, str | Path)]
    if any(isinstance(each, str) and len(each.split()) > _LONGEST_PATH for each in paths):
        raise AttribError("A string is taken for a path. Give a text as attrib.Document(name, text).")
    documents = as_documents(each for each in given if not isinstance(each, str | Path))
    read = read_texts(paths, toolkit.language, encoding)
    return Corpus([*documents, *read.documents], read.left_out)


def score_texts(method: Estimator, texts: Sequence[Sequence[Tokens]]) -> tuple[np.ndarray, list[np.ndarray]]:
    """Each text's scores, which are the mean of its samples' by their words, and each sample's likeliest label."""
    samples = [sample for text in texts for sample in text]
    sizes = [len(text) for text in texts]
    owners, words = np.repeat(np.arange(len(texts)), sizes), np.array([[sample.words] for sample in samples])
    scores = method.scores(samples)
    means = group_means(scores * words, owners)[0] / group_means(words, owners)[0]
    return means, np.split(scores.argmax(axis=1), np.cumsum(sizes)[:-1])

"""From a corpus and a study to labelled samples and their split: the first step of every command that learns."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from attrib.corpus.cleaning import clean
from attrib.corpus.documents import Corpus, Document, LeftOut
from attrib.corpus.reading import read_corpus
from attrib.errors import AttribError, unknown
from attrib.evaluation import splits
from attrib.evidence.checks import Finding, duplicate_findings, listed, name_findings, typography_findings
from attrib.evidence.duplicates import Fingerprints, merged
from attrib.methods.features import find_tagger, need_tags
from attrib.record import Reading, Record, record_of
from attrib.studies.study import Study
from attrib.text.scripts import foreign_script
from attrib.text.tokenizing import tokenize_all
from attrib.text.tokens import Tokens
from attrib.toolkit import Toolkit

type CorpusLike = str | Path | Corpus | Sequence[Document]

_BLOCKS = 4  # samples that a label needs where its one work must be cut to validate on
_SHORTEST_BLOCK = 50  # words


def toolkit_for(study: Study) -> Toolkit:
    """The language's default tokenizer runs unless the study names another, or must have features that need tags."""
    if not study.lang:
        raise AttribError("Name the language with --lang, such as fa, en, or und for any other.")
    required = [name for method in study.methods if not method.optional for name in method.features]
    tagger = find_tagger(study.lang) if need_tags([*required, *study.components]) else None
    return Toolkit.load(study.lang, study.tokenizer or tagger, study.lexicon)


def as_corpus(corpus: CorpusLike, study: Study, toolkit: Toolkit) -> Corpus:
    if isinstance(corpus, str | Path):
        return read_corpus(corpus, toolkit.language, study.encoding)
    return corpus if isinstance(corpus, Corpus) else Corpus(list(corpus))


@dataclass
class Case:
    """Attributes:
    tokens: Of each document.
    owners: Each sample's document.
    names: The distinct labels, sorted.
    labels: Each sample's label, as a place in `names`.
    for_model: Whether the split is to calibrate a model: neighbouring works then share a fold.
    """

    study: Study
    toolkit: Toolkit
    corpus: Corpus
    tokens: list[Tokens]
    samples: list[Tokens]
    owners: np.ndarray
    names: list[str]
    labels: np.ndarray
    for_model: bool = False

    @property
    def documents(self) -> list[Document]:
        return self.corpus.documents

    @cached_property
    def fingerprints(self) -> Fingerprints:
        return Fingerprints.of(self.tokens)

    @cached_property
    def duplicates(self) -> list[tuple[int, int]]:
        return self.fingerprints.duplicates()

    @cached_property
    def unit(self) -> str:
        """What is held out whole."""
        return "author" if self.study.label != "author" and all(d.author for d in self.documents) else "work"

    @cached_property
    def _units(self) -> np.ndarray:
        columns = [[document.author for document in self.documents]]
        if self.unit == "work":
            columns.append([document.work or document.name for document in self.documents])
        return splits.numbered(*map(np.array, columns))

    @cached_property
    def groups(self) -> np.ndarray:
        """Each sample's work or author, with those that share a text made one."""
        return merged(self._units, self.duplicates)[self.owners]

    @cached_property
    def can_hold_out(self) -> bool:
        """Whether two labels have two works, or two authors, each."""
        return splits.can_hold_out(self.labels, self.groups)

    @cached_property
    def split(self) -> splits.Split:
        study = self.study
        if len(self.names) < 2:
            raise AttribError(
                f"The corpus has only one {study.label}, {self.names[0]}, and attribution needs two or more."
                " To ask whether one author wrote a text, use `attrib verify`."
            )
        if study.split == "shuffle":
            split = splits.shuffled(self.labels, self.groups, study.folds, study.seed)
        elif study.split == "work" and self.can_hold_out:
            split = splits.by_groups(self.unit, self.labels, self.groups, study.folds, study.seed, runs=self.for_model)
        else:
            folds = 2 if self.for_model else study.folds  # halves are as unlike as one work's parts can be
            split = splits.by_groups("block", self.labels, self._blocks(folds), folds, study.seed)
        if len(np.unique(self.labels[split.tested])) < 2:
            raise AttribError(
                f"Too little text to test on: at least two of the {study.label}s need two different texts each,"
                f" or one of {2 * _SHORTEST_BLOCK} words."
            )
        return split

    def _blocks(self, count: int) -> np.ndarray:
        """Contiguous stretches of each work, with any two that share text made one."""
        blocks = splits.blocks(self._units[self.owners], count)
        return merged(blocks, Fingerprints.of(self.samples).duplicates() if self.duplicates else [])

    def modelled(self) -> "Case":
        """The same samples, split to calibrate a model on."""
        return replace(self, study=self.study.for_model(), for_model=True)

    @property
    def untested(self) -> list[str]:
        return [self.names[label] for label in np.setdiff1d(self.labels, self.labels[self.split.tested])]

    @property
    def notes(self) -> list[str]:
        """What the reader of a score must know about its split."""
        notes = []
        if self.split.kind == "block":
            cause = "" if self.can_hold_out else f"Fewer than two {self.study.label}s have two {self.unit}s. "
            notes.append(
                f"{cause}The scores are for stretches within the same works, and flatter: expect less on a new work."
            )
        if self.split.kind == "shuffle":
            notes.append("A shuffled split measures whether the work is recognised. It says little about a new work.")
        if self.untested:
            notes.append(f"Trained on but untested, for want of a second {self.unit}: {listed(self.untested, 8)}.")
        return notes

    def findings(self) -> list[Finding]:
        return [
            *duplicate_findings(self.documents, self.duplicates),
            *name_findings(self.documents, self.tokens, self.toolkit.tokenize_forms),
            *typography_findings(self.documents, self.toolkit.language.letters),
        ]

    def reading(self) -> Reading:
        words = sum(tokens.words for tokens in self.tokens)
        return Reading(len(self.documents), len(self.names), words, len(self.samples), self.corpus.left_out)

    def record(self) -> Record:
        return record_of(self.study, self.toolkit, self.documents)


def prepare(corpus: CorpusLike, study: Study, toolkit: Toolkit | None = None) -> Case:
    toolkit = toolkit or toolkit_for(study)
    study = study.model_copy(update={"tokenizer": toolkit.tokenizer.name})
    read = _usable(clean(as_corpus(corpus, study, toolkit), study.cleaning, toolkit.language), study, toolkit)
    tokens = tokenize_all([document.text for document in read.documents], toolkit.tokenizer)
    tokens = [study.sampling.trim(text) for text in tokens]
    read = _without(read, [None if text.words else "holds no words" for text in tokens])
    case = _sampled(study, toolkit, read, [text for text in tokens if text.words])
    if study.sampling.unit == "words" and not case.can_hold_out:
        typical = int(np.median(np.bincount(case.labels, [sample.words for sample in case.samples])))
        size = min(study.sampling.size, max(_SHORTEST_BLOCK, typical // _BLOCKS))
        study = study.model_copy(update={"sampling": study.sampling.model_copy(update={"size": size})})
        case = _sampled(study, toolkit, read, case.tokens)
    return case


def label_of(document: Document, label: str) -> str:
    return getattr(document, label) if label in ("author", "work") else document.metadata.get(label, "")


def _sampled(study: Study, toolkit: Toolkit, corpus: Corpus, tokens: list[Tokens]) -> Case:
    pieces = [[sample for sample in study.sampling.cut(text) if sample.words] for text in tokens]
    owners = np.repeat(np.arange(len(pieces)), [len(each) for each in pieces])
    names, labels = np.unique([label_of(document, study.label) for document in corpus.documents], return_inverse=True)
    samples = [sample for each in pieces for sample in each]
    return Case(study, toolkit, corpus, tokens, samples, owners, names.tolist(), labels[owners])


def _usable(corpus: Corpus, study: Study, toolkit: Toolkit) -> Corpus:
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


def _without(corpus: Corpus, reasons: Sequence[str | None]) -> Corpus:
    pairs = list(zip(corpus.documents, reasons, strict=True))
    left_out = corpus.left_out + [LeftOut(document.name, reason) for document, reason in pairs if reason]
    kept = [document for document, reason in pairs if not reason]
    if not kept:
        raise AttribError(f"No text is left to use. {listed([f'{each.name}: {each.reason}' for each in left_out])}")
    return replace(corpus, documents=kept, left_out=left_out)

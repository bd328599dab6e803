"""From a corpus and a study to labelled samples and their split: the first step of every command that learns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from attrib.corpus.cleaning import clean
from attrib.corpus.documents import Corpus, Document, as_documents
from attrib.corpus.reading import read_corpus
from attrib.errors import AttribError
from attrib.evaluation import splits
from attrib.evidence.checks import Finding, duplicate_findings, name_findings, typography_findings
from attrib.evidence.duplicates import Fingerprints, merged, repeated_across
from attrib.methods.features import find_tagger, need_tags
from attrib.record import Reading, Record, record_of
from attrib.studies.study import Study
from attrib.text.tokenizing import tokenize_all
from attrib.text.tokens import Tokens, word_counts
from attrib.toolkit import Toolkit
from attrib.workflows.selecting import label_of, usable, with_words

type CorpusLike = str | Path | Corpus | Sequence[Document]

_BLOCKS = 4  # samples that a label needs where its one work must be cut to validate on
_SHORTEST_BLOCK = 50  # words
_FEWEST_WORDS = 2 * _SHORTEST_BLOCK  # that two labels must each be tested on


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
    return corpus if isinstance(corpus, Corpus) else Corpus(as_documents(corpus))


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
        authors = {document.author for document in self.documents} - {""}
        return "author" if self.study.label != "author" and len(authors) > 1 else "work"

    @cached_property
    def _units(self) -> np.ndarray:
        authors = [document.author for document in self.documents]
        works = ["" if each.author and self.unit == "author" else each.work or each.name for each in self.documents]
        return splits.numbered(np.array(authors), np.array(works))

    @cached_property
    def groups(self) -> np.ndarray:
        """Each sample's work or author, with those that largely repeat one another made one."""
        pairs = self.fingerprints.joined(self._units).duplicates() if self.duplicates else []
        return merged(np.arange(self._units.max() + 1), pairs)[self._units[self.owners]]

    @cached_property
    def words(self) -> np.ndarray:
        return word_counts(self.samples)

    @cached_property
    def can_hold_out(self) -> bool:
        """Whether two labels have two works, or two authors, each."""
        return splits.can_hold_out(self.labels, self.groups)

    @cached_property
    def split(self) -> splits.Split:
        split, label = replace(self._dealt, tested=self._dealt.tested & ~self.repeats), self.study.label
        if np.count_nonzero(np.bincount(self.labels, self.words * split.tested) >= _FEWEST_WORDS) < 2:
            whole = "" if self.study.sampling.unit == "words" else ", in two samples or more"
            copies = " Text that is repeated does not count." * bool(self.duplicates or self.repeats.any())
            raise AttribError(
                f"Too little text to test on: two {label}s need {_FEWEST_WORDS} words each{whole}.{copies}"
            )
        return split

    @cached_property
    def _dealt(self) -> splits.Split:
        study = self.study
        if len(self.names) < 2:
            hint = " To ask whether one author wrote a text, use `attrib verify`." * (study.label == "author")
            raise AttribError(
                f"The corpus has only one {study.label}, {self.names[0]}, and attribution needs two or more.{hint}"
            )
        if study.split == "shuffle":
            return splits.shuffled(self.labels, self.groups, study.folds, study.seed)
        if study.split == "work" and self.can_hold_out:
            return splits.by_groups(self.unit, self.labels, self.groups, study.folds, study.seed, runs=self.for_model)
        if study.split == "work" and self.unit == "author":
            raise AttribError(
                f"Fewer than two values of '{study.label}' have two authors each, so a score would measure who wrote"
                f" a text and not its {study.label}. Add authors, or use `attrib run --split block` to see that score."
            )
        folds = 2 if self.for_model else study.folds  # halves are as unlike as one work's parts can be
        return splits.by_groups("block", self.labels, self._blocks(folds), folds, study.seed)

    @cached_property
    def repeats(self) -> np.ndarray:
        """The samples that would be scored, but that the training side has much the same text as."""
        dealt = self._dealt
        return dealt.tested & (dealt.kind != "shuffle" and repeated_across(self.samples, self.labels, dealt.folds))

    @property
    def chance(self) -> float:
        """The balanced accuracy of always giving one answer. It is over the tested labels, as the scores are."""
        return 1 / len(np.unique(self.labels[self.split.tested]))

    def _blocks(self, count: int) -> np.ndarray:
        """Contiguous stretches of each work, with any two that share text made one."""
        blocks = splits.blocks(self._units[self.owners], count)
        return merged(blocks, Fingerprints.of(self.samples).duplicates() if self.duplicates else [])

    @property
    def longest_works(self) -> np.ndarray:
        """The words of each label's longest work. Its others may be copies."""
        works, longest = splits.numbered(self.labels, self._units[self.owners]), np.zeros(len(self.names))
        np.maximum.at(longest, self.labels, np.bincount(works, self.words)[works])
        return longest

    def modelled(self) -> "Case":
        """The same samples, split to calibrate a model on."""
        case = replace(self, study=self.study.for_model(), for_model=True)
        case.fingerprints, case.duplicates = self.fingerprints, self.duplicates  # they do not depend on the split
        return case

    @property
    def untested(self) -> list[str]:
        return [self.names[label] for label in np.setdiff1d(self.labels, self.labels[self.split.tested])]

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
    read = usable(clean(as_corpus(corpus, study, toolkit), study.cleaning, toolkit.language), study, toolkit)
    tokens = tokenize_all([document.text for document in read.documents], toolkit.tokenizer)
    read, tokens = with_words(read, tokens, study)
    case = _sampled(study, toolkit, read, tokens)
    if study.sampling.unit == "words" and not case.can_hold_out:
        typical = int(np.median(case.longest_works))
        size = min(study.sampling.size, max(_SHORTEST_BLOCK, typical // _BLOCKS))
        study = study.model_copy(update={"sampling": study.sampling.model_copy(update={"size": size})})
        case = _sampled(study, toolkit, read, case.tokens)
    return case


def _sampled(study: Study, toolkit: Toolkit, corpus: Corpus, tokens: list[Tokens]) -> Case:
    pieces = [[sample for sample in study.sampling.cut(text) if sample.words] for text in tokens]
    owners = np.repeat(np.arange(len(pieces)), [len(each) for each in pieces])
    names, labels = np.unique([label_of(document, study.label) for document in corpus.documents], return_inverse=True)
    samples = [sample for each in pieces for sample in each]
    return Case(study, toolkit, corpus, tokens, samples, owners, names.tolist(), labels[owners])

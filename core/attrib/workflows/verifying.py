"""`verify`: did this one author write this text?"""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from attrib.corpus.documents import Corpus, Document, LeftOut
from attrib.corpus.labels import label_key
from attrib.errors import AttribError
from attrib.evaluation.splits import groups_per_label
from attrib.evidence.checks import Finding
from attrib.evidence.explanation import Explanation, explanation_of
from attrib.evidence.likelihood import Ratios, Validation, lead_contrast, verbal_band
from attrib.evidence.profiles import Profile, profiles_of
from attrib.model.known import Texts, as_texts, score_texts
from attrib.record import Reading, Record, hashes
from attrib.studies.loading import resolve
from attrib.studies.study import Study
from attrib.toolkit import Toolkit
from attrib.workflows.case import Case, CorpusLike, as_corpus, prepare, toolkit_for
from attrib.workflows.training import fitted, known_of

CANDIDATE, OTHERS = "the known author", "the reference authors"
_FEWEST_AUTHORS = 5  # in the reference, with two works each
_FEWEST_WORDS = 200  # by the known author


@dataclass(frozen=True)
class Verification:
    """Attributes:
    log10_lr: Above 0 supports the same author. None if the text cannot be judged, and then `reason` says why.
    band: The ratio in words.
    capped: The score would give a more extreme ratio than the trials can support.
    measured: The validation at about this length.
    in_training: The known or reference document that the text largely repeats. The ratio is then no evidence.
    explanation: Its score is the ratio before the cap.
    """

    document: str
    log10_lr: float | None
    reason: str | None
    words: int
    in_training: str | None = None
    band: str | None = None
    capped: bool = False
    measured: Validation | None = None
    explanation: Explanation | None = None


@dataclass(frozen=True)
class Verifications:
    """Attributes:
    hypotheses: The ratio is how much likelier the text's score is under the `same` than under the `different` one.
    validation: By length of text.
    masked: The validation on whole samples with content words masked.
    inputs: The SHA-256 of each questioned file.
    """

    verifications: list[Verification]
    hypotheses: dict[str, str]
    known_words: int
    reference_authors: list[str]
    validation: list[Validation]
    masked: Validation
    profiles: list[Profile]
    left_out: list[LeftOut]
    inputs: dict[str, str]
    reading: Reading
    notes: list[str]
    findings: list[Finding]
    record: Record


def verify(
    known: Texts,
    questioned: Texts,
    *,
    reference: CorpusLike,
    study: str | Path | Study | None = None,
    explain: bool | int = False,
    **options: Any,
) -> Verifications:
    """Weigh whether the author of the `known` texts wrote each questioned one, against a reference population."""
    resolved = resolve(study, **options).for_model()
    if resolved.label != "author":
        raise AttribError("Verification is of authors: --label does not apply.")
    toolkit = toolkit_for(resolved)
    asked = as_texts(questioned, toolkit, resolved.encoding)
    case = _case(known, as_corpus(reference, resolved, toolkit), resolved, toolkit)
    candidate = case.names.index(CANDIDATE)
    others = [place for place in range(len(case.names)) if place != candidate]
    method, trials, masked = fitted(case)
    ratios, memory = Ratios.fit(trials[trials.labels != candidate]), known_of(case)

    questions = memory.questions(asked, case.study, toolkit, ratios.shortest)
    judged = [question.samples for question in questions if question.samples]
    scored = iter(score_texts(method, judged)[0] if judged else [])
    verifications = []
    for place, question in enumerate(questions):
        words = question.text.words
        found = Verification(question.name, None, question.objection, words, question.source)
        if question.samples:
            slope, intercept, lowest, highest = (
                float(ratios.at(words, name)) for name in ("slope", "intercept", "lowest", "highest")
            )
            scores = next(scored)
            signs = lead_contrast(scores, candidate) * slope
            raw = float(scores @ signs + intercept)
            ratio = min(max(raw, lowest), highest)
            found = replace(
                found, log10_lr=ratio, band=verbal_band(ratio), capped=ratio != raw, measured=ratios.band(words)
            )
            if explain is True or place < explain:
                sides = CANDIDATE, OTHERS
                why = explanation_of(method, memory.rates, question.text, question.samples, signs, sides, intercept)
                found = replace(found, explanation=why)
        verifications.append(found)

    return Verifications(
        verifications=verifications,
        hypotheses={
            "same": "The author of the known texts wrote the questioned text.",
            "different": "Someone else wrote it, from the population that the reference authors stand for.",
        },
        known_words=_known_words(case),
        reference_authors=[case.names[place] for place in others],
        validation=ratios.bands,
        masked=Ratios.fit(masked[masked.labels != candidate]).bands[0],
        profiles=profiles_of(method.views, case.names),
        left_out=asked.left_out,
        inputs=hashes(asked.documents),
        reading=case.reading(),
        notes=_notes(case),
        findings=case.findings(),
        record=case.record(),
    )


def _case(known: Texts, reference: Corpus, study: Study, toolkit: Toolkit) -> Case:
    """The known texts and the reference as one corpus, without the known author's own place in the reference."""
    own = as_texts(known, toolkit, study.encoding)
    key = label_key(toolkit.language)
    name = key(Path(known).resolve().name) if isinstance(known, str | Path) else None
    taken = {document.name for document in reference.documents}
    mine = [
        replace(each, author=CANDIDATE, name=each.name + " (known)" * (each.name in taken)) for each in own.documents
    ]

    def without(authors: set[str]) -> Case:
        left_out = [LeftOut(author, "in the reference, but taken to be the known author") for author in sorted(authors)]
        kept: list[Document] = [each for each in reference.documents if each.author not in authors]
        return prepare(
            Corpus([*mine, *kept], [*own.left_out, *reference.left_out, *left_out]), study, toolkit
        ).modelled()

    same = {each.author for each in reference.documents if key(each.author) in (name, key(CANDIDATE))}
    case = without(same)
    sharing = [{case.documents[one].author, case.documents[other].author} for one, other in case.duplicates]
    if twins := {author for pair in sharing if CANDIDATE in pair for author in pair} - {CANDIDATE}:
        case = without(same | twins)
    if (words := _known_words(case)) < _FEWEST_WORDS:
        raise AttribError(f"The known texts hold {words} usable words, and verification needs {_FEWEST_WORDS} or more.")
    tested = case.split.tested if case.can_hold_out else groups_per_label(case.labels, case.groups) > 1
    several = set(case.labels[tested].tolist()) - {case.names.index(CANDIDATE)}
    if len(several) < _FEWEST_AUTHORS:
        raise AttribError(
            f"The reference is too small to calibrate on: it has {len(several)} other authors with two works or more."
            f" {_FEWEST_AUTHORS} would be enough, and 20 or more allow stronger statements."
        )
    return case


def _known_words(case: Case) -> int:
    return sum(text.words for text, each in zip(case.tokens, case.documents, strict=True) if each.author == CANDIDATE)


def _notes(case: Case) -> list[str]:
    notes = ["The ratio holds only if the reference is like the questioned text in genre, period and subject."]
    words, typical = _known_words(case), np.median(np.bincount(case.labels, case.words))
    if words < typical / 4:
        notes.append(
            f"The known author has {words:,} words and a typical reference author {typical:,.0f}."
            " Their own texts will get lower ratios than the validation suggests."
        )
    return notes

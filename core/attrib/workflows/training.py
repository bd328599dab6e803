"""`train`: fits a method to a whole corpus and calibrates it on held-out works."""

from pathlib import Path
from typing import Any

import numpy as np

from attrib.errors import Unavailable
from attrib.evaluation.scoring import Scorer, Scores
from attrib.evidence.calibration import Calibration
from attrib.evidence.profiles import profiles_of
from attrib.evidence.rates import WordRates
from attrib.evidence.screening import Screen
from attrib.methods.building import Estimator, build_method, masked_ensemble
from attrib.methods.classifying import NOTHING_TO_GO_ON
from attrib.methods.ensemble import Ensemble
from attrib.methods.trials import SHORT_LENGTHS, Trials
from attrib.model.known import Known
from attrib.model.model import Model
from attrib.model.results import Training
from attrib.studies.loading import resolve
from attrib.studies.study import Study
from attrib.workflows.case import Case, CorpusLike, prepare
from attrib.workflows.folds import tells_apart
from attrib.workflows.notes import notes_on

_MANY_STRANGERS = 0.35


def train(corpus: CorpusLike, *, study: str | Path | Study | None = None, **options: Any) -> Model:
    """Train a model. The options are those of the command line, such as `lang="fa"` and `classifier="svm"`."""
    return model_of(prepare(corpus, resolve(study, **options).for_model()))


def model_of(case: Case) -> Model:
    case = case.modelled()
    method, trials, masked = fitted(case)
    whole = trials[trials.whole]
    calibration = Calibration.fit(trials, within_works=case.split.kind == "block")
    views = {}
    if isinstance(method, Ensemble):
        views = dict(zip([view.name for view in method.views], method.weights_.tolist(), strict=False))
    training = Training(
        method=case.study.answering.name,
        label=case.study.label,
        labels=case.names,
        split=case.split.kind,
        chance=case.chance,
        scores=_scores(case, whole),
        masked=_scores(case, masked),
        calibration=calibration,
        views=views,
        profiles=profiles_of(method.views, case.names),
        reading=case.reading(),
        notes=_notes(case, method, calibration),
        findings=case.findings(),
        record=case.record(),
    )
    return Model(case.study, case.toolkit, method, known_of(case), training)


def fitted(case: Case) -> tuple[Estimator, Trials, Trials]:
    """The study's answering method, fitted; its trials; and trials with content words masked."""
    method = build_method(case.study.answering, case.toolkit, case.study.seed)
    try:
        trials, masked = method.fit(case.samples, case.labels, case.split, SHORT_LENGTHS)
        if not tells_apart(trials.scores, trials.folds):
            raise Unavailable(NOTHING_TO_GO_ON)
    except Unavailable as error:
        raise Unavailable(f"The method '{case.study.answering.name}' cannot run. {error}") from None
    if masked is None:
        masked, _ = masked_ensemble(case.toolkit).fit(case.samples, case.labels, case.split)
    return method, trials, masked


def known_of(case: Case) -> Known:
    names = [document.name for document in case.documents]
    return Known(names, Screen.of(case.samples), case.fingerprints, WordRates.of(case.samples, case.labels))


def _notes(case: Case, method: Estimator, calibration: Calibration) -> list[str]:
    notes = notes_on(case)
    if case.split.kind == "block":
        notes.append("For want of held-out works, the probabilities are kept lower than the stretches would allow.")
    for view in method.views:
        if view.label_means_ is not None and np.allclose(view.label_means_, view.label_means_[0]):
            notes.append(f"The feature set '{view.name}' matches nothing in these texts, or is the same in all.")
    strangers = calibration.bands[-1].strangers_named
    if case.study.label == "author" and (strangers is None or strangers > _MANY_STRANGERS):
        tried = "" if strangers is None else f" ({strangers:.0%} of the time in trials)"
        notes.append(
            f"With so few candidates, a text by someone else can well be given to one of them{tried}."
            " If that is possible here, add other writers to the corpus or use `attrib verify`."
        )
    return notes


def _scores(case: Case, trials: Trials) -> Scores:
    return Scorer(case.names, trials.labels, trials.groups, case.study.seed).score(np.argmax(trials.scores, axis=1))

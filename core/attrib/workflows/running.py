"""`run`: tests each method of a study on held-out works."""

from pathlib import Path
from typing import Any

import numpy as np

from attrib.errors import AttribError, Unavailable
from attrib.evaluation import splits
from attrib.evaluation.components import Components, principal_components
from attrib.evaluation.scoring import Scorer
from attrib.evidence.calibration import reliability
from attrib.evidence.profiles import profiles_of
from attrib.methods.building import Estimator, build_method, masked_ensemble
from attrib.methods.classifying import NOTHING_TO_GO_ON
from attrib.methods.ensemble import Ensemble
from attrib.methods.tabular import Tabular
from attrib.methods.trials import Trials
from attrib.model.known import Texts, as_texts
from attrib.studies.loading import resolve
from attrib.studies.study import Method, Study
from attrib.toolkit import Toolkit
from attrib.workflows.case import Case, CorpusLike, prepare, toolkit_for
from attrib.workflows.folds import Counts, ensemble_scores, tabular_scores, tells_apart
from attrib.workflows.notes import notes_on
from attrib.workflows.ranking import described, rankings
from attrib.workflows.run_results import Comparison, Result, Run
from attrib.workflows.table import table_of
from attrib.workflows.training import model_of

DEMONSTRATION = (
    "This is a demonstration on a few bundled model-written texts. Its figures say nothing about real authors."
)


def run(
    corpus: CorpusLike | None = None,
    *,
    study: str | Path | Study = "sfg",
    unknown: Texts | None = None,
    closed_set: bool = False,
    explain: bool | int = False,
    **options: Any,
) -> Run:
    """Run a study on a corpus, or on the language's demonstration texts.

    Args:
        unknown: Texts to attribute as well, as `Model.predict` does with `closed_set` and `explain`.
        options: Those of the command line, such as `lang="fa"` and `seed=1`.
    """
    resolved = resolve(study, **options)
    toolkit = toolkit_for(resolved)
    skipped: dict[str, str] = {}
    methods = _built(resolved, toolkit, skipped)
    questioned = as_texts(unknown, toolkit, resolved.encoding) if unknown else None
    case = prepare(_demonstration(toolkit) if corpus is None else corpus, resolved, toolkit)
    split, names = case.split, case.names

    extractors = {view.name: view.extractor for method in methods.values() for view in method.views}
    counts = Counts.of(extractors, case.samples)
    scores, masked = _tested(methods, case, split, counts, skipped)
    if masked is None:
        masked, _ = ensemble_scores(masked_ensemble(toolkit), case, split, counts)
    truth = case.labels[split.tested]
    scorer = Scorer(names, truth, split.groups[split.tested], resolved.seed)
    shuffled = _shuffled({name: methods[name] for name in scores}, case, counts)
    results = [
        Result(
            **vars(scorer.score(scores[each.name].argmax(axis=1))),
            method=each.name,
            classifier=each.classifier,
            reliability=reliability(_trials(case, scores[each.name])),
            shuffled=shuffled.get(each.name),
        )
        for each in resolved.methods
        if each.name in scores
    ]
    comparisons = [
        Comparison(
            **vars(scorer.compare(*(scores[name].argmax(axis=1) for name in pair))), method=pair[0], baseline=pair[1]
        )
        for pair in resolved.compare
        if scores.keys() >= set(pair)
    ]

    readable = {name: each for name, each in extractors.items() if not getattr(each, "rolls_up", False)}
    views, features = described(readable, case, counts)
    accuracies = {result.method: result.balanced_accuracy for result in results}
    features, networks = rankings(features, toolkit.networks, resolved.methods, accuracies)
    return Run(
        study=resolved.name,
        demonstration=corpus is None,
        label=resolved.label,
        labels=names,
        untested=case.untested,
        split=split.kind,
        folds=len(split),
        chance=case.chance,
        majority=float(np.bincount(truth).max() / len(truth)),
        results=results,
        skipped=skipped,
        comparisons=comparisons,
        masked=scorer.score(masked.argmax(axis=1)),
        features=features,
        networks=networks,
        profiles=profiles_of(views, names),
        components=_components(case, skipped),
        unknown=model_of(case).predict(questioned, closed_set=closed_set, explain=explain) if questioned else None,
        reading=case.reading(),
        notes=([DEMONSTRATION] if corpus is None else []) + notes_on(case),
        findings=case.findings(),
        record=case.record(),
    )


def _demonstration(toolkit: Toolkit) -> Path:
    if not toolkit.language.demo:
        raise AttribError(f"Give a corpus: the language '{toolkit.language.code}' has no demonstration texts.")
    return toolkit.language.demo


def _built(study: Study, toolkit: Toolkit, skipped: dict[str, str]) -> dict[str, Estimator]:
    methods = {}
    for method in study.methods:
        try:
            methods[method.name] = build_method(method, toolkit, study.seed)
        except Unavailable as error:
            _skip(method, str(error), skipped)
    return methods


def _skip(method: Method, reason: str, skipped: dict[str, str]) -> None:
    if not method.optional:
        raise Unavailable(f"The method '{method.name}' cannot run. {reason}")
    skipped[method.name] = reason


def _tested(
    methods: dict[str, Estimator], case: Case, split: splits.Split, counts: Counts, skipped: dict[str, str]
) -> tuple[dict[str, np.ndarray], np.ndarray | None]:
    """The scores of each method that has any, and the first ensemble's with content words masked."""
    found = tabular_scores(
        {name: each for name, each in methods.items() if isinstance(each, Tabular)}, case, split, counts
    )
    skipped |= {name: reason for name, reason in found.items() if isinstance(reason, str)}
    scores, masked = {name: each for name, each in found.items() if not isinstance(each, str)}, None
    for name, method in methods.items():
        if isinstance(method, Ensemble):
            mixed, blind = ensemble_scores(method, case, split, counts)
            if tells_apart(mixed, split.folds[split.tested]):
                scores[name] = mixed
            else:
                skipped[name] = NOTHING_TO_GO_ON
            masked = blind if masked is None else masked
    if not scores:
        name, reason = list(skipped.items())[-1]
        raise Unavailable(f"The method '{name}' cannot run{', nor can any other' * (len(skipped) > 1)}. {reason}")
    return scores, masked


def _shuffled(methods: dict[str, Estimator], case: Case, counts: Counts) -> dict[str, Any]:
    study = case.study
    if not study.also_shuffled or case.split.kind == "shuffle":
        return {}
    split = splits.shuffled(case.labels, case.groups, study.folds, study.seed)
    scorer = Scorer(case.names, case.labels[split.tested], split.groups[split.tested], study.seed)
    return {
        name: scorer.score(each.argmax(axis=1)) for name, each in _tested(methods, case, split, counts, {})[0].items()
    }


def _trials(case: Case, scores: np.ndarray) -> Trials:
    tested = case.split.tested
    words = case.words[tested]
    return Trials(
        words, case.labels[tested], case.split.groups[tested], case.split.folds[tested], words > 0, scores, scores
    )


def _components(case: Case, skipped: dict[str, str]) -> Components | None:
    if not case.study.components:
        return None
    table = table_of(case, case.study.components)
    try:
        return principal_components(table.values, np.array(table.features, object), table.documents, table.labels)
    except Unavailable as error:
        skipped["principal components"] = str(error)
        return None

"""`attrib train`, `predict` and `pan`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from attrib.cli import options as o
from attrib.cli.console import count, notice
from attrib.cli.session import check_outputs, explained, finish, working


def train(
    corpus: o.CorpusPath,
    output: Annotated[Path, Option("-o", "--output", metavar="MODEL", help="The model file to write.")],
    lang: o.StudyLang = None,
    study: o.StudyName = None,
    features: o.Features = None,
    classifier: o.ClassifierName = None,
    top: o.Top = None,
    label: o.Label = None,
    tokenizer: o.TokenizerName = None,
    lexicon: o.LexiconPath = None,
    encoding: o.Encoding = None,
    seed: o.Seed = None,
    report: o.Report = None,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    as_json: o.Json = False,
) -> None:
    """Train a model on texts by known authors, and calibrate it on held-out works."""
    from attrib.cli.show_models import show_training
    from attrib.workflows import training

    check_outputs([output, report], [corpus])
    with working(jobs, scheduler):
        model = training.train(
            corpus,
            study=study,
            lang=lang,
            features=features,
            classifier=classifier,
            top=top,
            label=label,
            tokenizer=tokenizer,
            lexicon=lexicon,
            encoding=encoding,
            seed=seed,
        )
    model.save(output)
    finish(model.training, show_training, as_json, report)
    notice(f"Wrote the model {output}.")


def predict(
    model: Annotated[Path, Argument(metavar="MODEL", help="A file that `attrib train` wrote.")],
    paths: Annotated[list[Path], Argument(metavar="PATH", help="Questioned files or folders.")],
    closed_set: o.ClosedSet = False,
    explain: o.Explain = False,
    rolling: Annotated[bool, Option("--rolling", help="Say who wrote which stretch of each text.")] = False,
    encoding: o.Encoding = None,
    report: o.Report = None,
    jobs: o.Jobs = None,
    as_json: o.Json = False,
) -> None:
    """Say who wrote each text and how sure that is, or why no name can be given."""
    from attrib.cli.show_models import show_predictions
    from attrib.model.file import load

    check_outputs([report], [model, *paths])
    with working(jobs):
        result = load(model).predict(
            paths, closed_set=closed_set, explain=explained(explain, report), rolling=rolling, encoding=encoding
        )
    finish(result, lambda result: show_predictions(result, explain), as_json, report)


def pan(
    source: Annotated[Path, Argument(metavar="INPUT", help="Folder with collection-info.json.")],
    target: Annotated[Path, Argument(metavar="OUTPUT", help="Folder for the answers files.")],
    closed_set: o.ClosedSet = False,
    features: o.Features = None,
    classifier: o.ClassifierName = None,
    seed: o.Seed = None,
    jobs: o.Jobs = None,
    as_json: o.Json = False,
) -> None:
    """Answer PAN 2019 attribution problems, or with --closed-set those of PAN 2018."""
    from attrib.workflows import pan

    with working(jobs):
        files = pan.pan(source, target, closed_set=closed_set, features=features, classifier=classifier, seed=seed)
    finish(
        {"files": list(map(str, files))},
        lambda _: notice(f"Wrote the answers to {count(len(files), 'problem')} to {target}."),
        as_json,
        None,
    )

"""`attrib verify`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from attrib.cli import options as o
from attrib.cli.session import check_outputs, explained, finish, working


def verify(
    known: Annotated[Path, Argument(metavar="KNOWN", help="File or folder of texts by the one author.")],
    questioned: Annotated[list[Path], Argument(metavar="QUESTIONED", help="Questioned files or folders.")],
    reference: Annotated[Path, Option(metavar="CORPUS", help="Texts by other authors who could have written them.")],
    lang: o.StudyLang = None,
    study: o.StudyName = None,
    explain: o.Explain = False,
    features: o.Features = None,
    classifier: o.ClassifierName = None,
    label: Annotated[str | None, Option(hidden=True)] = None,
    tokenizer: o.TokenizerName = None,
    lexicon: o.LexiconPath = None,
    encoding: o.Encoding = None,
    seed: o.Seed = None,
    report: o.Report = None,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    as_json: o.Json = False,
) -> None:
    """Weigh whether one author wrote each text, as a likelihood ratio against a reference population."""
    from attrib.cli.show_verifications import show_verifications
    from attrib.workflows import verifying

    check_outputs([report], [known, reference, *questioned])
    with working(jobs, scheduler):
        result = verifying.verify(
            known,
            questioned,
            reference=reference,
            study=study,
            explain=explained(explain, report),
            lang=lang,
            features=features,
            classifier=classifier,
            label=label,
            tokenizer=tokenizer,
            lexicon=lexicon,
            encoding=encoding,
            seed=seed,
        )
    finish(result, lambda result: show_verifications(result, explain), as_json, report)

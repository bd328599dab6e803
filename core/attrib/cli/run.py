"""`attrib run`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from attrib.cli import options as o
from attrib.cli.console import notice
from attrib.cli.session import check_outputs, explained, finish, working


def run(
    corpus: Annotated[
        Path | None, Argument(metavar="CORPUS", help="Texts by known authors; without it, a demonstration.")
    ] = None,
    lang: o.StudyLang = None,
    study: o.StudyName = "sfg",
    split: Annotated[str | None, Option(help="work (the default), block or shuffle.")] = None,
    unknown: Annotated[list[Path] | None, Option(metavar="PATH", help="Also attribute this file or folder.")] = None,
    closed_set: o.ClosedSet = False,
    explain: o.Explain = False,
    features: o.Features = None,
    classifier: o.ClassifierName = None,
    top: o.Top = None,
    label: o.Label = None,
    tokenizer: o.TokenizerName = None,
    lexicon: o.LexiconPath = None,
    encoding: o.Encoding = None,
    seed: o.Seed = None,
    save_study: Annotated[Path | None, Option(metavar="FILE.yaml", help="Write the study as it was run.")] = None,
    report: o.Report = None,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    as_json: o.Json = False,
) -> None:
    """Test how well each method of a study tells the authors apart on works that it has not seen."""
    from attrib.atomic import atomic_write
    from attrib.cli.show_run import show_run
    from attrib.workflows import running

    check_outputs([report, save_study], [corpus, *(unknown or [])])
    if (closed_set or explain) and not unknown:
        notice("--closed-set and --explain do nothing without --unknown.")
    with working(jobs, scheduler):
        result = running.run(
            corpus,
            study=study or "sfg",
            unknown=unknown,
            closed_set=closed_set,
            explain=explained(explain, report),
            split=split,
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
    finish(result, lambda result: show_run(result, explain), as_json, report)
    if save_study:
        with atomic_write(save_study) as file:
            file.write(result.record.study.encode())
        notice(f"Wrote the study {save_study}.")

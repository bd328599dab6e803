"""`attrib explore` and `features`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from attrib.cli import options as o
from attrib.cli.console import count, notice
from attrib.cli.session import check_outputs, finish, working


def explore(
    corpus: o.CorpusPath,
    lang: o.StudyLang = None,
    study: o.StudyName = None,
    features: o.Features = None,
    label: o.Label = None,
    tokenizer: o.TokenizerName = None,
    lexicon: o.LexiconPath = None,
    encoding: o.Encoding = None,
    report: o.Report = None,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    as_json: o.Json = False,
) -> None:
    """Give each author's preferred and avoided words and, in the report, a map and a tree of the works."""
    from attrib.cli.show_exploration import show_exploration
    from attrib.workflows import exploring

    check_outputs([report], [corpus])
    with working(jobs, scheduler):
        result = exploring.explore(
            corpus,
            study=study,
            lang=lang,
            features=features,
            label=label,
            tokenizer=tokenizer,
            lexicon=lexicon,
            encoding=encoding,
        )
    finish(result, show_exploration, as_json, report)


def features(
    corpus: o.CorpusPath,
    output: Annotated[Path, Option("-o", "--output", metavar="FILE.csv", help="The table to write.")],
    lang: o.StudyLang = None,
    study: o.StudyName = "sfg",
    features: o.Features = None,
    label: o.Label = None,
    tokenizer: o.TokenizerName = None,
    lexicon: o.LexiconPath = None,
    encoding: o.Encoding = None,
    jobs: o.Jobs = None,
    scheduler: o.Scheduler = None,
    as_json: o.Json = False,
) -> None:
    """Write each sample's features to a CSV file."""
    from attrib.cli.show import show_reading
    from attrib.report.csv import write_csv
    from attrib.workflows.table import feature_table

    check_outputs([output], [corpus])
    with working(jobs, scheduler):
        table = feature_table(
            corpus,
            study=study or "sfg",
            lang=lang,
            features=features,
            label=label,
            tokenizer=tokenizer,
            lexicon=lexicon,
            encoding=encoding,
        )
    write_csv(table, output)
    summary = {"file": str(output), "features": table.features, "reading": table.reading}
    finish(summary, lambda _: show_reading(table.reading, table.label), as_json, None)
    notice(f"Wrote {count(len(table.words), 'sample')} and {count(len(table.features), 'feature')} to {output}.")

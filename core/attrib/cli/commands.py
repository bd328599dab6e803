"""The commands. Each imports the library inside its body, so that `--help` stays quick."""

import typer

from attrib.cli import describe, download, lexicon, models, plugin, run, verify
from attrib.cli.usage import Commands

app = typer.Typer(
    cls=Commands,
    help="Who wrote this text, how sure is that, and why?",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command, summary in (
    (run.run, "Test how well the authors can be told apart."),
    (models.train, "Train a model on texts by known authors."),
    (models.predict, "Say who wrote each text, and how sure that is."),
    (verify.verify, "Weigh whether one suspect wrote each text."),
    (describe.explore, "Describe a corpus: keywords, a map and a tree."),
    (describe.features, "Write each sample's features to a CSV file."),
    (models.pan, "Answer PAN attribution problems."),
    (download.download, "Fetch the models of a language's tokenizers."),
):
    app.command(short_help=summary)(command)
app.add_typer(lexicon.app, name="lexicon")
app.add_typer(plugin.app, name="plugin")

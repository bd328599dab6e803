"""The commands. Each imports the library inside its body, so that `--help` stays quick."""

import typer

from attrib.cli import describe, download, lexicon, models, plugin, run, verify

app = typer.Typer(
    help="Who wrote this text, how sure is that, and why?",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    run.run,
    models.train,
    models.predict,
    verify.verify,
    describe.explore,
    describe.features,
    models.pan,
    download.download,
):
    app.command()(command)
app.add_typer(lexicon.app, name="lexicon")
app.add_typer(plugin.app, name="plugin")

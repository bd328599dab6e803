"""The command line. Commands import the library inside their bodies, so that `--help` stays quick."""

import io
import sys

import typer

from attrib.cli import describe, download, lexicon, models, plugin, run, verify
from attrib.cli.console import notice
from attrib.errors import AttribError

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


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")  # a redirected stream on Windows could not take Persian
    try:
        app(arguments, prog_name="attrib")
    except AttribError as error:
        notice(f"Error: {error}")
        sys.exit(2)

"""`attrib lexicon`."""

import typer

app = typer.Typer(help="Read, edit and check lexicons.", no_args_is_help=True)

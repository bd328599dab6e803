"""`attrib plugin`."""

import typer

app = typer.Typer(help="List, start and check plugins.", no_args_is_help=True)

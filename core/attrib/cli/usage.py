"""A mistake in a command's arguments is an error like any other: one line, and status 2."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from typer import BadParameter
from typer.core import TyperGroup

from attrib.errors import AttribError, one_line

# Typer exports no UsageError, and only some of its releases use Click's.
_UsageError: Any = BadParameter.__base__


class Commands(TyperGroup):
    def make_context(self, *arguments: Any, **options: Any) -> Any:
        with _in_one_line():
            return super().make_context(*arguments, **options)

    def invoke(self, ctx: Any) -> Any:
        with _in_one_line():
            return super().invoke(ctx)


@contextmanager
def _in_one_line() -> Iterator[None]:
    try:
        yield
    except _UsageError as error:
        if type(error).__name__ == "NoArgsIsHelpError":
            raise
        cause = one_line(error.format_message())
        command = error.ctx.command_path if error.ctx else "attrib"
        raise AttribError(f"{cause}{'' if cause.endswith(('.', '?')) else '.'} See `{command} --help`.") from None

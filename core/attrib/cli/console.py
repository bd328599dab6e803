"""What all commands print through: results on standard output, everything else on standard error."""

import json
import os
import re
import sys
from collections.abc import Iterable, Sequence
from typing import Any, TextIO

from attrib.errors import AttribError

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: object) -> str:
    """Users' text must not steer the terminal."""
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], str(text))


def _write(line: str, stream: TextIO) -> None:
    """A reader that has gone, as `head` does, stops nothing: the files that were asked for are still written."""
    try:
        print(line, file=stream, flush=True)
    except OSError as error:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), stream.fileno())  # or Python would try again as it exits
        if stream is sys.stdout and not isinstance(error, BrokenPipeError):
            raise AttribError(f"Cannot write the output: {error.strerror}.") from None


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def say(text: str = "") -> None:
    _write(printable(text), sys.stdout)


def notice(text: str) -> None:
    _write(printable(text), sys.stderr)


def say_json(value: Any) -> None:
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, default=vars)
    _write(_CONTROLS.sub(lambda match: json.dumps(match[0])[1:-1], text), sys.stdout)


def say_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Aligned columns. No cell is cut or wrapped, so that the output can be searched and piped."""
    from rich.cells import cell_len

    cells = [[" ".join(printable(cell).split()) for cell in row] for row in [header, *rows]]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for row in [cells[0], ["-" * width for width in widths], *cells[1:]]:
        say("  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)).rstrip())

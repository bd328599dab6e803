"""CSV, TSV, JSON Lines and Excel tables as rows of text. No value is taken for a number or for a missing one."""

import csv
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from io import StringIO
from itertools import islice
from pathlib import Path

from attrib.corpus.decoding import Decoder
from attrib.corpus.documents import LeftOut
from attrib.corpus.files import MOST_FILE_BYTES, checked_archive, display_name, reading
from attrib.errors import AttribError

TABLE_SUFFIXES = (".csv", ".tsv", ".jsonl", ".ndjson", ".xlsx")

_HEADER_WITHIN = 50
_ALIASES = {"filename": "file", "file name": "file", "file_name": "file"}


@dataclass
class Table:
    """Rows by their number as a spreadsheet shows it, each under lower-case column names."""

    rows: dict[int, dict[str, str]] = field(default_factory=dict)
    left_out: list[LeftOut] = field(default_factory=list)


def read_table(data: bytes, path: Path, key: str, decode: Decoder) -> Table:
    """Read the table that has the column `key`."""
    suffix = path.suffix.lower()
    with reading(path, "a table"):
        if suffix == ".xlsx":
            return _read_workbook(data, path, key)
        if suffix in (".jsonl", ".ndjson"):
            return _read_json_lines(decode(data, path), path, key)
        return _read_delimited(decode(data, path), path, key)


def row_name(path: Path, number: int) -> str:
    return f"{display_name(path.name)}:{number}"


@lru_cache(maxsize=1024)
def _column(heading: str) -> str:
    name = " ".join(heading.strip('\ufeff\u200e\u200f "').lower().split())
    return _ALIASES.get(name, name)


def _header_at(rows: Iterable[Sequence[str]], key: str) -> int | None:
    """The header's index. It has a second column, which tells it from a title."""
    for at, row in enumerate(islice(rows, _HEADER_WITHIN)):
        names = [_column(cell) for cell in row if cell.strip()]
        if key in names and len(names) > 1:
            return at
    return None


def _no_header(path: Path, key: str) -> AttribError:
    return AttribError(f"{path}: found no header with the column '{key}' and another, such as 'author'.")


def _under_header(rows: Sequence[Sequence[str]], at: int, path: Path) -> Table:
    headings = [_column(cell) for cell in rows[at]]
    while not headings[-1]:
        headings.pop()
    names = [heading or f"column {number}" for number, heading in enumerate(headings, 1)]
    _refuse_twins(names, path)
    table = Table()
    for number, row in enumerate(rows, 1):
        if number == at + 1 or not any(map(str.strip, row)):
            continue
        if number <= at:
            table.left_out.append(LeftOut(row_name(path, number), "above the header"))
        elif row == rows[at]:
            table.left_out.append(LeftOut(row_name(path, number), "repeats the header"))
        elif len(row) > len(names) and any(map(str.strip, row[len(names) :])):
            raise AttribError(
                f"{path}: row {number} has more cells than the header. Name every column, and quote cells that hold "
                "the separator."
            )
        else:
            table.rows[number] = dict(zip(names, [*row, *[""] * (len(names) - len(row))], strict=False))
    return table


def _refuse_twins(names: list[str], path: Path) -> None:
    if len(set(names)) < len(names):
        raise AttribError(f"{path}: two columns are called '{max(names, key=names.count)}'. Rename one.")


def _read_delimited(text: str, path: Path, key: str) -> Table:
    csv.field_size_limit(MOST_FILE_BYTES)
    source = StringIO(text, newline="")

    def parse(delimiter: str, quote: str | None = '"', strict: bool = False) -> Iterator[list[str]]:
        source.seek(0)
        return csv.reader(source, delimiter=delimiter, quotechar=quote, strict=strict, skipinitialspace=True)

    for delimiter in ",;\t|":
        if (at := _header_at(parse(delimiter), key)) is None:
            continue
        rows: list[list[str]] = []
        try:
            rows.extend(parse(delimiter, strict=True))
        except csv.Error:
            if delimiter != "\t":
                raise AttribError(
                    f"{path}: row {len(rows) + 1} has a quotation mark left open, or not doubled inside a cell."
                ) from None
            # Spreadsheets quote the cells of a TSV; most other programs do not.
            rows = list(parse(delimiter, quote=None))
        return _under_header(rows, at, path)
    raise _no_header(path, key)


def _read_json_lines(text: str, path: Path, key: str) -> Table:
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: "")
    table = Table()
    for number, line in enumerate(StringIO(text, newline=None), 1):
        if not line.strip():
            continue
        try:
            record = decoder.decode(line.removeprefix("\ufeff"))
        except json.JSONDecodeError as error:
            raise AttribError(f"{path}: line {number} is not one JSON object ({error.msg}).") from None
        if not isinstance(record, dict):
            raise AttribError(f"{path}: line {number} is not one JSON object.")
        row = table.rows[number] = {_column(name): _json_cell(value) for name, value in record.items()}
        if len(row) < len(record):
            _refuse_twins([_column(name) for name in record], path)
        if any(isinstance(value, list | dict) and _column(name) == key for name, value in record.items()):
            raise AttribError(f"{path}: '{key}' on line {number} is not a string.")
    if not any(key in row for row in table.rows.values()):
        raise AttribError(f"{path}: no line has the key '{key}'.")
    return table


def _json_cell(value: object) -> str:
    if value is None:
        return ""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    # JSON can hold half of an emoji that was cut off, which no file can.
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _read_workbook(data: bytes, path: Path, key: str) -> Table:
    from attrib.corpus.excel import read_sheets

    sheets = read_sheets(checked_archive(data, path), path)
    for title, rows in sheets.items():
        if (at := _header_at(rows, key)) is not None:
            table = _under_header(rows, at, path)
            table.left_out += [
                LeftOut(f"{display_name(path.name)}, sheet {other}", f"only the sheet {title} is read")
                for other, cells in sheets.items()
                if other != title and any(map(any, cells))
            ]
            return table
    raise _no_header(path, key)

"""Tables as rows of text."""

import csv
from io import StringIO
from pathlib import Path

from attrib.corpus.decoding import Decoder
from attrib.corpus.files import MOST_FILE_BYTES
from attrib.errors import AttribError

TABLE_SUFFIXES = (".csv", ".tsv", ".jsonl", ".xlsx")

type Row = tuple[int, dict[str, str]]


def read_table(data: bytes, path: Path, key: str, decode: Decoder) -> list[Row]:
    """The rows under the header that holds the column `key`, each with its number in the file."""
    csv.field_size_limit(MOST_FILE_BYTES)
    rows = csv.reader(StringIO(decode(data, path), newline=""), delimiter="\t" if path.suffix == ".tsv" else ",")
    header = [cell.strip().lower() for cell in next(rows, [])]
    if key not in header:
        raise AttribError(f"{path}: no column '{key}'.")
    return [(number, dict(zip(header, row, strict=True))) for number, row in enumerate(rows, 2) if row]

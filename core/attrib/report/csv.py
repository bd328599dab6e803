"""A feature table as CSV that Excel opens as it is."""

import csv
import io
from pathlib import Path

from attrib.atomic import atomic_write
from attrib.workflows.table import FeatureTable


def write_csv(table: FeatureTable, path: str | Path) -> None:
    """UTF-8 with a byte order mark, without which Excel garbles Persian."""
    with atomic_write(path) as file, io.TextIOWrapper(file, "utf-8-sig", "replace", newline="") as text:
        writer = csv.writer(text)
        writer.writerow(map(_inert, ["document", table.label, "words", *table.features]))
        for document, label, words, row in zip(table.documents, table.labels, table.words, table.values, strict=True):
            writer.writerow([_inert(document), _inert(label), words, *map("{:.6g}".format, row.tolist())])


def _inert(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from taking the cell for a formula."""
    return "'" + cell if cell.lstrip().startswith(tuple("=+-@＝＋－＠")) or cell.startswith(("\t", "\r")) else cell

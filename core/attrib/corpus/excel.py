"""An Excel workbook's cells, as Excel shows them."""

import warnings
from datetime import datetime, time
from pathlib import Path
from typing import IO, Any

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from attrib.errors import AttribError

_CELL_LIMIT = 32_767


def read_sheets(file: IO[bytes], path: Path) -> dict[str, list[list[str]]]:
    """The rows of each sheet, by its title."""
    sheets = {}
    with warnings.catch_warnings(action="ignore"):  # openpyxl warns of styles and extensions that it cannot keep
        for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # some writers declare too few rows
            sheets[sheet.title] = [[_shown(cell, path) for cell in row] for row in sheet.iter_rows()]
    return sheets


def _shown(cell: Any, path: Path) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        if len(value) == _CELL_LIMIT:
            raise AttribError(
                f"{path}: cell {cell.coordinate} was cut off at Excel's limit of {_CELL_LIMIT:,} characters. "
                "Keep long texts in files, CSV or JSON Lines."
            )
        return "" if cell.data_type == "e" else unescape(value)
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if type(value) in (int, float) and value == int(value):
        # The format 000 shows 7 as 007.
        return str(int(value)).zfill(0 if cell.number_format.strip("0") else len(cell.number_format))
    return str(value)

"""Tables of shaded figures. The figure in each cell says what its shade does."""

from collections.abc import Sequence

import numpy as np
from matplotlib.colors import LinearSegmentedColormap

from attrib.evidence.profiles import Profile
from attrib.report.sheet import BLUE, GREY, INK, WIDE, Sheet, chart, room_for

_SHARES = LinearSegmentedColormap.from_list("shares", ["#f6f8fa", "#8fc1e0", BLUE])
_CONTRASTS = LinearSegmentedColormap.from_list("contrasts", ["#f6cfa8", "#ffffff", "#6aaed8"])
_WIDEST = 64  # points, of a cell
_SLANT = 50  # degrees


def _grid(columns: Sequence[str], rows: int, left: float, step: float) -> Sheet:
    """Cell (column, row) is centred on those whole numbers, under a slanting heading."""
    room = room_for(columns, 130)
    reach, rise = room * np.cos(np.radians(_SLANT)), room * np.sin(np.radians(_SLANT))
    right = max(reach, WIDE - left - _WIDEST * len(columns))
    sheet = Sheet(WIDE, step * rows, left, right, rise + 22, 6)
    sheet.axes.set(xlim=(-0.5, len(columns) - 0.5), ylim=(rows - 0.5, -0.5))
    sheet.axes.set_axis_off()
    for place, label in enumerate(columns):
        sheet.axes.text(place, -0.5 - 6 / step, sheet.label(label, room), rotation=_SLANT, rotation_mode="anchor")
    return sheet


def _cell(sheet: Sheet, column: int, row: int, text: str, size: float, colour: str = INK) -> None:
    sheet.axes.text(column, row, text, size=size, color=colour, ha="center", va="center_baseline")


def _shade(sheet: Sheet, values: np.ndarray, colours: LinearSegmentedColormap, least: float) -> None:
    edges = [np.arange(size + 1) - 0.5 for size in reversed(values.shape)]
    sheet.axes.pcolormesh(*edges, values, cmap=colours, vmin=least, vmax=1, edgecolors="white", lw=1)


@chart
def confusion(counts: Sequence[Sequence[int]], labels: Sequence[str]) -> Sheet:
    room, matrix, small = room_for(labels, 150), np.array(counts), len(labels) <= 12
    sheet = _grid(labels, len(labels), room + 16, 28 if small else 18)
    shares = matrix / np.maximum(1, matrix.sum(axis=1, keepdims=True))
    _shade(sheet, shares, _SHARES, 0)
    for row, label in enumerate(labels):
        sheet.beside(row, sheet.label(label, room))
    for row, column in np.argwhere(matrix).tolist():
        colour = "white" if shares[row, column] > 0.8 else INK
        _cell(sheet, column, row, str(matrix[row, column]), 11 if small else 7.5, colour)
    return sheet


@chart
def profile(network: Profile, labels: Sequence[str]) -> Sheet:
    """Options that no label uses are left out. A cell's shade compares it with the mean of all labels."""
    means = np.mean(list(network.rates.values()), axis=0)
    used = np.flatnonzero(means) if means.any() else np.arange(len(means))
    rates = np.array([network.rates[label] for label in labels]).T[used]
    paths = [network.options[place].split("/") for place in used]
    sheet = _grid(labels, len(used), 160, 18)
    # Half a match in 1,000 words is added, so that a rare option's noise is not drawn as a contrast.
    _shade(sheet, np.log2((rates + 0.5) / (means[used, None] + 0.5)), _CONTRASTS, -1)
    for row, path in enumerate(paths):
        indent = 4 + 12 * min(len(path) - 1, 5)
        sheet.axes.annotate(
            sheet.label(path[-1], 150 - indent),
            (indent / WIDE, row),
            xycoords=("figure fraction", "data"),
            va="center_baseline",
            weight="bold" if len(path) == 1 else "normal",
        )
        for column, rate in enumerate(rates[row].tolist()):
            _cell(sheet, column, row, f"{rate:.1f}", 9.5, INK if rate >= 0.05 else GREY)
    return sheet

"""The rolling plot: a lane for each candidate, along the text."""

from collections import Counter

import numpy as np
from matplotlib.patches import Patch, Rectangle

from attrib.model.results import Prediction
from attrib.report.sheet import BLUE, FAINT, GREY, INK, Sheet, chart

_FEWEST, _MOST = 4, 12  # lanes
_PALE = "#9cc7e4"


def _lanes(answer: Prediction) -> list[str]:
    """The candidates that have a stretch, and then those that came nearest."""
    words: Counter[str] = Counter()
    for stretch in answer.stretches:
        words[stretch.likeliest] += stretch.words
    ranked = sorted(
        answer.probabilities,
        key=lambda label: (-words[label], -sum(window.probabilities[label] for window in answer.windows)),
    )
    return ranked[: min(_MOST, max(_FEWEST, len(words)))]


@chart
def rolling(answer: Prediction) -> Sheet:
    lanes = _lanes(answer)
    sheet = Sheet.of_rows(lanes, 52, 150, right=28, top=34)
    axes, last = sheet.axes, answer.windows[-1]
    edges = [*(window.first_word for window in answer.windows), last.first_word + last.words]
    for row, label in enumerate(lanes):
        heights = np.array([window.probabilities[label] for window in answer.windows])
        axes.add_patch(Rectangle((0, row - 0.42), edges[-1], 0.66, fc="none", ec=FAINT))
        axes.stairs(row + 0.24 - 0.66 * heights, edges, baseline=row + 0.24, fill=True, color=_PALE, lw=0)
    for stretch in answer.stretches:
        if stretch.likeliest in lanes:
            corner = (stretch.first_word, lanes.index(stretch.likeliest) + 0.27)
            fill, edge = (INK, INK) if stretch.label else ("white", GREY)
            axes.add_patch(Rectangle(corner, stretch.words, 0.13, fc=fill, ec=edge, lw=0.8))
    key = [
        Patch(fc=_PALE, ec=BLUE, lw=0, label="probability of each piece"),
        Patch(fc=INK, label="stretch with an answer"),
        Patch(fc="white", ec=GREY, label="nearest, but no answer"),
    ]
    axes.legend(handles=key, loc="lower left", bbox_to_anchor=(0, 1.02), ncols=3, borderaxespad=0, fontsize=10)
    axes.set(xlim=(0, edges[-1]), xlabel="Words from the start of the text")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    return sheet

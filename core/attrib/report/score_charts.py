"""Charts of how well a method did."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import NullLocator

from attrib.evaluation.scoring import Scores
from attrib.evidence.calibration import Band, Bin
from attrib.evidence.likelihood import Validation
from attrib.report.numbers import percent
from attrib.report.sheet import BLUE, GREY, HALF, INK, ORANGE, WIDE, Sheet, chart

_TICKS = range(0, 101, 20)


@chart
def methods(rows: Sequence[tuple[str, Scores]], chance: float) -> Sheet:
    sheet = Sheet.of_rows([label for label, _ in rows], 26, right=64, top=26)
    axes = sheet.axes
    for row, (_, scores) in enumerate(rows):
        axes.plot(np.multiply(scores.intervals["balanced_accuracy"], 100), [row, row], color=BLUE, lw=2.5)
        axes.plot(100 * scores.balanced_accuracy, row, "o", color=BLUE, ms=9, mec="white", clip_on=False)
        sheet.beside(row, percent(scores.balanced_accuracy), 14)
    axes.axvline(100 * chance, color=ORANGE, ls="--", lw=1.3)
    axes.text(100 * chance, -0.75, f"chance {percent(chance)}", color=ORANGE, ha="center")
    axes.set(xlim=(0, 100), xticks=_TICKS, xlabel="Balanced accuracy (%)")
    axes.grid(axis="x")
    return sheet


@chart
def reliability(bins: Sequence[Bin]) -> Sheet:
    sheet = Sheet(HALF, 230)
    stated, found, shares = np.array([(each.probability, each.accuracy, each.share) for each in bins]).T
    sheet.axes.plot([0, 100], [0, 100], color=GREY, ls="--", lw=1)
    sheet.axes.scatter(100 * stated, 100 * found, 14 + 380 * shares, BLUE, edgecolors="white", clip_on=False, zorder=3)
    sheet.axes.text(97, 5, "too confident", color=GREY, ha="right")
    sheet.axes.text(3, 91, "too cautious", color=GREY)
    sheet.axes.set(xlim=(0, 100), xticks=_TICKS, xlabel="Stated probability (%)")
    _shares(sheet.axes, "Answers that were right (%)")
    return sheet


@chart
def lengths(bands: Sequence[Band], chance: float) -> Sheet:
    sheet = Sheet(HALF, 230)
    axes, words = sheet.axes, [band.words for band in bands]
    axes.vlines(words, *100 * np.array([band.interval for band in bands]).T, color=BLUE, lw=1.5)
    axes.plot(words, [100 * band.accuracy for band in bands], "o-", color=BLUE, lw=1, ms=7, clip_on=False)
    axes.axhline(100 * chance, color=ORANGE, ls="--", lw=1.3)
    axes.text(words[-1] * 1.9, 100 * chance + 2, "chance", color=ORANGE, ha="right")
    axes.set(xscale="log", xlim=(words[0] / 1.5, words[-1] * 2), xlabel="Length of the text (words)")
    axes.set_xticks(words, [f"{each:,}" for each in words])
    axes.xaxis.set_minor_locator(NullLocator())
    _shares(axes, "Balanced accuracy (%)")
    return sheet


@chart
def tippett(validation: Validation, ratios: Sequence[float]) -> Sheet:
    sheet = Sheet(WIDE, 230, top=34)
    axes = sheet.axes
    steps, same, different = np.array(validation.tippett).T
    axes.plot(steps, 100 * same, color=BLUE, lw=2.2, label="same-author trials", clip_on=False)
    axes.plot(steps, 100 * different, color=ORANGE, lw=2.2, ls="--", label="different-author trials", clip_on=False)
    axes.axvline(0, color=GREY, lw=0.8)
    if ratios:
        axes.vlines(ratios, 0, 100, color=INK, lw=0.8, ls=":")
        axes.plot(ratios, [0] * len(ratios), "^", color=INK, ms=9, label="questioned text", clip_on=False, zorder=4)
    axes.legend(loc="lower left", bbox_to_anchor=(0, 1.02), ncols=3, borderaxespad=0)
    axes.set_xlabel("log10 likelihood ratio (above 0 supports the same author)")
    _shares(axes, "Trials at or above the ratio (%)")
    return sheet


def _shares(axes: Axes, title: str) -> None:
    axes.set(ylim=(0, 100), yticks=_TICKS, ylabel=title)
    axes.grid(axis="y")

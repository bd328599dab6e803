"""Charts of which texts lie near which."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from matplotlib.collections import LineCollection
from scipy.cluster.hierarchy import dendrogram

from attrib.evaluation.components import Point
from attrib.report.sheet import BLUE, FONT, GREY, INK, ORANGE, WIDE, Sheet, chart, room_for
from attrib.workflows.exploring import Exploration

_SHAPES = "os^DvPX<>*"
_COLOURS = [BLUE, ORANGE, "#009e73", "#cc79a7", INK, "#e69f00", "#56b4e9"]
KEYED = 2 * len(_SHAPES)  # labels that a key can tell apart: each shape filled and hollow
_MOST_LEAVES = 300


def _places(points: Sequence[Point], most: int) -> np.ndarray:
    """The x and y of each of up to `most` evenly spaced points."""
    return np.array([(each.x, each.y) for each in points[:: (len(points) - 1) // most + 1 or 1]]).reshape(-1, 2)


def _frame(sheet: Sheet, corners: np.ndarray, titles: Sequence[str]) -> None:
    sheet.axes.update_datalim(corners)
    sheet.axes.margins(0.06)
    sheet.axes.autoscale_view()
    sheet.axes.set(xlabel=titles[0], ylabel=titles[1])


@chart
def scatter(points: Sequence[Point], label: str) -> Sheet:
    """One label's samples over the others', on axes that are the same for every label."""
    sheet = Sheet(260, 170, left=46, right=8, top=26, bottom=38)
    others, own = ([each for each in points if (each.label == label) == side] for side in (False, True))
    corners = np.quantile(_places(points, len(points)), [0.01, 0.99], axis=0)
    sheet.axes.plot(*_places(others, 300).clip(*corners).T, "o", color="#c9ced6", ms=2.5, mew=0)
    sheet.axes.plot(*_places(own, 300).clip(*corners).T, "+", color=BLUE, ms=4.5, mew=0.9)
    sheet.axes.set_title(sheet.label(label, 180), size=FONT, weight="bold")
    sheet.axes.locator_params(nbins=5)
    _frame(sheet, corners, ["Component 1", "Component 2"])
    return sheet


@chart
def corpus_map(result: Exploration) -> Sheet:
    """Each label has a shape of its own. Where there are too many for that, names stand beside the points."""
    keyed, room = len(result.labels) <= KEYED, room_for(result.labels, 150)
    sheet = Sheet(WIDE, 400 if keyed else 560, right=room + 50 if keyed else 16)
    titles = [f"Component {at + 1} ({share:.0%} of the variance)" for at, share in enumerate(result.variance)]
    for at, label in enumerate(result.labels):
        colour = _COLOURS[at % len(_COLOURS)] if keyed else BLUE
        sheet.axes.plot(
            *_places([each for each in result.points if each.label == label], 1000).T,
            _SHAPES[at % len(_SHAPES)] if keyed else "o",
            color=colour,
            mfc="none" if keyed and at >= len(_SHAPES) else colour,
            ms=8 if keyed and len(result.points) <= 150 else 4,
            label=sheet.label(label, room),
        )
    _frame(sheet, _places(result.points, len(result.points)), titles)
    if keyed:
        sheet.axes.legend(loc="upper left", bbox_to_anchor=(1.01, 1), borderaxespad=0, handletextpad=0.2)
    else:
        _name_points(sheet, result.points)
    return sheet


def _name_points(sheet: Sheet, points: Sequence[Point]) -> None:
    """From the outside in, skipping any name that would touch another name or a point."""
    dots = sheet.axes.transData.transform(_places(points, len(points)))
    taken = np.column_stack([dots, np.tile([2, 2], (len(dots), 1))])  # centres, half widths and half heights
    for at in np.argsort([-np.hypot(each.x, each.y) for each in points], kind="stable")[:_MOST_LEAVES].tolist():
        point, room = points[at], room_for([points[at].label], 100)
        for side in (1, -1):
            box = np.array([dots[at, 0] + side * (5 + room / 2), dots[at, 1], room / 2, 0.6 * FONT])
            touches = (np.abs(taken[:, :2] - box[:2]) < taken[:, 2:] + box[2:]).all(axis=1).any()
            if not touches and sheet.axes.bbox.x0 < box[0] - room / 2 < WIDE - room:
                taken = np.vstack([taken, box])
                sheet.axes.annotate(
                    sheet.label(point.label, room),
                    (point.x, point.y),
                    (5 * side, -3),
                    textcoords="offset points",
                    ha="left" if side > 0 else "right",
                    size=FONT - 1.5,
                )
                break


@dataclass(frozen=True)
class Tree:
    """Attributes:
    links: The corners of each fork, as a distance and a place among the leaves.
    """

    leaves: list[str]
    links: np.ndarray


def tree_of(result: Exploration) -> Tree:
    """In a very large tree, the closest leaves are drawn as one."""
    found = dendrogram(np.array(result.tree), _MOST_LEAVES, "lastp", no_plot=True)
    labels = [Counter([point.label]) for point in result.points]
    for one, other, *_ in result.tree:
        labels.append(labels[int(one)] + labels[int(other)])
    leaves = [
        result.points[node].document
        if node < len(result.points)
        else ", ".join(f"{label} ({size})" for label, size in labels[node].most_common())
        for node in found["leaves"]
    ]
    return Tree(leaves, np.stack([found["dcoord"], (np.array(found["icoord"]) - 5) / 10], axis=-1))


@chart
def branches(tree: Tree, first: int, count: int) -> Sheet:
    """A part of the tree that fits on a page."""
    leaves, room = tree.leaves[first : first + count], room_for(tree.leaves, 280)
    sheet = Sheet(WIDE, 17 * len(leaves), left=16, right=room + 16)
    sheet.axes.add_collection(LineCollection(list(tree.links), colors=GREY, lw=1.2))
    sheet.axes.set(xlim=(1.03 * tree.links[..., 0].max() or 1, 0), ylim=(first + len(leaves) - 0.5, first - 0.5))
    sheet.axes.set(yticks=[], xlabel="Distance at which the branches join")
    sheet.axes.spines["left"].set_visible(False)
    for row, leaf in enumerate(leaves, first):
        sheet.beside(row, sheet.label(leaf, room), 6)
    return sheet

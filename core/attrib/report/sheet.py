"""A Matplotlib figure that becomes inline SVG.

Matplotlib never sees a user's label, only a stand-in that is swapped in the finished SVG. So the browser shapes
the letters, no font lacks a glyph, and a dollar sign is not mathematics.
"""

import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from hashlib import sha256

from lxml import etree
from markupsafe import Markup
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from attrib.report.text import is_mixed, shortened, visible

# Blue and orange stay apart under every common colour blindness (Okabe and Ito).
BLUE, ORANGE, INK, GREY, FAINT = "#0072b2", "#d55e00", "#1c2430", "#66707d", "#e2e6eb"
WIDE, HALF = 720, 350  # points
FONT = 11

_FAMILY = "Arial, Helvetica, Vazirmatn, 'Noto Sans Arabic', Tahoma, sans-serif"
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "attrib",
    "font.size": FONT,
    "text.color": INK,
    "text.parse_math": False,
    "axes.edgecolor": GREY,
    "axes.labelcolor": INK,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "grid.color": FAINT,
    "xtick.color": GREY,
    "ytick.color": GREY,
    "legend.frameon": False,
}
_STAND_IN = re.compile(r"#(\d+)")
_SVG, _XLINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}"


def width_of(text: str) -> float:
    """A generous guess in points. The reader's fonts are not known, so it cannot be measured."""
    return FONT * sum(map(_ems, text))


def _ems(character: str) -> float:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0.02
    if character in "MWmw@%…" or unicodedata.east_asian_width(character) in "WF":
        return 1.05
    return 0.78 if character.isupper() else 0.34 if character in " .,:/-fijlt" else 0.6


def _fitted(text: str, room: float) -> str:
    text = " ".join(visible(text).split())
    cuts = (shortened(text, length) for length in range(min(len(text), 80), 0, -1))
    return next((cut for cut in cuts if width_of(cut) <= room), "")


def room_for(labels: Iterable[str], most: float = 220) -> float:
    return max(width_of(_fitted(label, most)) for label in labels)


class Sheet:
    """One plot. Sizes are in points: `height` is the plot's own, and the others are the margins around it."""

    def __init__(
        self, width: float, height: float, left: float = 52, right: float = 16, top: float = 12, bottom: float = 44
    ) -> None:
        whole = height + top + bottom
        self.figure = Figure((width / 72, whole / 72), dpi=72)
        self.axes: Axes = self.figure.add_axes(
            (left / width, bottom / whole, 1 - (left + right) / width, height / whole)
        )
        self._labels: list[str] = []

    @classmethod
    def of_rows(cls, labels: Sequence[str], step: float, most: float = 220, **margins: float) -> "Sheet":
        """With a named row at each whole y, from the top."""
        room = room_for(labels, most)
        sheet = cls(WIDE, step * len(labels), room + 16, **margins)
        sheet.axes.set(ylim=(len(labels) - 0.5, -0.5), yticks=[])
        sheet.axes.spines["left"].set_visible(False)
        for row, label in enumerate(labels):
            sheet.beside(row, sheet.label(label, room))
        return sheet

    def label(self, text: str, room: float) -> str:
        """The stand-in for a user's text, cut to fit."""
        self._labels.append(_fitted(text, room))
        return f"#{len(self._labels) - 1}"

    def beside(self, y: float, text: str, x: float = -8) -> None:
        """Write in the left margin, or with a positive `x` in the right one."""
        self.axes.annotate(
            text,
            (x > 0, y),
            (x, -0.35 * FONT),
            xycoords=("axes fraction", "data"),
            textcoords="offset points",
            ha="left" if x > 0 else "right",
        )

    def svg(self) -> Markup:
        drawn = io.BytesIO()
        self.figure.savefig(drawn, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"]))
        root = etree.fromstring(drawn.getvalue(), etree.XMLParser(remove_blank_text=True, remove_comments=True))
        etree.strip_elements(root, _SVG + "style")
        prefix = "f" + sha256(drawn.getvalue()).hexdigest()[:6]
        for element in root.iter():
            _restyle(element, prefix)
        for text in root.iter(_SVG + "text"):
            if match := _STAND_IN.fullmatch(text.text or ""):
                label = self._labels[int(match[1])]
                text.text = label if is_mixed(label) else f"\u2068{label}\u2069"  # isolated, to run its own way
        root.attrib.update({"font-family": _FAMILY, "stroke-linejoin": "round"})
        etree.cleanup_namespaces(root)
        return Markup(etree.tostring(root, encoding="unicode"))


def _restyle(element: etree._Element, prefix: str) -> None:
    """Styles become attributes, which the page's security policy allows, and ids become unique in the page."""
    attributes = element.attrib
    for rule in filter(None, attributes.pop("style", "").split(";")):
        key, _, value = map(str.strip, rule.partition(":"))
        if key != "font-family":
            attributes[key] = value
    if (own := attributes.pop("id", None)) and element.tag != _SVG + "g":
        attributes["id"] = prefix + own
    for key in {"clip-path", _XLINK + "href"}.intersection(attributes):
        attributes[key] = attributes[key].replace("#", "#" + prefix)
    for key in {"d", "x", "y", "transform"}.intersection(attributes):
        attributes[key] = " ".join(re.sub(r"(\.\d\d)\d+", r"\1", attributes[key]).split())


def chart[**P](draw: Callable[P, Sheet]) -> Callable[P, Markup]:
    """Draw in the report's style, whatever the user's own Matplotlib settings are, and give the SVG."""

    @wraps(draw)
    def drawn(*arguments: P.args, **options: P.kwargs) -> Markup:
        with style.context(["default", _STYLE]):
            return draw(*arguments, **options).svg()

    return drawn

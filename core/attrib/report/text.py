"""Users' names and texts, made fit to stand in a page."""

import re
from bisect import bisect_left
from dataclasses import dataclass

import regex
from markupsafe import Markup

from attrib.evidence.explanation import Explanation

# What XML forbids, and what would reorder the words around it. Joiners stay: Persian is spelled with them.
_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_RIGHT_TO_LEFT = regex.compile(r"([\p{bc=R}\p{bc=AL}](?:[\p{M}\p{Cf}\d _-]*[\p{bc=R}\p{bc=AL}])*[\p{M}\d]*)")
_LEFT_TO_RIGHT = regex.compile(r"\p{bc=L}")
_UNBROKEN, _LONGEST_NAME = 30, 160  # characters
_WHOLE = 20_000  # characters of a text that is shown in full
_EXCERPTS, _EXCERPT = 10, 900
_VERSE = 45  # characters in a line, at most


def visible(text: str) -> str:
    return _CONTROLS.sub(lambda match: f"[U+{ord(match[0]):04X}]", text)


def shortened(text: str, length: int) -> str:
    """Cut in the middle, since names that begin alike usually end differently."""
    return text if len(text) <= length else f"{text[: length // 2]}…{text[len(text) - (length - 1) // 2 :]}"


def name(text: str) -> Markup:
    """A name that keeps its own direction, and leaves that of the sentence alone."""
    text = shortened(text, _LONGEST_NAME)
    if is_mixed(text):
        return Markup('<bdi dir="ltr">{}</bdi>').format(prose(text))
    return _isolated(visible(text))


def _isolated(text: str) -> Markup:
    """A short right-to-left name stays on one line: broken within an English one, its halves change places."""
    whole = " " in text and len(text) <= _UNBROKEN and _RIGHT_TO_LEFT.match(text)
    return Markup('<bdi class="whole">{}</bdi>' if whole else "<bdi>{}</bdi>").format(text)


def is_mixed(text: str) -> bool:
    """Whether it runs both ways, as a Persian file name with its suffix does. Such a name reads best from the left."""
    return bool(_RIGHT_TO_LEFT.search(text) and _LEFT_TO_RIGHT.search(text))


def prose(text: str) -> Markup:
    """A message that has names in it. A list of right-to-left names would otherwise read backwards."""
    parts = _RIGHT_TO_LEFT.split(visible(text))
    return Markup().join(_isolated(part) if at % 2 else part for at, part in enumerate(parts))


@dataclass(frozen=True)
class Passage:
    """Attributes:
    start: Its place in the text.
    pieces: Its text in order, each piece with its contribution; 0 for one that is not highlighted.
    """

    start: int
    pieces: list[tuple[str, float]]

    @property
    def in_short_lines(self) -> bool:
        lines = [line for line in "".join(piece for piece, _ in self.pieces).splitlines() if line.strip()]
        return len(lines) > 10 and sum(map(len, lines)) < _VERSE * len(lines)


def passages(why: Explanation) -> list[Passage]:
    """The whole text, or excerpts of a long one. They are evenly spaced, so that they do not flatter the answer."""
    text = why.text
    if len(text) <= _WHOLE:
        return [_passage(why, 0, len(text))]
    starts = [(len(text) - _EXCERPT) * place // (_EXCERPTS - 1) for place in range(_EXCERPTS)]
    return [_passage(why, _word_start(text, start), _word_start(text, start + _EXCERPT)) for start in starts]


def _word_start(text: str, place: int) -> int:
    return text.find(" ", place, place + 50) + 1 or place if place else 0


def _passage(why: Explanation, start: int, end: int) -> Passage:
    first, stop = (bisect_left(why.highlights, edge, key=lambda each: each[0]) for edge in (start, end))
    pieces, done = [], start
    for opens, closes, weight in why.highlights[first:stop]:
        # Tokens may share a span, as the parts of a contraction do.
        if opens >= done:
            pieces += [(why.text[done:opens], 0.0), (why.text[opens:closes], weight)]
            done = closes
    return Passage(start, [*pieces, (why.text[done:end], 0.0)])

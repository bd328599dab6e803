"""Undoing hard wraps. A wrapped line is full: the next word would not have fitted on it. A line of verse is not."""

import re
from collections import Counter
from itertools import pairwise

SOFT_HYPHEN = "\xad"

_NARROWEST, _WIDEST = 38, 160
# Narrower lines of roughly equal length could as well be metre.
_NARROWEST_RAGGED = 52
# How far a line may miss the width, after edits or in a proportional font.
_SLACK = 0.2
_BREAKS_SAMPLED = 300
_FEWEST_EXACT = 12

_FULL_STOPS = ".۔।。"
_STOPS = _FULL_STOPS + "!?؟…"
_CLOSERS = "\"'”’»«)]_* \t"
_INNER_STOP = re.compile(rf"\w[{_FULL_STOPS}] ")
_BROKEN_AT_DASH = re.compile(r"[^\s-](?:-+|[–—])$")


def unwrap(text: str) -> str:
    """Join the lines of hard-wrapped paragraphs. Any other text comes back as it is."""
    if "\n" not in text:
        return text
    lines = text.split("\n")
    width = _wrap_width(lines)
    if not width:
        return text
    # Where no blank lines part the paragraphs, one may end on any line that falls a little short.
    short = sum(
        ends_sentence(line) for line, after in pairwise(lines) if after and _reach(line, after) < width * (1 - _SLACK)
    )
    slack_at_stop = _SLACK if lines.count("") > 2 * short else _SLACK / 4
    pieces = [lines[0]]
    for line, following in pairwise(lines):
        line = line.rstrip()
        if not _is_wrap(line, following, width, slack_at_stop):
            pieces += "\n", following
            continue
        closed_up = line[-1] == SOFT_HYPHEN or (line[-1] in "-–—" and _BROKEN_AT_DASH.search(line))
        pieces[-1] = pieces[-1].rstrip().removesuffix(SOFT_HYPHEN)
        pieces += "" if closed_up else " ", following.lstrip()
    return "".join(pieces)


def ends_sentence(line: str) -> bool:
    return line.rstrip(_CLOSERS).endswith(tuple(_STOPS))


def _wrap_width(lines: list[str]) -> int | None:
    """The width that the text is wrapped at, judged by shares so that a passage gets the answer of its book."""
    # An odd step meets both lines of a couplet.
    sample = [
        (lines[at].rstrip(), lines[at + 1].strip())
        for at in range(0, len(lines) - 1, len(lines) // _BREAKS_SAMPLED | 1)
    ]
    # Only breaks inside a sentence tell. A capital after one suggests verse or a heading.
    breaks = [
        (line, following)
        for line, following in sample
        if line and following[:1].isalpha() and not following[0].isupper() and not ends_sentence(line)
    ]
    if not breaks:
        return None
    lengths = sorted(len(line) for line, _ in breaks)
    lengths = [length for length in lengths if length <= lengths[len(lengths) // 2] * (1 + _SLACK)]
    width = lengths[len(lengths) * 9 // 10]
    if not _NARROWEST <= width <= _WIDEST:
        return None
    full = sum(_is_full(line, following, width, _SLACK) for line, following in breaks)
    overlong = sum(len(line) > width * (1 + _SLACK) for line, _ in sample)
    if full < 0.7 * len(breaks) or full <= overlong:
        return None
    # Scripts without case show that their sentences run on by full stops in the middle of lines.
    runs_on = sum(following[0].islower() or 3 * bool(_INNER_STOP.search(line)) for line, following in breaks)
    if width >= _NARROWEST_RAGGED and runs_on >= len(breaks) / 2:
        return width
    return _exact_width(breaks)


def _exact_width(breaks: list[tuple[str, str]]) -> int | None:
    """A width at which a program would have made nearly all of these breaks."""
    fits = Counter(
        width for line, following in breaks for width in range(len(line), min(_reach(line, following), _WIDEST))
    )
    width, count = max(fits.items(), key=lambda fit: fit[1], default=(0, 0))
    return width if count >= max(_FEWEST_EXACT, 0.9 * len(breaks)) else None


def _reach(line: str, following: str) -> int:
    """How long the line would be with the next word on it."""
    return len(line) + 1 + len(following.partition(" ")[0])


def _is_full(line: str, following: str, width: int, slack: float) -> bool:
    return _reach(line, following) > width * (1 - slack) and len(line) <= width * 1.5


def _is_wrap(line: str, following: str, width: int, slack_at_stop: float) -> bool:
    words = following.lstrip()
    if not line or not words:
        return False
    if words[0].islower() and not ends_sentence(line):
        return _reach(line, words) > width / 2
    if len(following) - len(words) > len(line) - len(line.lstrip()):
        return False  # an indent opens a paragraph
    return _is_full(line, words, width, slack_at_stop if ends_sentence(line) else _SLACK)

"""The units that n-grams are made of, for many samples at once. Each distinct character is looked at once."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from attrib.text.rules import fold_typography
from attrib.text.tokens import Batch, Tokens, code_points, form_keys

# Single or double quotes, the length of a dash and underscores for italics are the printer's choice.
_PRINTERS = str.maketrans({'"': "'", "—": "-", "_": ""})


class Units(NamedTuple):
    """The units of samples laid end to end.

    Attributes:
        keys: A hash of each.
        bounds: Where each sample's units begin, and where the last one's end.
        spans: Gives each unit's start and end in the joined texts, which only explanations need.
    """

    keys: np.ndarray
    bounds: np.ndarray
    spans: Callable[[], tuple[np.ndarray, np.ndarray]]

    def without(self, dropped: np.ndarray) -> "Units":
        """All but the units at these sorted places."""
        if not len(dropped):
            return self
        kept = np.ones(len(self.keys), bool)
        kept[dropped] = False

        def spans() -> tuple[np.ndarray, np.ndarray]:
            starts, ends = self.spans()
            return starts[kept], ends[kept]

        return Units(self.keys[kept], self.bounds - np.searchsorted(dropped, self.bounds), spans)

    def follows(self, marked: np.ndarray) -> np.ndarray:
        """Whether the unit before each, in the same sample, is marked."""
        after = np.concatenate([[False], marked])
        after[self.bounds] = False
        return after[:-1]

    def precedes(self, marked: np.ndarray) -> np.ndarray:
        before = np.concatenate([marked, [False]])
        before[self.bounds] = False
        return before[1:]


def plainly(character: str, letters: Mapping[str, str]) -> str:
    """What a character is, whatever the edition and the keyboard."""
    folded = " " if character.isspace() else fold_typography(character).translate(_PRINTERS)
    return "".join(letters.get(each, each) for each in folded)


def character_units(samples: Sequence[Tokens], rewrite: Callable[[str], str], merged: str) -> Units:
    """The characters, each rewritten as none, one or more.

    A run of any one character in `merged` counts once. If `-` is among them, the spaces beside it go too.
    """
    codes, bounds = _joined_codes(samples)
    characters, place_of = _distinct(codes)
    written = [rewrite(character) for character in characters]
    # Numbers stand in for the hashes until the end, since they are a quarter of the size.
    alphabet = ["", *sorted({*"".join(written), *merged})]
    number = {letter: place for place, letter in enumerate(alphabet)}
    firsts = np.array([number[each[:1]] for each in written], np.min_scalar_type(len(alphabet)))
    letters = firsts.take(place_of, mode="clip").take(codes) if written else firsts

    extra = np.zeros(0, int)  # few characters become several, so those are patched in
    if any(len(each) > 1 for each in written):
        where = np.flatnonzero(np.array([len(each) > 1 for each in written]).take(place_of, mode="clip").take(codes))
        rests = [written[place][1:] for place in place_of[codes[where]].tolist()]
        extra = np.repeat(where, [len(rest) for rest in rests])
        letters = np.insert(letters, extra + 1, [number[letter] for letter in "".join(rests)])

    def spans() -> tuple[np.ndarray, np.ndarray]:
        starts = np.insert(np.arange(len(codes)), extra + 1, extra)
        return starts, starts + 1

    units = Units(letters, bounds + np.searchsorted(extra, bounds), spans).without(np.flatnonzero(letters == 0))
    runs = [units.keys == number[letter] for letter in merged]
    units = units.without(np.flatnonzero(np.logical_or.reduce([run & units.follows(run) for run in runs])))
    if "-" in merged:
        dashes = units.keys == number["-"]
        beside = units.follows(dashes) | units.precedes(dashes)
        units = units.without(np.flatnonzero(beside & (units.keys == number[" "])))
    return units._replace(keys=form_keys(alphabet).take(units.keys))


def token_units(batch: Batch) -> tuple[Units, np.ndarray]:
    """The tokens, with a capital initial kept apart, and the key of each one's shape: digits, capitalised or other."""
    codes, bounds = _joined_codes(batch.samples)
    bases = np.repeat(bounds[:-1], batch.sizes)
    starts = batch.column("starts") + bases
    initials = codes.take(starts)
    characters, place_of = _distinct(initials)
    places = place_of.take(initials)
    shapes = form_keys(["<0>" if each.isdigit() else "<A>" if each.isupper() else "<a>" for each in characters])
    keys = batch.column("keys")
    for printed, plain in (form_keys(pair) for pair in [('"', "'"), ("—", "-")]):
        keys[keys == printed] = plain
    keys += (shapes * np.array([each.isupper() for each in characters], bool)).take(places)
    return Units(keys, _bounds(batch.sizes), lambda: (starts, batch.column("ends") + bases)), shapes.take(places)


def _bounds(sizes: Sequence[int] | np.ndarray) -> np.ndarray:
    return np.concatenate([[0], np.cumsum(sizes, dtype=np.int64)])


def _joined_codes(samples: Sequence[Tokens]) -> tuple[np.ndarray, np.ndarray]:
    return code_points("".join(s.text for s in samples)), _bounds([len(s.text) for s in samples])


def _distinct(codes: np.ndarray) -> tuple[list[str], np.ndarray]:
    """The characters that occur, and a table from a code point to its place among them."""
    present = np.zeros(int(codes.max(initial=0)) + 1, bool)
    present[codes] = True
    return [chr(code) for code in np.flatnonzero(present).tolist()], np.cumsum(present, dtype=np.int32) - 1

"""The ways in which one Persian word gets typed."""

import re
from itertools import pairwise

# What depends on the keyboard or the edition, not on the writer: yeh and kaf, digits, kashida and vowel marks.
LETTERS = (
    {"ي": "ی", "ى": "ی", "ك": "ک", "ۀ": "ه"}
    | {digit: str(value) for digits in ("۰۱۲۳۴۵۶۷۸۹", "٠١٢٣٤٥٦٧٨٩") for value, digit in enumerate(digits)}
    | dict.fromkeys(map(chr, [0x640, *range(0x610, 0x61B), *range(0x64B, 0x660), 0x670, *range(0x6D6, 0x6EE)]), "")
)

_GAP = re.compile("[ \u200c]+")
_MOST_GAPS = 3  # longer phrases are not written solid


def spellings(form: str) -> list[str]:
    """Each gap of a form, space or ZWNJ, may be written as a space or closed up."""
    first, *rest = _GAP.split(form.strip())
    if len(rest) > _MOST_GAPS:
        return [form, " ".join([first, *rest])]
    ways = [first]
    for before, word in pairwise([first, *rest]):
        gaps = [" "] if "*" in (before, word) else [" ", ""]  # a lone wildcard stands for a whole word
        ways = [way + gap + word for way in ways for gap in gaps]
    return ways

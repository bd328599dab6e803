"""Which script a text is written in."""

from collections import Counter
from collections.abc import Collection
from functools import cache

from fontTools.unicodedata import script as script_code
from fontTools.unicodedata import script_name

_LOOKED_AT = 1000  # characters, evenly spaced
_LEAST_SHARE = 0.2  # a text may quote code or another language at length


@cache
def _script(character: str) -> str | None:
    """A letter's Unicode Script property, such as Latin or Han; None for what all scripts share."""
    name = script_name(script_code(character))
    return name if character.isalpha() and name not in ("Common", "Inherited", "Unknown") else None


def letters_by_script(text: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for character, count in Counter(text[:: len(text) // _LOOKED_AT + 1]).items():
        if script := _script(character):
            counts[script] += count
    return counts


def main_script(text: str) -> str | None:
    return next((script for script, _ in letters_by_script(text).most_common(1)), None)


def foreign_script(text: str, expected: Collection[str]) -> str | None:
    """The text's script, if next to none of it is in an expected one."""
    counts = letters_by_script(text)
    return main_script(text) if sum(counts[script] for script in expected) < _LEAST_SHARE * counts.total() else None

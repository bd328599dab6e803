"""Expands the shorthand that spares listing every inflection: `<set>`, `(optional)` and `(one|other)`."""

import re
from collections.abc import Mapping, Sequence
from itertools import product
from math import prod

from attrib.errors import AttribError, unknown

MAX_PHRASES = 20_000  # of one form
_SLOT = re.compile(r"(<[^<>]+>|\((?:[^()]+)\))")


def expand(form: str, sets: Mapping[str, Sequence[str]]) -> list[str]:
    """Every phrase that a form stands for."""
    if len(form) == 1 or not any(mark in form for mark in "<>()"):
        return [form]
    slots = [
        _choices(part, sets) if place % 2 else [_plain(part, form)] for place, part in enumerate(_SLOT.split(form))
    ]
    if prod(map(len, slots)) > MAX_PHRASES:
        raise AttribError(f"The form '{form}' stands for more than {MAX_PHRASES:,} phrases.")
    return list(dict.fromkeys(map("".join, product(*slots))))


def _plain(part: str, form: str) -> str:
    if any(mark in part for mark in "<>()"):
        raise AttribError(f"The form '{form}' has an unpaired or nested bracket.")
    return part


def _choices(slot: str, sets: Mapping[str, Sequence[str]]) -> Sequence[str]:
    inside = slot[1:-1]
    if slot.startswith("("):
        alternatives = inside.split("|") if "|" in inside else ["", inside]
        return [phrase for alternative in alternatives for phrase in expand(alternative, sets)]
    if inside not in sets:
        raise AttribError(unknown("set", inside, sets))
    return sets[inside]

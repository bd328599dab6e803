"""Expands the shorthand that spares listing every inflection: `<set>`, `(optional)` and `(one|other)`."""

import re
from collections.abc import Mapping, Sequence
from itertools import product

from attrib.errors import AttribError, unknown

MAX_PHRASES = 20_000  # of one form
MAX_LENGTH = 200  # characters of one phrase
_SLOT = re.compile(r"(<[^<>]+>|\([^()]+\))")
_BRACKET = re.compile("[<>()]")


def expand(form: str, sets: Mapping[str, Sequence[str]]) -> list[str]:
    """Every phrase that a form stands for, once for each way to make it."""
    if len(form) == 1 or (len(form) <= MAX_LENGTH and not _BRACKET.search(form)):  # a lone bracket is a form too
        return [form]
    slots = _slots(form, sets)
    if sum(max(map(len, slot), default=0) for slot in slots) > MAX_LENGTH:
        raise AttribError(f"The form '{form[:40]}' stands for a phrase of more than {MAX_LENGTH} characters.")
    return list(map("".join, product(*slots)))


def _slots(form: str, sets: Mapping[str, Sequence[str]]) -> list[Sequence[str]]:
    """What may stand in each successive stretch of the form."""
    slots: list[Sequence[str]] = []
    phrases = 1
    for place, piece in enumerate(_SLOT.split(form)):
        if place % 2:
            slots.append(_choices(piece, form, sets))
            phrases *= len(slots[-1]) or 1
            _check_count(phrases, form)
        elif _BRACKET.search(piece):
            raise AttribError(f"The form '{form}' has an unpaired or nested bracket.")
        elif piece:
            slots.append([piece])
    return slots


def _choices(slot: str, form: str, sets: Mapping[str, Sequence[str]]) -> Sequence[str]:
    inside = slot[1:-1]
    if slot.startswith("<"):
        if inside not in sets:
            raise AttribError(unknown("set", inside, sets))
        return sets[inside]
    choices: list[str] = []
    for alternative in inside.split("|") if "|" in inside else ["", inside]:
        choices += expand(alternative, sets)
        _check_count(len(choices), form)
    return choices


def _check_count(phrases: int, form: str) -> None:
    if phrases > MAX_PHRASES:
        raise AttribError(f"The form '{form}' stands for more than {MAX_PHRASES:,} phrases.")

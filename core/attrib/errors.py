"""The errors that users are meant to see."""

from collections.abc import Iterable
from difflib import get_close_matches


class AttribError(ValueError):
    """Input that the user can mend. The message is one line that names the cause."""


class Unavailable(AttribError):
    """A feature set cannot be had for this language, tokenizer or corpus."""


def unknown(kind: str, name: str, available: Iterable[str]) -> str:
    """Say that a name is unknown, what was probably meant and what there is."""
    names = sorted(set(available))
    hint = "".join(f" Did you mean '{close}'?" for close in get_close_matches(name, names, n=1))
    return f"Unknown {kind} '{name}'.{hint} Available: {', '.join(names) or 'none'}."


def one_line(error: object) -> str:
    return " ".join(str(error).split())

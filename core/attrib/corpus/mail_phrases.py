"""A language's phrases, as the cleaning of mail compares them."""

import re
from collections.abc import Iterable

from attrib.components import Language

# No line that a mail client adds is longer. Patterns that could backtrack see no more, which keeps cleaning linear.
LONGEST_LINE = 300

ADDRESS = re.compile(r"\w@\w")
CLOCK = re.compile(r"\d:\d\d")
SENTENCE_END = re.compile(r"[.!?…؟][\"'”’»)\]]*\s*$")

_DIRECTION_MARKS = "\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff"


class Phrases:
    """The markers of one language, matched whatever the case, spacing or keyboard."""

    def __init__(self, language: Language) -> None:
        self._markers = language.markers
        self._letters = str.maketrans({**language.letters, **dict.fromkeys(_DIRECTION_MARKS, ""), "\u200c": " "})
        self._folded: dict[str, tuple[str, ...]] = {}

    def fold(self, text: str) -> str:
        return " ".join(text.translate(self._letters).casefold().split())

    def __getitem__(self, kind: str) -> tuple[str, ...]:
        if kind not in self._folded:
            self._folded[kind] = tuple(map(self.fold, self._markers.get(kind, ())))
        return self._folded[kind]


def is_rule(line: str) -> bool:
    """Whether a line is drawn with dashes or the like."""
    return len(line.strip()) > 1 and not line.strip(" \t-_=*~")


def is_prose(line: str) -> bool:
    """Whether a line reads as (part of) a sentence, not as a name, title or address."""
    words = line.split()
    plain = [word for word in words if word[0].islower() and word.rstrip(".,;!?").replace("'", "").isalpha()]
    if line.rstrip().endswith(("?", "!", "؟")) or len(words) > 14:
        return True
    if any(word[0].isalpha() and word[0].lower() == word[0].upper() for word in words):  # a script without capitals
        return len(words) > 7 or line.rstrip().endswith(".")
    if line.rstrip().endswith(".") and len(words[-1]) > 5 and words[-1][:-1].isalpha():
        return True
    return len(plain) > 2 or (bool(plain) and (line.rstrip().endswith(".") or len(plain) == len(words)))


def paragraphs(lines: list[str]) -> Iterable[range]:
    start = 0
    for index, line in enumerate([*lines, ""]):
        if not line.strip():
            if start < index:
                yield range(start, index)
            start = index + 1

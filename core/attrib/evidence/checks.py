"""Checks on the case: things other than style that could give an author away."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import regex

from attrib.components import Tokenize
from attrib.corpus.documents import Document
from attrib.text.rules import fold_typography
from attrib.text.tokens import Tokens, code_points

_EDGE = 40  # tokens at either end of a text, where title blocks and bylines stand
_NAME_PART = regex.compile(r"\p{Lu}?[\p{Ll}\p{Lo}\p{M}]{3,}|\p{Lu}{3,}(?!\p{Ll})")
_EDITORIAL = regex.compile(r"[\p{Mn}\p{Cf}\"'_\uFFFD\u0640]")
_LOOKED_AT = 20_000  # characters of each text
_MOST_TEXTS = 200  # of each author


@dataclass(frozen=True)
class Finding:
    """Attributes:
    kind: `duplicate`, `conflicting-duplicate`, `own-name` or `typography`.
    documents: The texts concerned.
    """

    kind: str
    message: str
    documents: list[str]


def listed(names: Sequence[str], most: int = 4) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def duplicate_findings(documents: Sequence[Document], pairs: Sequence[tuple[int, int]]) -> list[Finding]:
    findings = []
    for conflict in (True, False):
        found = [(documents[a], documents[b]) for a, b in pairs]
        found = [(one, other) for one, other in found if (one.author != other.author) == conflict]
        if found:
            which = listed([f"{one.name} = {other.name}" for one, other in found], 3)
            names = list(dict.fromkeys(document.name for pair in found for document in pair))
            message = (
                f"The same text is filed under different authors, so a label may be wrong: {which}."
                if conflict
                else f"Some texts largely repeat others, and none is tested against its own copy: {which}."
            )
            findings.append(Finding("conflicting-duplicate" if conflict else "duplicate", message, names))
    return findings


def _by_author(documents: Sequence[Document]) -> dict[str, list[int]]:
    places = defaultdict(list)
    for place, document in enumerate(documents):
        places[document.author].append(place)
    return places


def name_findings(documents: Sequence[Document], tokens: Sequence[Tokens], tokenize: Tokenize) -> list[Finding]:
    """Authors whose name opens or closes their own texts, and far more seldom the others'."""
    authors = _by_author(documents)
    parts = tokenize([" ".join(_NAME_PART.findall(author.partition("@")[0])) for author in authors])
    names = {form for part in parts for form in part.forms}
    holders = defaultdict(set)
    for place, text in enumerate(tokens):
        for name in names.intersection([*text.forms[:_EDGE], *text.forms[-_EDGE:]]):
            holders[name].add(place)
    findings = []
    for (author, own), part in zip(authors.items(), parts, strict=True):
        signed: set[int] = set()
        for name in part.forms:
            mine = holders[name].intersection(own)
            if len(mine) / len(own) > 5 * len(holders[name] - mine) / max(1, len(documents) - len(own)):
                signed |= mine
        if signed:
            files = [documents[place].name for place in sorted(signed)]
            message = f"The name of {author} stands at the start or end of their own texts: {listed(files)}."
            findings.append(Finding("own-name", message + " Remove title blocks and bylines.", files))
    return findings


def typography_findings(documents: Sequence[Document], letters: Mapping[str, str]) -> list[Finding]:
    """Characters that are up to the keyboard or the edition, and that some authors' texts have and others' lack."""
    usage: dict[str, Counter[str]] = {}
    looked_at = {author: own[:: len(own) // _MOST_TEXTS + 1] for author, own in _by_author(documents).items()}
    for author, own in looked_at.items():
        present = (np.flatnonzero(np.bincount(code_points(documents[place].text[:_LOOKED_AT]))) for place in own)
        usage[author] = Counter(chr(code) for codes in present for code in codes.tolist())
    marks = defaultdict(list)
    for mark in sorted(set().union(*usage.values())):
        if mark in letters or fold_typography(mark) != mark or _EDITORIAL.match(mark):
            shares = {author: usage[author][mark] / len(own) for author, own in looked_at.items()}
            users = tuple(author for author, share in shares.items() if share >= 0.8)
            if users and len(users) < len(shares) and all(share >= 0.8 or share <= 0.1 for share in shares.values()):
                marks[users].append(unicodedata.name(mark, "unnamed character").lower())
    return [
        Finding(
            "typography",
            f"Typography alone tells {listed(users)} from the other authors: only their texts have the"
            f" {listed(names, 3)}. That may be the edition or the keyboard and not the writer.",
            [documents[place].name for author in users for place in looked_at[author]],
        )
        for users, names in marks.items()
    ]

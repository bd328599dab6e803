"""Finds slips in a lexicon that loads: they stop no command, but are probably not what its writer meant."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import regex

from attrib.components import Language
from attrib.lexicon.entries import Entry, Lexicon
from attrib.lexicon.matching import Matcher
from attrib.lexicon.phrases import Neighbours, Words

type _Slip = tuple[int, str, str]  # line, kind and message


@dataclass(frozen=True)
class Finding:
    """A slip in a lexicon.

    Attributes:
        kind: `duplicate`, `unreachable`, `empty` or `suspect`.
    """

    file: str
    line: int
    kind: str
    message: str

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.kind}: {self.message}"


def check(matcher: Matcher, language: Language) -> list[Finding]:
    """The findings in one lexicon, by line."""
    slips = [*_duplicates(matcher), *_forms(matcher, language), *_conditions(matcher), *_empty(matcher.lexicon)]
    return [Finding(matcher.lexicon.source.file, *slip) for slip in sorted(slips, key=lambda slip: slip[0])]


def _duplicates(matcher: Matcher) -> Iterator[_Slip]:
    """Forms whose every spelling others already give. A form may be shared between different options."""
    entries = matcher.lexicon.entries
    spellings, forms_of = defaultdict(list), defaultdict(list)
    for words, place in matcher.phrases:
        if words:
            spellings[place].append(words)
            forms_of[words].append(place)

    def covers(other: int, form: int) -> bool:
        given, entry = entries[matcher.forms[other][0]], entries[matcher.forms[form][0]]
        if entry.choose and set(given.choose) != set(entry.choose):
            return False
        if bool(given.choose) == bool(entry.choose) and given.conditions == entry.conditions:
            return other < form
        return bool(given.choose) and not given.conditional

    def cover(words: Words, form: int) -> int | None:
        return next((other for other in forms_of[words] if covers(other, form)), None)

    for place, phrases in spellings.items():
        others = [found for words in phrases if (found := cover(words, place)) is not None]
        if len(others) == len(phrases):
            (entry, form), (other_entry, other) = matcher.forms[place], matcher.forms[others[0]]
            given = f"'{other.written}' on line {other.line}"
            if entries[other_entry].choose and not entries[entry].choose:
                yield form.line, "unreachable", f"'{form.written}' is not ignored, since {given} counts it."
            else:
                yield form.line, "duplicate", f"'{form.written}' adds nothing to {given}."


def _forms(matcher: Matcher, language: Language) -> Iterator[_Slip]:
    matchable = matcher.matchable
    scripts = "".join(rf"\p{{Script_Extensions={script}}}" for script in (language.script, "Common"))
    foreign = regex.compile(rf"[^\P{{L}}{scripts}]") if language.script else None
    for place, (_, form) in enumerate(matcher.forms):
        letters = "".join(form.phrases)
        if not letters.strip():
            yield form.line, "unreachable", f"'{form.written}' is empty. Put it in quotes if it begins with a mark."
        elif place not in matchable:
            yield form.line, "unreachable", f"'{form.written}' runs over the end of a sentence, or gives no token."
        elif "*" in letters and letters != "*":
            yield form.line, "unreachable", f"'{form.written}' has a '*', which is a wildcard in conditions only."
        elif "|" in letters and letters != "|":
            yield form.line, "unreachable", f"'{form.written}' has a '|' outside round brackets."
        elif foreign and (letter := foreign.search(letters)):
            yield form.line, "suspect", f"'{form.written}' has a letter, '{letter[0]}', that is not {language.script}."
        elif form.wrapped:
            yield form.line, "suspect", f"'{form.written}' is one form over two lines. Is a comma missing?"


def _conditions(matcher: Matcher) -> Iterator[_Slip]:
    for entry, neighbours in zip(matcher.lexicon.entries, matcher.neighbours, strict=True):
        if cause := _contradiction(entry, neighbours):
            yield entry.line, "unreachable", f"the entry never matches: {cause}."


def _contradiction(entry: Entry, neighbours: dict[str, Neighbours]) -> str | None:
    for side, edge, nearest in (("after", "start", -1), ("before", "end", 0)):
        if side not in neighbours:
            continue
        wanted, barred = neighbours[side].phrases, neighbours.get(f"not_{side}")
        if barred and all(words in barred for words in wanted):
            return f"`not_{side}` bars all that `{side}` lists"
        if entry.place == (edge,) and all(any(map(str.isalnum, words[nearest])) for words in wanted):
            return f"at the {edge} of a clause it cannot stand {side} a word"
    return None


def _empty(lexicon: Lexicon) -> Iterator[_Slip]:
    filled = [entry for entry in lexicon.entries if entry.forms]
    for option in lexicon.network.unreached(chosen for entry in filled for chosen in entry.choose):
        yield lexicon.option_lines[option], "empty", f"no form realises {lexicon.network.path(option)}."
    for entry in lexicon.entries:
        if not entry.forms:
            yield entry.line, "empty", "the entry has no forms."

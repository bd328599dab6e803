"""A lexicon as a tree of options with their forms."""

from collections.abc import Iterator
from dataclasses import dataclass

from attrib.lexicon.entries import Lexicon
from attrib.lexicon.network import Option


@dataclass(frozen=True)
class Listing:
    """An entry under one of its options.

    Attributes:
        conditions: Under their keys in the file, with sets and brackets expanded.
    """

    line: int
    forms: list[str]
    conditions: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class Branch:
    """An option.

    Attributes:
        choose: The shortest name by which an entry chooses it.
    """

    name: str
    path: str
    choose: str
    entries: list[Listing]
    options: list["Branch"]


@dataclass(frozen=True)
class Outline:
    network: str
    file: str
    simultaneous: tuple[str, ...]
    options: list[Branch]
    sets: dict[str, tuple[str, ...]]
    ignore: list[str]


def outline(lexicon: Lexicon) -> Outline:
    network = lexicon.network

    def branches(parent: Option) -> Iterator[Branch]:
        for option in network.children(parent):
            listings = [
                Listing(entry.line, [form.written for form in entry.forms], entry.conditions)
                for entry in lexicon.entries
                if option in entry.choose
            ]
            yield Branch(option[-1], network.path(option), network.short_name(option), listings, list(branches(option)))

    ignored = [form.written for entry in lexicon.entries if not entry.choose for form in entry.forms]
    return Outline(network.name, lexicon.source.file, network.simultaneous, list(branches(())), lexicon.sets, ignored)

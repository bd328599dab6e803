"""A lexicon as its file states it."""

from dataclasses import dataclass, field
from hashlib import sha256

from attrib.lexicon.network import Network, Option

NEIGHBOURS = ("after", "not_after", "before", "not_before")
PLACES = ("start", "middle", "end")
TAGS = (
    *("ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM"),
    *("PART", "PRON", "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"),
)
WORD_CLASSES = "word-classes"  # the network that lists a language's closed classes


@dataclass(frozen=True)
class Form:
    """A form as the file has it, and the phrases that its sets and brackets stand for."""

    written: str
    line: int
    phrases: tuple[str, ...]
    wrapped: bool = False  # runs over a line end without quotes, as two forms do that lack their comma


@dataclass(frozen=True)
class Entry:
    """Forms that realise some options, where the conditions hold.

    Attributes:
        choose: Empty for the forms under `ignore`, which match and count for nothing.
        neighbours: The words and phrases listed under each of `NEIGHBOURS`; `*` is a wildcard.
        place: Where in its clause a form may stand; empty for anywhere.
        pos: Tags that its first token may have, where the tokenizer tags; empty for any.
    """

    choose: tuple[Option, ...]
    forms: tuple[Form, ...]
    line: int
    neighbours: dict[str, tuple[str, ...]] = field(default_factory=dict)
    place: tuple[str, ...] = ()
    pos: tuple[str, ...] = ()

    @property
    def conditional(self) -> bool:
        return bool(self.conditions)

    @property
    def conditions(self) -> dict[str, tuple[str, ...]]:
        """The conditions that the entry sets, under their keys in the file."""
        return {
            key: listed for key, listed in {**self.neighbours, "place": self.place, "pos": self.pos}.items() if listed
        }

    def realises(self, option: Option) -> bool:
        """A match counts for its options and all of their ancestors."""
        return any(chosen[: len(option)] == option for chosen in self.choose)


@dataclass(frozen=True)
class Source:
    """The text of a lexicon file, with that of its network's file if the network is declared apart."""

    file: str
    text: str
    network_text: str = ""

    @property
    def sha256(self) -> str:
        return sha256((self.network_text + self.text).encode()).hexdigest()


@dataclass(frozen=True)
class Lexicon:
    """A network and the entries that realise it.

    Attributes:
        sets: The members of each set, as written.
        option_lines: Where the file declares each option, or else names its network.
    """

    network: Network
    entries: tuple[Entry, ...]
    source: Source
    sets: dict[str, tuple[str, ...]] = field(default_factory=dict)
    option_lines: dict[Option, int] = field(default_factory=dict)

"""From the text of a lexicon file to a `Lexicon`. Every error names the file, the line and the cause."""

import re
from collections.abc import Callable, Collection
from functools import lru_cache
from itertools import chain, combinations

import yaml

from attrib.errors import AttribError, unknown
from attrib.lexicon.entries import NEIGHBOURS, PLACES, TAGS, Entry, Form, Lexicon, Source
from attrib.lexicon.network import Network, Option
from attrib.lexicon.patterns import expand
from attrib.yamlfile import compose, error_at, line_of

FILE_KEYS = ("network", "options", "simultaneous", "sets", "ignore", "entries")
ENTRY_KEYS = ("choose", "forms", *NEIGHBOURS, "place", "pos")
MAX_PHRASES = 500_000  # of one file
MAX_OPTIONS = 500

_FALSE_SEPARATOR = re.compile(r".[،，、]|[،，、].|\w ?[;؛] ?\w")
_FALSE_QUOTES = re.compile("[“”„«‘].+[”“»’]")
_compose = lru_cache(16)(compose)  # a file is read for its network's name, then again for its entries


def parse(source: Source) -> Lexicon:
    return _Parser(source).lexicon()


def declared_network(text: str, file: str, built_in: Collection[str] | None = None) -> tuple[str, bool]:
    """The name of a file's network, and whether the file declares its options, as it must unless it is `built_in`."""
    parser = _Parser(Source(file, text))
    name, declares_options = parser.network_name(), "options" in parser.top
    if built_in is not None and not declares_options and name not in built_in:
        raise parser.error(parser.top["network"], f"{unknown('network', name, built_in)} A new one needs `options`.")
    return name, declares_options


class _Parser:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.top = self.mapping(_compose(source.text, source.file), FILE_KEYS, ["network"])
        self.sets: dict[str, list[str]] = {}
        self.phrases = 0
        self.option_lines: dict[Option, int] = {}

    def lexicon(self) -> Lexicon:
        network = self.network()
        written_sets = {}
        if self.items(self.top.get("sets")):
            for name, node in self.mapping(self.top["sets"]).items():
                forms = self.forms(node)
                written_sets[name] = tuple(form.written for form in forms)
                self.sets[name] = list(dict.fromkeys(_phrases(forms)))
        entries = [self.entry(node, network) for node in self.items(self.top.get("entries"))]
        if ignored := self.forms(self.top.get("ignore")):
            entries.append(Entry((), ignored, line_of(self.top["ignore"])))
        lines = dict.fromkeys(network.options, line_of(self.top["network"])) | self.option_lines
        return Lexicon(network, tuple(entries), self.source, written_sets, lines)

    def network_name(self) -> str:
        node = self.top["network"]
        name = self.text(node)
        if not name.replace("-", "_").isidentifier():
            raise self.error(node, "a network's name is one word of letters, digits and hyphens.")
        return name

    def network(self) -> Network:
        if self.source.network_text:
            if "simultaneous" in self.top:
                raise self.error(self.top["simultaneous"], "`simultaneous` needs the file's own `options`.")
            return _Parser(Source(self.source.file, self.source.network_text)).network()
        name = self.network_name()
        self.declare(self.top.get("options"), ())
        options = tuple(self.option_lines)
        if not options:
            raise self.error(self.top["network"], f"the network '{name}' declares no `options`.")
        systems = [option[0] for option in options if len(option) == 1]
        return Network(name, options, self.names(self.top.get("simultaneous"), "system", systems))

    def declare(self, node: yaml.Node | None, parent: Option) -> None:
        if node is not None and node.value in ("~", "null"):  # how YAML formatters write an option with none below it
            return
        for item in self.items(node):
            for key, below in item.value if isinstance(item, yaml.MappingNode) else [(item, None)]:
                name = self.text(key).strip()
                option = (*parent, name)
                if not name or "/" in name:
                    raise self.error(key, f"the option '{name}' needs a name, without a slash.")
                if option in self.option_lines:
                    raise self.error(
                        key, f"the option '{name}' is already declared on line {self.option_lines[option]}."
                    )
                if len(self.option_lines) == MAX_OPTIONS:
                    raise self.error(key, f"a network has at most {MAX_OPTIONS} options.")
                self.option_lines[option] = line_of(key)
                self.declare(below, option)

    def entry(self, node: yaml.Node, network: Network) -> Entry:
        keys = self.mapping(node, ENTRY_KEYS, ["choose", "forms"])
        choose = []
        for item in self.items(keys["choose"]):
            choose.append(self.at(item, network.find, self.text(item)))
        if not choose:
            raise self.error(keys["choose"], "`choose` names no option.")
        for one, other in combinations(choose, 2):
            if one[0] == other[0] or not {one[0], other[0]} <= set(network.simultaneous):
                both = f"'{network.short_name(one)}' and '{network.short_name(other)}'"
                raise self.error(keys["choose"], f"{both} cannot be chosen together. Give each its own entry.")
        neighbours = {}
        for key in NEIGHBOURS:
            if listed := _phrases(self.forms(keys.get(key))):
                neighbours[key] = listed
            elif key in keys and not key.startswith("not_"):
                raise self.error(keys[key], f"`{key}` lists no word, so the entry could never match.")
        place, pos = self.names(keys.get("place"), "place", PLACES), self.names(keys.get("pos"), "tag", TAGS)
        return Entry(tuple(choose), self.forms(keys["forms"]), line_of(node), neighbours, place, pos)

    def forms(self, node: yaml.Node | None) -> tuple[Form, ...]:
        forms = []
        for item in self.items(node):
            written, bare = self.text(item), _is_bare(item)
            if bare and _FALSE_SEPARATOR.search(written):
                raise self.error(
                    item, f"'{written}' holds a mark that YAML does not split at. Separate forms with ','."
                )
            if bare and _FALSE_QUOTES.fullmatch(written):
                raise self.error(item, f'{written} has typographic quotes. Write straight ones (") or none.')
            phrases = self.at(item, expand, written, self.sets)
            forms.append(Form(written, line_of(item), tuple(dict.fromkeys(phrases)), bare and _is_wrapped(item)))
            self.phrases += len(phrases)
            if self.phrases > MAX_PHRASES:
                raise self.error(item, f"the file stands for more than {MAX_PHRASES:,} phrases.")
        return tuple(forms)

    def names(self, node: yaml.Node | None, kind: str, allowed: Collection[str]) -> tuple[str, ...]:
        for item in self.items(node):
            if self.text(item) not in allowed:
                raise self.error(item, unknown(kind, item.value, allowed))
        return tuple(dict.fromkeys(item.value for item in self.items(node)))

    def mapping(
        self, node: yaml.Node, allowed: Collection[str] = (), required: Collection[str] = ()
    ) -> dict[str, yaml.Node]:
        if not isinstance(node, yaml.MappingNode):
            raise self.error(node, "expected lines of the form 'key: value'.")
        for key, _ in node.value:
            if allowed and key.value not in allowed:
                raise self.error(key, unknown("key", key.value, allowed))
        found = {key.value: value for key, value in node.value}
        for key in required:
            if key not in found:
                raise self.error(node, f"`{key}` is missing.")
        return found

    def items(self, node: yaml.Node | None) -> list[yaml.Node]:
        """A list's items. One item may stand without brackets."""
        if node is None or node.value == "":
            return []
        if isinstance(node, yaml.SequenceNode):
            return node.value
        if isinstance(node, yaml.ScalarNode) and (
            node.style in ("|", ">") or (_is_bare(node) and ("," in node.value or _is_wrapped(node)))
        ):
            raise self.error(node, "YAML reads this as one phrase. Write a list in brackets: [one, another].")
        return [node]

    def text(self, node: yaml.Node) -> str:
        if not isinstance(node, yaml.ScalarNode):
            raise self.error(node, "expected a word or phrase. Put it in quotes if it holds ':' or brackets.")
        return node.value

    def error(self, node: yaml.Node, cause: str) -> AttribError:
        return error_at(self.source.file, node, cause)

    def at[T, *Arguments](self, node: yaml.Node, read: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Call `read`, and give any error the node's place."""
        try:
            return read(*arguments)
        except AttribError as error:
            raise self.error(node, str(error)) from None


def _phrases(forms: tuple[Form, ...]) -> tuple[str, ...]:
    return tuple(chain.from_iterable(form.phrases for form in forms))


def _is_bare(node: yaml.Node) -> bool:
    """Whether it is text without quotes."""
    return isinstance(node, yaml.ScalarNode) and not node.style


def _is_wrapped(node: yaml.Node) -> bool:
    return node.end_mark.line > node.start_mark.line

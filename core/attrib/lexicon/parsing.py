"""From the text of a lexicon file to a `Lexicon`. Every error names the file, the line and the cause."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import combinations

import yaml

from attrib.errors import AttribError, unknown
from attrib.lexicon.entries import NEIGHBOURS, PLACES, TAGS, Entry, Form, Lexicon, Source
from attrib.lexicon.network import Network, Option
from attrib.lexicon.patterns import expand
from attrib.yamlfile import compose, error_at

FILE_KEYS = ("network", "options", "simultaneous", "sets", "ignore", "entries")
ENTRY_KEYS = ("choose", "forms", *NEIGHBOURS, "place", "pos")
MAX_PHRASES = 500_000  # of one file


def parse(source: Source) -> Lexicon:
    return _Parser(source).lexicon()


def declared_network(text: str, file: str) -> tuple[str, bool]:
    """The name of a file's network, and whether the file declares that network's options itself."""
    parser = _Parser(Source(file, text))
    return parser.network_name(), "options" in parser.top


class _Parser:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.top = self.mapping(compose(source.text, source.file), FILE_KEYS, ["network"])
        self.sets: dict[str, list[str]] = {}
        self.phrases = 0

    def lexicon(self) -> Lexicon:
        network = self.network()
        if "sets" in self.top:
            for name, node in self.mapping(self.top["sets"]).items():
                self.sets[name] = [phrase for form in self.forms(node) for phrase in form.phrases]
        entries = [self.entry(node, network) for node in self.items(self.top.get("entries"))]
        if "ignore" in self.top:
            entries.append(Entry((), self.forms(self.top["ignore"]), self.top["ignore"].start_mark.line + 1))
        return Lexicon(network, tuple(entries), self.source)

    def network_name(self) -> str:
        node = self.top["network"]
        name = self.text(node)
        if not name.replace("-", "_").isidentifier():
            raise self.error(node, "a network's name is one word of letters, digits and hyphens.")
        return name

    def network(self) -> Network:
        if self.source.network_text:
            return _Parser(Source(self.source.file, self.source.network_text)).network()
        name = self.network_name()
        options = tuple(self.options(self.top.get("options"), ()))
        if not options:
            raise self.error(self.top["network"], f"the network '{name}' declares no `options`.")
        systems = [option[0] for option in options if len(option) == 1]
        return Network(name, options, self.names(self.top.get("simultaneous"), "system", systems))

    def options(self, node: yaml.Node | None, parent: Option) -> Iterator[Option]:
        seen = set()
        for item in self.items(node):
            for key, below in item.value if isinstance(item, yaml.MappingNode) else [(item, None)]:
                name = self.text(key)
                if name in seen or "/" in name or not name:
                    raise self.error(key, f"the option '{name}' is empty, holds a slash or is declared twice.")
                seen.add(name)
                yield (*parent, name)
                yield from self.options(below, (*parent, name))

    def entry(self, node: yaml.Node, network: Network) -> Entry:
        keys = self.mapping(node, ENTRY_KEYS, ["choose", "forms"])
        choose = []
        for item in self.items(keys["choose"]):
            name = self.text(item)
            with self.at(item):
                choose.append(network.find(name))
        if not choose:
            raise self.error(keys["choose"], "`choose` names no option.")
        for one, other in combinations(choose, 2):
            if one[0] == other[0] or not {one[0], other[0]} <= set(network.simultaneous):
                both = f"'{network.short_name(one)}' and '{network.short_name(other)}'"
                raise self.error(keys["choose"], f"{both} cannot be chosen together. Give each its own entry.")
        neighbours = {
            key: tuple(phrase for form in self.forms(keys[key]) for phrase in form.phrases)
            for key in NEIGHBOURS
            if key in keys
        }
        place, pos = self.names(keys.get("place"), "place", PLACES), self.names(keys.get("pos"), "tag", TAGS)
        return Entry(tuple(choose), self.forms(keys["forms"]), node.start_mark.line + 1, neighbours, place, pos)

    def forms(self, node: yaml.Node) -> tuple[Form, ...]:
        forms = []
        for item in self.items(node):
            written = self.text(item)
            if len(written) > 1 and any(comma in written for comma in "،，、"):
                raise self.error(
                    item, f"'{written}' holds a comma that YAML does not split at. Separate forms with ','."
                )
            with self.at(item):
                forms.append(Form(written, item.start_mark.line + 1, tuple(expand(written, self.sets))))
            self.phrases += len(forms[-1].phrases)
            if self.phrases > MAX_PHRASES:
                raise self.error(item, f"the file stands for more than {MAX_PHRASES:,} phrases.")
        return tuple(forms)

    def names(self, node: yaml.Node | None, kind: str, allowed: Collection[str]) -> tuple[str, ...]:
        for item in self.items(node):
            if self.text(item) not in allowed:
                raise self.error(item, unknown(kind, item.value, allowed))
        return tuple(item.value for item in self.items(node))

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

    @staticmethod
    def items(node: yaml.Node | None) -> list[yaml.Node]:
        """A list's items. One item may stand without brackets."""
        if node is None or node.value == "":
            return []
        return node.value if isinstance(node, yaml.SequenceNode) else [node]

    def text(self, node: yaml.Node) -> str:
        if not isinstance(node, yaml.ScalarNode):
            raise self.error(node, "expected a word or phrase. Put it in quotes if it holds ':' or brackets.")
        return node.value

    def error(self, node: yaml.Node, cause: str) -> AttribError:
        return error_at(self.source.file, node, cause)

    @contextmanager
    def at(self, node: yaml.Node) -> Iterator[None]:
        try:
            yield
        except AttribError as error:
            raise self.error(node, str(error)) from None

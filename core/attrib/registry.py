"""Loads the plugins and finds their components by name."""

from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import entry_points
from typing import Any

import pluggy

from attrib import hookspecs
from attrib.components import Classifier, Extractor, Language, Tokenizer
from attrib.errors import AttribError, unknown

type Component = Language | Tokenizer | Extractor | Classifier

_KINDS = {"languages": Language, "tokenizers": Tokenizer, "extractors": Extractor, "classifiers": Classifier}


@dataclass
class Plugin:
    """A plugin, with what it gives or why it failed to load."""

    name: str
    version: str = ""
    package: str = ""
    components: list[Component] = field(default_factory=list)
    error: str | None = None


def name_of(component: Component) -> str:
    return component.code if isinstance(component, Language) else component.name


class Registry:
    """All plugins. One that fails is kept with its error and gives nothing."""

    def __init__(self) -> None:
        self.plugins: list[Plugin] = []

    def load_entry_points(self) -> None:
        for point in sorted(entry_points(group="attrib"), key=lambda point: point.name):
            version = f"{point.dist.name} {point.dist.version}" if point.dist else ""
            try:
                self.add(point.name, point.load(), version)
            except Exception as error:
                self.plugins.append(
                    Plugin(point.name, version, error=" ".join(f"{type(error).__name__}: {error}".split()))
                )

    def add(self, name: str, module: Any, version: str = "") -> None:
        """Register a module or object that implements hooks."""
        # A manager per plugin, so that a bad hook spoils only its own plugin.
        manager = pluggy.PluginManager("attrib")
        manager.add_hookspecs(hookspecs)
        manager.register(module, name)
        manager.check_pending()
        components: list[Component] = []
        for things, kind in _KINDS.items():
            for given in getattr(manager.hook, f"register_{things}")():
                if not isinstance(given, list | tuple) or not all(isinstance(item, kind) for item in given):
                    raise TypeError(f"register_{things} must return a list of attrib.{kind.__name__}")
                components += given
        package = getattr(module, "__name__", type(module).__module__).partition(".")[0]
        self.plugins.append(Plugin(name, version, package, components))

    @property
    def failures(self) -> str:
        """A sentence, with a space before it, for each plugin that failed."""
        return "".join(f" Plugin '{each.name}' failed to load: {each.error}." for each in self.plugins if each.error)

    def all[T: Component](self, kind: type[T], language: str | None = None) -> list[T]:
        """The components of a kind, by name; with `language`, only those that serve it."""
        found = [item for plugin in self.plugins for item in plugin.components if isinstance(item, kind)]
        serving = [item for item in found if language is None or getattr(item, "language", None) in (None, language)]
        return sorted(serving, key=name_of)

    def get[T: Component](self, kind: type[T], name: str, language: str | None = None) -> T:
        """The one component of this name. Two plugins that claim a name get an error: neither wins."""
        available = self.all(kind, language)
        found = [item for item in available if name_of(item) == name]
        noun = kind.__name__.lower()
        if not found:
            raise AttribError(unknown(noun, name, map(name_of, available)) + self.failures)
        if len(found) > 1:
            owners = " and ".join(self.owner(item).name for item in found)
            raise AttribError(f"The {noun} '{name}' is registered twice, by the plugins {owners}. Uninstall one.")
        return found[0]

    def owner(self, component: Component) -> Plugin:
        return next(plugin for plugin in self.plugins if any(item is component for item in plugin.components))


@cache
def registry() -> Registry:
    """The installed plugins, loaded once."""
    loaded = Registry()
    loaded.load_entry_points()
    return loaded

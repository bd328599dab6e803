"""Loads the plugins and finds their components by name."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import entry_points
from typing import Any

import pluggy

from attrib import hookspecs
from attrib.components import Classifier, Extractor, Language, Tokenizer
from attrib.errors import AttribError, one_line, unknown

type Component = Language | Tokenizer | Extractor | Classifier

KINDS = {"languages": Language, "tokenizers": Tokenizer, "extractors": Extractor, "classifiers": Classifier}
_HOOKS = {f"register_{things}": kind for things, kind in KINDS.items()}
_NAME = re.compile(r"[^\s,]+")  # `--features` takes a list with commas


@dataclass
class Plugin:
    """A plugin, with what it gives or why it failed to load.

    Attributes:
        name: Of its entry point.
        version: The name and version of its distribution, with a space between.
        package: The top package of its module.
    """

    name: str
    version: str = ""
    package: str = ""
    components: list[Component] = field(default_factory=list)
    error: str | None = None


def name_of(component: Component) -> str:
    return component.code if isinstance(component, Language) else component.name


def cause_of(error: BaseException) -> str:
    """An error in a plugin's code, on one line."""
    text = str(error) if isinstance(error, AttribError) else f"{type(error).__name__}: {error}"
    return one_line(text).rstrip(".:")


def _components(name: str, module: Any) -> list[Component]:
    # A manager per plugin, so that a bad hook spoils only its own plugin.
    manager = pluggy.PluginManager("attrib")
    manager.add_hookspecs(hookspecs)
    manager.register(module, name)
    marked = [hook for hook in manager.get_hookcallers(module) or [] if not hook.get_hookimpls()[0].optionalhook]
    for hook in marked:
        if hook.name not in _HOOKS:
            raise AttribError(unknown("hook", hook.name, _HOOKS))
    components: list[Component] = []
    for hook_name, kind in _HOOKS.items():
        caller = getattr(manager.hook, hook_name)
        if hasattr(module, hook_name) and not caller.get_hookimpls():
            raise AttribError(f"{hook_name} lacks @attrib.hookimpl")
        for given in caller():
            if not isinstance(given, list | tuple) or not all(isinstance(item, kind) for item in given):
                raise AttribError(f"{hook_name} must return a list of attrib.{kind.__name__}")
            components += given
    if not components and not marked:
        raise AttribError("it has no function marked with @attrib.hookimpl")
    for place, component in enumerate(components):
        if not isinstance(name_of(component), str) or not _NAME.fullmatch(name_of(component)):
            raise AttribError(f"the name {name_of(component)!r} must be text without spaces or commas")
        if any(_clash(component, other) for other in components[:place]):
            raise AttribError(f"it registers the {type(component).__name__.lower()} '{name_of(component)}' twice")
    return components


def _clash(one: Component, other: Component) -> bool:
    """Tokenizers of different languages may share a name."""
    served = {getattr(each, "language", None) for each in (one, other)} - {None}
    return type(one) is type(other) and name_of(one) == name_of(other) and len(served) < 2


class Registry:
    """All plugins. One that fails is kept with its error and gives nothing."""

    def __init__(self) -> None:
        self.plugins: list[Plugin] = []

    def load_entry_points(self) -> None:
        for point in sorted(entry_points(group="attrib"), key=lambda point: point.name):
            version = f"{point.dist.name} {point.dist.version}" if point.dist else ""
            try:
                self.add(point.name, point.load(), version)
            except (Exception, SystemExit) as error:
                self.plugins.append(Plugin(point.name, version, error=cause_of(error)))

    def add(self, name: str, module: Any, version: str = "") -> None:
        """Register a module or object that implements hooks."""
        components = _components(name, module)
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
        if not found:
            raise AttribError(unknown(kind.__name__.lower(), name, map(name_of, available)) + self.failures)
        if len(found) > 1:
            raise AttribError(self._twice(found))
        return found[0]

    def conflict(self, component: Component) -> str | None:
        """Why a component cannot be used, if another plugin claims its name."""
        rivals = [other for other in self.all(type(component)) if _clash(component, other)]
        return self._twice(rivals) if len(rivals) > 1 else None

    def _twice(self, rivals: Sequence[Component]) -> str:
        owners = " and ".join(
            f"{owner.name} ({owner.version})" if owner.version else owner.name for owner in map(self.owner, rivals)
        )
        noun, name = type(rivals[0]).__name__.lower(), name_of(rivals[0])
        return f"The {noun} '{name}' is registered twice, by the plugins {owners}. Uninstall one."

    def owner(self, component: Component) -> Plugin:
        return next(plugin for plugin in self.plugins if any(item is component for item in plugin.components))


@cache
def registry() -> Registry:
    """The installed plugins, loaded once."""
    loaded = Registry()
    loaded.load_entry_points()
    return loaded

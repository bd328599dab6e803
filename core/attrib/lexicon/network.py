"""A system network: a tree of options, some of whose top systems are chosen from at the same time."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, product

from attrib.errors import AttribError, unknown

type Option = tuple[str, ...]  # a path from the top of the network


@dataclass(frozen=True)
class Network:
    """A named tree of options.

    Attributes:
        options: Every option, parents before their children.
        simultaneous: Top systems that one entry may choose from together.
    """

    name: str
    options: tuple[Option, ...]
    simultaneous: tuple[str, ...] = ()

    def children(self, parent: Option) -> list[Option]:
        return [option for option in self.options if option[:-1] == parent]

    @property
    def leaves(self) -> list[Option]:
        parents = {option[:-1] for option in self.options}
        return [option for option in self.options if option not in parents]

    @property
    def pairs(self) -> list[tuple[Option, Option]]:
        """Each way to choose from two simultaneous systems."""
        systems = [[leaf for leaf in self.leaves if leaf[0] == system] for system in self.simultaneous]
        return [pair for one, other in combinations(systems, 2) for pair in product(one, other)]

    def path(self, option: Option) -> str:
        return "/".join((self.name, *option))

    def short_name(self, option: Option) -> str:
        """As little of the option's path as is unique."""
        endings = (option[-size:] for size in range(1, len(option) + 1))
        return "/".join(next((ending for ending in endings if len(self._ending_in(ending)) == 1), option))

    def find(self, name: str) -> Option:
        """The option that a lexicon means by a name such as `probability` or `outer/low`."""
        ending = tuple(part.strip() for part in name.split("/"))
        found = [ending] if ending in self.options else self._ending_in(ending)
        if not found:
            raise AttribError(unknown("option", name, map(self.short_name, self.options)))
        if len(found) > 1:
            raise AttribError(f"The option '{name}' is ambiguous. Write {' or '.join(map(self.short_name, found))}.")
        return found[0]

    def names(self) -> list[str]:
        """Every name that `find` takes."""
        return ["/".join(name) for name, found in self._endings.items() if len(found) == 1 or name in found]

    def unreached(self, chosen: Iterable[Option]) -> list[Option]:
        """The topmost options that are neither among these nor above one of them."""
        reached = {()} | {option[:size] for option in chosen for size in range(1, len(option) + 1)}
        return [option for option in self.options if option not in reached and option[:-1] in reached]

    def _ending_in(self, ending: Option) -> list[Option]:
        return self._endings.get(ending, [])

    @cached_property
    def _endings(self) -> dict[Option, list[Option]]:
        endings: dict[Option, list[Option]] = {}
        for option in self.options:
            for cut in range(len(option)):
                endings.setdefault(option[cut:], []).append(option)
        return endings

"""What the place and name of a file say of its author and work."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Place:
    """A file's author and work. Mail with no author goes to its sender; a `problem` keeps the file out."""

    author: str = ""
    work: str = ""
    problem: str = ""


def place_files(
    names: Collection[str], mail: Collection[str], stated: Mapping[str, str], key: Callable[[str], str]
) -> dict[str, Place]:
    """Place each file, by its path within the corpus. `stated` holds the authors that the metadata gives."""
    nested = any("/" in name for name in names)
    titled = any("_" in name for name in names if name not in mail)
    stems = Counter(name.rpartition(".")[0] for name in names)

    def by_path(name: str) -> Place:
        stem = name.rpartition(".")[0]
        folders = name.split("/")[:-1]
        if nested and not folders:
            return Place(problem="not in an author's folder")
        if name in mail:
            return Place(folders[0] if folders else "")
        # One text saved in two formats must not land on both sides of a split.
        work = folders[1] if len(folders) > 1 else stem.rpartition("/")[2] if stems[stem] > 1 else ""
        if folders:
            return Place(folders[0], work)
        if stem.startswith("_") or (titled and "_" not in stem):
            return Place(problem="not named Author_Title like the other files")
        return Place(stem.partition("_")[0], work)

    places = {name: by_path(name) for name in names}
    overruled = sum(key(stated[name]) != key(place.author) for name, place in places.items() if name in stated)
    if overruled > len(places) / 2:
        # Then paths such as texts/017.txt name no author.
        places = {name: Place("", place.work, "the metadata gives it no author") for name, place in places.items()}
    return {name: Place(stated[name], place.work) if name in stated else place for name, place in places.items()}

"""Finds the lexicon files that a run uses."""

from importlib.resources import files
from pathlib import Path

from attrib.components import Language
from attrib.errors import AttribError
from attrib.lexicon.entries import Source
from attrib.lexicon.parsing import declared_network
from attrib.yamlfile import read_source

NETWORKS = Path(str(files("attrib_lexicons"))) / "networks"


def find_sources(language: Language, override: Path | None = None) -> dict[str, Source]:
    """The language's lexicons by network. Those in `override` replace or add to them."""
    sources = read_sources(language.lexicons) if language.lexicons else {}
    return sources | read_sources(override) if override else sources


def lexicon_files(path: Path) -> list[Path]:
    """The file itself, or a folder's YAML files."""
    if not path.is_dir():
        return [path]
    try:
        found = [file for file in sorted(path.iterdir()) if file.suffix.lower() in (".yaml", ".yml")]
    except OSError as error:
        raise AttribError(f"{path}: {error.strerror}.") from None
    found = [file for file in found if not file.name.startswith((".", "~"))]  # editors' backups and locks
    if not found:
        raise AttribError(f"{path}: holds no lexicon (no .yaml file).")
    return found


def read_sources(path: Path) -> dict[str, Source]:
    sources: dict[str, Source] = {}
    for file in lexicon_files(path):
        network, source = read_lexicon(file)
        if network in sources:
            raise AttribError(f"{file}: the network '{network}' already has a lexicon, {sources[network].file}.")
        sources[network] = source
    return sources


def read_lexicon(file: Path) -> tuple[str, Source]:
    """A file's network and its source."""
    text = read_source(file)
    built_in = {declaration.stem: declaration for declaration in NETWORKS.glob("*.yaml")}
    network, declares_options = declared_network(text, str(file), built_in)
    return network, Source(str(file), text, "" if declares_options else read_source(built_in[network]))

"""Copies lexicons out for editing, with their schemas."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from attrib.atomic import atomic_write
from attrib.errors import AttribError
from attrib.lexicon.entries import Lexicon
from attrib.lexicon.loading import lexicon_files, read_lexicon
from attrib.lexicon.schema import Schema, schema
from attrib.yamlfile import read_source

OWN_NETWORK_SCHEMA = "schemas/schema.json"
_POINTER = "# yaml-language-server: $schema="
_OLD_POINTER = re.compile(f"^{re.escape(_POINTER)}.*\n", re.MULTILINE)


@dataclass(frozen=True)
class Exported:
    """A file of an export.

    Attributes:
        status: `written`; `unchanged` if it was there already; `kept` if a different one was, and was left alone.
    """

    file: str
    status: str


def export(lexicons: Iterable[Lexicon], folder: Path) -> list[Exported]:
    """Write each lexicon as its file has it, comments included. No file is ever replaced."""
    try:
        (folder / OWN_NETWORK_SCHEMA).parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise AttribError(f"Cannot write {folder}: {error.strerror}.") from None
    present = _present(folder)
    files, schemas = {}, {folder / OWN_NETWORK_SCHEMA: _as_json(schema())}
    for lexicon in lexicons:
        name, pointer = lexicon.network.name, OWN_NETWORK_SCHEMA
        # A list of the options that a file declares itself would go stale with the first edit.
        if lexicon.source.network_text:
            pointer = f"schemas/{name}.schema.json"
            schemas[folder / pointer] = _as_json(schema(lexicon.network))
        text = _OLD_POINTER.sub("", lexicon.source.text)
        files[present.get(name, folder / f"{name}.yaml")] = f"{_POINTER}{pointer}\n{text}"
    return [Exported(str(file), _write_new(file, text)) for file, text in (files | schemas).items()]


def _present(folder: Path) -> dict[str, Path]:
    """The folder's lexicons by network, since a second file for a renamed one would make the folder unusable."""
    present = {}
    with suppress(AttribError):
        for file in lexicon_files(folder):
            with suppress(AttribError):
                present[read_lexicon(file)[0]] = file
    return present


def _as_json(content: Schema) -> str:
    return json.dumps(content, ensure_ascii=False, indent=2) + "\n"


def _write_new(file: Path, text: str) -> str:
    if not file.exists(follow_symlinks=False):
        with atomic_write(file) as stream:
            stream.write(text.encode())
        return "written"
    with suppress(AttribError):
        if read_source(file) == text:
            return "unchanged"
    return "kept"

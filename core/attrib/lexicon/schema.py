"""The JSON Schema of a lexicon file, by which editors complete keys and options. The parser has the last word."""

from typing import Any

from attrib.lexicon.entries import NEIGHBOURS, PLACES, TAGS
from attrib.lexicon.network import Network

type Schema = dict[str, Any]

# An editor reads `no`, `10` and `null` as values; to a lexicon they are words.
_WORD: Schema = {"type": ["string", "number", "boolean", "null"]}


def schema(network: Network | None = None) -> Schema:
    """The schema of the files that fill this network, or of those that declare their own."""
    options = {"$ref": "#/definitions/options"}
    entry = {
        "choose": _listing(
            "The options that the forms realise: one, or one from each simultaneous system.",
            {"enum": network.names()} if network else _WORD,
        ),
        "forms": _listing("Words and phrases. They may hold <set>, (optional) and (one|other).", _WORD),
        **{key: _listing(_neighbours(key), _WORD) for key in NEIGHBOURS},
        "place": _listing("Where in its clause a form must stand.", {"enum": list(PLACES)}),
        "pos": _listing("Universal POS tags that a form's first token may have.", {"enum": list(TAGS)}),
    }
    file: dict[str, Schema] = {
        "network": {"description": "The network's name.", "type": "string"},
        "options": {"description": "The tree of options, for a network of your own.", "allOf": [options]},
        "simultaneous": _listing("Top options that one entry may choose from together.", _WORD),
        "sets": {
            "description": "Named lists, which forms and conditions cite as <name>.",
            "type": ["object", "null"],
            "additionalProperties": _listing("The members of the set.", _WORD),
        },
        "ignore": _listing("Phrases that count for nothing, and hide the shorter forms inside them.", _WORD),
        "entries": _listing("Forms and the options that they realise.", _mapping(entry, ["choose", "forms"])),
    }
    tree = [_WORD, {"type": "array", "items": options}, {"type": "object", "additionalProperties": options}]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"attrib lexicon: {network.name}" if network else "attrib lexicon",
        **_mapping(file, ["network"]),
        "definitions": {"options": {"anyOf": tree}},
    }


def _neighbours(key: str) -> str:
    rule = "must not" if key.startswith("not_") else "must"
    return f"A form {rule} come directly {key.removeprefix('not_')} one of these. In quotes, * is a wildcard."


def _listing(description: str, item: Schema) -> Schema:
    """A list, one item without brackets, or nothing."""
    return {"description": description, "anyOf": [{"type": "array", "items": item}, item, {"type": "null"}]}


def _mapping(properties: dict[str, Schema], required: list[str]) -> Schema:
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}

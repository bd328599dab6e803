import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from attrib import Toolkit
from attrib.lexicon.parsing import ENTRY_KEYS, FILE_KEYS
from attrib.lexicon.schema import schema


@pytest.mark.parametrize("lang", ["en", "fa"])
def test_exported_files_fit_the_schemas_that_they_point_to(cli, hedges, lang):
    assert cli("lexicon", "export", "--lang", lang, "--lexicon", hedges, "out").status == 0
    texts = [file.read_text("utf-8") for file in Path("out").glob("*.yaml")]
    assert len(texts) >= 4
    for text in texts:
        pointer = text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
        pointed = json.loads(Path("out", pointer).read_text("utf-8"))
        Draft7Validator.check_schema(pointed)
        Draft7Validator(pointed).validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    ("entry", "valid"),
    [
        ("{choose: [probability, outer/low], forms: [no, 10, null]}", True),
        ("{choose: type/modalization, forms: may, place: end}", True),
        ("{choose: [low], forms: [may]}", False),
        ("{choose: [median], forms: [may], not_afer: [the]}", False),
        ("{choose: [median]}", False),
    ],
)
def test_the_schema_knows_the_network(entry, valid):
    validator = Draft7Validator(schema(Toolkit.load("en").lexicons["modality"].network))
    assert validator.is_valid(yaml.safe_load(f"network: modality\nentries: [{entry}]")) == valid


def test_the_schema_has_the_keys_of_the_parser():
    file = schema()["properties"]
    assert tuple(file) == FILE_KEYS
    assert tuple(file["entries"]["anyOf"][0]["items"]["properties"]) == ENTRY_KEYS

"""Reads a study and applies the options of a command to it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from attrib.errors import AttribError, unknown
from attrib.studies.study import ENSEMBLE, Study
from attrib.yamlfile import compose, error_at, plain, read_source

BUILT_IN = {file.stem: file for file in Path(__file__).parent.glob("*.yaml")}
_PLAINLY = {  # pydantic speaks of Python's types
    "extra_forbidden": "not a setting of a study",
    "tuple_type": "should be a list, as in [a, b]",
    "too_short": "the list is too short",
    "too_long": "the list is too long",
    "model_type": "should be settings, as in {key: value}",
    "dict_type": "should be settings, as in {key: value}",
}


def load_study(study: str | Path | Study) -> Study:
    """A built-in study by name, or a study file."""
    if isinstance(study, Study):
        return study
    if not isinstance(study, str | Path):
        raise AttribError(f"A study is a name, a path or a Study, and not a {type(study).__name__}.")
    path = BUILT_IN.get(study, Path(study)) if isinstance(study, str) else study
    if not path.is_file():
        raise AttribError(unknown("study", str(study), BUILT_IN) + " Or give the path of a study file.")
    root = compose(read_source(path), str(path))
    try:
        loaded = Study.model_validate({"name": path.stem} | plain(root))
    except ValidationError as error:
        raise error_at(str(path), _node_at(root, error.errors()[0]["loc"]), _cause(error)) from None
    lexicon = loaded.lexicon and str(path.parent / loaded.lexicon)
    return loaded.model_copy(update={"lexicon": lexicon})


def resolve(
    study: str | Path | Study | None,
    *,
    features: str | Sequence[str] | None = None,
    classifier: str | None = None,
    top: int | None = None,
    lexicon: str | Path | None = None,
    **overrides: Any,
) -> Study:
    """The study with every option that is not None put in.

    `features` replaces the study's methods by one. `classifier` and `top` alone change those of its methods
    that are not the ensemble.
    """
    for name in overrides.keys() - Study.model_fields.keys():
        raise AttribError(unknown("option", name, [*Study.model_fields, "features", "classifier", "top"]))
    settings = load_study(study or Study(name="default")).model_dump()
    settings |= {name: value for name, value in overrides.items() if value is not None}
    if lexicon := lexicon or settings["lexicon"]:
        settings["lexicon"] = str(Path(lexicon).absolute())
    if features or classifier or top is not None:
        settings |= _methods(settings, features, classifier, top)
    try:
        resolved = Study.model_validate(settings)
    except ValidationError as error:
        raise AttribError(_cause(error)) from None
    return resolved.model_copy(update={"label": resolved.label.strip().lower()})


def _methods(
    settings: dict[str, Any], features: str | Sequence[str] | None, classifier: str | None, top: int | None
) -> dict[str, Any]:
    plain_methods = [method for method in settings["methods"] if method["classifier"] != ENSEMBLE]
    if not features and plain_methods and classifier != ENSEMBLE:
        changes = ({"classifier": classifier, "parameters": {}} if classifier else {}) | (
            {} if top is None else {"top": top}
        )
        methods = [method | changes if method in plain_methods else method for method in settings["methods"]]
        return {"methods": methods, "answer_with": plain_methods[0]["name"]}
    classifier = classifier or (plain_methods[0]["classifier"] if plain_methods else ENSEMBLE)
    listed = features.split(",") if isinstance(features, str) else features or []
    names = list(dict.fromkeys(filter(None, (str(name).strip() for name in listed))))
    names = names or ([] if classifier == ENSEMBLE else ["function-words"])
    method = {"name": "+".join(names) or ENSEMBLE, "features": names, "classifier": classifier, "top": top}
    return {"methods": [method], "compare": [], "answer_with": None}


def _cause(error: ValidationError) -> str:
    first = error.errors()[0]
    where = ".".join(str(part) for part in first["loc"] if isinstance(part, str))
    message = _PLAINLY.get(first["type"], first["msg"])
    return f"{where + ': ' if where else ''}{message.removeprefix('Value error, ').rstrip('.')}."


def _node_at(node: yaml.Node, location: Sequence[int | str]) -> yaml.Node:
    for step in location:
        if isinstance(node, yaml.MappingNode):
            node = next((value for key, value in node.value if key.value == step), node)
        elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
    return node

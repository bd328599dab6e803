"""The model file: an uncompressed zip of `model.json` and the arrays that it names."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import ZIP_STORED, ZipFile

from pydantic import TypeAdapter

from attrib.atomic import atomic_write
from attrib.components import Language, Tokenizer
from attrib.errors import AttribError, one_line
from attrib.evidence.duplicates import Fingerprints
from attrib.evidence.rates import WordRates
from attrib.evidence.screening import Screen
from attrib.lexicon.entries import Source
from attrib.lexicon.matching import Matcher
from attrib.methods.building import build_method
from attrib.model.known import Known
from attrib.model.model import Model
from attrib.model.results import Training
from attrib.model.values import add_member, decode, encode
from attrib.studies.study import Study
from attrib.toolkit import Toolkit

FORMAT = 1
_INDEX = "model.json"
_KIND = "attrib model"


def save(model: Model, path: str | Path) -> None:
    with atomic_write(path) as file:
        with ZipFile(file, "w") as archive:
            index = _index(model, archive)
            add_member(archive, _INDEX, json.dumps(index).encode())
        if any(name.endswith(".skops") for name in archive.namelist()):  # a plugin may hold what cannot come back
            try:
                _read(file)
            except Exception as error:
                raise AttribError(
                    f"The method {model.training.method} cannot be saved: {one_line(error).rstrip('.')}."
                ) from error


def load(path: str | Path) -> Model:
    """Open a model file.

    Raises:
        AttribError: The file is no model, is damaged or from a newer release, or needs a plugin that is missing.
    """
    try:
        with Path(path).open("rb") as file:
            return _read(file)
    except AttribError as error:
        raise AttribError(f"Cannot use the model {path}: {one_line(error).rstrip('.')}.") from None
    except (FileNotFoundError, IsADirectoryError, PermissionError) as error:
        raise AttribError(f"{path}: {error.strerror}.") from None
    except Exception as error:
        raise AttribError(f"{path}: not an attrib model, or a damaged or cut-off one.") from error


def _index(model: Model, archive: ZipFile) -> dict[str, Any]:
    method, known = model.method, model.known
    return {
        "kind": _KIND,
        "format": FORMAT,
        "study": model.study.model_dump(mode="json"),
        "lexicons": {
            network: asdict(lexicon.source) | {"file": Path(lexicon.source.file).name}
            for network, lexicon in model.toolkit.lexicons.items()
        },
        "training": asdict(model.training),
        "method": encode(_learned(method), archive),
        "views": {view.name: encode(_learned(view), archive) for view in method.views},
        "extractors": {view.name: encode(_state(view.extractor), archive) for view in method.views},
        "known": encode([known.documents, vars(known.screen), vars(known.fingerprints), vars(known.rates)], archive),
    }


def _learned(estimator: Any) -> dict[str, Any]:
    return {name: value for name, value in vars(estimator).items() if name.endswith("_")}


def _state(extractor: Any) -> dict[str, Any]:
    """Its settings too, so that a later release's defaults change no answer. What the toolkit gives is built again."""
    return {name: value for name, value in vars(extractor).items() if not _from_toolkit(value)}


def _from_toolkit(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return any(map(_from_toolkit, value))
    return isinstance(value, Toolkit | Matcher | Language | Tokenizer) or callable(value)


def _read(file: BinaryIO) -> Model:
    with ZipFile(file) as archive:
        if any(member.compress_type != ZIP_STORED for member in archive.filelist):
            raise ValueError("compressed members could expand without bound")
        index = json.loads(archive.read(_INDEX))
        if index["kind"] != _KIND:
            raise ValueError("some other program's file")
        if index["format"] > FORMAT:
            raise AttribError(f"its format, {index['format']}, is from a newer attrib. Upgrade to open it")
        study = Study.model_validate(index["study"])
        toolkit = Toolkit(
            study.lang or "", study.tokenizer, {key: Source(**each) for key, each in index["lexicons"].items()}
        )
        method = build_method(
            study.answering.model_copy(update={"features": tuple(index["views"])}), toolkit, study.seed
        )
        vars(method).update(decode(index["method"], archive, getattr(method, "classifier", None)))
        for view in method.views:
            vars(view).update(decode(index["views"][view.name], archive))
            vars(view.extractor).update(decode(index["extractors"][view.name], archive, _state(view.extractor)))
        documents, screen, fingerprints, rates = decode(index["known"], archive)
    known = Known(documents, Screen(**screen), Fingerprints(**fingerprints), WordRates(**rates))
    return Model(study, toolkit, method, known, TypeAdapter(Training).validate_python(index["training"]))

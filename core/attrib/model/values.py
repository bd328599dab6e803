"""What an estimator has learned, as JSON with arrays beside it. Nothing here is pickled."""

import io
import re
from collections import Counter
from typing import Any
from zipfile import ZipFile, ZipInfo

import numpy as np
import regex
from scipy import sparse

from attrib.model import estimators

_COLLECTIONS: dict[str, Any] = {"tuple": tuple, "set": set, "frozenset": frozenset}
_MAPPINGS: dict[str, Any] = {"dict": dict, "Counter": Counter}


def add_member(archive: ZipFile, name: str, data: bytes) -> str:
    archive.writestr(ZipInfo(name), data)  # undated, so that the same model gives the same file
    return name


def encode(value: Any, archive: ZipFile) -> Any:
    """Anything that JSON lacks becomes an object with one key, which names its kind."""
    if value is None or type(value) in (bool, int, float, str):
        return value
    if isinstance(value, np.generic):
        return value.item()
    if type(value) is list:
        return [encode(item, archive) for item in value]
    if type(value) in _MAPPINGS.values():
        return {type(value).__name__: [[encode(key, archive), encode(item, archive)] for key, item in value.items()]}
    if isinstance(value, re.Pattern):
        return {"re": encode([value.pattern, value.flags], archive)}
    if isinstance(value, regex.Pattern):
        return {"regex": encode([value.pattern, int(value.flags), dict(value.named_lists)], archive)}
    if type(value) in _COLLECTIONS.values():
        return {type(value).__name__: encode(list(value) if type(value) is tuple else sorted(value, key=repr), archive)}
    if isinstance(value, sparse.csc_array):
        return {"sparse": encode([value.data, value.indices, value.indptr, value.shape], archive)}
    if type(value) is np.ndarray and not value.dtype.hasobject:
        np.save(data := io.BytesIO(), value, allow_pickle=False)
        return {"array": add_member(archive, f"{len(archive.filelist)}.npy", data.getvalue())}
    return {"estimator": add_member(archive, f"{len(archive.filelist)}.skops", estimators.dumps(value))}


def decode(value: Any, archive: ZipFile, model: Any = None) -> Any:
    """`model` is a newly built estimator of the kind that was saved: it says which classes to expect."""
    if isinstance(value, list):
        return [decode(item, archive, model) for item in value]
    if not isinstance(value, dict):
        return value
    ((kind, content),) = value.items()
    if kind == "array":
        return np.load(io.BytesIO(archive.read(content)), allow_pickle=False)
    if kind == "estimator":
        return estimators.loads(archive.read(content), model)
    items = decode(content, archive, model)
    if kind == "sparse":
        matrix = sparse.csc_array(tuple(items[:3]), items[3])
        matrix.check_format()
        return matrix
    if kind == "re":
        return re.compile(*items)
    if kind == "regex":
        return regex.compile(items[0], items[1], **items[2])
    return _MAPPINGS[kind](dict(items)) if kind in _MAPPINGS else _COLLECTIONS[kind](items)

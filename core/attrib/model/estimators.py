"""Stores scikit-learn's and plugins' estimators with skops, which runs no code from the file."""

import warnings
from inspect import isfunction
from pkgutil import resolve_name
from typing import Any

import numpy as np
from scipy import sparse

from attrib.errors import AttribError
from attrib.registry import registry


def dumps(estimator: Any) -> bytes:
    from skops import io

    try:
        return io.dumps(estimator)
    except (TypeError, io.exceptions.UnsupportedTypeException) as error:
        raise AttribError(f"A model file cannot hold this {type(estimator).__name__}: {error}") from error


def loads(data: bytes, like: Any) -> Any:
    """Take only what `like` is made of, other classes from its packages or scikit-learn, and what plugins define."""
    from skops import io

    expected = io.get_untrusted_types(data=io.dumps(like))
    packages = {"sklearn", *(name.partition(".")[0] for name in expected)} - {"builtins"}
    found = io.get_untrusted_types(data=data)
    for name in found:
        if name not in expected and not _belongs(name, packages):
            raise AttribError(f"it holds a {name}, which is no part of its method")
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Trying to unpickle estimator")  # of another scikit-learn version
        return io.loads(data, trusted=found)


def _belongs(name: str, packages: set[str]) -> bool:
    """What a package merely imports is not its own. Of functions, only plugins' and NumPy's elementwise ones pass."""
    package = name.partition(".")[0]
    plugins = {plugin.package for plugin in registry().plugins if not plugin.error} - {"attrib"}
    if package not in {"numpy", "scipy", *packages, *plugins}:
        return False
    try:
        found = resolve_name(name)
    except (AttributeError, ImportError, ValueError):  # a lambda, or something defined inside a function
        return False
    if isinstance(found, np.ufunc) or (isinstance(found, type) and issubclass(found, sparse.sparray | sparse.spmatrix)):
        return True
    if getattr(found, "__module__", "").partition(".")[0] != package:
        return False
    return package in packages | plugins if isinstance(found, type) else isfunction(found) and package in plugins

"""Stores scikit-learn's and plugins' estimators with skops, which runs no code from the file."""

import warnings
from pkgutil import resolve_name
from typing import Any

from attrib.errors import AttribError


def dumps(estimator: Any) -> bytes:
    from skops import io

    return io.dumps(estimator)


def loads(data: bytes, like: Any) -> Any:
    """Take only what `like` is made of, and other classes from its own packages or from scikit-learn."""
    from skops import io

    expected = io.get_untrusted_types(data=io.dumps(like))
    packages = {"sklearn", *(name.partition(".")[0] for name in expected)} - {"builtins"}
    found = io.get_untrusted_types(data=data)
    for name in found:
        if name not in expected and not (name.partition(".")[0] in packages and isinstance(resolve_name(name), type)):
            raise AttribError(f"it holds a {name}, which is no part of its method")
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Trying to unpickle estimator")  # of another scikit-learn version
        return io.loads(data, trusted=found)

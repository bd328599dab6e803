"""Writes a file whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from attrib.errors import AttribError


def writable(path: str | Path) -> Path:
    """The resolved path, if a file could take that place."""
    try:
        target = Path(path).resolve()
        if Path(path).exists() and not Path(path).is_file():  # a device or a pipe would be replaced, not written to
            cause = "it is a folder" if target.is_dir() else "it is not an ordinary file"
        elif not target.parent.is_dir():
            cause = "no such folder"
        elif not os.access(target.parent, os.W_OK):
            cause = "its folder is read-only"
        else:
            return target
    except (OSError, RuntimeError) as error:  # the latter is a loop of links
        cause = getattr(error, "strerror", None) or str(error)
    raise AttribError(f"Cannot write {path}: {cause}.")


@contextmanager
def atomic_write(path: str | Path) -> Iterator[BinaryIO]:
    """Open a file that takes `path`'s place only when the block ends well."""
    target = writable(path)
    draft = target.with_name(f".{uuid4().hex}.part")
    try:
        try:
            with draft.open("x+b") as file:
                yield file
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise AttribError(f"Cannot write {path}: {error.strerror}.") from None

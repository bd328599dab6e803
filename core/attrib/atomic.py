"""Writes a file whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from attrib.errors import AttribError


@contextmanager
def atomic_write(path: str | Path) -> Iterator[BinaryIO]:
    """Open a file that takes `path`'s place only when the block ends well."""
    target = Path(path).resolve()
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

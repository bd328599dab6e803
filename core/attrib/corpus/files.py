"""Finding files and getting at their bytes, within limits."""

import os
import re
import stat
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from attrib.corpus.documents import LeftOut
from attrib.errors import AttribError, one_line

MEGABYTE = 2**20
MOST_FILE_BYTES = 500 * MEGABYTE
MOST_UNPACKED_BYTES = 500 * MEGABYTE

_LITTER = re.compile(r"\..*|~\$.*|.*~|__macosx|thumbs\.db|desktop\.ini|icon\r", re.IGNORECASE | re.DOTALL)
_LITTER_NAMED = 3


def display_name(path: str | Path) -> str:
    """The same on every system: macOS decomposes names, and bytes that are not UTF-8 cannot be printed."""
    return unicodedata.normalize("NFC", os.fsencode(path).decode(errors="backslashreplace")).replace(os.sep, "/")


def is_maildir(folder: Path) -> bool:
    return (folder / "cur").is_dir() and (folder / "new").is_dir()


def list_files(root: Path, prefix: str = "") -> tuple[dict[str, Path], list[LeftOut]]:
    """Every file under a folder, by `prefix` and its path from there, in order; and what was passed over."""
    files: dict[str, Path] = {}
    litter: list[str] = []
    left_out: list[LeftOut] = []

    def visit(folder: Path, prefix: str, above: frozenset[Path]) -> None:
        if folder.resolve() in above:
            left_out.append(LeftOut(prefix, "a link to a folder that holds it"))
            return
        with reading(folder, "a folder"):
            entries = sorted(os.scandir(folder), key=lambda entry: display_name(entry.name))
        for entry in entries:
            name, path = prefix + display_name(entry.name), folder / entry.name
            if _LITTER.fullmatch(entry.name) and not is_maildir(path):
                litter.append(name)
            elif entry.is_dir():
                visit(path, name + "/", above | {folder.resolve()})
            elif name in files:
                raise AttribError(f"{path}: two files have this name, in different Unicode forms. Rename one.")
            else:
                files[name] = path

    visit(root, prefix, frozenset())
    if litter:
        more = f" and {len(litter) - _LITTER_NAMED} more" if len(litter) > _LITTER_NAMED else ""
        left_out.append(LeftOut(", ".join(litter[:_LITTER_NAMED]) + more, "hidden or system file"))
    return files, left_out


@contextmanager
def reading(path: Path, kind: str) -> Iterator[None]:
    """Turn a failure to read a file into one line that names it. Parsers raise all sorts on a damaged file."""
    try:
        yield
    except AttribError:
        raise
    except Exception as error:
        cause = getattr(error, "strerror", None) or one_line(error)[:200] or type(error).__name__
        raise AttribError(f"{display_name(path)}: cannot be read as {kind} ({cause}).") from error


def read_bytes(path: Path) -> bytes:
    with reading(path, "a file"):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise AttribError(f"{path}: not a regular file.")
        if status.st_size > MOST_FILE_BYTES:
            raise AttribError(f"{path}: larger than the limit of {MOST_FILE_BYTES // MEGABYTE} MB a file. Split it.")
        return path.read_bytes()


def checked_archive(data: bytes, path: Path) -> BytesIO:
    """An Office file, once it is known to unpack within the limit. `zipfile` reads no more than a member declares."""
    from zipfile import ZipFile

    with ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise AttribError(f"{path}: unpacks to more than the limit of {MOST_UNPACKED_BYTES // MEGABYTE} MB.")
    return BytesIO(data)

"""The table beside a corpus's files that says more about each."""

from collections import defaultdict
from collections.abc import Collection
from pathlib import Path, PurePosixPath

from attrib.corpus.decoding import Decoder
from attrib.corpus.documents import LeftOut
from attrib.corpus.files import display_name, read_bytes
from attrib.corpus.labels import label_key
from attrib.corpus.tables import TABLE_SUFFIXES, read_table, row_name
from attrib.errors import AttribError

METADATA_NAMES = {"metadata" + suffix for suffix in TABLE_SUFFIXES}


def read_metadata(
    path: Path, names: Collection[str], decode: Decoder
) -> tuple[dict[str, dict[str, str]], list[LeftOut]]:
    """The filled cells of each row, under the name of the file that the row is about."""
    table = read_table(read_bytes(path), path, "file", decode)
    key = label_key(decode.language)
    folder = display_name(path.parent.resolve().name)
    known_as: dict[str, list[str]] = defaultdict(list)
    for name in names:
        file = PurePosixPath(name)
        for alias in {key(str(form)) for form in (file, file.name, file.with_suffix(""), file.stem, folder / file)}:
            known_as[alias].append(name)
    described: dict[str, dict[str, str]] = {}
    for number, row in table.rows.items():
        given = PurePosixPath(row.pop("file", "").strip().replace("\\", "/")).as_posix()
        if given == ".":
            table.left_out.append(LeftOut(row_name(path, number), "names no file"))
            continue
        matches = [given] if given in names else known_as[key(given)]
        if not matches:
            raise AttribError(f"{path}: row {number} names {given!r}, which is not in the corpus.")
        if len(matches) > 1:
            raise AttribError(f"{path}: {given!r} in row {number} could be {matches[0]} or {matches[1]}. Say which.")
        cells = {column: value.strip() for column, value in row.items() if value.strip()}
        if described.setdefault(matches[0], cells) != cells:
            raise AttribError(f"{path}: row {number} describes {matches[0]} again, and differently.")
    return described, table.left_out

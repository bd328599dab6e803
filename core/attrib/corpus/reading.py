"""Corpora in their three layouts, and texts without labels."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path, PurePosixPath

from attrib.components import Language
from attrib.corpus.decoding import Decoder
from attrib.corpus.documents import Corpus, Document, LeftOut
from attrib.corpus.files import display_name, list_files, read_bytes
from attrib.corpus.formats import TEXT_SUFFIXES, extract_text, tidy
from attrib.corpus.labels import unify_labels
from attrib.corpus.tables import TABLE_SUFFIXES, read_table
from attrib.errors import AttribError


def read_corpus(path: str | Path, language: Language, encoding: str | None = None) -> Corpus:
    """Read labelled texts: author folders, a flat folder of `Author_Title.txt`, or a table."""
    path, decode = Path(path), Decoder(language, encoding)
    corpus = _read_folder(path, decode) if path.is_dir() else _read_rows(path, decode)
    corpus.left_out += [LeftOut(document.name, "empty") for document in corpus.documents if not document.text]
    documents = [document for document in corpus.documents if document.text]
    if not documents:
        raise AttribError(f"{path}: no usable text.")
    return Corpus(unify_labels(documents, language), corpus.left_out)


def read_texts(paths: Sequence[str | Path], language: Language, encoding: str | None = None) -> Corpus:
    """Read texts without labels from files and folders. An empty file gives a document with no text."""
    corpus, decode = Corpus([]), Decoder(language, encoding)
    for path in map(Path, paths):
        files, left_out = list_files(path) if path.is_dir() else ({"": path}, [])
        corpus.left_out += left_out
        for name, file in files.items():
            corpus.documents.append(_read_file(file, display_name(path / name), decode))
    return corpus


def _read_file(path: Path, name: str, decode: Decoder) -> Document:
    data = read_bytes(path)
    return Document(name, extract_text(data, path, decode), sha256=sha256(data).hexdigest())


def _read_rows(path: Path, decode: Decoder) -> Corpus:
    data = read_bytes(path)
    digest = sha256(data).hexdigest()
    return Corpus(
        [
            Document(
                f"{path.name}:{number}", tidy(row.pop("text")), row.pop("author", ""), row.pop("work", ""), row, digest
            )
            for number, row in read_table(data, path, "text", decode)
        ]
    )


def _read_folder(root: Path, decode: Decoder) -> Corpus:
    files, left_out = list_files(root)
    metadata = {}
    for suffix in TABLE_SUFFIXES:
        if table := files.pop("metadata" + suffix, None):
            metadata = {row.pop("file"): row for _, row in read_table(read_bytes(table), table, "file", decode)}
    documents = []
    for name, path in files.items():
        if path.suffix.lower() not in TEXT_SUFFIXES:
            left_out.append(LeftOut(name, "unsupported type"))
            continue
        parts, row = PurePosixPath(name).parts, metadata.get(name, {})
        author = row.pop("author", "") or (parts[0] if len(parts) > 1 else path.stem.partition("_")[0])
        work = row.pop("work", "") or (parts[1] if len(parts) > 2 else "")
        documents.append(replace(_read_file(path, name, decode), author=author, work=work, metadata=row))
    return Corpus(documents, left_out)

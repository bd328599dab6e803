"""Corpora in their three layouts, and texts without labels."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from attrib.components import Language
from attrib.corpus.decoding import Decoder
from attrib.corpus.documents import Corpus, Document, LeftOut
from attrib.corpus.files import display_name, is_maildir, list_files, read_bytes, reading
from attrib.corpus.formats import TEXT_SUFFIXES, extract_text, tidy
from attrib.corpus.labels import label_key, unify_labels
from attrib.corpus.layouts import Place, place_files
from attrib.corpus.mail import is_mail, read_mail
from attrib.corpus.metadata import METADATA_NAMES, read_metadata
from attrib.corpus.tables import TABLE_SUFFIXES, read_table
from attrib.errors import AttribError
from attrib.execution import tracked


def read_corpus(path: str | Path, language: Language, encoding: str | None = None) -> Corpus:
    """Read labelled texts: author folders, a flat folder of `Author_Title.txt`, a table, or mail.

    Args:
        encoding: That of the files which are not Unicode; by default one of the language's is detected.

    Raises:
        AttribError: A file of a supported type cannot be read, or no text is usable.
    """
    path, decode = _existing(path), Decoder(language, encoding)
    if path.is_dir():
        corpus = _read_folder(path, decode)
    elif _is_table(path):
        corpus = _read_rows(path, display_name(path.name), decode)
        if any(document.author for document in corpus.documents):
            corpus = _keeping(corpus, "author", "no author")
    elif _is_mail(path):
        corpus = _labelled(_read_file(path, display_name(path.name), decode, mail=True), Place(), {})
    else:
        raise AttribError(f"{path}: not a corpus. Give a folder, a mailbox or a table ({', '.join(TABLE_SUFFIXES)}).")
    corpus = _keeping(corpus, "text", "empty")
    if not corpus.documents:
        raise _nothing_in(path, corpus.left_out)
    return Corpus(unify_labels(corpus.documents, language), corpus.left_out)


def read_texts(paths: Sequence[str | Path], language: Language, encoding: str | None = None) -> Corpus:
    """Read texts without labels from files, folders and tables. An empty file gives a document with no text.

    Raises:
        AttribError: A path holds no text, or a file of a supported type cannot be read.
    """
    decode = Decoder(language, encoding)
    documents: dict[Path, list[Document]] = {}
    left_out: list[LeftOut] = []
    for path in map(_existing, paths):
        files, mail, passed_over = _text_files(path)
        if not files:
            raise _nothing_in(path, passed_over)
        left_out += passed_over
        for name, file in files.items():
            if file.absolute() in documents:
                left_out.append(LeftOut(name, "given twice, read once"))
                continue
            part = _read_rows(file, name, decode) if _is_table(file) else _read_file(file, name, decode, name in mail)
            unlabelled = [replace(document, author="", work="") for document in part.documents]
            documents[file.absolute()] = unlabelled or [Document(name, "")]
            left_out += part.left_out
    return Corpus([document for part in documents.values() for document in part], left_out)


def _existing(given: str | Path) -> Path:
    path = Path(given)
    with reading(path, "a file or folder"):
        if not given or not path.exists():
            raise AttribError(f"{given}: no such file or folder.")
    return path


def _nothing_in(path: Path, left_out: list[LeftOut]) -> AttribError:
    if not left_out:
        return AttribError(f"{path}: holds no text.")
    first = left_out[0]
    more = f", and {len(left_out) - 1} more" if len(left_out) > 1 else ""
    return AttribError(f"{path}: holds no usable text. Left out: {first.name} ({first.reason}){more}.")


def _is_table(path: Path) -> bool:
    return path.suffix.lower() in TABLE_SUFFIXES


def _is_mail(path: Path) -> bool:
    if path.suffix.lower() in TEXT_SUFFIXES:
        return False
    with reading(path, "a file"):
        return path.is_file() and is_mail(path)


def _by_type(files: dict[str, Path]) -> tuple[dict[str, Path], set[str], list[LeftOut]]:
    """The files that can be read, the names of the mail among them, and the rest."""
    mail = {name for name, path in files.items() if _is_mail(path)}
    usable = {name: path for name, path in files.items() if name in mail or path.suffix.lower() in TEXT_SUFFIXES}
    return usable, mail, [LeftOut(name, _why_unread(path)) for name, path in files.items() if name not in usable]


def _why_unread(path: Path) -> str:
    if _is_table(path):
        return "a table is read only when its own path is given"
    return f"unsupported type {display_name(path.suffix)}" if path.suffix else "no file extension, such as .txt"


def _text_files(path: Path) -> tuple[dict[str, Path], set[str], list[LeftOut]]:
    """As `_by_type`, for one path that the user gave, with names that start with it."""
    if not path.is_dir():
        named = {display_name(path): path}
        if _is_table(path) or not (path.suffix or _is_mail(path)):
            return named, set(), []
        return _by_type(named)
    prefix = "" if path == Path() else display_name(path).rstrip("/") + "/"
    files, passed_over = list_files(path, prefix)
    files, mail, unread = _by_type(files)
    return files, mail, unread + passed_over


def _read_folder(root: Path, decode: Decoder) -> Corpus:
    files, passed_over = list_files(root)
    tables = [files.pop(name) for name in list(files) if name.lower() in METADATA_NAMES]
    if len(tables) > 1:
        raise AttribError(f"{root}: has both {tables[0].name} and {tables[1].name}. Keep one.")
    metadata, unused_rows = read_metadata(tables[0], files, decode) if tables else ({}, [])
    files, mail, unread = _by_type(files)
    stated = {name: row["author"] for name, row in metadata.items() if "author" in row}
    if is_maildir(root):
        places = {name: Place(stated.get(name, ""), problem="" if name in mail else "not mail") for name in files}
    else:
        places = place_files(files, mail, stated, label_key(decode.language))
    corpus = Corpus([], unread)
    for name, path in tracked(files.items(), "Reading", len(files)):
        if places[name].problem:
            corpus.left_out.append(LeftOut(name, places[name].problem))
            continue
        part = _labelled(_read_file(path, name, decode, name in mail), places[name], metadata.get(name, {}))
        corpus.documents += part.documents
        corpus.left_out += part.left_out
    corpus.left_out += unused_rows + passed_over
    return corpus


def _labelled(part: Corpus, place: Place, row: dict[str, str]) -> Corpus:
    columns = {column: value for column, value in row.items() if column not in ("author", "work")}
    documents = [
        replace(
            document,
            author=place.author or document.metadata.get("sender", ""),
            work=row.get("work", place.work),
            metadata=document.metadata | columns,
        )
        for document in part.documents
    ]
    return _keeping(Corpus(documents, part.left_out), "author", "no sender")


def _keeping(corpus: Corpus, attribute: str, reason: str) -> Corpus:
    """Leave out the documents in which an attribute is empty."""
    lacking = [LeftOut(document.name, reason) for document in corpus.documents if not getattr(document, attribute)]
    return Corpus(
        [document for document in corpus.documents if getattr(document, attribute)], corpus.left_out + lacking
    )


def _read_file(path: Path, name: str, decode: Decoder, mail: bool) -> Corpus:
    data = read_bytes(path)
    digest = sha256(data).hexdigest()
    if mail:
        with reading(path, "mail"):
            box = read_mail(path, name, decode.language, decode.encoding)
        return Corpus([replace(each, text=tidy(each.text), sha256=digest) for each in box.documents], box.left_out)
    text, pictures = extract_text(data, path, decode)
    left_out = [LeftOut(f"{name}, page {number}", "a picture with no text layer") for number in pictures]
    return Corpus([Document(name, text, sha256=digest)], left_out)


def _read_rows(path: Path, name: str, decode: Decoder) -> Corpus:
    data = read_bytes(path)
    digest = sha256(data).hexdigest()
    table = read_table(data, path, "text", decode)
    documents = []
    for number, row in table.rows.items():
        text, author, work = tidy(row.pop("text", "")), row.pop("author", "").strip(), row.pop("work", "").strip()
        metadata = {column: cell for column, value in row.items() if (cell := value.strip())}
        documents.append(Document(f"{name}:{number}", text, author, work, metadata, digest))
    return Corpus(documents, table.left_out)

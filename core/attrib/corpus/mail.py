"""Reads .eml, mbox and maildir files."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from pathlib import Path

from attrib.components import Language
from attrib.corpus.decoding import Decoder
from attrib.corpus.documents import Corpus, Document, LeftOut
from attrib.corpus.files import read_bytes

# Marks a document whose text is already its sender's own words.
CLEANED = {"cleaned": "mail"}

_SUFFIXES = {".eml", ".mbox", ".mbx"}
_MAILDIR_NAME = re.compile(r"\d{6,}\.[^.]+\..")
_FIELD = rb"[!-9;-~]{1,80}:"
# Not every program escapes "From " in a body, so an envelope line must have a time and a header field below it.
_ENVELOPE = re.compile(rb"^From (?=[^\n]*\d:\d\d)[^\n]*\n(?=" + _FIELD + rb")", re.M)
_HEAD_BYTES = 16_384


def is_mail(path: Path) -> bool:
    """Whether a file holds mail: by its extension, or by its header if its name has no usual extension."""
    if path.suffix.lower() in _SUFFIXES:
        return True
    if re.fullmatch(r"\.[A-Za-z][A-Za-z0-9]{0,7}", path.suffix) and not _MAILDIR_NAME.match(path.name):
        return False
    try:
        with path.open("rb") as file:
            head = _plain(file.read(_HEAD_BYTES))
    except OSError:
        return False
    if _ENVELOPE.match(head) or (_MAILDIR_NAME.match(path.name) and path.parent.name in ("cur", "new")):
        return True
    fields = set(re.findall(b"(?m)^" + _FIELD, head.partition(b"\n\n")[0].lower()))
    return bool(re.match(_FIELD, head)) and len(fields) > 1 and bool(fields & {b"from:", b"received:", b"message-id:"})


def read_mail(path: Path, name: str, language: Language, encoding: str | None = None) -> Corpus:
    """One file's messages, each cut down to its sender's own words.

    The messages of a mailbox are named `name#1`, `name#2` and so on. `encoding` serves for those that declare
    no character set, or a wrong one.
    """
    from attrib.corpus.mail_message import Unusable, parse
    from attrib.corpus.mail_phrases import Phrases
    from attrib.corpus.mail_text import own_words

    data = _plain(read_bytes(path))
    sources = [data]
    if _ENVELOPE.match(data):
        sources = [
            re.sub(rb"(?m)^>(>*From )", rb"\1", source).removesuffix(b"\n") for source in _ENVELOPE.split(data)[1:]
        ]
    decoder, phrases = Decoder(language, encoding), Phrases(language)
    corpus = Corpus([])
    for number, source in enumerate(sources, 1):
        label = f"{name}#{number}" if len(sources) > 1 else name
        try:
            message = parse(source, lambda data: decoder(data, path))
        except Unusable as reason:
            corpus.left_out.append(LeftOut(label, str(reason)))
            continue
        text = own_words(message.body, message.names, phrases).strip()
        if any(map(str.isalnum, text)):
            corpus.documents.append(Document(label, text, metadata={"sender": message.sender, **CLEANED}))
        else:
            corpus.left_out.append(LeftOut(label, "no words of the sender's own"))
    return corpus


def _plain(data: bytes) -> bytes:
    """Undo what an editor does to a message, which the standard parser would take for a body without a header."""
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    return data.removeprefix(BOM_UTF8).lstrip().replace(b"\r\n", b"\n").replace(b"\r", b"\n")

"""The text of one file, whatever its format. A format's library is imported when such a file is met."""

import unicodedata
from dataclasses import replace
from pathlib import Path

from attrib.corpus.books import strip_gutenberg
from attrib.corpus.decoding import Decoder
from attrib.corpus.files import checked_archive, reading
from attrib.corpus.wrapping import SOFT_HYPHEN, unwrap

TEXT_SUFFIXES = {
    ".txt": "text",
    ".text": "text",
    ".docx": "Word",
    ".pdf": "PDF",
    ".html": "HTML",
    ".htm": "HTML",
    ".xhtml": "HTML",
    ".md": "Markdown",
    ".markdown": "Markdown",
    ".xml": "TEI",
    ".tei": "TEI",
}

# In order. Joining files leaves their byte-order and DOS end-of-file marks inside.
_TIDIED = {
    **dict.fromkeys(["\r\r\n", "\r\n", "\r", "\x85", "\u2028"], "\n"),
    "\u2029": "\n\n",
    "\xa0": " ",
    "\ufeff": "",
    "\x1a": "",
}
_SIGNATURE_MARK = "-- "  # the cleaning of mail needs its space


def extract_text(data: bytes, path: Path, decode: Decoder) -> tuple[str, list[int]]:
    """A file's text, and the numbers of any pages that had to be passed over."""
    kind = TEXT_SUFFIXES.get(path.suffix.lower(), "text")
    if kind == "text" or not data:
        return tidy(decode(data, path)), []
    pictures: list[int] = []
    with reading(path, kind):
        if kind == "PDF":
            from attrib.corpus.pdf import pdf_to_text

            text, pictures = pdf_to_text(data, path)
        elif kind == "Word":
            from attrib.corpus.word import docx_to_text

            text = docx_to_text(checked_archive(data, path))
        else:
            text = _markup_to_text(data, path, kind, decode)
    return tidy(text), pictures


def tidy(text: str) -> str:
    """The one form that all texts take: NFC, LF line ends, paragraphs unwrapped, no Project Gutenberg licence.

    No-break and trailing spaces go too: they would tell files apart by the program that saved them.
    """
    for untidy, replacement in _TIDIED.items():
        if untidy[0] in text:
            text = text.replace(untidy, replacement)
    lines = [line if line == _SIGNATURE_MARK else line.rstrip() for line in text.split("\n")]
    # By line, since one combining mark takes the whole string off the normaliser's quick path.
    text = "\n".join([unicodedata.normalize("NFC", line) for line in lines])
    text = unwrap(strip_gutenberg(text))
    return text.replace(SOFT_HYPHEN + "\n", "").strip()


def _markup_to_text(data: bytes, path: Path, kind: str, decode: Decoder) -> str:
    from charset_normalizer.utils import any_specified_encoding

    from attrib.corpus.markup import html_to_text, markdown_to_text, tei_to_text

    if kind == "Markdown":
        return markdown_to_text(decode(data, path))
    declared = any_specified_encoding(data)
    # Browsers take Latin-1 to mean Windows-1252, and a Unicode declaration often outlives a change of encoding.
    if declared and not decode.encoding and not declared.startswith("utf"):
        decode = replace(decode, encoding="cp1252" if declared in ("latin_1", "ascii") else declared)
    return (html_to_text if kind == "HTML" else tei_to_text)(decode(data, path))

"""The text of one file, whatever its format."""

import unicodedata
from pathlib import Path

from attrib.corpus.decoding import Decoder

TEXT_SUFFIXES = (".txt",)


def extract_text(data: bytes, path: Path, decode: Decoder) -> str:
    return tidy(decode(data, path))


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n")).strip()

"""From bytes to text."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from attrib.components import Language
from attrib.errors import AttribError

_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_ANY_MESS = 1000.0
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)


@dataclass(frozen=True)
class Decoder:
    """Decodes a language's files. `encoding` replaces detection for those that are not plainly Unicode."""

    language: Language
    encoding: str | None = None

    def __post_init__(self) -> None:
        try:
            "a".encode(self.encoding or "utf-8")
        except (LookupError, ValueError):
            raise AttribError(f"Unknown encoding '{self.encoding}'. Give one such as utf-16 or cp1252.") from None

    def __call__(self, data: bytes, path: Path) -> str:
        text = self._decode(data, path)
        if "\0" in text or text.startswith(("{\\rtf", "%PDF-")):
            raise AttribError(f"{path}: not plain text, whatever its name says. Save it as UTF-8 text.")
        return text.removeprefix("\ufeff")

    def _decode(self, data: bytes, path: Path) -> str:
        marked = data.startswith(_WIDE_MARKS)
        wide = marked or b"\0" in data
        if not wide:
            # Legacy text is as good as never valid UTF-8, so a corpus may mix the two even under `encoding`.
            with suppress(UnicodeDecodeError):
                return data.decode()
            _refuse_damaged_utf8(data, path)
        if self.encoding and not marked:
            try:
                return data.decode(self.encoding)
            except UnicodeError:
                raise AttribError(f"{path}: not in the encoding {self.encoding}.") from None
        from charset_normalizer import from_bytes

        candidates = _WIDE if wide else ["utf_8", *self.language.encodings]
        # By default the library rejects sound text as a mess if it is short or has joiners in it.
        best = from_bytes(data, cp_isolation=candidates, threshold=_ANY_MESS).best()
        if best is None or _is_garbled(str(best)):
            known = ", ".join(["UTF-8", "UTF-16", *self.language.encodings])
            raise AttribError(f"{path}: not text in any of {known}. Name its encoding with --encoding.")
        return str(best)


def _is_garbled(text: str) -> bool:
    """Another script read as Western European comes out as accented letters alone, as no language has them."""
    return len(re.findall("[\xc0-\xff]", text)) > max(4, sum(map(str.isalpha, text)) / 2)


def _refuse_damaged_utf8(data: bytes, path: Path) -> None:
    """A legacy encoding would accept UTF-8 with a stray byte in it, and garble every letter beyond ASCII."""
    text = data.decode(errors="replace")
    bad = text.count("\ufffd")
    good = len(text) - len(text.encode("ascii", errors="ignore")) - bad
    if good >= bad or data.startswith(codecs.BOM_UTF8):
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        raise AttribError(f"{path}: UTF-8 with a damaged or differently encoded character on line {line}. Retype it.")

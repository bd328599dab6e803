"""From bytes to text."""

from dataclasses import dataclass
from pathlib import Path

from attrib.components import Language
from attrib.errors import AttribError

_UNICODE = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32")


@dataclass(frozen=True)
class Decoder:
    """Decodes files of a language; `encoding` overrules detection."""

    language: Language
    encoding: str | None = None

    def __call__(self, data: bytes, path: Path) -> str:
        try:
            return data.decode(self.encoding or "utf-8").removeprefix("\ufeff")
        except UnicodeError:
            from charset_normalizer import from_bytes

            best = from_bytes(data, cp_isolation=[*_UNICODE, *self.language.encodings]).best()
            if best is None:
                raise AttribError(f"{path}: unknown encoding. Name it with --encoding.") from None
            return str(best)

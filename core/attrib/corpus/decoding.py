"""From bytes to text."""

from contextlib import suppress
from dataclasses import dataclass
from math import inf
from pathlib import Path

from attrib.components import Language
from attrib.errors import AttribError


@dataclass(frozen=True)
class Decoder:
    """Decodes a language's files. `encoding` replaces the language's own for those that are not Unicode."""

    language: Language
    encoding: str | None = None

    def __post_init__(self) -> None:
        try:
            "a".encode(self.encoding or "utf-8")
        except (LookupError, ValueError):
            raise AttribError(f"Unknown encoding '{self.encoding}'. Give one such as utf-16 or cp1252.") from None

    def __call__(self, data: bytes, path: Path) -> str:
        text = self._decode(data, path).removeprefix("\ufeff")
        if "\0" in text or text.startswith(("{\\rtf", "%PDF-")):
            raise AttribError(f"{path}: not plain text. Save it as UTF-8, or name its encoding with --encoding.")
        return text

    def _decode(self, data: bytes, path: Path) -> str:
        # UTF-8 is spared the library, which takes longer over a small file than all the rest of reading it.
        if b"\0" not in data:
            with suppress(UnicodeDecodeError):
                return data.decode()
        from charset_normalizer import from_bytes

        named = [self.encoding] if self.encoding else self.language.encodings
        # The library counts joiners as mess: its default of 0.2 rejects sound text, the more so the shorter it is.
        mess = inf if self.encoding else 1 + 20 / len(data)
        best = from_bytes(data, cp_isolation=["utf_16", "utf_32", *named], threshold=mess).best()
        if best is None:
            known = ", ".join(["UTF-8", "UTF-16", *named])
            raise AttribError(f"{path}: not text in any of {known}. Name its encoding with --encoding.")
        return str(best)

"""The sender and the text of one MIME message."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from email import message_from_bytes
from email.errors import HeaderParseError
from email.header import decode_header, make_header
from email.message import Message
from email.utils import parseaddr
from typing import cast

from attrib.corpus.mail_phrases import LONGEST_LINE
from attrib.errors import AttribError

type Decode = Callable[[bytes], str]

_ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")


class Unusable(Exception):
    """Why a message is left out."""


@dataclass(frozen=True)
class Mail:
    """`names` are the sender's, as the header gives them."""

    sender: str
    names: list[str]
    body: str


def parse(source: bytes, decode: Decode) -> Mail:
    """`decode` reads bytes for which no character set, or a wrong one, is declared."""
    try:
        message = message_from_bytes(source)
        if not any(field in message for field in ("From", "To", "Date", "Subject", "Message-ID")):
            raise Unusable("not a mail message: it has no header")
        if message.get_content_type() in _ENCRYPTED:
            raise Unusable("an encrypted message")
        automatic = str(message.get("Auto-Submitted", "no")).strip().lower().startswith("auto")
        if automatic or message.get_content_type() == "multipart/report":
            raise Unusable("an automatic message")
        written = _header(message, "From", decode)
        display, address = parseaddr(written)
        if "@" not in address:  # "Lee, Ann <...>" without the quotes that the standard asks for
            display, _, rest = written.partition("<")
            address = rest.partition(">")[0] or display
        names = [_unescape(display), _unescape(_header(message, "X-From", decode)), address]
        return Mail(address.strip().lower(), names, _text(message, decode))
    except RecursionError:
        raise Unusable("a damaged message: its parts nest too deeply") from None
    except AttribError:
        raise Unusable("a message in an unknown encoding") from None


def _header(message: Message, field: str, decode: Decode) -> str:
    value = next((value for name, value in message.raw_items() if name.lower() == field.lower()), "")
    data = value.encode("ascii", "surrogateescape")
    try:
        text = decode(data)
    except AttribError:  # a name is too short to show its encoding, and not worth the message
        text = data.decode("ascii", "ignore")
    return " ".join(text.split())[:LONGEST_LINE]


def _unescape(name: str) -> str:
    with suppress(HeaderParseError, LookupError, ValueError):
        return str(make_header(decode_header(name)))
    return name


def _text(part: Message, decode: Decode) -> str:
    """The text that a mail client shows as the body. Attachments and enclosed messages have none."""
    kind = part.get_content_type()
    if part.get_content_disposition() == "attachment" or part.get_filename():
        return ""
    if kind == "text/plain":
        return _unflow(part, _content(part, decode))
    if kind == "text/html":
        from attrib.corpus.mail_html import mail_html_to_text

        return mail_html_to_text(_content(part, decode))
    if part.get_content_maintype() != "multipart":
        return ""
    if not part.is_multipart():
        raise Unusable("a damaged message: its parts cannot be told apart")
    parts = cast(list[Message], part.get_payload())
    if kind == "multipart/alternative":
        parts = sorted(parts, key=lambda part: part.get_content_type() != "text/plain")
    texts: list[str] = []
    resumes = False
    for inner in parts:
        if (not texts or resumes) and (text := _text(inner, decode)).strip():
            texts.append(text)
        # Apple Mail goes on in a new part after a picture. Text straight after text is a mailing list's footer.
        resumes = kind == "multipart/mixed" and inner.get_content_maintype() in ("image", "application")
    return "\n".join(texts)


def _content(part: Message, decode: Decode) -> str:
    if "Content-Transfer-Encoding" in part:  # the parser would leave the body encoded for a stray space
        part.replace_header("Content-Transfer-Encoding", str(part["Content-Transfer-Encoding"]).strip())
    data = cast(bytes, part.get_payload(decode=True))
    charset = part.get_content_charset() or "ascii"
    # Clients that say Latin-1 send Windows-1252, and a message that was saved again is UTF-8 whatever it says.
    for name in ([] if data.isascii() else ["utf-8"]) + (["cp1252"] if charset == "iso-8859-1" else []) + [charset]:
        with suppress(LookupError, ValueError):
            return data.decode(name).removeprefix("\ufeff")
    return decode(data)


def _unflow(part: Message, text: str) -> str:
    """With RFC 3676's DelSp, a line may break inside a word."""
    if str(part.get_param("delsp")).lower() != "yes":
        return text
    return re.sub(r"(?m)^(?!>|-- \r?$)(.*) \r?\n(?!>)", r"\1", text)

"""Reads .eml, mbox and maildir files."""

import re
from pathlib import Path

from attrib.components import Language
from attrib.corpus.documents import Corpus, Document, LeftOut


def is_mail(path: Path) -> bool:
    return path.suffix.lower() in {".eml", ".mbox"} or (path.parent.name in {"cur", "new"} and path.name[0].isdigit())


def read_mail(path: Path, name: str, language: Language) -> Corpus:
    """One file's messages, each cut down to its sender's own words."""
    import email.policy
    from email.utils import parseaddr

    from attrib.corpus.mail_text import own_words

    data = path.read_bytes()
    sources = re.split(rb"(?m)^From .*\n", data)[1:] if data.startswith(b"From ") else [data]
    corpus = Corpus([])
    for number, source in enumerate(sources, 1):
        label = f"{name}#{number}" if len(sources) > 1 else name
        message = email.message_from_bytes(source, policy=email.policy.default)
        body = message.get_body(("plain",))
        if text := own_words(body.get_content() if body else "", [], language):
            corpus.documents.append(
                Document(label, text, metadata={"sender": parseaddr(message["From"] or "")[1].lower()})
            )
        else:
            corpus.left_out.append(LeftOut(label, "no words of the sender's own"))
    return corpus

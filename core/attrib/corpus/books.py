"""What printers, editors and transcribers add to a book."""

import re
from collections.abc import Iterable

_START = re.compile(
    r"^[ \t]*(?:\*{3} ?START OF TH(?:E|IS) (?:COPYRIGHTED )?PROJECT GUTENBERG[^*]{0,400}\*{3}|\*END\*? ?THE SMALL PRINT).*",
    re.I | re.M,
)
_END = re.compile(r"^[ \t]*(?:\*{3} ?)?End of (?:the |this )?(?:copyrighted )?Project Gutenberg", re.I | re.M)
_CREDIT = re.compile(
    r"\s*\[?(?:(?:This )?(?:e-?text|e-?book|file) (?:was )?)?(?:produced|prepared|transcribed|scanned|digiti[sz]ed) (?:by|from)"
    r"|\s*\[?Transcriber['’]?s?['’]? notes?|.*(?:Project Gutenberg|gutenberg\.org|Distributed Proofread|pgdp\.net)",
    re.I | re.S,
)
_PARAGRAPH_BREAK = re.compile(r"(\n(?:[ \t\r]*\n)+)")


def strip_gutenberg(text: str) -> str:
    """Remove Project Gutenberg's header, licence and credits. Any other text comes back as it is."""
    if "Gutenberg" not in text and "GUTENBERG" not in text:
        return text
    start = _START.search(text)
    end = _END.search(text, start.end() if start else 0)
    if not start and not end:
        return text
    parts = _PARAGRAPH_BREAK.split(text[start.end() if start else 0 : end.start() if end else None].strip())
    while parts and _CREDIT.match(parts[0]):
        del parts[:2]
    return "".join(parts)


def strip_closing_marks(text: str, marks: Iterable[str]) -> str:
    known = {mark.casefold() for mark in marks}
    return "".join(line for line in text.splitlines(True) if line.strip(" \t\r\n._*").casefold() not in known)


def strip_footnotes(text: str, words: Iterable[str]) -> str:
    return re.sub(r"\[\d{1,3}\]", "", text)


def strip_underscores(text: str) -> str:
    return text.replace("_", "")

"""What printers, editors and transcribers add to a book."""

import re
from collections.abc import Iterable

_START = re.compile(
    r"^[ \t]*(?:\*{3} ?START OF TH(?:E|IS) (?:COPYRIGHTED )?PROJECT GUTENBERG(?:[^*]{0,400}\*{3})?"
    r"|\*END[* ]THE SMALL PRINT)[^\r\n]*",
    re.I | re.M,
)
# The plain wording must name an e-book or a title: a wrapped line about "the end of Project Gutenberg" does not.
_END = re.compile(
    r"^[ \t]*(?:\*{3} ?(?:END OF TH(?:E|IS) (?:COPYRIGHTED )?PROJECT GUTENBERG|START: FULL LICENSE)"
    r"|(?-i:End|END) of (?:the |this )?Project Gutenberg(?:['’]s| E-?(?:book|text)))",
    re.I | re.M,
)
_CREDIT = re.compile(
    r"\A\W{0,20}(?:(?:(?:This )?(?:e-?text|e-?book|file) (?:was )?)?"
    r"(?:produced|prepared|transcribed|scanned|digiti[sz]ed) (?:by|from):?\s{1,3}"
    r"(?:(?-i:[^a-z])|[^\n]{0,60}(?:volunteer|images|scans|edition|@))|Transcriber['’]?s?['’]? notes?\b)"
    r"|Project\s{1,3}Gutenberg|gutenberg\.org|Distributed\s{1,3}Proofread|pgdp\.net",
    re.I,
)
_NOTE_HEADING = re.compile(r"\W{0,20}Transcriber['’]?s?['’]? notes?\W*", re.I)
_PARAGRAPH_BREAK = re.compile(r"(\n(?:[ \t\r]*\n)+)")
_FRONT_PARAGRAPHS = 6  # credits may follow a title
_BACK_PARAGRAPHS = 30
_NUMBER = r"(?:\d{1,3}|[A-Z]|[*†‡]{1,3})"
_REFERENCE = re.compile(rf" ?\[{_NUMBER}\](?![a-z])")


def strip_gutenberg(text: str) -> str:
    """Remove Project Gutenberg's header, licence and credits. Any other text comes back as it is."""
    if "Gutenberg" not in text and "GUTENBERG" not in text:
        return text
    books = []
    rest = text if "\n" in text else text.replace("\r", "\n")
    # A file may hold several volumes, each with a header and licence of its own.
    pieces = _START.split(rest)
    for piece in pieces[1:] or pieces:
        end = _END.search(piece)
        if not end and len(pieces) == 1:
            return text
        books.append(_strip_credits(piece[: end.start() if end else None].strip()))
    return "\n\n".join(filter(None, books))


def _strip_credits(book: str) -> str:
    parts = _PARAGRAPH_BREAK.split(book)  # paragraphs, with the breaks between them
    for index in range(0, min(len(parts), 2 * _FRONT_PARAGRAPHS), 2):
        if _CREDIT.search(parts[index]):
            end = min(len(parts), index + (4 if _NOTE_HEADING.fullmatch(parts[index]) else 2))
            parts[index:end] = [""] * (end - index)
    # A transcriber's note at the back lists corrections up to the end.
    for index in range(max(len(parts) // 2, len(parts) - 2 * _BACK_PARAGRAPHS), len(parts)):
        if _NOTE_HEADING.match(parts[index]):
            del parts[index:]
            break
    return "".join(parts).strip()


def strip_closing_marks(text: str, marks: Iterable[str]) -> str:
    """Remove paragraphs that only say that a book or volume ends, with or without its number."""
    if not (phrases := _either(marks)):
        return text
    mark = re.compile(rf"[\W_]*(?:{phrases})(?:\.? (?:\d+|[IVXL]+))?[\W_]*", re.I)
    parts = _PARAGRAPH_BREAK.split(text)
    for index in range(0, len(parts), 2):
        paragraph = parts[index].strip()
        # Quotation marks and question marks make it a line of dialogue.
        if len(paragraph) < 80 and mark.fullmatch(paragraph) and not re.search("[\"“”‘’'«»?؟]", paragraph):
            parts[index] = ""
    # A book that has one paragraph a line may not set its last line off.
    body, _, last = parts[-1].rstrip().rpartition("\n")
    if len(last) < 80 and mark.fullmatch(last) and re.search(r"[.!?؟»”\"]\s*$", body[-20:]):
        parts[-1] = body
    return "".join(parts)


def strip_footnotes(text: str, words: Iterable[str]) -> str:
    """Remove notes and the marks that refer to them. `words` are the language's for "footnote"."""
    heading = None
    if phrases := _either(words):
        text = _strip_bracketed(text, re.compile(rf"\[(?:{phrases})\b", re.I))
        heading = re.compile(rf"(?:{phrases}):?", re.I)
    parts = _PARAGRAPH_BREAK.split(text)
    referred: set[str] = set()
    for index in range(0, len(parts), 2):
        paragraph = parts[index].strip()
        opening = _REFERENCE.match(paragraph)
        # Only a mark that the text has used opens a note: numbered paragraphs look the same.
        if (opening and opening[0] in referred) or (heading and heading.fullmatch(paragraph)):
            parts[index] = ""
            referred.difference_update(mark.strip() for mark in _REFERENCE.findall(paragraph))
        else:
            referred.update(mark.strip() for mark in _REFERENCE.findall(paragraph, opening.end() if opening else 0))
    return _REFERENCE.sub("", "".join(parts))


def _strip_bracketed(text: str, opening: re.Pattern[str]) -> str:
    """Remove each bracket that opens so, with those inside it. One that never closes stays."""
    kept, position = [], 0
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for bracket in re.finditer(r"[\[\]]", text):
        if bracket[0] == "[":
            opened.append(bracket.start())
        elif opened and opening.match(text, start := opened.pop()):
            spans.append((start, bracket.end()))
    for start, end in sorted(spans):
        if start >= position:
            kept.append(text[position:start].removesuffix(" "))
            position = end
    return "".join([*kept, text[position:]])


def strip_underscores(text: str) -> str:
    """Remove the underscores that stand for italics. One between two words leaves a space."""
    return re.sub(r"(?<=[^\W_])_+(?=[^\W_])", _between_letters, text).replace("_", "")


def _between_letters(found: re.Match[str]) -> str:
    """In "_un_happy" and "any_body_" it belongs to a pair inside one word."""
    before = re.split(r"\s", found.string[max(0, found.start() - 30) : found.start()])[-1]
    after = re.split(r"\s", found.string[found.end() : found.end() + 30])[0]
    return "" if re.search(r"(?<!\w)_", before) or re.search(r"_(?!\w)", after) else " "


def _either(phrases: Iterable[str]) -> str:
    return "|".join(map(re.escape, phrases))

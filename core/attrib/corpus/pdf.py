"""The text layer of a PDF, or a refusal where it cannot be trusted."""

import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from statistics import median_low

from pdfminer.high_level import extract_pages
from pdfminer.layout import LAParams, LTChar, LTContainer, LTImage, LTItem, LTPage, LTTextLine
from pdfminer.pdfdocument import PDFPasswordIncorrect

from attrib.corpus.wrapping import SOFT_HYPHEN, ends_sentence
from attrib.errors import AttribError

logging.getLogger("pdfminer").addHandler(logging.NullHandler())

_UNMAPPED = re.compile(r"\(cid:\d+\)|[\x00-\x08\ufffd\ue000-\uf8ff]")
_SHAPED = re.compile(r"[\ufb00-\ufdff\ufe70-\ufefc]+")
_HYPHENATED = re.compile(r"\b([^\W\d]+)-\n(?=([^\W\d]+))")
_STAMP_LENGTH = 100  # a scanner's stamp or a caption is no text layer


@dataclass(frozen=True)
class _Line:
    text: str
    top: float
    width: float
    height: float
    right_to_left: int  # pairs of right-to-left letters
    reversed: int  # those of them that are stored from the left


def pdf_to_text(data: bytes, path: Path) -> tuple[str, list[int]]:
    """The text, and the numbers of the pages that are only pictures."""
    pages, pictures = [], []
    try:
        for number, page in enumerate(extract_pages(BytesIO(data), laparams=LAParams(all_texts=True)), 1):
            lines = [_measure(line) for line in _find(page, LTTextLine) if line.get_text().strip()]
            if _is_picture(page, lines):
                pictures.append(number)
            elif lines:
                pages.append(lines)
    except PDFPasswordIncorrect:
        raise AttribError(f"{path}: the PDF needs a password. Save a copy without one.") from None
    if not pages or len(pictures) > len(pages):
        raise AttribError(f"{path}: a scanned PDF, with no text layer. Run OCR on it and check the result.")
    _refuse_gibberish([line for page in pages for line in page], path)
    text = _lay_out(_without_furniture(pages))
    text = _SHAPED.sub(lambda shaped: unicodedata.normalize("NFKC", shaped[0]), _UNMAPPED.sub("", text))
    return _soften_hyphens(text), pictures


def _find[T](items: Iterable[LTItem], kind: type[T]) -> Iterator[T]:
    for item in items:
        if isinstance(item, kind):
            yield item
        elif isinstance(item, LTContainer):
            yield from _find(item, kind)


def _measure(line: LTTextLine) -> _Line:
    places = [
        char.x0 for char in _find(line, LTChar) if unicodedata.bidirectional(char.get_text()[:1] or " ") in ("R", "AL")
    ]
    steps = [after > before for before, after in pairwise(places)]
    return _Line(line.get_text().strip(), line.y1, line.width, line.height, len(steps), sum(steps))


def _is_picture(page: LTPage, lines: list[_Line]) -> bool:
    covered = sum(image.width * image.height for image in _find(page, LTImage))
    return covered > page.width * page.height / 4 and sum(len(line.text) for line in lines) < _STAMP_LENGTH


def _without_furniture(pages: list[list[_Line]]) -> list[_Line]:
    """Drop page numbers, and top or bottom lines that recur from page to page."""

    def shape(line: _Line) -> str:
        return "".join(filter(str.isalpha, line.text))

    def edges(page: list[_Line]) -> set[_Line]:
        tops = [line.top for line in page]
        return {line for line in page if min(max(tops) - line.top, line.top - min(tops)) < line.height / 2}

    seen = Counter(form for page in pages for form in {shape(line) for line in edges(page)})
    lines = []
    for page in pages:
        furniture = {line for line in edges(page) if not shape(line) or seen[shape(line)] >= max(3, len(pages) / 3)}
        lines += [line for line in page if line not in furniture]
    return lines


def _lay_out(lines: list[_Line]) -> str:
    """One line of text for each, and a blank one where a paragraph ends."""
    drops = [line.top - below.top for line, below in pairwise(lines) if line.top - below.top > line.height / 2]
    # Not the median: in dialogue the gap between paragraphs is the commonest.
    pitch = sorted(drops)[len(drops) // 5] if drops else 0
    usual_width = median_low([line.width for line in lines] or [0])
    pieces: list[str] = []
    for line, below in pairwise(lines):
        drop = line.top - below.top
        ends_column = drop < 0 and ends_sentence(line.text) and line.width < 0.9 * usual_width
        pieces += line.text, "\n\n" if drop > 1.25 * pitch or ends_column else "\n"
    return "".join(pieces) + (lines[-1].text if lines else "")


def _refuse_gibberish(lines: list[_Line], path: Path) -> None:
    text = " ".join(line.text for line in lines)
    advice = "Use the document that it was made from."
    # A quoted word or two does no harm.
    if sum(line.reversed for line in lines) > len(text) / 50:
        raise AttribError(f"{path}: the PDF's right-to-left text is stored in visual order, backwards. {advice}")
    if sum(line.right_to_left for line in lines) > 15 * len(text.split()):
        raise AttribError(f"{path}: the PDF does not store the spaces between its words. {advice}")
    if len(_UNMAPPED.findall(text)) > len(text) / 200:
        raise AttribError(f"{path}: the PDF's fonts do not say which letters they show. {advice}")


def _soften_hyphens(text: str) -> str:
    """Mark the hyphens that only break a word at a line's end, going by how the text spells words elsewhere."""
    words = set(re.findall(r"\w+(?:-\w+)*", re.sub(r"\w+-\n\w+", " ", text).casefold()))

    def soften(broken: re.Match[str]) -> str:
        first, second = broken[1].casefold(), broken[2].casefold()
        compound = f"{first}-{second}" in words or (first + second not in words and {first, second} <= words)
        return broken[0] if compound or broken[2][0].isupper() else f"{broken[1]}{SOFT_HYPHEN}\n"

    return _HYPHENATED.sub(soften, text)

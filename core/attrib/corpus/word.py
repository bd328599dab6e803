"""The text of a Word document."""

from typing import IO

import docx

_SIGNS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Word stores each text box twice, and keeps moved or deleted text in its old place while changes are tracked.
_SHOWN = """not(
    ancestor::w:del or ancestor::w:moveFrom or ancestor::*[local-name()='Fallback']
    or w:rPr/w:vanish[not(@w:val='0' or @w:val='false')]
)"""


def docx_to_text(file: IO[bytes]) -> str:
    """The body with its tables and text boxes, as it reads with tracked changes accepted."""
    body = docx.Document(file).element.body
    # python-docx's own `Paragraph.text` loses tracked insertions and content controls.
    paragraphs: dict[object, list[str]] = {paragraph: [] for paragraph in body.xpath(".//w:p")}
    for run in body.xpath(f".//w:p//w:r[{_SHOWN}]"):
        pieces = paragraphs[next(run.iterancestors("{*}p"))]
        for part in run.iterchildren("{*}*"):
            tag = part.tag.rpartition("}")[2]
            pieces.append(part.text or "" if tag == "t" else _SIGNS.get(tag, ""))
    texts = ["".join(pieces) for pieces in paragraphs.values()]
    # A writer who parts paragraphs with empty ones uses Enter as a line break.
    spaced_by_hand = "\n\n" in "\n".join(texts).strip()
    return ("\n" if spaced_by_hand else "\n\n").join(texts)

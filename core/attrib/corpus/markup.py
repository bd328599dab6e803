"""The running text of HTML, Markdown and TEI."""

import re
from collections.abc import Mapping

from lxml import etree

_SPACES = re.compile(r"[ \t\r\n\f]+")
_FRONT_MATTER = re.compile(r"\A(?:---[ \t]*\n[\w-]+:.*?\n(?:---|\.\.\.)|\+\+\+[ \t]*\n.*?\n\+\+\+)[ \t]*\n", re.DOTALL)
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)


def _names(names: str) -> frozenset[str]:
    return frozenset(names.split())


class _Flow:
    """A parser target that lays text out: a blank line round paragraphs, a line break round lines."""

    paragraphs: frozenset[str]
    lines: frozenset[str]
    cells: frozenset[str]

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.open: list[str] = []
        self.skipping = 0
        self.breaks = 0
        self.space = ""

    def skips(self, tag: str, attributes: Mapping[str, str]) -> bool:
        raise NotImplementedError

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        tag = tag.rpartition("}")[2]
        if self.skipping or self.skips(tag, attributes):
            self.skipping += 1
        else:
            self.open.append(tag)
            self._edge(tag)

    def end(self, tag: str) -> None:
        if self.skipping:
            self.skipping -= 1
        elif self.open:
            self._edge(self.open.pop())

    def data(self, text: str) -> None:
        if self.skipping:
            return
        text = _SPACES.sub(" ", text)
        if text.startswith(" "):
            self.space = " "
        if words := text.strip(" "):
            self.write(words)
            self.space = " " if text.endswith(" ") else ""

    def write(self, text: str) -> None:
        self.pieces += "\n" * self.breaks or self.space, text
        self.breaks, self.space = 0, ""

    def close(self) -> str:
        return "".join(self.pieces).strip()

    def _edge(self, tag: str) -> None:
        self.breaks = max(self.breaks, 2 if tag in self.paragraphs else int(tag in self.lines))
        if tag in self.cells:
            self.space = " "


class _Html(_Flow):
    paragraphs = _names("p h1 h2 h3 h4 h5 h6 blockquote pre table ul ol dl hr article section header footer aside")
    lines = _names("div li tr dt dd address caption figcaption center summary")
    cells = _names("td th")
    unread = _names("title script style template noscript nav svg iframe select button xml")

    def skips(self, tag: str, attributes: Mapping[str, str]) -> bool:
        return tag in self.unread or "hidden" in attributes or bool(_HIDDEN.search(attributes.get("style", "")))

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        super().start(tag, attributes)
        if tag == "br" and not self.skipping:
            self.breaks = min(self.breaks + 1, 2)

    def data(self, text: str) -> None:
        if "pre" in self.open and not self.skipping:
            self.write(text.lstrip("\n") if self.breaks else text)
        else:
            super().data(text)


class _Tei(_Flow):
    paragraphs = _names("body div p ab head lg sp list table opener closer epigraph trailer")
    lines = _names("l item row speaker salute signed dateline")
    cells = _names("cell")
    unread = _names("teiHeader front back note fw del figure gap rdg")
    editorial = _names("corr reg expan")
    has_body = False
    inside_word = False

    def skips(self, tag: str, attributes: Mapping[str, str]) -> bool:
        if not self.open and not tag.lower().startswith("tei"):
            raise ValueError(f"its root is <{tag}>, not <TEI>")
        return tag in self.unread or (tag in self.editorial and self.open[-1] == "choice")

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        super().start(tag, attributes)
        if self.skipping:
            return
        self.has_body |= self.open[-1] == "body"
        if self.open[-1] in ("lb", "pb") and attributes.get("break") == "no":
            self.inside_word, self.space = True, ""
        elif self.open[-1] == "lb":
            self.space = " "

    def data(self, text: str) -> None:
        if self.inside_word and not self.skipping:
            text = text.lstrip()
            self.inside_word = not text
        if "body" in self.open and self.open[-1] != "choice":
            super().data(text)


def html_to_text(markup: str) -> str:
    """What a browser would show, without menus and controls, and with a blank line between paragraphs."""
    parser = etree.HTMLParser(target=_Html(), encoding="utf-8", huge_tree=True)
    return etree.fromstring(markup.encode(errors="replace") or b" ", parser)


def markdown_to_text(markup: str) -> str:
    """The text without its marks and front matter. Line breaks stay, since they may be verse."""
    from markdown_it import MarkdownIt

    # In prose an indent opens a paragraph far more often than a block of code.
    renderer = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"]).disable("code")
    return html_to_text(renderer.render(_FRONT_MATTER.sub("", re.sub("\r\n?", "\n", markup))))


def tei_to_text(markup: str) -> str:
    """The body as its author wrote it: no notes, page furniture or editor's corrections."""
    flow = _Tei()
    text = etree.fromstring(markup.lstrip().encode(), etree.XMLParser(target=flow, encoding="utf-8", huge_tree=True))
    if not flow.has_body:
        raise ValueError("it has no <body>")
    return text

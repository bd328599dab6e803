"""The running text of HTML, Markdown and TEI."""

import re

from lxml import etree, html

_BREAKS = dict.fromkeys(["p", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "table", "ul", "ol", "pre"], "\n\n")


def html_to_text(markup: str) -> str:
    """What a browser would show, with a blank line between paragraphs."""
    root = etree.fromstring(markup.encode(), html.HTMLParser(encoding="utf-8"))
    if root is None:
        return ""
    etree.strip_elements(root, "head", "script", "style", etree.Comment, with_tail=False)
    for element in root.iter():
        gap = _BREAKS.get(element.tag, "\n" if element.tag in ("br", "div", "li", "tr") else "")
        element.text = re.sub(r"[ \t\r\n]+", " ", element.text or "")
        element.tail = gap + re.sub(r"[ \t\r\n]+", " ", element.tail or "")
    return re.sub(r" *\n *", "\n", "".join(root.itertext())).strip()

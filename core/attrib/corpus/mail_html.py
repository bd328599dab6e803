"""HTML mail as the plain text that a client would have sent beside it."""

from lxml import etree, html

from attrib.corpus.markup import html_to_text

# Classes and ids that mail clients give.
_QUOTES = {"gmail_quote", "yahoo_quoted", "protonmail_quote", "moz-forward-container"}
_ADDITIONS = {
    "gmail_signature",
    "moz-signature",
    "Signature",
    "protonmail_signature_block",
    "ms-outlook-mobile-signature",
}
_EARLIER_MESSAGE = {"divRplyFwdMsg", "OLK_SRC_BODY_SECTION", "OutlookMessageHeader"}


def mail_html_to_text(markup: str) -> str:
    """Quoted blocks become a bare `>`, so that the line that introduces them is found as in plain text."""
    root = etree.fromstring(markup.encode(errors="replace"), html.HTMLParser(encoding="utf-8", huge_tree=True))
    if root is None:
        return ""
    waiting = [root]
    while waiting:
        element = waiting.pop()
        names = {*element.get("class", "").split(), element.get("id")}
        # Gmail keeps replies between quotes inside its container, next to the blockquotes.
        holds_replies = "gmail_quote" in names and element.find("blockquote") is not None
        if element.tag == "blockquote" or (names & _QUOTES and not holds_replies):
            _replace(element, ">")
        elif names & _EARLIER_MESSAGE:
            _replace(element, "-----Original Message-----")
        elif names & _ADDITIONS:
            _replace(element, "")
        else:
            waiting.extend(element.iterchildren(etree.Element))
    return html_to_text(html.tostring(root, encoding="unicode"))


def _replace(element: html.HtmlElement, text: str) -> None:
    element.clear(keep_tail=True)
    element.tag = "p"
    etree.SubElement(element, "br").tail = text

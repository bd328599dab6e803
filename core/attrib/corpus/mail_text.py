"""From the body of a message to its sender's own words."""

import re
from collections.abc import Iterable

from attrib.corpus.mail_phrases import LONGEST_LINE, SENTENCE_END, Phrases, is_rule, paragraphs
from attrib.corpus.mail_quotes import split_header, strip_quotes
from attrib.corpus.mail_signatures import Sender, strip_signature

# What clients write in the place of an attachment or a picture.
_PLACEHOLDER = re.compile(
    r"<< ?(?:File|OLE Object|Message): [^<>\n]{1,200}>>|<<[^<>\n]{1,200}\.\w{2,4} ?>>|<Embedded [^<>\n]{1,60}>"
    r"|\(See attached\s{1,2}file:\s[^()]{1,200}\)|\[(?:IMAGE|(?:image|cid):[^\[\]\n]{1,200})\]"
    r"|^ - [^\n]{1,120}\.(?:docx?|DOC|xlsx?|XLS|pptx?|PPT|pdf|PDF|jpe?g|JPG|gif|GIF|png|bmp|tif|zip|txt|rtf|html?|vcf"
    r"|wpd|mpe?g|mp3|wav|avi|exe|dat|pps)[ \t]{0,9}$",
    re.M,
)
_ENCODED = re.compile(r"begin [0-7]{3} \S|-----BEGIN PGP (?:SIGNATURE|MESSAGE|PUBLIC KEY BLOCK)-----")
_ENCODED_END = re.compile(r"end\s*$|-----END PGP ")
_PICTURE = re.compile(r"<https?://[^<>\s]{1,300}\.(?:gif|jpe?g|png)>", re.I)
_SIGNED = re.compile(r"-----BEGIN PGP SIGNED MESSAGE-----\n(?:Hash: .*\n)*")


def own_words(body: str, names: Iterable[str], phrases: Phrases, pasted: bool = False) -> str:
    """Remove all that the sender did not write for this message, and the sender's name.

    Args:
        names: The sender's names and addresses.
        pasted: Whether the text may begin with the message's own header.
    """
    text = body.replace("\r\n", "\n").replace("\r", "\n")
    lines = _PLACEHOLDER.sub("", _SIGNED.sub("", text)).split("\n")
    if pasted:
        more, lines = split_header(lines, phrases)
        names = [*names, *more]
    lines = _strip_notices(_strip_web_page(_strip_encoded(strip_quotes(lines, phrases))), phrases)
    own = "\n".join(strip_signature(lines, Sender(names, phrases), phrases))
    return body if own == text else own.strip()


def _strip_encoded(lines: list[str]) -> list[str]:
    kept = []
    inside = False
    for line in lines:
        if inside:
            inside = not _ENCODED_END.match(line)
        elif not (inside := bool(_ENCODED.match(line))):
            kept.append(line)
    return kept


def _strip_web_page(lines: list[str]) -> list[str]:
    """Outlook writes the pictures and links of a pasted page as `<http://...>`. The page lies between them."""
    pictures = [index for index, line in enumerate(lines) for _ in _PICTURE.finditer(line)]
    if len(pictures) < 3:
        return lines
    start = pictures[0]
    # Lines above the first picture may be the sender's, with a link of their own, unless they hold several.
    start = next((index for index in range(start) if lines[index].count("<http") > 1), start)
    end = max(index for index, line in enumerate(lines) if "<http" in line.lower())
    return lines[:start] + lines[end + 1 :]


def _strip_notices(lines: list[str], phrases: Phrases) -> list[str]:
    """Remove disclaimers and the footers of devices and services, with the rules drawn round them."""
    dropped: set[int] = set()
    for paragraph in paragraphs(lines):
        folded = [phrases.fold(lines[index]) for index in paragraph]
        for index, line in zip(paragraph, folded, strict=True):
            if line.startswith(phrases["footers"]) and not _goes_on(line):
                dropped.add(index)
        if (start := _disclaimer_start(folded, phrases)) is not None:
            dropped.update(paragraph[start:])
    for order in (range(len(lines)), reversed(range(len(lines)))):
        beside = False
        for index in order:
            if beside and is_rule(lines[index]) and lines[index].strip() != "--":
                dropped.add(index)
            elif lines[index].strip():
                beside = index in dropped
    return [line for index, line in enumerate(lines) if index not in dropped]


def _goes_on(line: str) -> bool:
    """For "Sent from my phone, so I will call you later tonight about it", which the sender wrote."""
    return len(line) > LONGEST_LINE or ("," in line and len(line.split()) > 9)


def _disclaimer_start(folded: list[str], phrases: Phrases) -> int | None:
    """The line of a paragraph where a disclaimer begins. One stock phrase is not enough: people use them too."""
    text = " ".join(folded)
    places = {place for phrase in phrases["disclaimers"] if (place := text.find(phrase)) >= 0}
    if len(places) < 2 or len(text) < 80:
        return None
    start, offset = 0, min(places)
    while offset > len(folded[start]):
        offset -= len(folded[start]) + 1
        start += 1
    while start and len(folded[start - 1]) > 50 and not SENTENCE_END.search(folded[start - 1]):
        start -= 1
    return start

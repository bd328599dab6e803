"""Finds signatures and closing names, which would give the author away without any evidence of style."""

import re
from collections.abc import Iterable

from attrib.corpus.mail_phrases import LONGEST_LINE, SENTENCE_END, Phrases, is_prose, is_rule

_WORD = re.compile(r"[^\W\d_]+")
_CONTACT = re.compile(r"\w@\w|www\.|https?://|\d[\d ().-]{4}\d")
_EXTENSION = re.compile(r"\s+(?:x|ext\.? ?)?[+(]?\d[\d ().-]{3,20}$")
_LONGEST_SIGNATURE = 12  # in lines


class Sender:
    """The ways in which a sender may sign, from the names and addresses in the message's header."""

    def __init__(self, names: Iterable[str], phrases: Phrases) -> None:
        self._phrases = phrases
        self._words: set[str] = set()
        self._initials: set[str] = set()
        for name in names:
            display, _, address = name[:LONGEST_LINE].partition("<")
            display = display.strip(" \t\"'") or address
            family, _, given = re.split(r"[@/(\[]", phrases.fold(display))[0].partition(",")
            given_words, family_words = _WORD.findall(given), _WORD.findall(family)
            if not (words := given_words + family_words):
                continue
            self._words.update(words)
            surnames = [*family_words[:1], words[-1]] if given_words else words[-1:]
            firsts = [words[0], *self._nicknames(words[0])]
            self._words.update(firsts)
            if len(words) > 1:
                self._initials.update(first[0] + surname[0] for first in firsts for surname in surnames)
                self._initials.add("".join(word[0] for word in words))
                self._initials.add(words[0][0])

    def __bool__(self) -> bool:
        return bool(self._words)

    def _nicknames(self, name: str) -> list[str]:
        return [other for group in self._phrases["nicknames"] if name in group.split() for other in group.split()]

    def signs(self, text: str) -> bool:
        """Whether a text is the sender's name or initials and nothing else, but for a telephone number."""
        if len(text) > 80:
            return False
        folded = _EXTENSION.sub("", self._phrases.fold(text)).strip("-–—~/ ")
        words = _WORD.findall(folded)
        if not words or not re.fullmatch(r"(?:[^\W\d_]|[ .,'’-])+", folded) or folded.endswith(","):
            return False
        if "".join(words) in self._initials:
            return True
        capital = not text.strip("-–—~/ \t").islower()
        known = [
            word in self._words or (capital and len(word) > 2 and any(name.startswith(word) for name in self._words))
            for word in words
            if len(word) > 1
        ]
        return bool(known) and all(known)


def strip_signature(lines: list[str], sender: Sender, phrases: Phrases) -> list[str]:
    lines = _before_delimiter(lines)
    filled = [index for index, line in enumerate(lines) if line.strip()]
    texts = [lines[index] for index in filled]
    set_off = [index > 0 and (not lines[index - 1].strip() or is_rule(lines[index - 1])) for index in filled]
    dropped: set[int] = set()
    end = 0
    for place, index in enumerate(filled):
        if place < end:
            continue
        own = _before_name(texts, place, set_off[place], sender, phrases)
        if own is None:
            continue
        end = _signature_end(texts, place + 1, phrases)
        if not any(map(_CONTACT.search, texts[place + 1 : end])):
            # A short afterthought in a paragraph of its own is no job title.
            end = next((at for at in range(place + 1, end) if set_off[at] and texts[at].split()[-1].islower()), end)
        if own and end < len(texts) and not _is_postscript(texts[end], phrases):
            end = 0  # a name that ends a line in the middle of the text
            continue
        start = place + bool(own)
        lines[index] = own
        if not own:
            while start and is_rule(texts[start - 1]):
                start -= 1
            start -= start > 1 and _is_formula(texts[start - 1], "closings", phrases)
        if start < end:
            dropped.update(range(filled[start], filled[end] if end < len(filled) else len(lines)))
    return [line for index, line in enumerate(lines) if index not in dropped]


def _before_delimiter(lines: list[str]) -> list[str]:
    """RFC 3676 opens a signature with "-- ". Some clients trim the space, but writers type bare dashes too."""
    for index, line in enumerate(lines):
        if line.rstrip() == "--" and len(line) > 2:
            return lines[:index]
        if line.strip() == "--" and len(lines) - index <= _LONGEST_SIGNATURE:
            rest = [line for line in lines[index + 1 :] if line.strip()]
            if not rest or not is_prose(rest[0]):
                return lines[:index]
    return list(lines)


def _before_name(texts: list[str], place: int, after_blank: bool, sender: Sender, phrases: Phrases) -> str | None:
    """If a signature begins on this line, the sender's words before it."""
    line = texts[place].rstrip()
    above = texts[place - 1][-LONGEST_LINE:].rstrip() if place else ""
    rest = len(texts) - place - 1
    closed = _is_formula(above, "closings", phrases)
    thanked = _is_formula(above, "thanks", phrases)
    ended = bool(SENTENCE_END.search(above))
    # A title may share the line: "Ann Lee | Sales".
    name, *title = re.split(r"[|,]| [-–] ", line[:LONGEST_LINE], maxsplit=1)
    if sender.signs(line) or (title and len(name.split()) > 1 and sender.signs(name) and not is_prose(title[0])):
        if not place:  # a greeting to a namesake, unless nothing but a signature follows
            return "" if _signature_end(texts, 1, phrases) == len(texts) else None
        # Not an item of a list, nor the last word of a wrapped sentence.
        listed = _is_name(above, phrases, caseless=False) and len(above.split()) == len(line.split()) > 1
        wrapped = len(above) > 60 and not ended and line.endswith(".")
        if not above.endswith(":") and (closed or thanked or ended or after_blank or (not rest and not listed)):
            return None if wrapped and not after_blank else ""
    if place > 1 and _is_name(line, phrases, caseless=closed) and (closed or (thanked and not ended)):
        end = _signature_end(texts, place + 1, phrases)
        if end == len(texts) or _is_postscript(texts[end], phrases):
            return ""
    if not sender and after_blank and ended and len(line.split()) <= 3 and _is_name(line, phrases, caseless=False):
        # With no header to go by: a last line that looks like a name, or one above contact details.
        tail = texts[place + 1 : place + 1 + _LONGEST_SIGNATURE]
        if _signature_end(texts, place + 1, phrases) == len(texts) and (not rest or any(map(_CONTACT.search, tail))):
            return ""
    return _before_inline_name(line, sender, phrases) if rest <= _LONGEST_SIGNATURE else None


def _before_inline_name(line: str, sender: Sender, phrases: Phrases) -> str | None:
    """For "Call me. AL", "thanks al" and "Love, Mum"."""
    for gap in re.compile(r"\s+|(?<=[.!?,])(?=[A-Z]{2,3}$)").finditer(line, max(0, len(line) - 60)):
        own, name = line[: gap.start()].rstrip(), line[gap.end() :]
        clause = re.split(r"[.!?؟]\s|\s\s", own[-LONGEST_LINE:])[-1]
        closed = _is_formula(clause, "closings", phrases)
        if closed and own.endswith((",", "،")) and _is_name(name, phrases, caseless=False):
            return own
        if own and sender.signs(name):
            ended = SENTENCE_END.search(own[-10:]) and not re.search(r"\b[A-Z][a-z]{0,2}\.$", own[-10:])
            spaced = len(gap[0]) > 1 and not name.endswith(".")
            if ended or spaced or closed or _is_formula(clause, "thanks", phrases) or name.startswith("-"):
                return own
    return None


def _signature_end(texts: list[str], start: int, phrases: Phrases) -> int:
    """Where the titles, addresses and numbers below a name stop."""
    end = start
    while end < min(len(texts), start + _LONGEST_SIGNATURE):
        line = texts[end]
        if len(line) > LONGEST_LINE or is_prose(line) or _is_postscript(line, phrases) or line.rstrip().endswith(":"):
            break
        end += 1
    return end


def _is_formula(text: str, kind: str, phrases: Phrases) -> bool:
    return len(text) < 60 and phrases.fold(text).strip(" ,.!،-") in phrases[kind]


def _is_postscript(line: str, phrases: Phrases) -> bool:
    folded = phrases.fold(line[:40]).lstrip("(")
    return any(folded.startswith(mark) and not folded[len(mark) :][:1].isalpha() for mark in phrases["postscripts"])


def _is_name(text: str, phrases: Phrases, caseless: bool) -> bool:
    """Whether a text looks like anyone's name. Without capitals to go by, any few words do."""
    if (
        len(text) > 60
        or _is_postscript(text, phrases)
        or any(_is_formula(text, k, phrases) for k in ("thanks", "closings"))
    ):
        return False
    words = text.lstrip(" \t-–—~").split()
    return (
        0 < len(words) <= 4
        and text.rstrip()[-1].isalpha()
        and all(re.fullmatch(r"(?:[^\W\d_]|[.'’\u200c-])+", word) for word in words)
        and (all(word[0].isupper() for word in words) or (caseless and (len(words) == 1 or not is_prose(text))))
    )

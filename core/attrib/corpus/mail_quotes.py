"""Finds quoted and forwarded text in a message.

Lines marked with `>` go one by one, so replies between them stay. Outlook and Lotus Notes mark only where the earlier
message begins: everything from there on goes.
"""

import re

from attrib.corpus.mail_phrases import ADDRESS, CLOCK, LONGEST_LINE, SENTENCE_END, Phrases, is_prose, is_rule

_FIELDS = ("from", "to", "cc", "bcc", "date", "sent", "subject")
_OTHER_FIELD = re.compile(
    r"x-[\w-]+|content-[\w-]+|message-id|mime-version|reply-to|in-reply-to|references|received|return-path"
    r"|delivered-to|importance|attachments|sent by"
)
_SEPARATOR = re.compile(
    r"[-_]{2} ?(?:original (?:message|appointment)|forwarded message|(?:reply|forward) (?:separator|header)) ?[-_]{2}"
    r"|-{4} ?(?:forwarded by |forwarded message from |inline attachment follows)",
    re.I,
)
_BANNER = re.compile(r"\s*-{3,}[^-]+-{3,}\s*")
_DATE = r"\d{1,4}[/.-]\d\d?[/.-]\d{2,4}"
_STAMP = re.compile(rf"{_DATE},? +\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?(?: [A-Z]{{2,4}}\d?)?\s*$")
_GROUPWISE = re.compile(rf"\s*>>> .*{_DATE} .*>>>\s*")
_NOTES_ROUTE = re.compile(r"\s*(?:Sent by:|Please respond to)")
_COMPARISON = re.compile(r"\s*>(?:=| ?[$€£]?\d)")
_WRAP_WIDTH = 68
_LONGEST_HEADER = 400  # in lines: lists of recipients wrap


def split_header(lines: list[str], phrases: Phrases) -> tuple[list[str], list[str]]:
    """For a message that was pasted whole: what its own header says of the sender, and its body."""
    start = next((index for index, line in enumerate(lines) if line.strip()), 0)
    end = next((index for index in range(start, len(lines)) if not lines[index].strip()), len(lines))
    fields = [_field(line, phrases) for line in lines[start:end]]
    if not fields or not fields[0] or "from" not in fields or len(set(fields) - {None}) < 2:
        return [], lines
    if "subject" not in fields and not any(map(ADDRESS.search, lines[start:end])):
        return [], lines
    if end == len(lines):  # no blank line sets the body off
        end = start + 1 + max(index for index, field in enumerate(fields) if field)
    senders = [line for line, field in zip(lines[start:], fields, strict=False) if field in ("from", "x-from")]
    return [line.partition(":")[2] for line in senders], lines[end:]


def strip_quotes(lines: list[str], phrases: Phrases) -> list[str]:
    fields = [_field(line, phrases) for line in lines]
    quoted = _quoted(lines)
    following = _following(lines)
    kept: list[str] = []
    for index, line in enumerate(lines):
        if _GROUPWISE.fullmatch(line[:LONGEST_LINE]):
            break
        if quoted[index] or (not line.strip() and index and quoted[index - 1] and not (kept and kept[-1].strip())):
            continue
        after = following[index]
        opens_quote = after is not None and quoted[after]
        if (before := _before_separator(lines, index, phrases)) is not None:
            kept.append(before)
            if not opens_quote:
                break
        elif fields[index] and _opens_header(lines, fields, index):
            _drop_notes_heading(kept, named=fields[index] == "from")
            break
        elif length := _attribution(lines, index, opens_quote, phrases):
            del kept[max(0, len(kept) - length + 1) :]
            if not opens_quote:
                break
        else:
            kept.append(line)
    else:
        return kept
    while kept and (not kept[-1].strip() or is_rule(kept[-1])):
        kept.pop()
    return kept


def _following(lines: list[str]) -> list[int | None]:
    """For each line, the next that is not blank."""
    following: list[int | None] = [None] * len(lines)
    for index in range(len(lines) - 1, 0, -1):
        following[index - 1] = index if lines[index].strip() else following[index]
    return following


def _quoted(lines: list[str]) -> list[bool]:
    marked = [line.lstrip(" \t\xa0\u200e\u200f\u202b").startswith(">") for line in lines]
    quoted = list(marked)
    for index, line in enumerate(lines):
        above, below = index > 0 and marked[index - 1], index + 1 < len(lines) and marked[index + 1]
        if marked[index] and not above and not below and _COMPARISON.match(line):
            # "> 5 tons" is a quantity, unless a colon introduces it or the message quotes elsewhere.
            quoted[index] = any(line.rstrip().endswith(":") for line in lines[max(0, index - 2) : index])
        elif not marked[index] and above and below and (words := line.split()):
            # A client that wraps a quoted line again leaves its last words without the mark.
            full = len(lines[index - 1]) + len(words[0]) >= _WRAP_WIDTH and len(lines[index - 1]) <= 80
            quoted[index] = full and len(words) <= 4 and not SENTENCE_END.search(lines[index - 1])
    if not any(quoted):
        return quoted
    return [found or mark for found, mark in zip(quoted, marked, strict=True)]


def _field(line: str, phrases: Phrases) -> str | None:
    """The header field that a line begins, if any."""
    name, colon, _ = line[:60].partition(":")
    if not colon:
        return None
    name = phrases.fold(name).strip("* ")
    if name in _FIELDS or _OTHER_FIELD.fullmatch(name):
        return name
    return next((field for field in _FIELDS if name in phrases[f"header-{field}"]), None)


def _before_separator(lines: list[str], index: int, phrases: Phrases) -> str | None:
    """If a line announces an earlier message, the sender's words before that."""
    line = lines[index]
    if found := _SEPARATOR.search(line):
        return line[: found.start()].rstrip("-_ \t")
    if len(line) > LONGEST_LINE:
        return None
    folded = phrases.fold(line)
    if folded.endswith(("--", ":")) and folded.strip("-: ") in phrases["separators"]:
        return ""
    # The same in a language whose words are not known: a banner above a field that holds an address.
    below = lines[index + 1][:LONGEST_LINE] if index + 1 < len(lines) else ""
    return "" if _BANNER.fullmatch(line) and re.match(r"\w+ ?: .*[<\[]\S+@", below) else None


def _opens_header(lines: list[str], fields: list[str | None], start: int) -> bool:
    """Whether a mail header begins here. A journey's or a memo's "From:" and "To:" lack a client's traces."""
    if fields[start] not in ("from", "to", "date", "sent", "subject", "message-id", "received", "return-path"):
        return False
    seen: set[str] = set()
    addressed = False
    stamped = any(_STAMP.search(line[-60:]) for line in lines[max(0, start - 4) : start + 1])
    gap = 0
    for index in range(start, min(len(lines), start + _LONGEST_HEADER)):
        line = lines[index]
        if field := fields[index]:
            if field in seen and field in _FIELDS:
                break
            seen.add(field)
            addressed |= field in ("from", "to", "cc") and bool(ADDRESS.search(line))
            stamped |= field == "sent" and bool(CLOCK.search(line))
            gap = 0
        elif (gap := gap + (not line.strip() or not re.search("[@,;/]", line))) > 4:
            break
    if not seen & {"from", "to"}:
        return False
    if "subject" in seen:
        timed = "date" in seen and {"from", "to"} <= seen and any(map(CLOCK.search, lines[start : start + 4]))
        return addressed or stamped or timed or bool(seen & {"cc", "sent"})
    return len(seen) > 1 and (
        (stamped and bool(seen & {"cc", "sent"})) or (addressed and (stamped or {"from", "to"} < seen))
    )


def _drop_notes_heading(kept: list[str], named: bool) -> None:
    """Lotus Notes puts the earlier writer's name, the time and at times a letterhead above the fields."""
    end = len(kept)
    while end and not kept[end - 1].strip() and len(kept) - end < 3:
        end -= 1
    start = end
    while start and kept[start - 1].strip() and end - start < 8:
        start -= 1
    stamps = [index for index in range(start, end) if _is_heading(kept[index : index + 2])]
    if named and not stamps:
        # A letterhead touches the "From:" line or is indented like it, and has blank lines above.
        touches = end == len(kept) or all(line.startswith("\t") for line in kept[start:])
        set_off = start > 1 and not "".join(kept[start - 2 : start]).strip()
        if touches and set_off and end - start == 1 and not is_prose(kept[start]):
            del kept[start:]
    elif stamps:
        first = stamps[0]
        alone = not _STAMP.sub("", kept[first][-LONGEST_LINE:]).strip()
        set_off = start == 0 or not kept[start - 1].strip()
        if set_off and all(not is_prose(line) or _NOTES_ROUTE.match(line) for line in kept[start:first]):
            first = start
        elif alone and first > start and not is_prose(kept[first - 1]):
            first -= 1
        del kept[first:]


def _is_heading(lines: list[str]) -> bool:
    """Whether the first line holds the date of a Notes heading. The time may wrap to the second."""
    line = lines[0][:LONGEST_LINE].rstrip()
    stamp = _STAMP.search(line) or _STAMP.search(" ".join([line, *(rest[:30].strip() for rest in lines[1:])]))
    if not stamp or stamp.start() >= len(line):
        return False
    name = line[: stamp.start()].removesuffix(" on ")
    return bool(ADDRESS.search(line)) or not (is_prose(name) or re.search(r" [a-z]+$", name.rstrip()))


def _attribution(lines: list[str], index: int, opens_quote: bool, phrases: Phrases) -> int:
    """The number of lines, ending with this one, that say who wrote what follows."""
    if len(lines[index]) > LONGEST_LINE or ":" not in lines[index][-8:]:
        return 0
    last = phrases.fold(lines[index])
    if not last.endswith(":"):
        return 0
    length = 1
    # A long attribution wraps: its beginning is the line above with the date.
    if not re.search(r"\d{4}|\d:\d\d|\d/\d", last) and index:
        above = lines[index - 1][:LONGEST_LINE]
        wraps = len(above) + len(last) > _WRAP_WIDTH or " " not in last or above.rstrip().endswith("<")
        if wraps and re.search(r"\d{4}|\d:\d\d", above) and not SENTENCE_END.search(above) and ">" not in above[:3]:
            length = 2
    text = phrases.fold(" ".join(lines[index - length + 1 : index + 1]))
    says_wrote = f" {last.rstrip(': ')}".endswith(tuple(f" {verb}" for verb in phrases["wrote"]))
    addressed, timed = bool(ADDRESS.search(text)), bool(CLOCK.search(text) and re.search(r"\d{4}|\d/\d", text))
    if opens_quote:
        brief = len(text.split()) <= 5 or bool(re.search(r"\d", text))
        return length if (says_wrote and (addressed or brief)) or (addressed and timed) else 0
    return length if (says_wrote and (addressed or timed)) or (addressed and timed and text.endswith(">:")) else 0

"""English tokens by rules, split as Universal Dependencies splits them."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
import regex

from attrib import RuleTokenizer, Tokens
from attrib_en import spelling


def _any(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(regex.escape, words))})"


_APOSTROPHE = "['’‘ʼ`´]"
_LETTER = r"[\p{L}--ʼ]"  # Unicode counts that apostrophe as a letter
_FIRST = r"[[\p{L}\p{N}]--ʼ]"
_INNER = r"[[\p{L}\p{M}\p{N}\p{Cf}]--ʼ]"
_END = f"(?!{_FIRST})"
_CLITIC = f"{_APOSTROPHE}(?i:{_any(spelling.CLITICS)}){_END}"
_NOT = f"[nN]{_APOSTROPHE}[tT]{_END}"
_FUSED = "|".join(f"{_any(firsts)}(?={second}{_END})" for second, firsts in spelling.FUSED.items())
_ABBREVIATION = f"(?i:{_any(spelling.LEADING + spelling.TRAILING)})|{_any(spelling.TITLES)}"
_INITIAL = rf"(?<!{_FIRST}{_APOSTROPHE}?|&)[\p{{Lu}}v--I]"  # "I." is far more often the pronoun
_URL_END = r"""(?:[^\s<>()\[\]"“”—…\p{Cc}]*[\p{L}\p{N}/=\#])"""

# Whatever scans ahead and may then fail is bounded, or is tried only where its stretch begins: time stays linear.
# Repeated groups are bounded too, since each turn takes memory in the engine.
_TOKEN = rf"""
      [A-Za-z]++(?<![nN][oO]?[tT]|[nNtT][aA])(?:(?=[,;!?"”)—]|--|$)|(?<=[a-z]{{7}})(?=[.:]$))  # most words, quickly
    | [,"“”()?!—] | [;:]$ | \.(?!\.) | -(?!-)                                     # and most marks
    | (?i:(?:https?|ftp)://|www\.|mailto:)(?={_FIRST}){_URL_END}
    | (?<![\w.+%-]){_FIRST}[\w.+%-]*+@{_FIRST}[\w-]*+(?:\.{_FIRST}[\w-]*+){{0,9}}      # e-mail address
    | (?<![\w.-])(?:{_FIRST}[\w-]*+\.){{1,4}}{_any(spelling.DOMAINS)}{_END}(?:/{_URL_END})?
    | (?:\d{{3}}-){{1,2}}\d{{4}}(?!\d) | \d{{4}}-\d\d-\d\d(?!\d)                  # telephone number, date
    | \d++(?:[.,:/]\d++){{1,20}}
    | (?={_LETTER}{{1,6}}+\.)(?:(?:{_LETTER}\.){{1,7}}{_LETTER}|{_ABBREVIATION}|{_INITIAL})\.(?!\.)
    | {_LETTER}{{1,7}}(?={_NOT}) | {_NOT}
    | (?<=[\p{{L}}\p{{M}}\p{{N}}.]){_CLITIC}
    | {_CLITIC}(?!{_APOSTROPHE}|-)                                                # alone, as a lexicon has it
    | (?<!{_FIRST}){_APOSTROPHE}(?i:t(?=(?:is|was|were|will|would){_END})|(?:em|til|\d\ds){_END})
    | (?=[A-Za-z]{{4,8}}+(?<=[aAtT]))(?i:{_FUSED})
    | \p{{Lu}}{{1,3}}&\p{{Lu}}{{1,3}}{_END}
    | (?:(?=[A-Za-z]{{1,7}}+[-‐‑]{_LETTER})(?i:{_any(spelling.PREFIXES)})[-‐‑])?
      {_FIRST}{_INNER}*+(?:(?!{_CLITIC}){_APOSTROPHE}{_LETTER}{_INNER}*+){{0,9}}
    | (?<!\S)[:;]-?[()DP](?!\S)                                                   # emoticon
    | \.{{2,}} | -{{2,}}
    | [^\s\p{{Cf}}\p{{Cc}}\p{{M}}]
"""
_NEVER_LAST = frozenset(f"{word.lower()}." for word in [*spelling.LEADING, *spelling.TITLES, *spelling.NUMBERING, "v"])
_OPENERS = frozenset(spelling.OPENERS)


class EnglishTokenizer(RuleTokenizer):
    """An abbreviation keeps its full stop, so that only its context can make it the end of a sentence."""

    def __init__(self) -> None:
        self.pattern = regex.compile(_TOKEN, regex.VERBOSE | regex.V1 | regex.MULTILINE)  # too slow for start-up

    def refine(self, tokens: Tokens) -> Tokens:
        """End the sentence in "etc. The", and not in "No. 5"."""
        last_characters = np.frombuffer(tokens.text.encode("ascii", "replace"), np.uint8)[tokens.ends - 1]
        stops = np.flatnonzero(last_characters[:-1] == ord("."))
        abbreviations, marks = stops[tokens.is_word[stops]], stops[~tokens.is_word[stops] & (stops > 0)]
        candidates = marks[tokens.take(marks - 1).find(spelling.NUMBERING)] - 1
        numbering = np.array([at for at in candidates.tolist() if _numbers(tokens, at)], int)

        opens = np.diff(tokens.sentences, prepend=0) != 0
        opens[[at + 1 for at in abbreviations.tolist() if _ends_sentence(tokens, at)]] = True
        opens[numbering + 2] = False
        tokens = replace(tokens, sentences=np.cumsum(opens, dtype=np.int32))
        return tokens.join_next(numbering) if len(numbering) else tokens


def _ends_sentence(tokens: Tokens, at: int) -> bool:
    """Whether a word that opens sentences follows this abbreviation, with a capital."""
    return (
        tokens.forms[at + 1] in _OPENERS
        and tokens.forms[at] not in _NEVER_LAST
        and tokens.text[tokens.starts[at + 1]].isupper()
    )


def _numbers(tokens: Tokens, at: int) -> bool:
    """Whether a full stop and then a number follow, within the paragraph."""
    return (
        tokens.forms[at + 1] == "."
        and tokens.forms[at + 2][0].isdigit()
        and tokens.ends[at] == tokens.starts[at + 1]
        and tokens.text.count("\n", tokens.ends[at], tokens.starts[at + 2]) < 2
    )

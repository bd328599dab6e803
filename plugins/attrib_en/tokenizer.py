"""English tokens by rules, split as Universal Dependencies splits them."""

import regex

from attrib import RuleTokenizer


class EnglishTokenizer(RuleTokenizer):
    pattern = regex.compile(
        r"""
          \d+(?:[.,:/]\d+)+
        | (?<=\p{L})(?i:n['’]t|['’](?:s|m|d|re|ve|ll))\b
        | (?i:\p{L}{2,6}(?=n['’]t\b)|can(?=not\b))
        | [\p{L}\p{N}][\p{L}\p{M}\p{N}\p{Cf}]*
        | \.{2,} | -{2,}
        | [^\s\p{Cf}\p{Cc}\p{M}]
        """,
        regex.VERBOSE | regex.V1,
    )

"""German for attrib."""

from pathlib import Path

import regex

from attrib import Language, RuleTokenizer, Tokenizer, hookimpl

# Their full stop ends no sentence. Those that are also words, such as "Art.", are left out.
ABBREVIATIONS = """
    abb abs anm bd bspw bzw ca dgl dr etc evtl fr frl geb ggf hr hrn inkl jh kap mad mme nr prof sog st str usf usw vgl
""".split()  # noqa: SIM905

_KEEPS_ITS_STOP = r"""
    (?: \p{L}                          # d. h., z. B., and initials
      | (?i:\L<abbreviations>)
      | \d{1,2}                        # an ordinal: am 3. Mai
    ) \.(?!\.)
"""


class GermanTokenizer(RuleTokenizer):
    """Unicode's word rules. An abbreviation or ordinal keeps its full stop, so that the sentence goes on."""

    pattern = regex.compile(
        f"{_KEEPS_ITS_STOP} | {RuleTokenizer.pattern.pattern}", RuleTokenizer.pattern.flags, abbreviations=ABBREVIATIONS
    )

    def normalise(self, words: str) -> str:
        """Old prints write an umlaut as a small e above the vowel."""
        return super().normalise(words.replace("\N{COMBINING LATIN SMALL LETTER E}", "\N{COMBINING DIAERESIS}"))


@hookimpl
def register_languages() -> list[Language]:
    german = Language(
        "de",
        "German",
        script="Latin",
        tokenizer="rules",
        lexicons=Path(__file__).parent / "lexicons",
        encodings=("cp1252",),
        markers={"closing-marks": ["ende"], "footnotes": ["fußnote", "fußnoten"]},
    )
    return [german]


@hookimpl
def register_tokenizers() -> list[Tokenizer]:
    return [Tokenizer("rules", GermanTokenizer, language="de")]

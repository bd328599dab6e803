"""Persian tokens: hazm's letter rules for the look-up forms, and its verbs to tell the prefix می from the noun."""

import re

import numpy as np

from attrib import RuleTokenizer, Tokens
from attrib.text.rules import translator
from attrib_fa.hazm_tables import letter_rules, verb_stems
from attrib_fa.spelling import LETTERS

_FOLDED = (
    LETTERS
    | {"أ": "ا", "إ": "ا", "ٱ": "ا", "ة": "ه", "ئ": "ی"}
    | {"،": ",", "؛": ";", "؟": "?", "٪": "%", "٫": ".", "٬": ","}
)
_PREFIXES = [preverb + prefix for preverb in ("", "بر", "در", "باز", "فرو", "فرا", "وا") for prefix in ("می", "نمی")]
# Also "a dirham" and "a loan", so they are prefixes only where the verb begins as one of their own does.
_ALSO_NOUNS = {"درمی": ("آ", "یاب", "یافت", "گذر", "گذشت", "مان", "رو", "رفت"), "وامی": ("دار", "داشت", "گذا", "مان")}
_SUFFIXES = ("ها", "های", "هایی", "هایم", "هایت", "هایش", "هایمان", "هایتان", "هایشان", "ترین")
_PERSONS = ("م", "ی", "د", "یم", "ید", "ند", "ه", "ن", "ین")  # the last three are colloquial
_IMPERSONAL = ("توان", "باید", "بایست", "شاید")
_OBJECTS = re.compile("(?:[متش](?:ان|ون)?)$")


class PersianTokenizer(RuleTokenizer):
    """Keeps the original text, since hazm's default normaliser erases evidence and its tokens have no offsets."""

    def __init__(self) -> None:
        letters, self._vowel_marks = letter_rules()
        self._fold = translator({chr(variant): chr(letter) for variant, letter in letters.items()} | _FOLDED)
        past, present = verb_stems()
        inflected = {stem + person for stem in past | present for person in _PERSONS}
        self._verbs = inflected | past | set(_IMPERSONAL)

    def normalise(self, words: str) -> str:
        words = self._fold(super().normalise(words))
        for pattern, replacement in self._vowel_marks:
            words = re.sub(pattern, replacement, words)
        return words

    def refine(self, tokens: Tokens) -> Tokens:
        """Join affixes that were written with a space, so that all three spellings give one token."""
        forms = tokens.forms

        def joinable(first: int) -> bool:
            return tokens.is_word[first] and tokens.sentences[first] == tokens.sentences[first + 1]

        verbs = [at for at in tokens.find(_PREFIXES) if at + 1 < len(forms) and self._is_verb(*forms[at : at + 2])]
        hosts = [at - 1 for at in tokens.find(_SUFFIXES) if at]
        return tokens.join_next(np.array(sorted({at for at in verbs + hosts if joinable(at)}), int))

    def _is_verb(self, prefix: str, word: str) -> bool:
        """Before any other word, می is the noun "wine"."""
        known = word in self._verbs or _OBJECTS.sub("", word) in self._verbs
        return known and word.startswith(_ALSO_NOUNS.get(prefix, ""))

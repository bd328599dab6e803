"""What a language must keep to."""

import codecs
from collections import Counter
from collections.abc import Callable

import regex

from attrib.components import Tokenizer
from attrib.lexicon.checking import check
from attrib.lexicon.entries import WORD_CLASSES
from attrib.plugin.bench import Bench, letters_of
from attrib.plugin.contract import Breach, require
from attrib.registry import registry
from attrib.text.scripts import main_script

_FEW_FUNCTION_WORDS = 50


def settings(bench: Bench) -> None:
    language = bench.language
    registry().get(Tokenizer, language.tokenizer, language.code)
    if language.script:
        try:
            recognised = main_script("".join(letters_of(language.script)))
        except regex.error:
            recognised = None
        require(
            recognised == language.script,
            f"No text would be recognised as in the script '{language.script}'. Name one as in 'Latin', or give None.",
        )
    for encoding in language.encodings:
        codecs.lookup(encoding)
    for folder in filter(None, [language.lexicons, language.demo]):
        require(folder.exists(), f"{folder} is missing. Is it listed in the package's data?")
    require(language.function_words > 0, "`function_words` must be above 0.")
    require(all(len(letter) == 1 for letter in language.letters), "Each key of `letters` must be one character.")
    for kind, phrases in language.markers.items():
        require(not isinstance(phrases, str), f"The markers '{kind}' must be a list of phrases.")


def lexicons(bench: Bench) -> str:
    """A form that can never match fails. Other findings do not, since a lexicon grows bit by bit."""
    toolkit = bench.toolkit
    findings = [finding for name in toolkit.lexicons for finding in check(toolkit.matcher(name), toolkit.language)]
    for finding in findings:
        if finding.kind == "unreachable":
            raise Breach(str(finding))
    notes = []
    if findings:
        kinds = ", ".join(f"{count} {kind}" for kind, count in Counter(each.kind for each in findings).items())
        notes.append(f"Findings: {kinds}. See `attrib lexicon check --lang {toolkit.language.code}`.")
    if 0 < (listed := len(toolkit.word_class())) < min(_FEW_FUNCTION_WORDS, toolkit.language.function_words):
        notes.append(f"Function words are chosen from {WORD_CLASSES} alone, which lists only {listed}.")
    return " ".join(notes)


def saving(bench: Bench) -> None:
    bench.check_saving()


CHECKS: list[Callable[[Bench], str | None]] = [settings, lexicons, saving]

"""hazm's own tables of letters, vowel marks and verbs.

They are read from its installed files. Importing hazm brings in NLTK and scikit-learn, which takes longer than
tokenizing a million words; the tests hold the look-up forms to those of its `Normalizer`.
"""

from importlib.metadata import distribution
from pathlib import Path
from runpy import run_path


def _file(name: str) -> Path:
    return Path(str(distribution("hazm").locate_file(f"hazm/{name}")))


def letter_rules() -> tuple[dict[int, int], list[tuple[str, str]]]:
    """The normaliser's translation of letters, and its patterns for vowel marks."""
    constants = run_path(str(_file("constants.py")))
    pairs = zip(constants["TRANSLATION_SRC"], constants["TRANSLATION_DST"], strict=False)
    return {ord(variant): ord(letter) for variant, letter in pairs}, constants["DIACRITICS_PATTERNS"]


def verb_stems() -> tuple[set[str], set[str]]:
    """Past stems, and present stems both formal and colloquial."""
    formal = [line.split("#") for line in _file("data/verbs.dat").read_text("utf-8").splitlines()]
    colloquial = [line.split()[1] for line in _file("data/iverbs.dat").read_text("utf-8").splitlines()]
    present = {stem.strip() for _, stems in formal for stem in stems.split(" یا ")}
    return {stem for stem, _ in formal if stem}, present | set(colloquial)

"""What a corpus leaves unused in the lexicons, and what the lexicons miss in the corpus."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from attrib.components import Language
from attrib.lexicon.entries import WORD_CLASSES
from attrib.lexicon.matching import Matcher, Matches
from attrib.text.tokens import Batch, Tokens


@dataclass(frozen=True)
class Unmatched:
    line: int
    forms: list[str]


@dataclass(frozen=True)
class NetworkCoverage:
    """The use that a corpus makes of one lexicon.

    Attributes:
        matches: A match that several entries share counts once.
        unmatched_entries: Entries of which no form matched.
        unmatched_forms: In the other entries, the forms that did not.
        options_without_hits: Full paths. An option stands for all those below it.
    """

    network: str
    file: str
    matches: int
    unmatched_entries: list[Unmatched]
    unmatched_forms: list[Unmatched]
    options_without_hits: list[str]


@dataclass(frozen=True)
class Word:
    """A look-up form, how often it stands outside every match, and its closed classes."""

    word: str
    count: int
    classes: list[str]


@dataclass(frozen=True)
class Coverage:
    """The lexicons against a corpus. Words come most frequent first, and none is a form of any network.

    Attributes:
        uncovered_words: Function words: those that the word classes list.
        unlisted_words: Words that are as widespread as function words, and have no word class either.
    """

    documents: int
    words: int
    networks: list[NetworkCoverage]
    uncovered_words: list[Word]
    unlisted_words: list[Word]


def coverage(texts: Sequence[Tokens], matchers: Sequence[Matcher], language: Language, top: int = 20) -> Coverage:
    """`matchers` may include that of the word classes. Each list of words has at most `top`."""
    batch = Batch(texts)
    forms, outside = batch.column("forms"), batch.column("is_word")
    bases = np.cumsum(batch.sizes) - batch.sizes
    networks: list[NetworkCoverage] = []
    listed: set[str] = set()
    classes: dict[str, list[str]] = {}
    for matcher in matchers:
        if matcher.lexicon.network.name == WORD_CLASSES:
            classes = _single_words(matcher)
            continue
        found = matcher.match(texts)
        networks.append(_network_coverage(matcher, found))
        listed.update(_single_words(matcher))
        sizes = found.stops - found.firsts
        for step in range(sizes.max(initial=0)):
            outside[(bases[found.rows] + found.firsts + step)[sizes > step]] = False

    counts = Counter(forms[outside].tolist())
    widespread = set(_most_widespread(texts, language.function_words))
    ranked = sorted((word for word in counts if word not in listed), key=lambda word: (-counts[word], word))
    uncovered = [Word(word, counts[word], classes[word]) for word in ranked if word in classes]
    unlisted = [Word(word, counts[word], []) for word in ranked if word in widespread and word not in classes]
    return Coverage(len(texts), int(batch.words.sum()), networks, uncovered[:top], unlisted[:top])


def _network_coverage(matcher: Matcher, found: Matches) -> NetworkCoverage:
    lexicon = matcher.lexicon
    used_entries, used_forms = set(found.entries.tolist()), set(found.forms.tolist())
    unused = defaultdict(list)
    for place, (entry, form) in enumerate(matcher.forms):
        if place not in used_forms and lexicon.entries[entry].choose:
            unused[entry].append(form.written)
    unmatched = {entry: Unmatched(lexicon.entries[entry].line, forms) for entry, forms in unused.items()}
    silent = lexicon.network.unreached(option for entry in used_entries for option in lexicon.entries[entry].choose)
    return NetworkCoverage(
        lexicon.network.name,
        lexicon.source.file,
        round(found.weights.sum()),
        [item for entry, item in unmatched.items() if entry not in used_entries],
        [item for entry, item in unmatched.items() if entry in used_entries],
        [lexicon.network.path(option) for option in silent],
    )


def _single_words(matcher: Matcher) -> dict[str, list[str]]:
    """The forms of one token, with the names of their options."""
    names: dict[str, set[str]] = defaultdict(set)
    for words, form in matcher.phrases:
        if len(words) == 1:
            names[words[0]].update(option[-1] for option in matcher.lexicon.entries[matcher.forms[form][0]].choose)
    return {word: sorted(options) for word, options in names.items() if options}


def _most_widespread(texts: Sequence[Tokens], size: int) -> list[str]:
    """By the number of texts that have them, then by frequency."""
    spread: Counter[str] = Counter()
    counts: Counter[str] = Counter()
    for text in texts:
        own = Counter(text.forms[text.is_word].tolist())
        spread.update(own.keys())
        counts.update(own)
    return sorted(counts, key=lambda word: (-spread[word], -counts[word], word))[:size]

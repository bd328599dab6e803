from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from attrib.toolkit import Toolkit

NETWORKS = ["conjunction", "modality", "comment"]


@pytest.fixture(scope="module")
def english():
    return Toolkit.load("en")


def found(english, network, text, tags=None):
    """The options of each match, by the words matched."""
    (tokens,) = english.tokenize([text])
    if tags:
        assert len(tags.split()) == len(tokens)
        tokens = replace(tokens, tags=np.array(tags.split(), object))
    matcher = english.matcher(network)
    matches = matcher.match([tokens])
    options = {}
    for first, stop, entry in zip(matches.firsts, matches.stops, matches.entries, strict=True):
        names = map(matcher.lexicon.network.short_name, matcher.lexicon.entries[entry].choose)
        options.setdefault(tokens.passage(first, stop).text, set()).update(names)
    return {words: " ".join(sorted(names)) for words, names in options.items()}


@pytest.mark.parametrize("network", [*NETWORKS, "word-classes"])
def test_every_option_has_entries(english, network):
    lexicon = english.lexicons[network]
    empty = [leaf for leaf in lexicon.network.leaves if not any(entry.realises(leaf) for entry in lexicon.entries)]
    assert empty == []


@pytest.mark.parametrize("network", NETWORKS)
def test_a_phrase_recurs_only_under_conditions(english, network):
    matcher = english.matcher(network)
    owners = [(words, matcher.forms[form][0]) for words, form in matcher.phrases]
    counts = Counter(words for words, _ in owners)
    assert len(set(owners)) == len(owners)
    assert [words for words, at in owners if counts[words] > 1 and not matcher.lexicon.entries[at].conditional] == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She rose and left.", {"and": "addition/positive"}),
        ("The tide turned, and gulls followed the boat.", {"and": "addition/positive"}),
        ("We ate bread and butter.", {}),
        ("Take the net and darn it.", {"and": "addition/positive"}),
        ("The soup was thin and bread was scarce.", {"and": "addition/positive"}),
        ("We fed the hens and the geese.", {}),
        ("He was anxious and worried.", {}),
        ("We left after the bell sounded.", {"after": "simple"}),
        ("We left after the bell.", {}),
        ("It was so dark that we fell.", {"that": "result"}),
        ("He sang instead of talking.", {"instead of": "replacive"}),
        ("He had tea instead of milk.", {}),
        ("He paced up and down.", {}),
        ("Pay now or lose the seat.", {"or": "alternative"}),
        ("Tea or coffee?", {}),
        ("It rained, so we stayed.", {"so": "general"}),
        ("It was so cold.", {}),
        ("He spoke up so that we heard.", {"so that": "purpose"}),
        ("The rope broke, so that we fell.", {"so that": "result"}),
        ("I sat down, for I was tired.", {"for": "reason"}),
        ("This is for you.", {}),
        ("Since you ask, no.", {"Since": "reason"}),
        ("It has rained since we came.", {"since": "complex"}),
        ("It has rained since Monday.", {}),
        ("Still, we tried.", {"Still": "concessive"}),
        ("The pond lay still.", {}),
        ("Go even if it snows.", {"even if": "concessive"}),
        ("I wonder if it snows.", {}),
        ("She works as a nurse.", {}),
        ("He is but a child.", {}),
        ("Wait a while.", {}),
        ("Bring fruit, e.g. plums.", {"e.g.": "exemplifying"}),
    ],
)
def test_conjunction(english, text, expected):
    assert found(english, "conjunction", text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She may be late.", {"may": "implicit outer/low probability subjective"}),
        ("We married in May.", {}),
        ("It’ll rain.", {"’ll": "implicit median probability subjective"}),
        ("I'll carry it.", {"'ll": "implicit inclination median subjective"}),
        ("He read the will.", {}),
        ("You must go.", {"must": "implicit obligation outer/high subjective"}),
        ("They must have left.", {"must have": "implicit outer/high probability subjective"}),
        ("She can swim.", {"can": "implicit modulation outer/low subjective"}),
        ("She can't swim.", {"can't": "implicit modulation outer/high subjective"}),
        ("She cannot swim.", {"cannot": "implicit modulation outer/high subjective"}),
        ("It can be cold.", {"can": "implicit outer/low subjective"}),
        ("That can't be true.", {"can't be": "implicit outer/high probability subjective"}),
        ("It must be late.", {"must be": "implicit outer/high probability subjective"}),
        ("It must be done.", {"must be": "implicit obligation outer/high subjective"}),
        ("It might rain.", {"might": "implicit outer/low probability subjective"}),
        ("He hid so that he might be safe.", {"might": "implicit outer/low subjective"}),
        ("You shall have it.", {"shall": "implicit median modulation subjective"}),
        ("Would you mind?", {"Would you mind": "implicit inclination median subjective"}),
        ("I don't think it fits.", {"I don't think": "explicit median probability subjective"}),
        ("I think of home.", {}),
        ("It is likely that he knew.", {"It is likely": "explicit median objective probability"}),
        ("We used to sail.", {"used to": "implicit median subjective usuality"}),
        ("Lime is used to make mortar.", {}),
        ("He still smokes.", {"still": "temporality"}),
        ("He stood still.", {}),
        ("I have just eaten.", {"just": "temporality"}),
        ("I just asked.", {"just": "limiting"}),
        ("A just cause.", {}),
    ],
)
def test_modality(english, text, expected):
    assert found(english, "modality", text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Frankly, it bores me.", {"Frankly": "personal-engagement"}),
        ("She spoke frankly.", {}),
        ("Happily, the ice held.", {"Happily": "desirability"}),
        ("They lived happily.", {}),
        ("To tell the truth, I slept.", {"To tell the truth": "personal-engagement"}),
        ("He swore to tell the truth.", {}),
        ("He wisely kept quiet.", {"wisely": "wisdom"}),
        ("Spend it wisely.", {}),
        ("No doubt he forgot.", {"No doubt": "sure"}),
        ("I have no doubt of it.", {}),
        ("To her great surprise, it opened.", {"To her great surprise": "prediction"}),
    ],
)
def test_comment(english, text, expected):
    assert found(english, "comment", text) == expected


@pytest.mark.parametrize(
    ("network", "word", "text", "tags", "counts"),
    [
        ("modality", "May", "Aunt May sings", "PROPN PROPN VERB", False),
        ("modality", "may", "Ann may sing", "PROPN AUX VERB", True),
        ("modality", "Will", "Ask Will tomorrow", "VERB PROPN NOUN", False),
        ("modality", "will", "Ann will sing", "PROPN AUX VERB", True),
        ("modality", "still", "It was still water", "PRON AUX ADJ NOUN", False),
        ("modality", "still", "It was still raining", "PRON AUX ADV VERB", True),
        ("conjunction", "since", "Life since the war has changed", "NOUN ADP DET NOUN AUX VERB", False),
        ("conjunction", "since", "Ill since the frost came", "ADJ SCONJ DET NOUN VERB", True),
        ("conjunction", "but", "Everyone but Ann", "PRON ADP PROPN", False),
    ],
)
def test_tags_settle_what_neighbours_cannot(english, network, word, text, tags, counts):
    assert word in found(english, network, text)
    assert (word in found(english, network, text, tags)) == counts


def test_word_classes_are_single_tokens(english):
    assert [words for words, _ in english.matcher("word-classes").phrases if len(words) != 1] == []


def test_word_classes_hold_the_tokens_of_contractions(english):
    (tokens,) = english.tokenize(["I’m we're she'll they've he'd it's can't won't shan't ain't don't"])
    assert set(tokens.forms) <= english.word_class()


def test_word_classes(english):
    assert {"she", "her", "hers", "herself", "thou"} <= english.word_class("pronoun")
    assert {"a", "the", "no", "these"} <= english.word_class("determiner")
    assert not {"man", "time", "said", "mr"} & english.word_class()

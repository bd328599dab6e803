import json
from dataclasses import replace
from fnmatch import fnmatchcase

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from attrib.lexicon.entries import NEIGHBOURS, PLACES


def matched(toolkit, text):
    (tokens,) = toolkit.tokenize([text])
    found = toolkit.matcher("n").match([tokens])
    spans = zip(found.firsts, found.stops, found.weights, strict=True)
    return [(text[tokens.starts[first] : tokens.ends[stop - 1]], weight) for first, stop, weight in spans]


@pytest.mark.parametrize(
    ("entries", "text", "expected"),
    [
        ("forms: [in, in fact]", "In  Fact, in it", [("In  Fact", 1), ("in", 1)]),
        ("forms: [in fact]", "Come in\n\nFact one", []),
        ("forms: [so, So]", "so", [("so", 1)]),
        ("forms: [so]}, {choose: b, forms: [so]", "so", [("so", 0.5), ("so", 0.5)]),
        ("forms: [no, on, 10]", "No, on 10", [("No", 1), ("on", 1), ("10", 1)]),
        ("forms: [as], not_after: [so long]", "so long as, how long As", [("As", 1)]),
        ("forms: [by], before: ['*ing']", "By going by car", [("By", 1)]),
        ("forms: [but], not_after: '*'", "Go. But no, but", [("But", 1)]),
        ("forms: [by], before: ['" + "*a" * 30 + "*b']", "by " + "a" * 200, []),
        ("forms: []", "so", []),
    ],
)
def test_examples(toolkit_of, entries, text, expected):
    assert matched(toolkit_of(f"entries: [{{choose: a, {entries}}}]"), text) == expected


@pytest.mark.parametrize("written", ["می‌توانم", "میتوانم", "می توانم", "مي‌توانم"])
def test_any_usual_persian_spelling_matches(toolkit_of, written):
    toolkit = toolkit_of("entries: [{choose: a, forms: [(ن)می‌توان(م|ی)]}]", "fa")
    assert matched(toolkit, f"من {written} بروم") == [(written, 1)]


@pytest.mark.parametrize("neighbour", ["آن که", "آن‌که", "آنکه"])
def test_neighbours_take_any_usual_spelling_too(toolkit_of, neighbour):
    toolkit = toolkit_of("entries: [{choose: a, forms: [با], before: [آن که]}]", "fa")
    assert matched(toolkit, f"با {neighbour} رفت با آن مرد") == [("با", 1)]


def test_no_samples_give_no_matches(toolkit_of):
    assert [len(column) for column in toolkit_of("ignore: x").matcher("n").match([])] == [0] * 6


def phrases(words, longest, **sizes):
    return st.lists(st.lists(st.sampled_from(words), min_size=1, max_size=longest).map(" ".join), **sizes)


CONDITIONS = {key: phrases(["x", "y", "xy", ",", "*", "x*", "*y"], 2, min_size=1, max_size=2) for key in NEIGHBOURS} | {
    "place": st.lists(st.sampled_from(PLACES), min_size=1, max_size=2),
    "pos": st.just(["ADV"]),
}
FORMS = phrases(["x", "x", "y", "xy", ","], 3, min_size=1, max_size=3)
ENTRIES = st.lists(st.sampled_from(list(CONDITIONS)), max_size=2).flatmap(
    lambda keys: st.fixed_dictionaries(
        {"choose": st.just("a"), "forms": FORMS} | {key: CONDITIONS[key] for key in keys}
    )
)
TEXTS = st.lists(st.sampled_from(["x", "x", "X", "y", "y", "xy", ",", "."]), max_size=30).map(" ".join)


def holds(entry, words, tags, first, stop):
    """The conditions, as the manual states them, within one sentence."""

    def beside(listed, side):
        for phrase in map(str.split, listed):
            near = words[:first][-len(phrase) :] if side == "after" else words[stop:][: len(phrase)]
            if len(near) == len(phrase) and all(map(fnmatchcase, near, phrase)):
                return True
        return False

    start, end = first == 0 or words[first - 1] in ",.", stop == len(words) or words[stop] in ",."
    places = {"start": start, "end": end, "middle": not start and not end}
    return (
        any(places[place] for place in entry.get("place", PLACES))
        and (tags is None or "pos" not in entry or tags[first] in entry["pos"])
        and all(beside(entry[side], side) for side in ("after", "before") if side in entry)
        and not any(beside(entry.get(f"not_{side}", []), side) for side in ("after", "before"))
    )


def reference(entries, samples):
    for row, tokens in enumerate(samples):
        for sentence in set(tokens.sentences):
            own = np.flatnonzero(tokens.sentences == sentence)
            words, tags = list(tokens.forms[own]), None if tokens.tags is None else tokens.tags[own]
            free = set(range(len(words)))
            for size in (3, 2, 1):
                for first in range(len(words) - size + 1):
                    span, phrase = set(range(first, first + size)), " ".join(words[first : first + size])
                    fitting = [
                        place
                        for place, entry in enumerate(entries)
                        if phrase in entry["forms"] and holds(entry, words, tags, first, first + size)
                    ]
                    if fitting and span <= free:
                        free -= span
                        counted = [place for place in fitting if "choose" in entries[place]]
                        for place in counted:
                            yield row, own[first], own[first] + size, place, 1 / len(counted), phrase


@settings(max_examples=300)
@given(st.lists(ENTRIES, min_size=1, max_size=4), FORMS, st.lists(TEXTS, min_size=1, max_size=3), st.booleans())
def test_the_matcher_agrees_with_a_plain_reference(toolkit_of, entries, ignore, texts, tagged):
    toolkit = toolkit_of(f"entries: {json.dumps(entries)}\nignore: {json.dumps(ignore[1:])}")
    samples = toolkit.tokenize(texts)
    if tagged:
        samples = [replace(one, tags=np.resize(np.array(["ADV", "ADV", "X"], object), len(one))) for one in samples]
    matcher = toolkit.matcher("n")
    found = matcher.match(samples)
    written = [matcher.forms[form][1].written for form in found.forms]
    got = list(zip(found.rows, found.firsts, found.stops, found.entries, found.weights, written, strict=True))
    assert sorted(got) == sorted(reference([*entries, {"forms": ignore[1:]}], samples))
    assert [match[:2] for match in got] == sorted(match[:2] for match in got)

import pytest

from attrib.lexicon.checking import check


def findings(toolkit):
    return [(found.line, found.kind, found.message) for found in check(toolkit.matcher("n"), toolkit.language)]


@pytest.mark.parametrize(
    ("body", "line", "kind", "message"),
    [
        ("- {choose: a, forms: [so, So]}", 6, "duplicate", "'So' adds nothing to 'so' on line 6."),
        ("- {choose: a, forms: [seem(s), seems]}", 6, "duplicate", "'seems' adds nothing to 'seem(s)' on line 6."),
        ("- {choose: a, forms: x}", 6, "duplicate", "'x' adds nothing to 'x' on line 4."),
        ("- {choose: a, forms: x, place: end}", 6, "duplicate", "'x' adds nothing to 'x' on line 4."),
        ("ignore: [x]", 6, "unreachable", "'x' is not ignored, since 'x' on line 4 counts it."),
        ("ignore: [x z, x z]", 6, "duplicate", "'x z' adds nothing to 'x z' on line 6."),
        ("- {choose: a, forms: [So. Then]}", 6, "unreachable", "runs over the end of a sentence"),
        ("- {choose: a, forms: [&c ]}", 6, "unreachable", "is empty"),
        ("- {choose: a, forms: [seem*]}", 6, "unreachable", "a wildcard in conditions only"),
        ("- {choose: a, forms: [may|might]}", 6, "unreachable", "outside round brackets"),
        ("- {choose: a, forms: z, after: going, not_after: '*ing'}", 6, "unreachable", "`not_after` bars all"),
        ("- {choose: a, forms: z, before: it, place: end}", 6, "unreachable", "it cannot stand before a word"),
        ("- {choose: a, forms: [may\n    might]}", 6, "suspect", "Is a comma missing?"),
        ("- {choose: a, forms: [mаy]}", 6, "suspect", "has a letter, 'а', that is not Latin."),
        ("- {choose: a, forms: []}", 6, "empty", "the entry has no forms."),
    ],
)
def test_each_slip_is_found_once(toolkit_of, body, line, kind, message):
    sound = "entries:\n- {choose: a, forms: x}\n- {choose: b, forms: y}\n"
    (found,) = findings(toolkit_of(sound + body, "en", "[a, b]"))
    assert found[:2] == (line, kind)
    assert message in found[2]


def test_shared_and_conditioned_forms_are_no_slips(toolkit_of):
    body = """entries:
    - {choose: a, forms: [x, seems, seem(s)]}
    - {choose: b, forms: x}
    - {choose: c, forms: y, after: [',', '*'], place: start}
    - {choose: c, forms: y, after: [so, if], not_after: even so}
ignore: [y, x y]"""
    assert findings(toolkit_of(body)) == []


def test_an_empty_branch_is_named_once_at_its_line(toolkit_of):
    toolkit = toolkit_of("entries: {choose: x, forms: so}", options="\n  a: [x, y]\n  b: [v, w]")
    assert findings(toolkit) == [(3, "empty", "no form realises n/a/y."), (4, "empty", "no form realises n/b.")]


def test_spellings_of_one_persian_word_are_duplicates(toolkit_of):
    toolkit = toolkit_of("entries: {choose: a, forms: [یعنی, يعني]}", "fa", "a")
    assert findings(toolkit) == [(3, "duplicate", "'يعني' adds nothing to 'یعنی' on line 3.")]

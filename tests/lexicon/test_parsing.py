import re
import time

import pytest

from attrib import AttribError, Toolkit
from attrib.lexicon.loading import read_lexicon, read_sources
from attrib.lexicon.parsing import parse
from attrib.lexicon.patterns import expand


def modality(tmp_path, body):
    (tmp_path / "m.yaml").write_text(f"network: modality\n{body}", "utf-8")
    return parse(read_lexicon(tmp_path / "m.yaml")[1])


def test_an_entry_is_read_with_its_options_and_conditions(tmp_path):
    body = "entries:\n- choose: [probability, outer/low]\n  forms: [no, on, 10, null]\n  not_after: the\n  place: end"
    (entry,) = modality(tmp_path, body).entries
    assert entry.choose == (("type", "modalization", "probability"), ("value", "outer", "low"))
    assert [(form.phrases, form.line) for form in entry.forms] == [((word,), 4) for word in ("no", "on", "10", "null")]
    assert entry.conditions == {"not_after": ("the",), "place": ("end",)}


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("choose: probabilty\n  forms: x", "3: Unknown option 'probabilty'. Did you mean 'probability'?"),
        ("choose: low\n  forms: x", "3: The option 'low' is ambiguous. Write outer/low or degree/low."),
        ("choose: [probability, usuality]\n  forms: x", "3: 'probability' and 'usuality' cannot be chosen together"),
        ("choose: [median, temporality]\n  forms: x", "3: 'median' and 'temporality' cannot be chosen together"),
        ("choose: []\n  forms: x", "3: `choose` names no option"),
        ("choose: median", "3: `forms` is missing"),
        ("choose: median\n  form: x", "4: Unknown key 'form'. Did you mean 'forms'?"),
        ("choose: median\n  forms: x\n  forms: y", "5: duplicate key 'forms'"),
        ("choose: median\n  forms: may, might", "4: YAML reads this as one phrase"),
        ("choose: median\n  forms:\n    may\n    might", "5: YAML reads this as one phrase"),
        ("choose: median\n  forms: |\n    may\n    might", "4: YAML reads this as one phrase"),
        ("choose: median\n  forms: [شاید، باید]", "4: 'شاید، باید' holds a mark that YAML does not split at"),
        ("choose: median\n  forms: [may; might]", "4: 'may; might' holds a mark that YAML does not split at"),
        ("choose: median\n  forms: [“may”]", "4: “may” has typographic quotes"),
        ("choose: median\n  forms: [note: this]", "4: expected a word or phrase"),
        ("choose: median\n  forms: [(may]", "4: The form '(may' has an unpaired or nested bracket"),
        ("choose: median\n  forms: [<we> may]", "4: Unknown set 'we'"),
        ("choose: median\n  forms: x\n  after: []", "5: `after` lists no word"),
        ("choose: median\n  forms: x\n  place: strat", "5: Unknown place 'strat'. Did you mean 'start'?"),
        ("choose: median\n  forms: x\n  pos: VRB", "5: Unknown tag 'VRB'. Did you mean 'VERB'?"),
        ("choose: median\n  forms: x\nsimultaneous: [type]", "5: `simultaneous` needs the file's own `options`"),
    ],
)
def test_errors_name_file_line_and_cause(tmp_path, entry, message):
    with pytest.raises(AttribError, match=re.escape(f"m.yaml, line {message}")):
        modality(tmp_path, f"entries:\n- {entry}\n")


def test_quotes_keep_any_mark_in_a_form(tmp_path):
    (entry,) = modality(tmp_path, 'entries:\n- choose: median\n  forms: ["نه، بلکه", "so, then", ،]').entries
    assert [form.written for form in entry.forms] == ["نه، بلکه", "so, then", "،"]


@pytest.mark.parametrize("nothing", ["", "~", "null", "[]"])
def test_an_option_may_have_none_below_it(toolkit_of, nothing):
    network = toolkit_of("sets:", options=f"\n  a: {nothing}\n  b: [null, a]").lexicons["n"].network
    assert network.options == (("a",), ("b",), ("b", "null"), ("b", "a"))
    assert [network.find(network.short_name(option)) for option in network.options] == list(network.options)
    assert sorted(network.names()) == ["a", "b", "b/a", "b/null", "null"]


def test_simultaneous_systems_give_pairs(toolkit_of):
    network = toolkit_of("simultaneous: [a, b, a]", options="{a: [x, y], b: [z], c: [w]}").lexicons["n"].network
    assert network.pairs == [(("a", "x"), ("b", "z")), (("a", "y"), ("b", "z"))]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("[a, a]", "already declared on line 2"),
        ("[a/b]", "without a slash"),
        ("a, b", "Write a list in brackets"),
        ("[]", "declares no `options`"),
        (str(list(range(501))), "at most 500 options"),
    ],
    ids=["twice", "slash", "no-brackets", "none", "too-many"],
)
def test_faulty_options_are_refused(toolkit_of, options, message):
    with pytest.raises(AttribError, match=message):
        toolkit_of("", options=options)


@pytest.mark.parametrize(
    ("form", "phrases"),
    [
        ("seem(s|ed|)", ["seems", "seemed", "seem"]),
        ("(un)likely", ["likely", "unlikely"]),
        ("(<we>|one) may", ["i may", "we may", "one may"]),
        ("(", ["("]),
    ],
)
def test_shorthand_expands(form, phrases):
    assert expand(form, {"we": ["i", "we"]}) == phrases


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("ignore: " + "(a|b)" * 60, "more than 20,000 phrases"),
        ("sets: {s: " + "(a|b)" * 14 + "}\nignore: (" + "<s>|" * 10_000 + ")", "more than 20,000 phrases"),
        ("ignore: [" + ("(|)" * 14 + ",") * 1000 + "]", "more than 500,000 phrases"),
        ("sets:\n  s0: a\n" + "".join(f"  s{n + 1}: <s{n}><s{n}>\n" for n in range(60)), "more than 200 characters"),
    ],
    ids=["product", "alternatives", "file", "doubling"],
)
def test_runaway_shorthand_is_refused_quickly(toolkit_of, body, message):
    began = time.process_time()
    with pytest.raises(AttribError, match=message):
        toolkit_of(body)
    assert time.process_time() - began < 3


def test_a_folder_replaces_and_adds_networks(tmp_path, hedges):
    modality(tmp_path, "")
    (tmp_path / ".m.yaml").write_text("an editor's lock")
    lexicons = Toolkit.load("en", lexicon=tmp_path).lexicons
    assert lexicons["modality"].entries == ()
    assert lexicons["hedges"].entries
    assert lexicons["comment"] == Toolkit.load("en").lexicons["comment"]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({}, "holds no lexicon"),
        (
            {"a.yaml": "# Mine\n'network': modalty"},
            "a.yaml, line 2: Unknown network 'modalty'. Did you mean 'modality'",
        ),
        ({"a.yaml": "network: comment", "b.YML": "network: comment"}, "b.YML: the network 'comment' already has"),
        ({"a.yaml": "network: ../up\noptions: a"}, "a network's name is one word"),
    ],
)
def test_a_faulty_folder_is_refused(tmp_path, files, message):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(AttribError, match=message):
        read_sources(tmp_path)

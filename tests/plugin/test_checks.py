"""The kit passes the plugins that ship, and catches each kind of broken one."""

import json
from unittest import SkipTest

import pytest

from attrib import plugin_checks

IMPORTS = """
    import itertools
    from dataclasses import dataclass, replace
    from pathlib import Path

    import numpy as np
    from sklearn.linear_model import RidgeClassifier

    from attrib import *

    calls = itertools.count()
"""
TOKENIZER = """
    class Sound(RuleTokenizer):
        pass

    @hookimpl
    def register_tokenizers(): return [Tokenizer("toy", Toy)]
"""
EXTRACTOR = """
    @dataclass
    class Sound(Features):
        def fit(self, samples, y=None):
            self.mean_ = float(np.mean([len(each.text) for each in samples]))
            return self

        def transform(self, samples):
            return np.array([[len(each.text) - self.mean_, each.words] for each in samples])

        def get_feature_names_out(self, input_features=None):
            return ["toy/characters", "toy/words"]

    @hookimpl
    def register_extractors(): return [Extractor("toy", lambda toolkit: Toy().set_params(**SETTINGS))]

    SETTINGS = {}
"""
CLASSIFIER = """
    Sound = RidgeClassifier

    @hookimpl
    def register_classifiers(): return [Classifier("toy", Toy)]
"""
TOKENS = "def __call__(self, texts): return "
ROWS = "def transform(self, s): return "
FIT = "def fit(self, s, y=None): "
NAMES = "def get_feature_names_out(self): return "
SCORES = "def decision_function(self, t): return "

BROKEN = [
    (TOKENIZER, TOKENS + "super().__call__([t.strip() for t in texts])", "offsets", "as it was given"),
    (
        TOKENIZER,
        TOKENS + "[replace(k, text=t) for t, k in zip(texts, super().__call__([t.lower() for t in texts]))]",
        "offsets",
        "span",
    ),
    (TOKENIZER, TOKENS + "[k.take(slice(1, None)) for k in super().__call__(texts)]", "offsets", "no token covers"),
    (TOKENIZER, TOKENS + "[t.split() for t in texts]", "offsets", "one attrib.Tokens"),
    (TOKENIZER, TOKENS + "[t[0] for t in texts]", "forms", "IndexError: string index out of range (attrib_toy.py, l"),
    (TOKENIZER, "def normalise(self, words): return words", "forms", "lower case"),
    (TOKENIZER, "def refine(self, k): return replace(k, sentences=k.sentences[::-1])", "sentences", "decrease"),
    (TOKENIZER, "def normalise(self, w): return w.replace('a', str(next(calls)))", "determinism", "second call"),
    (TOKENIZER, TOKENS + "[k.take(slice(n, None)) for n, k in enumerate(super().__call__(texts))]", "batch order", ""),
    (EXTRACTOR, ROWS + "super().transform(s).tolist()", "values", "matrix"),
    (EXTRACTOR, ROWS + "np.where(super().transform(s) == 1, np.nan, 0)", "values", "finite"),
    (EXTRACTOR, FIT + "super().fit(s)", "values", "return self"),
    (EXTRACTOR, NAMES + "['x0', 'x1']", "names", "mere numbers"),
    (EXTRACTOR, NAMES + "['a', 'a']", "names", "2 columns"),
    (EXTRACTOR, NAMES + "['a']", "names", "1 names for 2"),
    (EXTRACTOR, ROWS + "super().transform(s) + next(calls)", "determinism", "other values"),
    (EXTRACTOR, "k = 1; SETTINGS['k'] = 2\n    " + ROWS + "super().transform(s) * self.k", "cloning", "clone"),
    (EXTRACTOR, FIT + "return self if hasattr(self, 'mean_') else super().fit(s)", "refitting", "earlier fit"),
    (EXTRACTOR, "learns, mean_ = False, 0", "refitting", "`fit` matters"),
    (EXTRACTOR, ROWS + "(r := super().transform(s)) - r.mean(axis=0)", "batch order", "other samples"),
    (EXTRACTOR, "def locate(self, s): return s.starts * 0, s.starts, s.ends + 9999", "places", "outside"),
    (
        EXTRACTOR,
        FIT + "self.f = np.square; return super().fit(s)\n    f = np.abs\n    " + ROWS + "self.f(super().transform(s))",
        "saving",
        "answers otherwise",
    ),
    (CLASSIFIER, SCORES + "np.ones((len(t), 7))", "scores", "a column a label"),
    (CLASSIFIER, "def predict(self, t): return np.zeros(len(t), int)", "scores", "highest score"),
    (CLASSIFIER, "def fit(self, t, y): return super().fit(t + next(calls), y)", "determinism", "random_state"),
    (CLASSIFIER, "def __init__(self, alpha=1): super().__init__(alpha * 2.0)", "cloning", "Cannot clone"),
    (CLASSIFIER, "def fit(self, t, y): return self if hasattr(self, 'coef_') else super().fit(t, y)", "refitting", ""),
    (CLASSIFIER, SCORES + "super().decision_function(t - t.mean(axis=0))", "batch order", "other samples"),
    (CLASSIFIER, "def fit(self, t, y): self.f_ = lambda: 1; return super().fit(t, y)", "saving", "cannot be saved"),
]


def outcome_of(name, plugin="toy", **options):
    (check,) = [check for check in plugin_checks(plugin, **options) if check.name == name]
    return check.run()


@pytest.mark.parametrize("code", ["en", "fa", "und"])
def test_the_built_in_languages_pass(cli, code):
    checks = cli("plugin", "check", code, "--json").json["checks"]
    passed = {(each["subject"], each["check"]) for each in checks if each["status"] == "passed"}
    tokenizer = {"en": "rules", "fa": "hazm", "und": "unicode"}[code]
    assert passed >= {(f"language {code}", "lexicons"), (f"language {code}", "saving")}
    assert (f"tokenizer {tokenizer}", "offsets") in passed


@pytest.mark.parametrize("kind", [TOKENIZER, EXTRACTOR, CLASSIFIER], ids=["tokenizer", "extractor", "classifier"])
def test_a_sound_plugin_without_a_language_passes(plugin, kind):
    plugin(IMPORTS, kind, "class Toy(Sound): pass")
    assert {check.run().status for check in plugin_checks("toy")} == {"passed"}


@pytest.mark.parametrize(("kind", "fault", "check", "detail"), BROKEN, ids=[f"{row[2]}: {row[3]}" for row in BROKEN])
def test_a_fault_is_caught(plugin, kind, fault, check, detail):
    plugin(IMPORTS, kind, f"class Toy(Sound):\n    {fault}")
    outcome = outcome_of(check)
    assert outcome.status == "failed"
    assert detail in outcome.detail


def language(plugin, settings):
    plugin(IMPORTS, f"@hookimpl\ndef register_languages(): return [Language('xx', 'Toy', {settings})]")


@pytest.mark.parametrize(
    ("settings", "detail"),
    [
        ("script='Latn'", "script 'Latn'"),
        ("script='Runes'", "script 'Runes'"),
        ("tokenizer='unicod'", "Did you mean 'unicode'?"),
        ("encodings=('cp99999',)", "unknown encoding"),
        ("lexicons=Path('nowhere')", "nowhere is missing"),
        ("markers={'thanks': 'ta'}", "list of phrases"),
    ],
)
def test_bad_settings_are_caught(plugin, settings, detail):
    language(plugin, settings)
    outcome = outcome_of("settings", "xx")
    assert (outcome.status, detail in outcome.detail) == ("failed", True)


@pytest.mark.parametrize("script", ["Cyrillic", "Arabic", "Greek", "Devanagari"])
def test_made_up_texts_are_in_the_script_of_the_language(plugin, script):
    language(plugin, f"script='{script}'")
    assert {check.run().status for check in plugin_checks("xx")} == {"passed"}


@pytest.mark.parametrize(
    ("network", "entry", "status", "detail"),
    [
        ("comment", "{choose: wisdon, forms: [ba]}", "failed", "line 2: Unknown option 'wisdon'"),
        ("comment", "{choose: wisdom, forms: [b. a.]}", "failed", "runs over the end of a sentence"),
        ("comment", "{choose: wisdom, forms: [ba, ba]}", "passed", "1 duplicate"),
        ("word-classes", "{choose: pronoun, forms: [ba, bo]}", "passed", "lists only 2"),
    ],
)
def test_lexicons(plugin, tmp_path, network, entry, status, detail):
    (tmp_path / "words").mkdir()
    (tmp_path / "words" / "one.yaml").write_text(f"network: {network}\nentries: [{entry}]")
    language(plugin, f"lexicons=Path({str(tmp_path / 'words')!r})")
    outcome = outcome_of("lexicons", "xx")
    assert (outcome.status, detail in outcome.detail) == (status, True)


def test_what_cannot_be_tried_is_skipped_until_it_can(plugin, write_corpus):
    plugin(IMPORTS, EXTRACTOR, f"class Toy(Sound):\n    {ROWS}np.array([[len(k.find(['the'])), 0.0] for k in s])")
    with pytest.raises(SkipTest, match="the same for all these texts"):
        plugin_checks("toy")[-1]()
    assert outcome_of("saving", lang="en").status == "passed"
    assert outcome_of("saving", corpus=write_corpus("the a an one some any")).status == "passed"


def test_a_failure_gives_status_2_and_one_line(plugin, cli):
    plugin(IMPORTS, EXTRACTOR, f"class Toy(Sound):\n    {NAMES}print('debugging') or ['x0', 'x1']")
    outcome = cli("plugin", "check", "toy")
    assert outcome.status == 2
    assert "failed   names: The names are mere numbers" in outcome.out
    assert outcome.err.splitlines()[-1].startswith("Error: 'toy' fails the check 'names' of the extractor toy: ")
    outcome = cli("plugin", "check", "toy", "--json")
    assert (outcome.status, json.loads(outcome.out)["passed"]) == (2, False)
    with pytest.raises(AssertionError, match="mere numbers"):
        plugin_checks("toy")[2]()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["eng"], "Unknown language or plugin 'eng'. Did you mean 'en'?"),
        (["und", "--lang", "zz"], "Unknown language 'zz'"),
        (["en", "--corpus", "nowhere"], "nowhere"),
    ],
)
def test_mistakes(cli, arguments, message):
    outcome = cli("plugin", "check", *arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err

import ast
from pathlib import Path

import pytest

import attrib
from attrib.lexicon.annotation import annotate

FOLDER = Path(__file__).parents[2] / "plugins" / "attrib-de"


@pytest.fixture
def german(install):
    install(FOLDER)
    return attrib.Toolkit.load("de")


def test_it_passes_the_kit(german):
    assert {check.run().status for check in attrib.plugin_checks("de")} == {"passed"}


def test_it_uses_only_the_public_api():
    nodes = [node for file in FOLDER.glob("attrib_de/*.py") for node in ast.walk(ast.parse(file.read_text("utf-8")))]
    imported = [
        f"{getattr(node, 'module', '')}.{alias.name}".lstrip(".")
        for node in nodes
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    ]
    ours = {name for name in imported if name.startswith("attrib")}
    assert "attrib.Language" in ours
    assert ours <= {f"attrib.{name}" for name in attrib.__all__}


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Er blieb, d. h. Er ging nicht. Sie auch.", 2),
        ("Obst, z. B. Äpfel, z.B. Birnen usw. gab es.", 1),
        ("Dr. Brandt kam am 3. Mai. Es regnete.", 2),
        ("Das war 1848. Niemand weiß es.", 2),
        ("„Geht's?“ fragte sie. »Ja.« Dann ging er.", 3),
        ("So geht's. Gut.", 2),
    ],
)
def test_sentences(german, text, count):
    assert german.tokenize([text])[0].sentences[-1] + 1 == count


def test_old_print_has_todays_forms(german):
    assert german.tokenize(["U\u0364ber ſchoͤne Straßen"])[0].forms.tolist() == ["über", "schöne", "straßen"]


def test_abbreviations_match_with_or_without_their_space(german):
    (tokens,) = german.tokenize(["Obst, z. B. Äpfel, d.h. Reinetten."])
    assert [match.text for match in annotate(tokens, [german.matcher("conjunction")])] == ["z. B.", "d.h."]

import tomllib
from pathlib import Path

import pytest

from attrib import AttribError, Toolkit
from attrib.plugin import scaffold


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")


@pytest.mark.parametrize("code", ["pt-BR", "no", "is"])
def test_a_new_plugin_passes_the_kit(cli, install, code):
    written = cli("plugin", "new", code, "--json").json
    assert written["folder"] == f"attrib-{code}"
    assert sorted(map(Path, written["files"])) == sorted(path for path in Path().rglob("*") if path.is_file())
    install(written["folder"])
    assert {each["status"] for each in cli("plugin", "check", code, "--json").json["checks"]} == {"passed"}
    assert Toolkit.load(code).networks == ["comment", "conjunction", "modality"]


def test_it_runs_at_once_and_gains_rows_as_lexicons_grow(cli, install, write_corpus):
    corpus = write_corpus("ba be bi bo bu da de di do")
    cli("plugin", "new", "xx")
    install("attrib-xx")

    def rows():
        return {row["method"]: row["accuracy"] for row in cli("run", corpus, "--lang", "xx", "--json").json["results"]}

    before = rows()
    assert before["function-words"] == before["ensemble"] == 1
    assert "conjunction" not in before
    lexicon = Path("attrib-xx/attrib_xx/lexicons/conjunction.yaml")
    lexicon.write_text(lexicon.read_text().replace("[]", "[ba, bo]", 1).replace("[]", "[be, bu]", 1))
    assert rows()["conjunction"] == 1


def test_no_installer_is_asked_for_attrib_by_name(cli):
    assert " -e ./attrib-xx\n" in cli("plugin", "new", "xx").out
    project = tomllib.loads(Path("attrib-xx/pyproject.toml").read_text())
    assert (project["project"]["dependencies"], project["build-system"]["requires"]) == (["regex"], ["setuptools>=77"])


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("pt_BR", "Did you mean 'pt-BR'?"),
        ("NL", "Did you mean 'nl'?"),
        *[
            (code, "is not a language code")
            for code in ["", "x", "../up", "a b", 'x"y', "nl\n", "فا", "nl-", "x" * 300]
        ],
        ("fa", "taken by the installed plugin 'fa'"),
        ("und", "taken by the installed plugin 'attrib'"),
        ("attrib", "taken by the installed plugin 'attrib'"),
        ("lexicons", "a package attrib_lexicons is installed"),
    ],
)
def test_bad_codes_write_nothing(cli, code, message):
    outcome = cli("plugin", "new", code)
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
    assert message in outcome.err
    assert not list(Path().iterdir())


def test_a_code_is_taken_in_any_case(cli, plugin):
    plugin("from attrib import *\n@hookimpl\ndef register_languages(): return [Language('pt-BR', 'Portuguese')]")
    assert "taken by the installed plugin 'toy'" in cli("plugin", "new", "pt-br").err


def test_nothing_is_overwritten(cli):
    cli("plugin", "new", "xx")
    Path("attrib-xx/README.md").write_text("mine")
    outcome = cli("plugin", "new", "xx")
    assert (outcome.status, "attrib-xx already exists" in outcome.err) == (2, True)
    assert Path("attrib-xx/README.md").read_text() == "mine"


def test_a_failed_write_leaves_no_folder(cli, monkeypatch):
    def full(path):
        raise AttribError(f"Cannot write {path}: No space left on device.")

    monkeypatch.setattr(scaffold, "atomic_write", full)
    assert cli("plugin", "new", "xx").status == 2
    assert not list(Path().iterdir())

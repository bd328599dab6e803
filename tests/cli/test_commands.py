import csv
import json
import subprocess
import sys

import pytest


@pytest.fixture
def corpus(writers, tmp_path):
    return writers.folder(tmp_path / "known", 3, 3)


def imported_by(*arguments):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-c", "from attrib.cli import main; main()", *map(str, arguments)],
        capture_output=True,
        text=True,
        check=True,
    )
    return {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}


def test_help_imports_nothing_heavy():
    assert imported_by("--help") & {"typer", "hazm", "sklearn", "numpy", "stanza"} == {"typer"}


def test_train_then_predict(cli, corpus, writers, tmp_path):
    model, asked = tmp_path / "m.attrib", tmp_path / "asked.txt"
    asked.write_text(writers.text(1, 9))
    assert "Read 9 texts by 3 authors:" in cli("train", corpus, "--lang", "en", "-o", model).out
    (answer,) = cli("predict", model, asked, "--json").json["predictions"]
    assert (answer["document"], answer["label"], answer["reason"]) == (str(asked), "writer1", None)
    assert "Why writer1 rather than" in cli("predict", model, asked, "--explain", "--rolling").out
    assert imported_by("predict", model, asked) & {"scipy", "sklearn", "hazm"} == {"scipy"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--lang", "xx"], "Unknown language 'xx'"),
        (["--lang", "en", "--classifier", "svn"], "Did you mean 'svm'?"),
        (["--lang", "en", "--features", "sgf"], "Unknown feature set 'sgf'"),
        (["--lang", "en", "--label", "age"], "Unknown label 'age'"),
        (["--lang", "en", "--study", "none"], "Unknown study 'none'"),
        (["--lang", "en", "--split", "odd"], "split:"),
        (["--lang", "en", "--report", "no/such/r.html"], "no such folder"),
        (["--lang", "fa"], "in Latin script"),
        ([], "--lang"),
        (["--bogus"], "--bogus"),
        (["--seed", "x"], "'--seed'"),
        (["--top", "0"], "See `attrib run --help`."),
        (["--lang"], "requires an argument"),
    ],
)
def test_a_mistake_gets_one_line_and_status_2(cli, corpus, options, message):
    outcome = cli("run", corpus, *options)
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert message in outcome.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["runn"], "No such command 'runn'"), (["predict"], "'MODEL'"), (["lexicon", "show"], "'--lang'")],
)
def test_a_usage_error_gets_one_line_and_status_2(cli, arguments, message):
    outcome = cli(*arguments)
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert message in outcome.err


@pytest.mark.parametrize("group", [[], ["lexicon"], ["plugin"]])
def test_a_group_alone_lists_its_commands(cli, group):
    outcome = cli(*group)
    listed = (outcome.out + outcome.err).partition("Commands:")[2]
    assert listed
    assert "..." not in listed


def test_no_output_overwrites_an_input(cli, corpus):
    text = corpus / "writer0" / "work0.txt"
    before = text.read_bytes()
    assert cli("train", corpus, "--lang", "en", "-o", text).status == 2
    assert text.read_bytes() == before


def test_features_open_in_excel_with_no_formula(cli, tmp_path):
    (tmp_path / "t.csv").write_text("author,text\n=1+1,او به خانه رفت\nنویسنده,او خندید\n", "utf-8")
    cli("features", tmp_path / "t.csv", "--lang", "fa", "--features", "function-words", "-o", tmp_path / "f.csv")
    assert (tmp_path / "f.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    assert list(csv.reader((tmp_path / "f.csv").read_text("utf-8-sig").splitlines())) == [
        ["document", "author", "words", "word/او", "word/به"],
        ["t.csv:2", "'=1+1", "4", "250", "250"],
        ["t.csv:3", "نویسنده", "2", "500", "0"],
    ]


def test_pan_answers(cli, writers, tmp_path):
    problem = writers.folder(tmp_path / "in" / "problem1", 3, 3)
    (problem / "unknown").mkdir()
    (problem / "unknown" / "a.txt").write_text(writers.text(2, 9))
    (problem / "unknown" / "b.txt").write_text("")
    candidates = [{"author-name": f"writer{n}"} for n in range(3)]
    (problem / "problem-info.json").write_text(
        json.dumps({"unknown-folder": "unknown", "candidate-authors": candidates})
    )
    (problem.parent / "collection-info.json").write_text('[{"problem-name": "problem1", "language": "it"}]')
    assert cli("pan", tmp_path / "in", tmp_path / "out").status == 0
    assert json.loads((tmp_path / "out" / "answers-problem1.json").read_text()) == [
        {"unknown-text": "a.txt", "predicted-author": "writer2"},
        {"unknown-text": "b.txt", "predicted-author": "<UNK>"},
    ]

from pathlib import Path

import pytest

from attrib import AttribError, Toolkit

OWN = ("--lang", "und", "--lexicon", "hedges.yaml")
pytestmark = pytest.mark.usefixtures("hedges")


def export(cli, *options):
    files = cli("lexicon", "export", "out", *options, "--json").json["files"]
    return {Path(file["file"]).name: file["status"] for file in files}


def test_export_copies_the_text_with_its_comments(cli, hedges):
    assert export(cli, *OWN) == {"hedges.yaml": "written", "schema.json": "written"}
    assert Path("out/hedges.yaml").read_text("utf-8").partition("\n")[2] == hedges.read_text("utf-8")
    assert export(cli, "--lang", "und", "--lexicon", "out")["hedges.yaml"] == "unchanged"


def test_export_leaves_edited_broken_and_renamed_files_alone(cli):
    export(cli, "--lang", "en")
    Path("out/modality.yaml").write_bytes(b"network: [\xff")
    Path("out/comment.yaml").rename("out/mine.yml")
    Path("out/conjunction.yaml").unlink()
    statuses = export(cli, "--lang", "en")
    assert [statuses[name] for name in ("modality.yaml", "mine.yml", "conjunction.yaml")] == [
        "kept",
        "unchanged",
        "written",
    ]
    assert Path("out/modality.yaml").read_bytes() == b"network: [\xff"
    assert not Path("out/comment.yaml").exists()


def test_a_form_added_to_an_export_shows_at_once(cli):
    export(cli, "--lang", "en")
    command = (
        "lexicon",
        "annotate",
        "Zorbly so",
        "--lang",
        "en",
        "--lexicon",
        "out",
        "--network",
        "modality",
        "--json",
    )
    assert cli(*command).json == {"matches": []}
    file = Path("out/modality.yaml")
    file.write_text(file.read_text("utf-8").replace("[perhaps,", "[zorbly, perhaps,"), "utf-8")
    assert [match["text"] for match in cli(*command).json["matches"]] == ["Zorbly"]


@pytest.mark.parametrize("command", ["check", "show", "export out", "annotate so", "coverage ."])
def test_every_command_gives_the_same_message_for_a_broken_file(cli, hedges, command):
    hedges.write_text(hedges.read_text().replace("choose: doubt", "choose: dout"))
    with pytest.raises(
        AttribError, match=r"^hedges.yaml, line 10: Unknown option 'dout'. Did you mean 'doubt'"
    ) as error:
        Toolkit.load("und", lexicon=hedges)
    outcome = cli("lexicon", *command.split(), *OWN, "--json")
    assert (outcome.status, outcome.out, outcome.err) == (2, "", f"Error: {error.value}\n")


def test_check_lists_findings_of_the_given_file_without_failing(cli, hedges):
    hedges.write_text(hedges.read_text().replace("mayhap", "Perhaps"))
    message = "'Perhaps' adds nothing to 'perhaps' on line 11."
    assert cli("lexicon", "check", hedges, "--lang", "en", "--json").json == {
        "files": ["hedges.yaml"],
        "findings": [{"file": "hedges.yaml", "line": 11, "kind": "duplicate", "message": message}],
    }


def test_show_gives_the_tree(cli):
    (tree,) = cli("lexicon", "show", "hedges", *OWN, "--json").json["networks"]
    shield, rounder = tree["options"]
    assert [option["path"] for option in shield["options"]] == ["hedges/shield/doubt", "hedges/shield/source"]
    assert rounder["entries"] == [{"line": 14, "forms": ["about"], "conditions": {"before": ["1*", "ten"]}}]
    assert (tree["sets"], tree["ignore"]) == ({"we": ["i", "we"]}, ["think of"])


def test_annotate_places_a_match_in_its_file(cli):
    Path("a.txt").write_text("Go. Well, we do think so.", "utf-16")
    assert cli("lexicon", "annotate", "a.txt", *OWN, "--json").json["matches"] == [
        {"document": "a.txt", "sentence": 2, "start": 10, "end": 21, "before": "Go. Well, ", "text": "we do think"}
        | {"after": " so.", "network": "hedges", "options": ["hedges/shield/doubt"], "weight": 1}
        | {"form": "<we> (do) think", "file": "hedges.yaml", "form_line": 11}
    ]


@pytest.mark.parametrize("name", ["perhaps.txt", "my perhaps.TXT", "texts/perhaps", "./my perhaps", r"C:\my perhaps"])
def test_a_mistyped_file_name_is_not_annotated(cli, name):
    outcome = cli("lexicon", "annotate", name, *OWN)
    assert (outcome.status, outcome.err) == (
        2,
        f"Error: {name}: no such file. If this is the text itself, add --text.\n",
    )
    assert "[perhaps]" in cli("lexicon", "annotate", name, "--text", *OWN).out


@pytest.mark.parametrize("text", ["perhaps", "This and/or that, perhaps.", "perhaps " + "so " * 2000], ids=len)
def test_text_is_annotated_and_said_to_be(cli, text):
    outcome = cli("lexicon", "annotate", text, *OWN)
    assert "[perhaps]" in outcome.out
    assert "read as the text itself" in outcome.err


def test_coverage_lists_what_is_unused_and_what_is_missed(cli):
    Path("classes.yaml").write_text("network: word-classes\nentries: {choose: pronoun, forms: [we, it, perhaps]}")
    for name, text in {
        "a/1.txt": "We think it is. Perhaps it is about 10.",
        "b/1.txt": "It is about us, we say.",
    }.items():
        Path("corpus", name).parent.mkdir(parents=True)
        Path("corpus", name).write_text(text)
    result = cli("lexicon", "coverage", "corpus", "--lang", "und", "--lexicon", ".", "--top", 2, "--json").json
    assert (result["documents"], result["words"]) == (2, 15)
    (network,) = result["networks"]
    assert network["matches"] == 3
    assert network["unmatched_entries"] == [{"line": 12, "forms": ["allegedly"]}]
    assert network["unmatched_forms"] == [{"line": 10, "forms": ["mayhap"]}]
    assert network["options_without_hits"] == ["hedges/shield/source"]
    assert [tuple(word.values()) for word in result["uncovered_words"]] == [
        ("it", 3, ["pronoun"]),
        ("we", 1, ["pronoun"]),
    ]
    assert [(word["word"], word["count"]) for word in result["unlisted_words"]] == [("is", 3), ("10", 1)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("show", "--lang", "und"), "has no built-in lexicons"),
        (("show", "hedgs", *OWN), "Did you mean 'hedges'?"),
        (("check", "nowhere", "--lang", "en"), "nowhere: No such file"),
        (("check", "other.yaml", *OWN), "as PATH or with --lexicon"),
        (("export", "hedges.yaml", *OWN), "Cannot write hedges.yaml"),
        (("coverage", "nowhere", *OWN), "nowhere"),
    ],
)
def test_mistakes_give_one_line(cli, arguments, message):
    outcome = cli("lexicon", *arguments)
    assert (outcome.status, outcome.err.count("\n")) == (2, 1)
    assert message in outcome.err

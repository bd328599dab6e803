from dataclasses import replace

import pytest

import attrib
from attrib import Document, Toolkit
from attrib.corpus.reading import read_corpus

ROWS = ["function-words", "conjunction", "modality", "comment", "sfg", "function-words+sfg", "ensemble"]


@pytest.mark.parametrize("lang", ["fa", "en"])
def test_the_demonstration_gives_every_row_and_says_what_it_is(cli, lang):
    outcome = cli("run", "--lang", lang)
    assert [row for row in ROWS if f"\n{row} " in outcome.out] == ROWS
    assert "This is a demonstration" in outcome.out


def test_without_lexicons_their_rows_are_skipped_by_name(writers):
    run = attrib.run(writers.documents(), lang="und")
    assert [result.method for result in run.results] == ["function-words", "ensemble"]
    assert list(run.skipped) == ROWS[1:-1]


def test_works_dealt_at_random_score_at_chance_unless_samples_are_shuffled(writers):
    known = [Document(str(n), writers.text(n, 0, 2000), f"label{n % 4}") for n in range(24)]
    honest, shuffled = (attrib.run(known, lang="und", split=split) for split in ("work", "shuffle"))
    assert all(result.intervals["balanced_accuracy"][0] <= honest.chance for result in honest.results)
    assert all(result.balanced_accuracy > 0.9 for result in shuffled.results)


def test_an_arabic_keyboard_changes_no_figure():
    language = Toolkit.load("fa").language
    known = read_corpus(language.demo, language).documents
    known = [replace(each, text=each.text[:250]) for each in known]  # short enough to leave errors to compare
    arabic = str.maketrans("یک", "يك")
    retyped = [replace(each, text=each.text.translate(arabic)) if each.author == "formal" else each for each in known]
    assert attrib.run(retyped, lang="fa").results == attrib.run(known, lang="fa").results


def test_a_saved_study_repeats_the_figures_on_any_number_of_cores(cli, writers, tmp_path):
    corpus, study = writers.folder(tmp_path / "known", 4, 3, 80), tmp_path / "study.yaml"
    first = cli("run", corpus, "--lang", "en", "--seed", 5, "--top", 20, "--save-study", study, "--json").json
    assert cli("run", corpus, "--study", study, "--jobs", 1, "--json").json == first


def test_another_label_holds_out_authors_and_shows_the_shuffled_figure(writers):
    known = [replace(each, metadata={"gender": "fm"[int(each.author[-1]) % 2]}) for each in writers.documents(8, 2)]
    run = attrib.run(known, lang="en", study="gender", unknown=Document("book", writers.text(20, 0, 1200)))
    assert (run.split, run.labels, list(run.skipped)) == (
        "author",
        ["f", "m"],
        ["with-adjectives", "word-class-totals"],
    )
    assert run.results[-1].shuffled.balanced_accuracy > run.results[-1].balanced_accuracy
    assert sum(run.unknown.predictions[0].shares.values()) == pytest.approx(1)
    assert run.unknown.training.split == "author"


def test_the_email_study_reports_its_components(cli, writers, tmp_path):
    for each in writers.documents(3, 8, 60):
        (tmp_path / each.author).mkdir(exist_ok=True)
        message = f"From: {each.author}@example.org\nSubject: Hello\n\n{each.text}\n\n> Quoted words.\n"
        (tmp_path / each.name).with_suffix(".eml").write_text(message)
    run = cli("run", tmp_path, "--lang", "en", "--study", "email", "--json").json
    assert run["reading"]["words"] == 24 * 60
    assert [result["method"] for result in run["results"]][:2] == ["pca+network", "vocabulary"]
    assert "the same in all" in run["skipped"]["length"]
    assert len(run["components"]["points"]) == 24
    assert "Bartlett" in cli("run", tmp_path, "--lang", "en", "--study", "email").out


def test_an_author_with_one_work_trains_and_is_listed_as_untested(writers):
    run = attrib.run(writers.documents(3, 3)[:-2], lang="und")
    assert run.untested == ["writer2"]
    assert list(run.results[0].recall) == ["writer0", "writer1"]

"""Corpora and inputs of the kinds that break peer tools. Each gets a right answer or a refusal in one line."""

import json
from dataclasses import replace

import pytest

import attrib
from attrib import AttribError, Document
from attrib.studies.loading import resolve
from attrib.text.scripts import main_script
from attrib.workflows.case import prepare
from attrib.workflows.notes import notes_on

QUICK = ("--features", "function-words", "--classifier", "cosine-delta")


@pytest.fixture
def folder(tmp_path):
    def write(documents, name="known"):
        for document in documents:
            path = tmp_path / name / document.name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(document.text, "utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def refusal(cli):
    def line(*arguments):
        outcome = cli(*arguments)
        assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1), outcome.err
        return outcome.err

    return line


@pytest.fixture(params=["run", "train"])
def learn(request, tmp_path):
    return ("run",) if request.param == "run" else ("train", "-o", tmp_path / "m.attrib")


def case_of(documents, lang="en", **options):
    return prepare(documents, resolve(None, lang=lang, **options))


def scored(case):
    return {case.documents[owner].name for owner in case.owners[case.split.tested]}


def answer(known, text, **options):
    return attrib.train(known, **options).predict(Document("asked", text)).predictions[0]


def in_letters(text, first):
    return "".join(chr(ord(first) + ord(each) - ord("a")) if each.isalpha() else each for each in text.lower())


def test_one_author_cannot_be_tested_but_can_be_described(cli, refusal, learn, folder, writers):
    corpus = folder(writers.documents(1, 3, 200))
    assert "only one author, writer0" in refusal(*learn, corpus, "--lang", "en")
    assert len(cli("explore", corpus, "--lang", "en", "--json").json["points"]) == 3


def test_one_file_for_each_author_is_scored_within_the_same_works(cli, folder, writers):
    corpus, asked = folder(writers.documents(3, 1, 900)), folder([Document("a.txt", writers.text(0, 9))], "asked")
    outcome = cli("run", corpus, "--lang", "en", *QUICK, "--unknown", asked, "--explain")
    assert "within the same works" in outcome.out
    assert "a.txt: writer0" in outcome.out


def test_authors_with_one_sample_are_untested_and_do_not_lower_chance(writers):
    singles = [Document(f"single{n}", writers.text(n, 0, 24), f"single{n}") for n in range(10, 16)]
    known = writers.documents(2, 3, 300) + singles
    run = attrib.run(known, lang="en", features="function-words", classifier="svm")
    assert (run.untested, run.chance) == ([each.author for each in singles], 0.5)
    assert attrib.train(known, lang="en").training.chance == 0.5


def test_five_word_messages(writers):
    words = {author: writers.text(author, 0, 2500).split() for author in range(5)}
    known = [Document(f"{a}/{n}", " ".join(words[a][5 * n : 5 * n + 5]), f"w{a}") for a in words for n in range(500)]
    model = attrib.train(known, lang="en")
    assert (model.training.reading.samples, model.training.reading.words) == (2500, 12500)
    assert 0.3 < model.training.scores.balanced_accuracy < 0.7
    assert model.predict(Document("long", writers.text(3, 9)), closed_set=True).predictions[0].label == "w3"


def test_empty_files_and_an_author_who_has_no_other_are_left_out_by_name(cli, folder, writers):
    empty = [Document("writer0/blank.txt", ""), Document("mute/a.txt", " \n"), Document("marks/a.txt", "... !")]
    run = cli("run", folder(writers.documents(2, 2, 200) + empty), "--lang", "en", *QUICK, "--json").json
    assert run["labels"] == ["writer0", "writer1"]
    assert {each["name"]: each["reason"] for each in run["reading"]["left_out"]} == {
        "writer0/blank.txt": "empty",
        "mute/a.txt": "empty",
        "marks/a.txt": "holds no words",
    }


@pytest.mark.parametrize(("first", "script"), [("α", "Greek"), ("а", "Cyrillic"), ("क", "Devanagari"), ("一", "Han")])
def test_other_scripts_under_und(writers, first, script):
    known = [replace(each, text=in_letters(each.text, first)) for each in writers.documents(3, 3, 400)]
    asked = [Document("own", in_letters(writers.text(1, 9), first)), Document("latin", writers.text(1, 9))]
    own, latin = attrib.train(known, lang="und").predict(asked).predictions
    assert own.label == "writer1"
    assert latin.reason == f"The text is in Latin script, and the known texts in {script}."


def test_scripts_have_their_unicode_names():
    assert [main_script(text) for text in ("漢字", "ｆｕｌｌ", "ᱚᱞ", "ـــ 12")] == ["Han", "Latin", "Ol Chiki", None]


def test_thai_is_attributed_with_a_note_that_its_words_are_phrases(writers):
    def thai(text):
        return in_letters(text, "ก").replace(" ", "").replace(".", " ")

    known = [replace(each, text=thai(each.text)) for each in writers.documents(3, 4, 1200)]
    model = attrib.train(known, lang="und")
    assert "written without spaces" in " ".join(model.training.notes)
    assert model.predict(Document("asked", thai(writers.text(1, 9, 1200)))).predictions[0].label == "writer1"


def test_persian_under_english(refusal, learn, folder, writers):
    known = [replace(each, text=in_letters(each.text, "ء")) for each in writers.documents(2, 2, 60)]
    assert "4 of the 4 texts are in Arabic script" in refusal(*learn, folder(known), "--lang", "en")


def test_a_long_text_with_no_line_break_or_full_stop(writers, model):
    endless = Document("endless", writers.text(0, 9, 12_000).replace(".", ""), "writer0")
    (found,) = model.predict(endless, explain=True, rolling=True).predictions
    assert (found.label, found.words, len(found.stretches)) == ("writer0", 12_000, 1)
    known = [*writers.documents(2, 2), endless]
    assert len(case_of(known).samples) == 4 + 24
    (left_out,) = prepare(known, resolve("gender", lang="en", label="author")).corpus.left_out
    assert (left_out.name, left_out.reason) == ("endless", "has no sentence of 150 words or fewer")


@pytest.mark.parametrize("classifier", ["ensemble", "svm", "knn"])
def test_a_feature_set_that_matches_nothing(refusal, learn, folder, writers, classifier):
    corpus = folder([replace(each, text=each.text.replace(".", "")) for each in writers.documents(2, 3, 100)])
    line = refusal(*learn, corpus, "--lang", "en", "--features", "punctuation", "--classifier", classifier)
    assert "'punctuation' cannot run. Its features match nothing" in line


def test_a_lexicon_with_no_entries(cli, refusal, folder, writers, tmp_path):
    (tmp_path / "modality.yaml").write_text("network: modality\nentries: []\n")
    given = (folder(writers.documents(2, 2, 200)), "--lang", "en", "--lexicon", tmp_path / "modality.yaml")
    assert "match nothing" in cli("run", *given, "--classifier", "delta", "--json").json["skipped"]["modality"]
    assert "match nothing" in refusal("features", *given, "--features", "modality", "-o", tmp_path / "f.csv")


def test_a_network_with_the_name_of_a_feature_set(refusal, learn, folder, writers, tmp_path):
    lexicon = tmp_path / "mine.yaml"
    lexicon.write_text("network: function-words\noptions: [a, b]\nentries:\n  - {choose: [a], forms: [the]}\n")
    line = refusal(*learn, folder(writers.documents(2, 2, 200)), "--lang", "en", "--lexicon", lexicon)
    assert "mine.yaml: 'function-words' is taken by a feature set" in line


@pytest.mark.parametrize("works", [1, 2])
def test_two_authors_with_a_few_words_each(refusal, learn, folder, writers, works):
    assert "need 100 words each" in refusal(*learn, folder(writers.documents(2, works, 12)), "--lang", "en")


@pytest.mark.parametrize("words", [3, 600])
def test_identical_files(cli, folder, writers, words, learn):
    text = " ".join(writers.text(0, 0).split()[:words])
    outcome = cli(*learn, folder([replace(each, text=text) for each in writers.documents(3)]), "--lang", "en", "--json")
    if words == 3:
        assert "Text that is repeated does not count" in outcome.err
    else:
        found = outcome.json
        assert found.get("scores", found.get("masked"))["balanced_accuracy"] == pytest.approx(1 / 3)
        assert found["findings"][0]["kind"] == "conflicting-duplicate"


def test_copies_of_an_authors_one_work_are_still_one_work(writers):
    case = case_of([replace(each, text=writers.text(int(each.author[-1]), 0)) for each in writers.documents(3)])
    assert case.split.kind == "block"
    assert len({(sample.text, fold) for sample, fold in zip(case.samples, case.split.folds, strict=True)}) == 3 * 4


def test_an_author_whose_only_file_is_a_copy_of_anothers(writers):
    known = writers.documents(3, 3, 300)
    case = case_of([*known, Document("copy", known[0].text, "copyist")])
    assert (case.untested, case.findings()[0].kind) == (["copyist"], "conflicting-duplicate")


@pytest.mark.parametrize(
    "form", ["Thanks, will do", "Order {} has left our store and should be with you within three days of this note."]
)
def test_many_copies_of_a_stock_message_are_not_scored(writers, form):
    known = writers.documents(2, 5, 60)
    case = case_of(known + [Document(f"stock{n}", form.format(n), "writer0") for n in range(120)])
    assert scored(case) == {each.name for each in known}
    assert notes_on(case)[0].startswith("120 of the 130 samples are not scored")


def test_a_chapter_that_two_works_share_is_not_scored(writers):
    known, chapter = writers.documents(2, 2, 2004), writers.text(0, 9, 504)
    known[:2] = [replace(each, text=f"{chapter} {each.text}") for each in known[:2]]
    assert (~case_of(known).split.tested).nonzero()[0].tolist() == [0, 5]


def test_a_work_that_repeats_itself_cannot_be_split_into_blocks(writers):
    known = [replace(each, text=" ".join([each.text] * 8)) for each in writers.documents(2, 1, 300)]
    with pytest.raises(AttribError, match="Text that is repeated does not count"):
        attrib.train(known, lang="en")


def test_a_notice_in_every_folder_does_not_make_all_authors_one(writers):
    known = writers.documents(4, 2)
    known += [Document(f"notice{n}", writers.text(9, 9, 120), f"writer{n}") for n in range(4)]
    case = case_of([replace(d, metadata={"gender": "fm"[int(d.author[-1]) % 2]}) for d in known], label="gender")
    assert (case.split.kind, scored(case)) == ("author", {each.name for each in known[:8]})


@pytest.mark.parametrize("label", ["gender", "work"])
def test_a_label_whose_values_have_one_author_each(writers, label):
    known = [replace(each, work=each.name, metadata={"gender": each.author}) for each in writers.documents(2, 2)]
    for learning in (attrib.run, attrib.train):
        with pytest.raises(AttribError, match=f"would measure who wrote a text and not its {label}"):
            learning(known, lang="en", label=label)
    assert case_of(known, label=label, split="block").split.kind == "block"


def test_a_label_within_one_authors_works_holds_out_works(writers):
    known = [replace(each, author="one", metadata={"period": each.author}) for each in writers.documents(2, 2)]
    assert case_of(known, label="period").split.kind == "work"


def test_a_model_that_did_not_beat_guessing_names_no_one(writers):
    known = [Document(str(n), writers.text(0, n, 300), f"alias{n % 2}") for n in range(4)]
    found = answer(known, writers.text(0, 9), lang="en")
    assert (found.label, "not shown to beat guessing" in found.reason) == (None, True)


def test_a_questioned_text_in_a_legacy_encoding(cli, refusal, folder, writers, tmp_path):
    corpus = folder([replace(each, text=in_letters(each.text, "а")) for each in writers.documents(3, 3, 400)])
    model, asked = tmp_path / "m.attrib", tmp_path / "asked.txt"
    asked.write_text(in_letters(writers.text(1, 9), "а"), "cp1251")
    cli("train", corpus, "--lang", "und", "-o", model)
    assert "asked.txt: not text in any of UTF-8, UTF-16" in refusal("predict", model, asked)
    named = cli("predict", model, asked, "--encoding", "cp1251", "--json").json["predictions"]
    cli("train", corpus, "--lang", "und", "-o", model, "--encoding", "cp1251")
    assert cli("predict", model, asked, "--json").json["predictions"] == named
    assert named[0]["label"] == "writer1"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file is empty"),
        ("- a", "expected lines of the form 'key: value'"),
        ("cleaning: mail", "cleaning: should be a list"),
        ("sampling: 5", "sampling: should be settings"),
        ("seed: 1\nsmapling: {}", "line 2: smapling: not a setting"),
    ],
)
def test_a_faulty_study_file(refusal, tmp_path, text, message):
    (tmp_path / "s.yaml").write_text(text)
    assert message in refusal("run", "--lang", "en", "--study", tmp_path / "s.yaml")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda model: attrib.train([], lang="en", clasifier="svm"), "Did you mean 'classifier'"),
        (lambda model: attrib.run([], lang="en", top=0), "top: Input should be greater than 0"),
        (lambda model: attrib.run([], lang="en"), "holds no text"),
        (lambda model: attrib.train(["Some words."], lang="en"), "Expected attrib.Document"),
        (lambda model: attrib.train([Document("a", float("nan"), "b")], lang="en"), "must be a str, not float"),
        (lambda model: model.predict([]), "No text was given"),
        (lambda model: model.predict("Some words. " * 40), "A string is taken for a path"),
    ],
)
def test_mistakes_in_python(model, call, message):
    with pytest.raises(AttribError, match=message):
        call(model)


def test_a_tiny_p_value_is_not_printed_as_zero(cli, folder, writers, tmp_path):
    (tmp_path / "s.yaml").write_text(
        "compare: [[words, none]]\nmethods:\n"
        "  - {name: words, features: [function-words], classifier: delta}\n"
        "  - {name: none, features: [vocabulary], classifier: delta, top: 1}\n"
    )
    outcome = cli("run", folder(writers.documents(4, 12, 200)), "--lang", "en", "--study", tmp_path / "s.yaml")
    assert "<0.001  better" in outcome.out


def test_verify_refuses_an_empty_known_text_and_a_reference_of_copies(writers):
    text, reference = Document("text", writers.text(30, 0)), writers.documents(6, 2, 200)
    with pytest.raises(AttribError, match="hold 0 usable words"):
        attrib.verify(Document("empty", ""), text, reference=reference, lang="en")
    copies = [replace(each, text=writers.text(int(each.author[-1]), 0, 200)) for each in reference]
    with pytest.raises(AttribError, match="it has 0 other authors with two works"):
        attrib.verify(text, text, reference=copies, lang="en")


@pytest.mark.parametrize(
    ("collection", "message"),
    [
        ("", "collection-info.json"),
        ('{"a": 1}', "collection-info.json"),
        ("[]", "lists no problem"),
        ('[{"problem-name": "p", "language": ["en"]}]', "p: The corpus has only one author"),
        ('[{"problem-name": "p", "language": "en"}]', "p: The corpus has only one author"),
    ],
)
def test_a_faulty_pan_collection(refusal, folder, writers, tmp_path, collection, message):
    problem = folder([*writers.documents(1), Document("unknown/a.txt", "Some words.")], "p")
    info = {"unknown-folder": "unknown", "candidate-authors": [{"author-name": "writer0"}]}
    (problem / "problem-info.json").write_text(json.dumps(info))
    (tmp_path / "collection-info.json").write_text(collection)
    assert message in refusal("pan", tmp_path, tmp_path / "out")

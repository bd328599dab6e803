import gzip
import json
from pathlib import Path
from zipfile import ZipFile

import pytest
from skops import io

import attrib
from attrib import AttribError, Document

SAVED = Path(__file__).parent / "saved"


@pytest.fixture
def saved(model, tmp_path):
    model.save(tmp_path / "m.attrib")
    return tmp_path / "m.attrib"


def rewrite(path, change):
    with ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    index = json.loads(members["model.json"])
    change(index, members)
    with ZipFile(path, "w") as archive:
        for name, data in (members | {"model.json": json.dumps(index)}).items():
            archive.writestr(name, data)


@pytest.mark.parametrize("classifier", ["ensemble", "mlp", "svm", "knn", "delta", "cosine-delta", "binary-network"])
def test_a_loaded_model_gives_the_same_answers(classifier, writers, tmp_path):
    model = attrib.train(writers.documents(3, 3), lang="en", classifier=classifier, features="function-words,sfg")
    model.save(tmp_path / "m")
    asked = Document("asked", writers.text(1, 9))
    assert attrib.load(tmp_path / "m").predict(asked, explain=True) == model.predict(asked, explain=True)


def test_the_file_holds_no_pickle_and_no_text(saved, writers):
    with ZipFile(saved) as archive:
        assert {Path(name).suffix for name in archive.namelist()} == {".json", ".npy"}
    words = writers.text(0, 0, 1100).split()
    assert not any(" ".join(words[at : at + 6]).encode() in saved.read_bytes() for at in range(0, 1000, 50))


@pytest.mark.parametrize("name", ["format-1-ensemble", "format-1-svm"])
def test_models_of_earlier_releases_open_and_answer_as_they_did(name, tmp_path):
    (tmp_path / "m").write_bytes(gzip.decompress((SAVED / f"{name}.attrib.gz").read_bytes()))
    expected = json.loads((SAVED / f"{name}.json").read_text("utf-8"))
    answer = attrib.load(tmp_path / "m").predict(Document("asked", expected["text"])).predictions[0]
    assert answer.label == expected["label"]
    assert answer.probabilities == pytest.approx(expected["probabilities"], abs=1e-4)


@pytest.mark.parametrize("spoil", [lambda data: data[: len(data) // 2], lambda data: b"\x80\x04N.", lambda data: b""])
def test_a_cut_off_or_foreign_file(saved, spoil):
    saved.write_bytes(spoil(saved.read_bytes()))
    with pytest.raises(AttribError, match="not an attrib model, or a damaged or cut-off one"):
        attrib.load(saved)


def test_a_newer_file(saved):
    rewrite(saved, lambda index, _: index.update(format=99))
    with pytest.raises(AttribError, match="from a newer attrib"):
        attrib.load(saved)


def test_a_missing_plugin_is_named(saved):
    rewrite(saved, lambda index, _: index["study"].update(lang="xx"))
    with pytest.raises(AttribError, match="Unknown language 'xx'"):
        attrib.load(saved)


def test_a_function_in_place_of_the_classifier_is_refused(writers, tmp_path):
    attrib.train(writers.documents(2, 2), lang="und", classifier="delta").save(tmp_path / "m")
    rewrite(tmp_path / "m", lambda _, files: files.update({n: io.dumps(json.loads) for n in files if "skops" in n}))
    with pytest.raises(AttribError, match=r"json\.loads"):
        attrib.load(tmp_path / "m")


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_a_save_that_fails_leaves_the_older_model(model, saved, monkeypatch, failure):
    before = saved.read_bytes()

    def fail(*_, **__):
        raise failure

    monkeypatch.setattr(ZipFile, "writestr", fail)
    with pytest.raises((KeyboardInterrupt, AttribError)):
        model.save(saved)
    assert list(saved.parent.iterdir()) == [saved]
    assert saved.read_bytes() == before


def test_an_edited_lexicon_changes_new_models_and_not_saved_ones(cli, writers, tmp_path):
    folder, known, asked = tmp_path / "lexicons", writers.documents(3, 2), Document("asked", writers.text(1, 9, 150))
    cli("lexicon", "export", "--lang", "en", folder)

    def measures():
        model = attrib.train(known, lang="en", lexicon=folder)
        table = attrib.feature_table(known, lang="en", lexicon=folder, features="comment")
        return model, model.predict(asked).predictions[0].probabilities, table.values.sum()

    old, old_answer, old_total = measures()
    old.save(tmp_path / "m")
    file = folder / "comment.yaml"
    file.write_text(file.read_text("utf-8").replace("forms: [", "forms: [banep, ", 1), "utf-8")
    _, new_answer, new_total = measures()
    assert new_total > old_total
    assert new_answer != old_answer
    assert attrib.load(tmp_path / "m").predict(asked).predictions[0].probabilities == old_answer

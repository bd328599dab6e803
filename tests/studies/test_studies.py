import pytest

from attrib import AttribError
from attrib.studies.loading import BUILT_IN, load_study, resolve


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_saved_study_reads_back_the_same(name, tmp_path):
    study = resolve(name, lang="no", seed=7)
    (tmp_path / "s.yaml").write_text(study.to_yaml(), "utf-8")
    assert load_study(tmp_path / "s.yaml") == study
    assert study.answering.name == "ensemble"


def test_a_classifier_changes_the_table_methods_and_answers():
    study = resolve("sfg", classifier="svm")
    assert [method.classifier for method in study.methods] == ["svm"] * 6 + ["ensemble"]
    assert study.answering.name == "function-words"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed: 1\nfolsd: 3\n", r"s\.yaml.*2.*folsd: not a setting"),
        ("folds: one\n", "folds: .*integer"),
        ("format: 2\n", "newer attrib"),
        ("methods: [{name: a, classifier: svm}]\n", "names no features"),
        ("compare: [[ensemble, other]]\n", "Unknown method 'other'"),
        ("- a\n- b\n", r"s\.yaml"),
        ("", r"s\.yaml"),
    ],
)
def test_a_broken_study_names_the_cause(text, message, tmp_path):
    (tmp_path / "s.yaml").write_text(text)
    with pytest.raises(AttribError, match=message):
        load_study(tmp_path / "s.yaml")

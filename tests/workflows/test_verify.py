import numpy as np
import pytest

import attrib
from attrib import AttribError, Document
from attrib.evidence.likelihood import lead_contrast, leads, verbal_band


@pytest.fixture(scope="module")
def result(writers):
    known = [Document(f"known{work}", writers.text(30, work, 900)) for work in range(2)]
    asked = [Document(str(author), writers.text(author, 9)) for author in range(30, 40)] + [Document("empty", "")]
    return attrib.verify(known, asked, reference=writers.documents(8, 3), lang="en", explain=True)


def test_the_author_is_supported_and_others_are_not(result):
    own, *others, empty = result.verifications
    assert own.log10_lr > 1
    assert np.median([each.log10_lr for each in others]) < -0.5
    assert (empty.log10_lr, empty.reason) == (None, "The text holds no words.")


def test_ratios_stay_within_what_the_trials_support(result):
    band = result.verifications[0].measured
    assert (band.same_trials, band.different_trials) == (24, 24 * 8)
    assert all(-np.log10(25) <= each.log10_lr <= np.log10(193) for each in result.verifications[:-1])
    assert band.cllr_min <= band.cllr < 0.5


def test_the_explanation_adds_up_to_the_ratio(result):
    for each in result.verifications[:-1]:
        expected = np.clip(each.explanation.score, each.measured.lowest, each.measured.highest)
        assert each.log10_lr == pytest.approx(expected, abs=1e-4)


def test_trials_and_cases_measure_the_same_lead():
    scores = np.random.default_rng(0).normal(size=(1, 5))
    assert [scores[0] @ lead_contrast(scores[0], label) for label in range(5)] == pytest.approx(
        leads(scores)[0], abs=1e-6
    )


def test_verbal_bands():
    assert verbal_band(0.1) == "no support for either hypothesis"
    assert verbal_band(1.5) == "moderate support for the same author"
    assert verbal_band(-0.6) == "weak support for a different author"


def test_a_small_reference_is_refused_with_what_would_do(writers):
    text = Document("text", writers.text(30, 0))
    with pytest.raises(AttribError, match=r"3 other authors with two works or more\. 5 would be enough"):
        attrib.verify(text, text, reference=writers.documents(3, 3), lang="en")


def test_the_known_author_is_taken_out_of_the_reference(cli, writers, tmp_path):
    corpus = writers.folder(tmp_path / "all", 7, 2)
    (tmp_path / "q.txt").write_text(writers.text(0, 9))
    for known in (corpus / "writer0", corpus / "writer0" / "work0.txt"):
        found = cli("verify", known, tmp_path / "q.txt", "--reference", corpus, "--lang", "en", "--json").json
        assert "writer0" not in found["reference_authors"]
        assert found["reading"]["left_out"][0]["name"] == "writer0"
        assert found["verifications"][0]["log10_lr"] > 0

import numpy as np
import pytest
from sklearn import metrics

from attrib.evaluation.components import principal_components
from attrib.evaluation.scoring import Scorer, wilson

NAMES = ["a", "b", "c"]
WORKS = np.repeat(np.arange(18), np.arange(18) % 5 + 2)
TRUTH = WORKS % 3


def test_scores_agree_with_scikit_learn():
    answers = np.where(np.random.default_rng(0).random(len(TRUTH)) < 0.6, TRUTH, 0)
    scores = Scorer(NAMES, TRUTH, WORKS, 0).score(answers)
    assert scores.accuracy == pytest.approx(metrics.accuracy_score(TRUTH, answers))
    assert scores.balanced_accuracy == pytest.approx(metrics.balanced_accuracy_score(TRUTH, answers))
    assert scores.macro_f1 == pytest.approx(metrics.f1_score(TRUTH, answers, average="macro"))
    assert scores.confusion == metrics.confusion_matrix(TRUTH, answers).tolist()


def test_more_samples_of_the_same_works_do_not_narrow_the_interval():
    answers = np.where(WORKS % 4, TRUTH, (TRUTH + 1) % 3)
    few, many = (Scorer(NAMES, TRUTH.repeat(n), WORKS.repeat(n), 0).score(answers.repeat(n)) for n in (1, 50))
    assert many.intervals["accuracy"] == pytest.approx(few.intervals["accuracy"])


def test_a_flawless_record_still_has_an_interval():
    assert Scorer(NAMES, TRUTH, WORKS, 0).score(TRUTH).intervals["accuracy"] == pytest.approx((0.815, 1), abs=1e-3)


def test_works_that_all_agree_do_not_make_a_score_certain():
    truth = np.arange(12) % 3
    scores = Scorer(NAMES, truth, np.arange(12), 0).score(np.minimum(truth, 1))
    assert scores.intervals["accuracy"] == pytest.approx(wilson(2 / 3, 12))


def test_the_paired_test_counts_works():
    scorer, wrong = Scorer(NAMES, TRUTH, WORKS, 0), (TRUTH + 1) % 3
    assert scorer.compare(TRUTH, np.where(WORKS == 4, wrong, TRUTH)).p_value == 1
    assert scorer.compare(TRUTH, np.where(WORKS < 12, wrong, TRUTH)).p_value < 0.01


def test_wilson():
    assert wilson(0.8, 10) == pytest.approx((0.490, 0.943), abs=1e-3)


def test_bartlett_and_kmo_of_two_features():
    table = np.array([[1, 2], [2, 1], [3, 4], [4, 3.0]])  # r = 0.6
    found = principal_components(table, np.array(["x", "y"]), list("abcd"), list("abcd"))
    assert found.eigenvalues == pytest.approx([1.6, 0.4])
    assert found.bartlett_chi_square == pytest.approx(-1.5 * np.log(0.64))
    assert found.kmo == pytest.approx(0.5)

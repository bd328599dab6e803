import numpy as np
import pytest
from scipy import sparse
from sklearn.feature_selection import SelectKBest
from sklearn.pipeline import make_pipeline

import attrib
from attrib import Document
from attrib.features.words import TokenRates
from attrib.methods import design
from attrib.methods.damping import damping
from attrib.methods.ensemble import Ensemble
from attrib.methods.ridge import DualRidge
from attrib.methods.softmax import fit_temperature, softmax
from attrib.methods.view import View
from attrib.studies.loading import resolve
from attrib.workflows.case import prepare


@pytest.mark.parametrize("kind", [np.asarray, sparse.csc_array])
def test_held_out_scores_equal_a_refit(kind):
    random = np.random.default_rng(0)
    rows = (random.random((60, 90)) * (random.random((60, 90)) < np.linspace(0.01, 0.5, 90))).astype(np.float32)
    targets, parts = np.eye(3, dtype=np.float32)[np.arange(60) % 3], np.arange(60) // 20
    ridge = DualRidge(kind(rows), targets, 0.1)
    centred = rows - rows.mean(axis=0)
    kernel = centred @ centred.T + ridge.variance
    refit = kernel[:20, 20:] @ np.linalg.solve(kernel[20:, 20:] + 0.1 * ridge.variance * np.eye(40), targets[20:])
    assert ridge.held_out(ridge.gram, parts, parts)[:20] == pytest.approx(refit, abs=1e-3)


def test_the_temperature_that_made_the_labels_is_found():
    random = np.random.default_rng(0)
    scores = random.normal(size=(4000, 4))
    labels = np.array([random.choice(4, p=each) for each in softmax(2.5 * scores)])
    assert fit_temperature(scores, labels, np.full(4000, 1 / 4000), 0) == pytest.approx(2.5, abs=0.15)


def test_a_feature_of_one_book_is_damped_and_an_even_one_is_not():
    works = np.repeat(np.arange(6), 20)
    name, even = damping(sparse.csc_array(np.column_stack([works == 0, np.arange(120) % 2]) * 1.0), works)
    assert name < 0.4
    assert even == 1


def test_a_prolific_author_does_not_swallow_the_others(writers):
    known = writers.documents(3, 2, 500) + [
        Document(f"more{n}", writers.text(0, n, 4000), "writer0") for n in (2, 3, 4)
    ]
    asked = [Document(str(author), writers.text(author, 9, 400)) for author in range(3)]
    answers = attrib.train(known, lang="und").predict(asked, closed_set=True).predictions
    assert [each.label for each in answers] == ["writer0", "writer1", "writer2"]


def test_a_corpus_too_large_for_one_batch_is_pooled_and_still_right(writers, monkeypatch):
    monkeypatch.setattr(design, "_MOST_ROWS", 20)
    monkeypatch.setattr(design, "_TOKENS_AT_ONCE", 12_000)
    model = attrib.train(writers.documents(4, 3, 2500), lang="en")
    asked = [Document(str(author), writers.text(author, 9)) for author in range(4)]
    assert [each.label for each in model.predict(asked).predictions] == model.training.labels


def test_a_view_never_sees_the_labels_of_its_trials(writers):
    supervised = make_pipeline(TokenRates(), SelectKBest(k=5))
    case = prepare(writers.documents(), resolve(None, lang="und"))
    with pytest.raises(attrib.AttribError, match="cannot be fitted without labels"):
        Ensemble([View("chosen", supervised, 1, False)]).fit(case.samples, case.labels, case.split)

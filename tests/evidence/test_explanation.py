import numpy as np
import pytest

import attrib
from attrib import Document


@pytest.fixture(scope="module", params=["ensemble", "svm", "mlp", "delta"])
def answer(request, writers):
    """One writer in three says "whilst" in every sentence."""

    def text(author, work, words=600):
        return writers.text(0, 10 * author + work, words).replace(".", " whilst." if author == 1 else ".")

    known = [
        Document(f"{author}-{work}", text(author, work), f"writer{author}") for author in range(3) for work in range(9)
    ]
    model = attrib.train(known, lang="en", classifier=request.param)
    return model.predict(Document("asked", text(1, 9, 1200)), explain=True).predictions[0]


def test_the_telling_word_comes_first_with_its_rates_and_lines(answer):
    why = answer.explanation
    best = why.features[0]
    assert (why.first, best.feature) == ("writer1", "word/whilst")
    assert (best.in_text, best.in_first, best.in_second) == pytest.approx((1000 / 13, 1000 / 13, 0), abs=0.1)
    assert [why.text[line.start : line.start + 6] for line in best.lines] == ["whilst"] * 3


def test_contributions_add_up_to_the_odds_that_were_given(answer):
    why, spread = answer.explanation, answer.measured.doubt / 3
    assert sum(each.contribution for each in why.features) + why.others + why.baseline == pytest.approx(why.score)
    first, second = (answer.probabilities[name] - spread for name in (why.first, why.second))
    assert why.score == pytest.approx(np.log10(first / second), abs=1e-2)


def test_the_baseline_of_a_table_method_is_the_mean_samples_score(writers):
    model = attrib.train(writers.documents(2, 3), lang="en", classifier="mlp")
    one, other = (model.predict(Document("x", writers.text(1, work)), explain=True) for work in (8, 9))
    assert one.predictions[0].explanation.baseline == pytest.approx(other.predictions[0].explanation.baseline, abs=1e-4)

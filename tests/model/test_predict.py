import pytest

import attrib
from attrib import Document


def ask(model, text, **options):
    return model.predict(Document("asked", text), **options).predictions[0]


def test_an_unseen_work_goes_to_its_author(model, writers):
    answer = ask(model, writers.text(2, 9))
    assert (answer.label, answer.reason, answer.in_training) == ("writer2", None, None)
    assert sum(answer.probabilities.values()) == pytest.approx(1)
    assert 0.8 < answer.probabilities["writer2"] < 0.99  # 18 works allow no certainty


def test_the_accuracy_given_is_for_the_texts_length(model, writers):
    assert [ask(model, writers.text(2, 9, words)).measured.words for words in (45, 170, 600)] == [50, 160, 550]


def test_most_strangers_are_declined_unless_the_set_is_closed(model, writers):
    strangers = [Document(str(author), writers.text(author, 0)) for author in range(20, 50)]
    declined = [each for each in model.predict(strangers).predictions if not each.label]
    assert len(declined) >= 20
    assert all(each.reason and len(each.probabilities) == 6 for each in declined)
    assert all(each.label for each in model.predict(strangers, closed_set=True).predictions)


def test_a_text_half_by_each_of_two_gets_no_name(model, writers):
    answer = ask(model, writers.text(1, 9) + " " + writers.text(2, 9))
    assert answer.label is None
    assert answer.shares == {"writer1": 0.5, "writer2": 0.5}


@pytest.mark.parametrize("closed_set", [False, True])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no words"),
        ("... !!", "no words"),
        ("It was so.", "too short"),
        ("باران آرام بر بام خانه می‌بارید. " * 20, "Arabic script"),
        ("Der Regen fiel leise auf das Dach des alten Hauses. " * 20, "another language"),
        ("the and " * 200, "repeats"),
    ],
)
def test_what_cannot_be_judged_has_no_probabilities(model, text, cause, closed_set):
    answer = ask(model, text, closed_set=closed_set)
    assert (answer.label, answer.probabilities) == (None, {})
    assert cause in answer.reason


def test_a_passage_of_a_training_text_is_flagged(model, writers):
    assert ask(model, writers.text(3, 1, 1100)[1000:2500]).in_training == "writer3/work1.txt"


def test_an_answer_does_not_depend_on_the_other_questioned_texts(model, writers):
    texts = [Document(str(n), writers.text(n, 9, 200)) for n in range(3)]
    alone = ask(model, texts[1].text).probabilities
    assert model.predict(texts).predictions[1].probabilities == pytest.approx(alone, abs=1e-5)


def test_rolling_finds_where_the_writer_changes(model, writers):
    answer = ask(model, " ".join(writers.text(author, 9, 1500) for author in (0, 4, 0)), rolling=True)
    found = [(each.first_word, each.words, each.label) for each in answer.stretches]
    assert found == [(0, 1500, "writer0"), (1500, 1500, "writer4"), (3000, 1500, "writer0")]


def test_with_one_work_each_it_uses_blocks_and_says_so(writers):
    model = attrib.train(writers.documents(3, 1, 1200), lang="en")
    assert model.training.split == "block"
    assert "within the same works" in model.training.notes[0]
    assert ask(model, writers.text(1, 9), closed_set=True).label == "writer1"


def test_two_candidates_are_named_with_a_caution(writers):
    model = attrib.train(writers.documents(2, 4), lang="en")
    assert ask(model, writers.text(1, 9)).label == "writer1"
    assert "someone else" in model.training.notes[-1]


def test_labels_that_mean_nothing_get_low_probabilities_and_no_name(writers):
    known = [Document(str(n), writers.text(0, n), f"label{n % 4}") for n in range(32)]
    answers = attrib.train(known, lang="en").predict([Document(str(n), writers.text(0, n)) for n in range(40, 60)])
    assert not any(each.label for each in answers.predictions)


def test_a_lexicon_that_matches_nothing_is_noted(writers, tmp_path):
    (tmp_path / "w.yaml").write_text("network: word-classes\nentries:\n  - {choose: [pronoun], forms: [zzz]}\n")
    notes = attrib.train(writers.documents(), lang="en", lexicon=tmp_path).training.notes
    assert "The feature set 'function-words' matches nothing in these texts, or is the same in all." in notes

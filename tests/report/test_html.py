"""What the reports say."""

import re
from dataclasses import replace
from decimal import Decimal

import matplotlib
import pytest
from lxml import html

import attrib
from attrib.corpus.documents import LeftOut
from attrib.evaluation.components import Point
from attrib.evidence.checks import Finding
from attrib.model.results import Prediction


@pytest.fixture
def read(report):
    return lambda result: html.fromstring(report(result).read_text("utf-8"))


def words(page, section):
    return " ".join(page.get_element_by_id(section).text_content().split())


def with_answer(result, **changes):
    return replace(result, predictions=[replace(result.predictions[0], document="q.txt", **changes)])


def scoring(scores, value, low, high):
    return replace(scores, balanced_accuracy=value, intervals=scores.intervals | {"balanced_accuracy": (low, high)})


@pytest.mark.parametrize(
    ("split", "low", "claim"),
    [
        ("work", 0.3, "better than by guessing, on works that had not been seen"),
        ("work", 0.1, "does not show that the 6 authors can be told apart"),
        ("block", 0.3, "but only within the same works"),
        ("shuffle", 0.3, "but only within the same works"),
    ],
)
def test_a_score_is_worded_by_its_interval_and_split(results, read, split, low, claim):
    training = results("en")["train"]
    said = words(read(replace(training, split=split, scores=scoring(training.scores, 0.4, low, 0.6))), "conclusion")
    assert claim in said
    assert f"right for 40.0% of the samples (95% interval {low:.1%} to 60.0%), where guessing gets 16.7%" in said


def test_an_answer_is_worded_no_more_strongly_than_it_stands(results, read):
    result = results("en")["predict"]
    band = result.predictions[0].measured
    firm = "Ann is the likeliest author of q.txt"
    cases = {
        firm: with_answer(result),
        "No answer can be given for q.txt. Too alike.": with_answer(result, label=None, reason="Too alike."),
        "no independent evidence": with_answer(result, in_training="Ann/1.txt"),
        "not shown to beat guessing": with_answer(result, measured=replace(band, interval=(0.1, 0.9))),
        "leans towards Ann": with_answer(result, probabilities={"Ann": 0.5, "Ben": 0.4}),
        "only within the same works": replace(with_answer(result), training=replace(result.training, split="block")),
        "q.txt cannot be judged. Empty.": replace(result, predictions=[Prediction("q.txt", None, {}, "Empty.", 0)]),
    }
    for claim, case in cases.items():
        said = words(read(case), "conclusion")
        assert claim in said
        assert (firm in said) == (claim == firm)


def test_nothing_is_printed_as_certain(results, read):
    page = read(with_answer(results("en")["predict"], probabilities={"Ann": 0.99999, "Ben": 0.00001}))
    assert "a probability of >99%, and the next candidate, Ben, <1%" in words(page, "conclusion")
    assert not re.search(r"100(\.0)?%", page.body.text_content())


def test_limits_hold_every_caution(results, read):
    run = results("en")["run"]
    changed = replace(
        run,
        demonstration=True,
        masked=scoring(run.masked, 0.2, 0.1, 0.3),
        skipped={"tags": "No tagger."},
        notes=["A note."],
        findings=[Finding("duplicate", f"Finding {number}.", []) for number in range(7)],
        reading=replace(run.reading, left_out=[LeftOut("a.bin", "not text")]),
        unknown=replace(with_answer(run.unknown, in_training="x"), closed_set=True),
    )
    page = read(changed)
    assert words(page, "conclusion").startswith("Conclusion A demonstration only.")
    for part in (
        "may come from subject",
        "tags: No tagger.",
        "A note.",
        "Finding 6.",
        "1 (not text): a.bin",
        "assumed, and not tested",
        "That applies to q.txt",
    ):
        assert part in words(page, "limits")


def test_a_ratio_is_given_in_words_unless_it_is_no_evidence(results, read):
    result = results("en")["verify"]

    def said(**changes):
        answer = replace(result.verifications[0], **changes)
        return words(read(replace(result, verifications=[answer])), "conclusion")

    against = said(log10_lr=-1.1, band="moderate support for a different author", capped=True)
    assert "gives moderate support for a different author" in against
    assert "about 12 times as likely if someone else wrote it as if the known author did" in against
    assert "capped" in against
    assert result.hypotheses["different"] in against
    assert "support for" not in said(in_training="x") + said(measured=replace(result.masked, cllr=1.02))


def test_a_spliced_text_is_not_given_to_one_author(results, read):
    result = results("en")["rolling"]
    page = read(result)
    assert "resemble different candidates" in words(page, "conclusion")
    assert [row[1].text_content() for row in page.xpath("//*[@id='rolling']//tbody/tr")] == ["Ann", "Ben"]
    assert "explain=True" in words(page, "evidence")


@pytest.mark.parametrize("kind", ["predict", "verify"])
def test_the_printed_contributions_add_up(results, read, kind):
    result = results("fa")[kind]
    why = (result.predictions if kind == "predict" else result.verifications)[0].explanation
    rows = read(result).xpath("//table[@class='ledger']/tbody/tr")
    *parts, total = (Decimal(row[1].text.replace("−", "-")) for row in rows)
    assert len(parts) == len(why.features) + 2
    assert sum(parts) == total == Decimal(f"{why.score:.3f}")
    assert float(parts[-2]) == pytest.approx(why.others, abs=0.011)


def test_components_come_with_their_tests_and_a_plot_for_each_author(results, read):
    result = results("en")["email"]
    page, found = read(result), result.components
    assert f"(KMO) is {found.kmo:.2f}" in words(page, "components")
    assert f"Eigenvalue{found.eigenvalues[0]:.2f}" in words(page, "components")
    assert len(page.xpath("//*[@id='components']//figure")) == 6
    dependent = replace(found, kmo=None, bartlett_chi_square=None, bartlett_p_value=None)
    assert "cannot be computed" in words(read(replace(result, components=dependent)), "components")


def test_the_record_is_complete(results, read):
    result = results("en")["predict"]
    record, said = result.training.record, words(read(replace(result, versions={"attrib": "9.9"})), "record")
    for part in [*result.inputs.values(), *record.inputs.values(), *record.lexicons.values()]:
        assert part in said
    assert " ".join(record.study.split()) in said
    assert f"numpy {record.versions['numpy']}" in said
    assert "Answered withattrib 9.9" in said


def test_the_same_result_gives_the_same_bytes_whatever_matplotlib_is_set_to(results, report):
    first = report(results("fa")["run"], "first.html").read_bytes()
    with matplotlib.rc_context({"font.size": 30, "axes.facecolor": "black", "text.usetex": True}):
        assert report(results("fa")["run"]).read_bytes() == first


def test_thousands_of_texts_are_all_listed_and_twenty_explained(results, read):
    result = results("en")["predict"]
    page = read(replace(result, predictions=[replace(result.predictions[0], document=f"{n}") for n in range(2500)]))
    assert "Of 2,500 questioned texts, 2,500 have a likeliest author" in words(page, "conclusion")
    assert len(page.xpath("//*[@id='conclusion']//tbody/tr")) == 2500
    assert len(page.xpath("//article")) == 20
    assert "The first 20 of the 2,500 texts" in words(page, "evidence")


def test_hundreds_of_authors_get_a_table_and_no_matrix(results, read):
    training, labels = results("en")["train"], [f"author {number}" for number in range(300)]
    confusion = [[2 * (row == column) + (column == 7) for column in range(300)] for row in range(300)]
    scores = replace(training.scores, confusion=confusion, recall=dict.fromkeys(labels, 2 / 3))
    profiles = [replace(each, rates=dict.fromkeys(labels, each.rates["Ann"])) for each in training.profiles]
    page = read(replace(training, labels=labels, scores=scores, profiles=profiles))
    assert not page.xpath("//*[@id='confusion']//figure")
    assert "author 2993 66.7%author 7 (1)" in words(page, "confusion")
    assert "16 of the 300 authors are shown" in words(page, "profiles")


def test_a_large_tree_is_cut_into_pages(results, read):
    points = [Point(f"{number}.txt", "Ann", number, number % 7) for number in range(1200)]
    chain = [[0, 1, 1, 2], *([place + 1, 1199 + place, place + 1, place + 2] for place in range(1, 1199))]
    tree = [list(map(float, row)) for row in chain]
    page = read(replace(results("en")["explore"], points=points, tree=tree))
    assert len(page.xpath("//*[@id='tree']//figure")) == 6
    assert "Ann (901)" in words(page, "tree")


def test_other_objects_are_refused(report):
    with pytest.raises(attrib.AttribError, match="Cannot report on a dict"):
        report({})

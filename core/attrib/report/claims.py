"""How much a result allows the report to say. The templates hold the words for each standing."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, islice
from math import log10

from attrib.evaluation.scoring import Interval, Scores
from attrib.evaluation.splits import holds_out_works
from attrib.evidence.likelihood import Validation, verbal_band
from attrib.model.results import Prediction, Predictions, Training
from attrib.workflows.exploring import Exploration
from attrib.workflows.run_results import Result, Run
from attrib.workflows.verifying import Verification

_LIKELY = 0.75  # below this, a name is only a leaning
_USELESS = 0.9  # Cllr; saying nothing costs 1


def beats_chance(interval: Interval, chance: float) -> bool:
    return interval[0] > chance + 1e-9


def score_standing(scores: Scores, chance: float, split: str) -> str:
    if not beats_chance(scores.intervals["balanced_accuracy"], chance):
        return "chance"
    return "shown" if holds_out_works(split) else "same-works"


def best_result(run: Run) -> Result:
    """The highest score, among those that are clear of chance if any is."""
    return max(
        run.results,
        key=lambda each: (beats_chance(each.intervals["balanced_accuracy"], run.chance), each.balanced_accuracy),
    )


def stretch_words(answer: Prediction) -> list[tuple[str | None, int]]:
    """How many words the stretches give to each label, most first. None stands for no answer."""
    words: Counter[str | None] = Counter()
    for stretch in answer.stretches:
        words[stretch.label] += stretch.words
    return words.most_common()


def answer_standing(answer: Prediction, training: Training) -> str:
    """The gravest thing that is wrong with the answer, or `named`."""
    if not answer.measured:
        return "unjudged"
    if answer.in_training:
        return "repeat"
    tested = beats_chance(answer.measured.interval, training.chance)
    if tested and len({stretch.label for stretch in answer.stretches} - {None}) > 1:
        return "mixed"
    if answer.label is None:
        return "declined"
    if not tested:
        return "chance"
    if not holds_out_works(training.split):
        return "same-works"
    return "named" if answer.probabilities[answer.label] >= _LIKELY else "narrow"


def ratio_standing(answer: Verification) -> str:
    if answer.log10_lr is None or not answer.measured:
        return "unjudged"
    if answer.in_training:
        return "repeat"
    return "weighed" if informative(answer.measured) else "unvalidated"


def informative(validation: Validation) -> bool:
    return validation.cllr < _USELESS


def misleading(answer: Verification) -> float | None:
    """The share of the trials under the hypothesis that the ratio speaks against that went as far as it does.

    The Tippett curve is read at the step nearer to the other side, so that the share is not understated.
    """
    if answer.log10_lr is None or not answer.measured:
        return None
    ratio, steps = answer.log10_lr, answer.measured.tippett
    if ratio > 0:
        return min(different for step, _, different in steps if step <= ratio)
    return max(0.0, 1 - max(same for step, same, _ in steps if step > ratio))


def verbal_scale() -> list[tuple[int, str]]:
    """The least ratio of each verbal band, and its strength."""
    ratios = [digit * 10**power for power in range(6) for digit in range(1, 10)]
    bands = groupby(ratios, lambda ratio: verbal_band(log10(ratio) + 1e-9).partition(" for ")[0])
    return [(next(members), band) for band, members in bands]


def tally(values: Sequence[str]) -> list[tuple[str, int]]:
    return Counter(values).most_common()


def mistaken_for(scores: Scores, place: int) -> tuple[int, int] | None:
    """The wrong label that a label's samples got most often, and how many got it."""
    row = [0 if at == place else samples for at, samples in enumerate(scores.confusion[place])]
    return (row.index(max(row)), max(row)) if any(row) else None


def leading(result: Predictions) -> list[str]:
    """The candidates that came first or second for some text."""
    return [label for each in result.predictions for label in islice(each.probabilities, 2)]


def paired_leaves(result: Exploration) -> tuple[int, int]:
    """Of the forks of the tree that join two leaves, how many join one label's, and how many there are."""
    labels = [point.label for point in result.points]
    alike = [labels[int(one)] == labels[int(other)] for one, other, _, size in result.tree if size == 2]
    return sum(alike), len(alike)

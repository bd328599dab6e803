"""A training and its predictions in the terminal."""

from itertools import islice

from attrib.cli.console import say, say_table
from attrib.cli.show import (
    number,
    scored,
    show_cautions,
    show_explanation,
    show_left_out,
    show_reading,
    show_repeat,
    span,
)
from attrib.evaluation.splits import HEADINGS
from attrib.model.results import Prediction, Predictions, Training


def show_training(training: Training) -> None:
    show_reading(training.reading, training.label)
    say(f"\nBalanced accuracy of {training.method}, {HEADINGS[training.split]} (chance {training.chance:.3f}):")
    say(f"  {scored(training.scores)}; with content words masked, {scored(training.masked)}\n")
    say("By length of text. A stranger is an author who was taken out of the candidates.")
    say_table(
        ["words", "accuracy", "named", "right when named", "strangers named"],
        [
            [
                band.words,
                f"{band.accuracy:.2f} {span(band.interval)}",
                *map(number, (band.named, band.right_when_named, band.strangers_named)),
            ]
            for band in training.calibration.bands
        ],
    )
    show_cautions(training.notes, training.findings)


def show_predictions(result: Predictions, explain: bool) -> None:
    show_answers(result, explain)
    show_cautions(result.training.notes, result.training.findings)


def show_answers(result: Predictions, explain: bool) -> None:
    for each in result.predictions:
        say(f"{each.document}: {each.label}" if each.label else f"{each.document}: no answer. {each.reason}")
        show_repeat(each.in_training)
        _show_figures(each, result.training)
        if explain and each.explanation:
            show_explanation(each.explanation)
        if each.stretches:
            say()
            say_table(
                ["words", result.training.label, "likeliest", "probability", "begins"],
                [
                    [
                        f"{part.first_word + 1}-{part.first_word + part.words}",
                        part.label or "no answer",
                        part.likeliest,
                        _probability(part.probability),
                        part.opening,
                    ]
                    for part in each.stretches
                ],
            )
            say()
    show_left_out(result.left_out)


def _probability(value: float) -> str:
    """Rounding must not make anything look certain."""
    return "<0.01" if value < 0.005 else f"{min(value, 0.99):.2f}"


def _show_figures(answer: Prediction, training: Training) -> None:
    if not (band := answer.measured):
        return
    best = islice(answer.probabilities.items(), 3)
    given = ", if one of the candidates wrote it" if training.label == "author" else ""
    say(f"  Probabilities{given}: " + ", ".join(f"{name} {_probability(value)}" for name, value in best))
    if len(answer.shares) > 1 or answer.words > 2 * band.words or training.label != "author":
        shares = sorted(answer.shares.items(), key=lambda item: -item[1])[:5]
        say(
            f"  Share of its samples: {', '.join(f'{name} {share:.0%}' for name, share in shares)}."
            f" Accuracy on one sample: {training.scores.balanced_accuracy:.2f}."
        )
    say(
        f"  It has {answer.words:,} words. Accuracy on texts of about {band.words:,} words,"
        f" {HEADINGS[training.split]}: {band.accuracy:.2f} {span(band.interval)} (chance {training.chance:.2f})."
    )
    if answer.label and band.interval[0] <= training.chance:
        say("  Warning: that is not clearly above chance, so this name is not to be relied on.")

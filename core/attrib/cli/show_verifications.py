"""Likelihood ratios in the terminal."""

from attrib.cli.console import say, say_table
from attrib.cli.show import show_cautions, show_explanation, show_left_out, show_reading, show_repeat
from attrib.workflows.verifying import Verifications


def show_verifications(result: Verifications, explain: bool) -> None:
    show_reading(result.reading, "author")
    show_left_out(result.left_out)
    say(f"\nSame author: {result.hypotheses['same']}\nDifferent author: {result.hypotheses['different']}\n")
    for each in result.verifications:
        if each.log10_lr is None:
            say(f"{each.document}: no answer. {each.reason}")
        else:
            cap = " That is the most that this reference can support." if each.capped else ""
            say(f"{each.document}: log10 likelihood ratio {each.log10_lr:+.2f}, {each.band}.{cap}")
        show_repeat(each.in_training)
        if explain and each.explanation:
            show_explanation(each.explanation)
    say(
        f"\nValidation on held-out works of the {len(result.reference_authors)} reference authors"
        " (Cllr: 0 is perfect, 1 useless):"
    )
    say_table(
        ["words", "Cllr", "minimum", "same-author trials", "different-author trials", "ratio capped at"],
        [
            [
                band.words,
                f"{band.cllr:.2f}",
                f"{band.cllr_min:.2f}",
                band.same_trials,
                band.different_trials,
                f"{band.lowest:+.1f}, {band.highest:+.1f}",
            ]
            for band in result.validation
        ],
    )
    say(f"With content words masked, Cllr is {result.masked.cllr:.2f} at {result.masked.words:,} words.")
    show_cautions(result.notes, result.findings)

"""Parts of the terminal output that several commands share."""

from collections import defaultdict
from collections.abc import Sequence

from attrib.cli.console import count, say, say_table
from attrib.corpus.documents import LeftOut
from attrib.evaluation.scoring import Interval, Scores
from attrib.evidence.checks import Finding, listed
from attrib.evidence.explanation import Explanation
from attrib.record import Reading


def span(interval: Interval) -> str:
    return f"[{interval[0]:.2f}, {interval[1]:.2f}]"


def scored(scores: Scores, name: str = "balanced_accuracy") -> str:
    return f"{getattr(scores, name):.3f} {span(scores.intervals[name])}"


def number(value: float | None, form: str = ".2f") -> str:
    return "-" if value is None else format(value, form)


def show_reading(reading: Reading, label: str) -> None:
    if label == "author":
        labels = f"by {count(reading.labels, 'author')}"
    else:
        labels = f"with {count(reading.labels, 'value')} of {label}"
    say(
        f"Read {count(reading.documents, 'text')} {labels}:"
        f" {count(reading.words, 'word')} in {count(reading.samples, 'sample')}."
    )
    show_left_out(reading.left_out)


def show_left_out(left_out: Sequence[LeftOut]) -> None:
    by_reason = defaultdict(list)
    for each in left_out:
        by_reason[each.reason].append(each.name)
    for reason, names in by_reason.items():
        say(f"Left out {len(names):,} ({reason}): {listed(names)}")


def show_cautions(notes: Sequence[str], findings: Sequence[Finding]) -> None:
    if notes or findings:
        say()
    for note in notes:
        say(f"Note: {note}")
    for finding in findings:
        say(f"Check: {finding.message}")


def show_repeat(source: str | None) -> None:
    if source:
        say(f"  Warning: it largely repeats the training text {source}, so this is no independent evidence.")


def show_explanation(why: Explanation) -> None:
    say(f"\n  Why {why.first} rather than {why.second}: {why.score:+.2f} in log10 odds. Rates are per 1,000 words.")
    rows = [
        [
            f"{each.contribution:+.3f}",
            each.feature,
            *map(number, (each.in_text, each.in_first, each.in_second)),
            "".join(f"{line.before}[{line.match}]{line.after}" for line in each.lines[:1]),
        ]
        for each in why.features
    ]
    rows += [[f"{why.others:+.3f}", "all other words and features", *[""] * 4]]
    rows += [[f"{why.baseline:+.3f}", "starting point, and what the text lacks", *[""] * 4]]
    say_table(["adds", "feature", "text", why.first, why.second, "example"], rows)
    say()

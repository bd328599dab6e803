"""A run in the terminal."""

from attrib.cli.console import say, say_table
from attrib.cli.show import number, scored, show_cautions, show_reading, span
from attrib.cli.show_models import show_answers
from attrib.evaluation.components import Components
from attrib.evaluation.splits import HEADINGS
from attrib.report.numbers import p_value
from attrib.workflows.run_results import Result, Run

_MOST_COLUMNS = 15  # of a confusion matrix
_FEATURES = 10


def show_run(run: Run, explain: bool) -> None:
    show_reading(run.reading, run.label)
    say(f"\nStudy {run.study}: {HEADINGS[run.split]}, {run.folds} folds, 95% intervals.\n")
    _show_results(run)
    say(f"\nWith content words masked, the ensemble's balanced accuracy is {scored(run.masked)}.")
    for reason in dict.fromkeys(run.skipped.values()):
        say(f"Skipped {', '.join(name for name, why in run.skipped.items() if why == reason)}: {reason}")
    if run.comparisons:
        say()
        say_table(
            ["method", "against", "difference", "p", "verdict"],
            [
                [
                    each.method,
                    each.baseline,
                    f"{each.difference:+.3f} {span(each.interval)}",
                    p_value(each.p_value),
                    each.verdict,
                ]
                for each in run.comparisons
            ],
        )
    _show_confusion(max(run.results, key=lambda result: result.balanced_accuracy), run)
    if run.networks:
        say("\nNetworks, strongest first: " + ", ".join(each.network for each in run.networks) + ".")
    if run.features:
        say()
        rows = [[each.feature, f"{each.strength:.2f}", each.highest] for each in run.features[:_FEATURES]]
        say_table(["strongest features", "variance explained", "highest in"], rows)
    if run.components:
        _show_components(run.components)
    if run.unknown:
        say(f"\nQuestioned texts, by {run.unknown.training.method}:")
        show_answers(run.unknown, explain)
    show_cautions(list(dict.fromkeys(run.notes + (run.unknown.training.notes if run.unknown else []))), run.findings)


def _show_results(run: Run) -> None:
    header = ["method", "classifier", "balanced accuracy", "accuracy", "macro-F1", "identified", "shuffled (flatters)"]
    rows = [
        [
            each.method,
            each.classifier,
            *(scored(each, name) for name in ("balanced_accuracy", "accuracy", "macro_f1")),
            f"{each.identified} of {len(each.recall)}",
            f"{each.shuffled.balanced_accuracy:.3f}" if each.shuffled else "",
        ]
        for each in run.results
    ]
    rows.append(["chance", "", f"{run.chance:.3f}", f"{run.majority:.3f} (commonest)", "", "", ""])
    shown = None if any(each.shuffled for each in run.results) else -1
    say_table(header[:shown], [row[:shown] for row in rows])


def _show_confusion(best: Result, run: Run) -> None:
    columns = list(range(len(run.labels))) if len(run.labels) <= _MOST_COLUMNS else []
    matrix = f". Each row's samples were given to the {run.label} in the numbered column:" if columns else ":"
    say(f"\nRecall of {best.method}{matrix}")
    rows = [
        [place + 1, name, number(best.recall.get(name)), *(best.confusion[place][column] for column in columns)]
        for place, name in enumerate(run.labels)
    ]
    say_table(["", run.label, "recall", *(str(column + 1) for column in columns)], rows)


def _show_components(found: Components) -> None:
    say(
        f"\nBartlett's test: χ²({found.bartlett_degrees}) = {number(found.bartlett_chi_square, '.1f')},"
        f" p {'-' if found.bartlett_p_value is None else p_value(found.bartlett_p_value)}. KMO = {number(found.kmo)}."
    )
    say(f"Eigenvalues above 1: {found.kept}, with {sum(found.variance[: found.kept]):.1%} of the variance.")
    rows = {**found.loadings, "eigenvalue": found.eigenvalues, "share of variance": found.variance}
    say_table(
        ["loadings", *(f"PC{place + 1}" for place in range(found.kept))],
        [[name, *map(number, values[: found.kept])] for name, values in rows.items()],
    )

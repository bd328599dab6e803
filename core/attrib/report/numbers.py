"""Figures as the report prints them. Rounding never makes one look certain."""

from dataclasses import dataclass
from math import floor, log10

from attrib.evaluation.scoring import Interval
from attrib.evidence.explanation import Explanation

MISSING = "–"
_PLACES = 3  # of a contribution


def number(value: float | None, form: str = "z.2f") -> str:
    return MISSING if value is None else format(value, form).replace("-", "−")


def counted(value: int, noun: str = "") -> str:
    return f"{value:,} {noun}{'s' * (value != 1)}" if noun else f"{value:,}"


def percent(share: float | None) -> str:
    if share is None:
        return MISSING
    return ">99%" if share > 0.99 else "<0.1%" if 0 < share < 0.001 else f"{share:.1%}"


def observed(share: float | None) -> str:
    """A share of counted cases. Ten out of ten is `all`, which claims less than a row of nines."""
    return "all" if share and share > 1 - 1e-9 else "none" if share is not None and share < 1e-9 else percent(share)


def probability(value: float) -> str:
    return ">99%" if value > 0.99 else "<1%" if value < 0.01 else f"{value:.0%}"


def span(interval: Interval) -> str:
    return " to ".join(map(percent, interval))


def p_value(value: float) -> str:
    return "<0.001" if value < 0.001 else ">0.99" if value > 0.99 else f"{value:.3f}"


def times(log10_ratio: float) -> str:
    """The ratio or its inverse, whichever is above 1, rounded down to two figures."""
    ratio = 10 ** abs(log10_ratio)
    step = 10.0 ** (floor(log10(ratio)) - 1)
    return f"{floor(ratio / step + 1e-9) * step:,.1f}".removesuffix(".0")


@dataclass(frozen=True)
class Ledger:
    """An explanation's figures, rounded so that the printed column adds up. `others` takes the rounding."""

    features: list[float]
    others: float
    baseline: float
    score: float


def ledger(why: Explanation) -> Ledger:
    features = [round(each.contribution, _PLACES) for each in why.features]
    baseline, score = round(why.baseline, _PLACES), round(why.score, _PLACES)
    return Ledger(features, round(score - baseline - sum(features), _PLACES), baseline, score)

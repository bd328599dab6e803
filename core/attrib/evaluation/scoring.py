"""Scores with intervals, and the paired test. Both resample whole groups: the samples of a work are not independent."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from attrib.evaluation.splits import numbered

_DRAWS = 2000
_MOST_GROUPS = 3000  # beyond this, groups of one label are pooled, which leaves the variance as it is

type Interval = tuple[float, float]


@dataclass(frozen=True)
class Scores:
    """Attributes:
    intervals: The 95% interval of each of the three scores.
    recall: Per tested label.
    identified: How many tested labels got more of their own samples than any other label did.
    confusion: Rows are the true labels and columns the answers, both in the order of all labels.
    """

    accuracy: float
    balanced_accuracy: float
    macro_f1: float
    intervals: dict[str, Interval]
    recall: dict[str, float]
    identified: int
    confusion: list[list[int]]


@dataclass(frozen=True)
class Difference:
    """One method's balanced accuracy minus another's, with its 95% interval and two-sided p value."""

    difference: float
    interval: Interval
    p_value: float


class Scorer:
    """Scores answers to the same test samples. Labels are places in `names`."""

    def __init__(self, names: list[str], truth: np.ndarray, groups: np.ndarray, seed: int) -> None:
        self.names, self.truth, self.seed = names, truth, seed
        groups = numbered(groups)
        if groups.max() >= _MOST_GROUPS:
            strata = _strata(truth, groups)
            ranks = np.argsort(np.argsort(strata, kind="stable"))
            groups = numbered(strata[groups], ranks[groups] % max(2, _MOST_GROUPS // len(names)))
        self.groups = groups
        self.tested = np.unique(truth)
        # Row 0 is the sample as it stands.
        self._weights = np.vstack([np.ones(groups.max() + 1), _bootstrap(_strata(truth, groups), seed)])
        self._support = self._totals(truth, np.ones(len(truth)))

    def score(self, answers: np.ndarray) -> Scores:
        draws = self._draws(answers)
        confusion = np.zeros((len(self.names),) * 2, int)
        np.add.at(confusion, (self.truth, answers), 1)
        own = confusion.diagonal()
        return Scores(
            float(draws["accuracy"][0]),
            float(draws["balanced_accuracy"][0]),
            float(draws["macro_f1"][0]),
            {name: self._interval(values) for name, values in draws.items()},
            {self.names[label]: float(own[label] / confusion[label].sum()) for label in self.tested},
            int((own > (confusion - np.diag(own)).max(axis=1)).sum()),
            confusion.tolist(),
        )

    def compare(self, answers: np.ndarray, others: np.ndarray) -> Difference:
        """A permutation test that swaps the two methods' answers group by group."""
        draws = self._draws(answers)["balanced_accuracy"] - self._draws(others)["balanced_accuracy"]
        gains = ((answers == self.truth) * 1.0 - (others == self.truth)) / np.bincount(self.truth)[self.truth]
        gains = np.bincount(self.groups, gains)
        signs = np.random.default_rng(self.seed).choice([-1.0, 1.0], (_DRAWS, len(gains)))
        as_large = np.count_nonzero(np.abs(signs @ gains) >= abs(gains.sum()) - 1e-9)
        low, high = np.quantile(draws[1:], [0.025, 0.975]).tolist()
        return Difference(float(draws[0]), (low, high), (as_large + 1) / (_DRAWS + 1))

    def _totals(self, labels: np.ndarray, values: np.ndarray) -> np.ndarray:
        """In each draw, the sum of the values under each tested label."""
        by_group = sparse.csr_array((values, (labels, self.groups)), (len(self.names), self._weights.shape[1]))
        return (by_group[self.tested] @ self._weights.T).T

    def _draws(self, answers: np.ndarray) -> dict[str, np.ndarray]:
        right = self._totals(self.truth, (answers == self.truth) * 1.0)
        given = self._totals(answers, np.ones(len(answers)))
        present = self._support > 0

        def mean_ratio(above: np.ndarray, below: np.ndarray) -> np.ndarray:
            return np.divide(above, below, out=np.zeros_like(above), where=present).mean(axis=1, where=present)

        return {
            "accuracy": right.sum(axis=1) / self._support.sum(axis=1),
            "balanced_accuracy": mean_ratio(right, self._support),
            "macro_f1": mean_ratio(2 * right, self._support + given),
        }

    def _interval(self, draws: np.ndarray) -> Interval:
        """Resampling shows no variation where a label's few groups happen to agree, so two bounds widen it."""
        low, high = np.quantile(draws[1:], [0.025, 0.975]).tolist()
        # Groups cannot be surer than as many independent samples, and n that are all right allow 0.025^(1/n).
        least, most = wilson(float(draws[0]), len(self.truth))
        sure = 0.025 ** (1 / self._weights.shape[1])
        return min(low, least, sure), max(high, most, 1 - sure)


def _strata(truth: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """The label of each group's first sample."""
    return truth[np.unique(groups, return_index=True)[1]]


def _bootstrap(strata: np.ndarray, seed: int) -> np.ndarray:
    """Weights of the groups in each draw.

    Drawing n - 1 of a label's n groups (Rao and Wu 1988) avoids the plain bootstrap's too narrow intervals
    when an author has two or three works. Labels with one group are resampled together.
    """
    strata = np.where(np.bincount(strata)[strata] > 1, strata, -1)
    random = np.random.default_rng(seed)
    weights = np.ones((_DRAWS, len(strata)))
    for stratum in np.unique(strata):
        own = np.flatnonzero(strata == stratum)
        if (count := len(own)) > 1:
            weights[:, own] = random.multinomial(count - 1, np.full(count, 1 / count), _DRAWS) * count / (count - 1)
    return weights


def wilson(share: float, count: int) -> Interval:
    """The 95% interval of a share of `count` independent cases."""
    pull = 1.96**2 / count
    centre = (share + pull / 2) / (1 + pull)
    reach = (pull * max(0.0, share * (1 - share)) + pull**2 / 4) ** 0.5 / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)

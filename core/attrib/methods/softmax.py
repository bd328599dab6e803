"""Softmax regression on a few scores per label, by Newton's method. It gives the views' weights and the temperature."""

import numpy as np

_STEPS = 30


def softmax(scores: np.ndarray) -> np.ndarray:
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)


def fit_softmax(
    scores: np.ndarray, labels: np.ndarray, weights: np.ndarray, start: np.ndarray, pull: np.ndarray, doubt: float
) -> np.ndarray:
    """The coefficients, none negative, under which `softmax(scores @ coefficients)` best predicts the labels.

    Args:
        scores: Trials × labels × coefficients.
        weights: Of the trials; they sum to 1.
        pull: The precision of a normal prior about `start`.
        doubt: The share of each trial that is taken to be by any label. It keeps a flawless record finite.
    """
    wanted = (1 - doubt) * scores[np.arange(len(labels)), labels] + doubt * scores.mean(axis=1)
    flat = scores.reshape(-1, scores.shape[2])

    def evaluate(coefficients: np.ndarray) -> tuple[float, np.ndarray]:
        logits = (flat @ coefficients.astype(flat.dtype)).reshape(scores.shape[:2])
        tops = logits.max(axis=1)
        powers = np.exp(logits - tops[:, None])
        totals = powers.sum(axis=1)
        misfit = weights @ (tops + np.log(totals) - wanted @ coefficients)
        return misfit + pull @ (coefficients - start) ** 2 / 2, powers / totals[:, None]

    coefficients = start.astype(float)
    loss, chances = evaluate(coefficients)
    for _ in range(_STEPS):
        expected = (chances[:, None, :] @ scores)[:, 0]
        gradient = weights @ (expected - wanted) + pull * (coefficients - start)
        weighted = (chances * weights[:, None].astype(flat.dtype)).reshape(-1, 1) * flat
        hessian = flat.T @ weighted - (expected.T * weights) @ expected + np.diag(pull + 1e-9)
        free = (coefficients > 0) | (gradient < 0)
        step = np.zeros(len(start))
        step[free] = np.linalg.lstsq(hessian[np.ix_(free, free)], gradient[free])[0]
        for size in 0.5 ** np.arange(12):
            tried = np.maximum(coefficients - size * step, 0)
            new_loss, new_chances = evaluate(tried)
            if new_loss < loss:
                break
        else:
            break
        coefficients, chances, gain, loss = tried, new_chances, loss - new_loss, new_loss
        if gain < 1e-4:
            break
    return coefficients


def fit_temperature(scores: np.ndarray, labels: np.ndarray, weights: np.ndarray, doubt: float) -> float:
    """What to multiply the scores by to make them log probabilities."""
    spread = float(scores.std(axis=1).mean())
    if spread < 1e-6:
        return 0.0
    return float(fit_softmax(scores[:, :, None] / spread, labels, weights, np.ones(1), np.zeros(1), doubt)[0] / spread)

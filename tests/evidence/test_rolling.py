from itertools import pairwise, product

import numpy as np
import pytest
from scipy.special import softmax

from attrib.evidence.rolling import _likeliest_path, stretches


def pieces(*runs, labels=10):
    """Probabilities for runs of (pieces, label, the log odds by which that label leads in each)."""
    return softmax(np.vstack([np.tile(np.eye(labels)[label] * lead, (size, 1)) for size, label, lead in runs]), axis=1)


@pytest.mark.parametrize("size", [1, 2, 400])
@pytest.mark.parametrize("labels", [2, 10])
@pytest.mark.parametrize("lead", [0, 3])
def test_even_evidence_gives_one_stretch(size, labels, lead):
    assert stretches(pieces((size, 1, lead), labels=labels)) == [(0, size)]


def test_three_writers_are_told_apart():
    found = stretches(pieces((12, 3, 2), (11, 0, 2), (9, 7, 2), (12, 3, 2)))
    assert found == [(0, 12), (12, 23), (23, 32), (32, 44)]


def test_one_odd_piece_is_no_change_of_writer():
    assert stretches(pieces((10, 0, 3), (1, 1, 5), (10, 0, 3))) == [(0, 21)]


@pytest.mark.parametrize(("labels", "lead"), [(2, 2), (30, 4)])
def test_an_insertion_of_four_pieces_is_found(labels, lead):
    found = stretches(pieces((10, 0, lead), (4, 1, lead), (14, 0, lead), labels=labels))
    assert found == [(0, 10), (10, 14), (14, 28)]


def test_a_faint_stretch_is_believed_only_if_its_writer_has_another():
    def text(last):
        return pieces((10, 0, 3), (4, 1, 1.5), (10, 0, 3), (10, last, 3))

    assert stretches(text(last=1)) == [(0, 10), (10, 14), (14, 24), (24, 34)]
    assert stretches(text(last=2)) == [(0, 24), (24, 34)]


def test_a_longer_text_needs_more_evidence_for_a_lone_insertion():
    def text(around):
        return pieces((around, 0, 2), (3, 1, 2), (around, 0, 2), labels=2)

    assert stretches(text(10)) == [(0, 10), (10, 13), (13, 23)]
    assert stretches(text(200)) == [(0, 403)]


@pytest.mark.parametrize("seed", range(5))
def test_noise_makes_no_stretches_and_hides_none(seed):
    def noisy(*runs):
        gains = np.log(pieces(*runs))
        return softmax(gains + np.random.default_rng(seed).normal(size=gains.shape), axis=1)

    assert stretches(noisy((200, 4, 2))) == [(0, 200)]
    found = stretches(noisy(*[(12, 4, 3), (12, 6, 3)] * 2))
    assert [stop for _, stop in found] == pytest.approx([12, 24, 36, 48], abs=1)


@pytest.mark.parametrize("seed", range(5))
def test_the_path_is_the_best_of_all_paths(seed):
    gains = np.random.default_rng(seed).normal(size=(6, 3))

    def worth(path):
        return gains[range(6), path].sum() - 0.7 * sum(one != other for one, other in pairwise(path))

    best = max(product(range(3), repeat=6), key=worth)
    path, total = _likeliest_path(gains, 0.7)
    assert (tuple(path), total) == (best, pytest.approx(worth(best)))

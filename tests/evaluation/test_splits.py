import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from attrib.evaluation import splits

corpora = st.lists(st.lists(st.integers(1, 4), min_size=1, max_size=7), min_size=2, max_size=6)


@given(corpora, st.integers(0, 9), st.booleans())
def test_no_work_is_on_both_sides_and_every_tested_author_is_trained_on(authors, seed, runs):
    sizes = [size for works in authors for size in works]
    works = np.repeat(np.arange(len(sizes)), sizes)
    labels = np.repeat(np.arange(len(authors)), [sum(each) for each in authors])
    split = splits.by_groups("work", labels, works, 5, seed, runs)
    tested = []
    for train, test in split:
        assert not set(works[train]) & set(works[test])
        assert set(labels[test]) <= set(labels[train])
        tested += test.tolist()
    assert sorted(tested) == [at for at, label in enumerate(labels) if len(authors[label]) > 1]
    assert len(split) <= 5


def test_blocks_are_contiguous():
    assert splits.blocks(np.array([0] * 6 + [1] * 2), 3).tolist() == [0, 0, 1, 1, 2, 2, 3, 4]

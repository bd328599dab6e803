import numpy as np
import pytest
from sklearn.utils.estimator_checks import parametrize_with_checks

from attrib.classifiers.delta import Delta
from attrib.classifiers.networks import BinaryCodedNetwork
from attrib.classifiers.scaling import KaiserPCA, TopFeatures


@pytest.mark.filterwarnings("ignore")
@parametrize_with_checks([Delta(), Delta("cosine"), BinaryCodedNetwork(max_iter=300, random_state=0)])
def test_scikit_learns_contract(estimator, check):
    check(estimator)


def test_burrows_delta_is_the_mean_difference_of_z_scores():
    fitted = Delta().fit([[0, 0], [2, 4], [4, 2]], ["a", "b", "c"])
    spread = np.std([0, 2, 4])
    assert fitted.decision_function([[0, 1]])[0] == pytest.approx(-np.array([0.5, 2.5, 2.5]) / spread)


def test_the_binary_network_names_any_number_of_authors():
    labels = np.repeat(np.arange(11), 6)
    points = np.eye(11)[labels] * 4 + np.random.default_rng(0).normal(0, 0.1, (66, 11))
    fitted = BinaryCodedNetwork(random_state=0).fit(points, labels)
    assert fitted.codes_[10].tolist() == [1, 0, 1, 1]
    assert fitted.predict(points).tolist() == labels.tolist()


def test_top_features_are_those_that_follow_the_label():
    labels = np.arange(40) % 2
    table = np.random.default_rng(0).normal(size=(40, 5))
    table[:, 3] += 5 * labels
    assert TopFeatures(1).fit(table, labels).columns_.tolist() == [3]


def test_pca_keeps_the_components_with_an_eigenvalue_above_one():
    random = np.random.default_rng(0)
    table = np.repeat(random.normal(size=(200, 2)), 3, axis=1) + random.normal(0, 0.1, (200, 6))
    assert KaiserPCA().fit_transform(table).shape == (200, 2)

"""The built-in classifiers, each with the scaling that it needs. Each imports only what it uses."""

from typing import Any


def _standardised(classifier: Any, root: bool = False) -> Any:
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    from attrib.classifiers.scaling import SignedRoot

    return make_pipeline(*([SignedRoot()] if root else []), StandardScaler(), classifier)


def mlp() -> Any:
    from attrib.classifiers.networks import BalancedMLP

    return _standardised(BalancedMLP((100,), alpha=1.0, learning_rate_init=0.003, tol=1e-3, max_iter=200), root=True)


def binary_network() -> Any:
    from attrib.classifiers.networks import BinaryCodedNetwork

    return _standardised(BinaryCodedNetwork())


def svm() -> Any:
    from sklearn.svm import LinearSVC

    return _standardised(LinearSVC(C=0.01, class_weight="balanced"))


def knn() -> Any:
    from attrib.classifiers.neighbours import Neighbours

    return _standardised(Neighbours(metric="cosine", algorithm="brute", weights="distance"))


def delta(metric: str = "manhattan") -> Any:
    from attrib.classifiers.delta import Delta

    return Delta(metric)

"""What plugins' estimators may hold and still come back from a model file."""

from textwrap import TextWrapper

import pytest
from sklearn.utils import gen_batches

from attrib import AttribError, plugin_checks
from attrib.errors import unknown
from attrib.model import estimators

IMPORTS = """
    import re
    from collections import Counter, defaultdict
    from dataclasses import dataclass

    import numpy as np
    import regex
    from scipy import sparse
    from sklearn.base import BaseEstimator, ClassifierMixin
    from sklearn.decomposition import TruncatedSVD
    from sklearn.ensemble import HistGradientBoostingClassifier, RandomForestClassifier
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.feature_selection import SelectKBest
    from sklearn.linear_model import LogisticRegression
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import FunctionTransformer, StandardScaler
    from sklearn.svm import SVC

    from attrib import Classifier, Extractor, Features, hookimpl

    def forms(sample):
        return list(sample.forms)

    def halved(table):
        return table / 2

    @dataclass
    class Helper:
        size: int

    class Wrapping(ClassifierMixin, BaseEstimator):
        def __init__(self, random_state=None):
            self.random_state = random_state

        def fit(self, table, labels):
            forest = RandomForestClassifier(5, random_state=self.random_state)
            self.inner_ = make_pipeline(FunctionTransformer(halved), FunctionTransformer(np.log1p), forest)
            self.classes_ = self.inner_.fit(table, labels).classes_
            return self

        def predict(self, table):
            return self.inner_.predict(table)

    @dataclass
    class Holding(Features):
        def fit(self, samples, y=None):
            self.inner_ = make_pipeline(TfidfVectorizer(analyzer=forms), TruncatedSVD(2, random_state=0)).fit(samples)
            self.names_ = self.inner_.get_feature_names_out()
            self.others_ = [Helper(1), Counter("aab"), defaultdict(int, a=1), sparse.csr_matrix(np.eye(2))]
            self.others_ += [sparse.csr_array(np.eye(2)), regex.compile("a+"), re.compile("b", re.I)]
            return self

        def transform(self, samples):
            assert self.others_[0].size == 1 and self.others_[1].most_common(1) == [("a", 2)]
            assert self.others_[2]["z"] == 0 and self.others_[3].sum() == self.others_[4].sum() == 2
            assert self.others_[5].match("aa")[0] == "aa" and self.others_[6].match("B")
            return self.inner_.transform(samples)

        def get_feature_names_out(self, input_features=None):
            return self.names_
"""


def check_saving():
    (saving,) = [check for check in plugin_checks("toy") if check.name == "saving"]
    assert saving.run().status == "passed", saving()


@pytest.mark.parametrize(
    "built",
    [
        "RandomForestClassifier(5)",
        "HistGradientBoostingClassifier(max_iter=3, min_samples_leaf=1)",
        "make_pipeline(StandardScaler(), SelectKBest(k=20), LogisticRegression())",
        "make_pipeline(SelectKBest(k=5), KNeighborsClassifier(2, algorithm='kd_tree'))",
        "SVC()",
        "Wrapping()",
    ],
)
def test_a_classifier_comes_back(plugin, built):
    plugin(IMPORTS, f"@hookimpl\ndef register_classifiers(): return [Classifier('toy', lambda: {built})]")
    check_saving()


@pytest.mark.parametrize(
    "built",
    [
        "TfidfVectorizer(analyzer=forms)",
        "make_pipeline(TfidfVectorizer(analyzer=forms), SelectKBest(k=20))",
        "Holding()",
    ],
)
def test_an_extractor_comes_back(plugin, built):
    plugin(IMPORTS, f"@hookimpl\ndef register_extractors(): return [Extractor('toy', lambda toolkit: {built})]")
    check_saving()


def test_what_belongs_to_no_plugin_is_refused():
    for stranger in (TextWrapper(), gen_batches, unknown):
        with pytest.raises(AttribError, match="no part of its method"):
            estimators.loads(estimators.dumps(stranger), None)


@pytest.mark.parametrize("held", ["regex.compile('a')", "FunctionTransformer(lambda x: x)"])
def test_train_says_when_it_cannot_save(plugin, cli, write_corpus, tmp_path, held):
    plugin(
        IMPORTS,
        f"""
        class Odd(Wrapping):
            def fit(self, table, labels):
                self.held_ = {held}
                return super().fit(table, labels)

        @hookimpl
        def register_classifiers(): return [Classifier("toy", Odd)]
        """,
    )
    corpus = write_corpus("ba be bi bo bu da de di do")
    outcome = cli("train", corpus, "--lang", "und", "--classifier", "toy", "-o", tmp_path / "model")
    assert outcome.status == 2
    assert "cannot be saved" in outcome.err or "cannot hold" in outcome.err
    assert not (tmp_path / "model").exists()

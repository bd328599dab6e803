"""The base of the built-in extractors."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from attrib.text.tokens import Tokens


class Places(NamedTuple):
    """Where features occur in one sample: a column and a span of characters for each occurrence."""

    columns: np.ndarray
    starts: np.ndarray
    ends: np.ndarray


@dataclass(eq=False)
class Features:
    """A scikit-learn transformer from samples to a matrix. Subclasses are dataclasses of their parameters.

    It follows scikit-learn's protocol without inheriting from `BaseEstimator`, since importing that
    takes longer than attributing a book.

    Attributes:
        learns: False if `fit` learns nothing, so that one count serves every fold.
    """

    learns: ClassVar[bool] = True

    def fit(self, samples: Sequence[Tokens], y: object = None) -> Self:
        return self

    def transform(self, samples: Sequence[Tokens]) -> Any:
        raise NotImplementedError

    def fit_transform(self, samples: Sequence[Tokens], y: object = None) -> Any:
        return self.fit(samples, y).transform(samples)

    def get_feature_names_out(self, input_features: object = None) -> np.ndarray:
        raise NotImplementedError

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def set_params(self, **parameters: Any) -> Self:
        vars(self).update(parameters)
        return self

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import InputTags, Tags, TargetTags, TransformerTags

        return Tags(
            estimator_type=None,
            target_tags=TargetTags(required=False),
            transformer_tags=TransformerTags(),
            input_tags=InputTags(two_d_array=False),
            requires_fit=self.learns,
        )


def signed_root(values: np.ndarray) -> np.ndarray:
    """Keeps one burst of a rare word from outweighing the rest."""
    return np.sign(values) * np.sqrt(np.abs(values))

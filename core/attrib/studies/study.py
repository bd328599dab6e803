"""The study: all the settings on which a run's figures depend."""

import json
from contextlib import suppress
from typing import Any, Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from attrib.errors import unknown
from attrib.text.sampling import cut_by_sentences, cut_by_words, without_long_sentences
from attrib.text.tokens import Tokens

FORMAT = 1
ENSEMBLE = "ensemble"


class _Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Sampling(_Settings):
    """Attributes:
    longest_sentence: Sentences of more words than this are removed first.
    """

    unit: Literal["words", "sentences", "documents"] = "words"
    size: int = Field(default=500, gt=0)
    longest_sentence: int | None = Field(default=None, gt=0)

    def trim(self, tokens: Tokens) -> Tokens:
        return without_long_sentences(tokens, self.longest_sentence) if self.longest_sentence else tokens

    def cut(self, tokens: Tokens) -> list[Tokens]:
        if self.unit == "documents":
            return [tokens]
        return (cut_by_words if self.unit == "words" else cut_by_sentences)(tokens, self.size)


class Method(_Settings):
    """Features and a classifier.

    Attributes:
        features: Names of feature sets. The ensemble has its own by default.
        parameters: Settings of the classifier.
        top: Keep this many features, chosen inside each fold.
        pca: Classify by the principal components whose eigenvalue is above 1.
        optional: Skip the method, and say so, if the language or tokenizer cannot give its features.
    """

    name: str
    features: tuple[str, ...] = ()
    classifier: str = ENSEMBLE
    parameters: dict[str, Any] = {}
    top: int | None = Field(default=None, gt=0)
    pca: bool = False
    optional: bool = False

    @field_validator("parameters")
    @classmethod
    def _typed(cls, parameters: dict[str, Any]) -> dict[str, Any]:
        return {name: _typed(value) for name, value in parameters.items()}

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if self.classifier == ENSEMBLE and (self.top or self.pca or self.parameters):
            raise ValueError("the ensemble takes no `top`, `pca` or `parameters`; choose another classifier")
        if self.classifier != ENSEMBLE and not self.features:
            raise ValueError(f"the method '{self.name}' names no features")
        return self


def _typed(value: Any) -> Any:
    """YAML is read as text, but classifiers want numbers and truth values."""
    if isinstance(value, list):
        return [_typed(item) for item in value]
    with suppress(TypeError, ValueError):
        return json.loads(value)
    return value


class Study(_Settings):
    """Attributes:
    label: The column to predict. For any but `author`, whole authors are held out.
    also_shuffled: Give the figures of a shuffled split beside the honest ones.
    components: Features whose principal components are reported.
    compare: Pairs of methods for the paired test.
    answer_with: The method that a model is trained with; by default the ensemble, or else the first.
    """

    format: int = FORMAT
    name: str = "study"
    lang: str | None = None
    tokenizer: str | None = None
    lexicon: str | None = None
    encoding: str | None = None
    label: str = "author"
    cleaning: tuple[str, ...] = ()
    sampling: Sampling = Sampling()
    split: Literal["work", "block", "shuffle"] = "work"
    folds: int = Field(default=5, ge=2)
    seed: int = Field(default=0, ge=0, lt=2**32)
    also_shuffled: bool = False
    components: tuple[str, ...] = ()
    methods: tuple[Method, ...] = Field(default=(Method(name=ENSEMBLE),), min_length=1)
    compare: tuple[tuple[str, str], ...] = ()
    answer_with: str | None = None

    @field_validator("format")
    @classmethod
    def _readable(cls, version: int) -> int:
        if version > FORMAT:
            raise ValueError(f"version {version} is from a newer attrib; upgrade to read it")
        return version

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        names = [method.name for method in self.methods]
        if len(set(names)) < len(names):
            raise ValueError("two methods have the same name")
        for name in [self.answer_with, *(name for pair in self.compare for name in pair)]:
            if name is not None and name not in names:
                raise ValueError(unknown("method", name, names))
        return self

    @property
    def answering(self) -> Method:
        return min(self.methods, key=lambda method: (method.name != self.answer_with, method.classifier != ENSEMBLE))

    def for_model(self) -> Self:
        """With just the method that answers. A model is always validated on held-out works, where there are any."""
        method = self.answering.model_copy(update={"optional": False})
        changes = {"methods": (method,), "compare": (), "components": (), "also_shuffled": False, "split": "work"}
        return self.model_copy(update=changes)

    def to_yaml(self) -> str:
        settings = self.model_dump(mode="json", exclude_none=True)
        settings["methods"] = [method.model_dump(mode="json", exclude_defaults=True) for method in self.methods]
        return yaml.safe_dump(settings, sort_keys=False, allow_unicode=True, default_flow_style=None)

"""What plugins register. Each is a light description: `build` makes the real thing on first use."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from attrib.text.tokens import Tokens
    from attrib.toolkit import Toolkit

type Tokenize = Callable[[Sequence[str]], list[Tokens]]


def _as_written(form: str) -> list[str]:
    return [form]


@dataclass(frozen=True)
class Language:
    """A language. Only `code` and `name` are required.

    Attributes:
        script: Unicode script of its letters, such as "Latin"; None for any.
        right_to_left: How reports set its text.
        tokenizer: Name of its default tokenizer, which also reads its lexicons' forms.
        lexicons: Folder of its lexicon files.
        demo: Folder of demonstration texts, for `run` without a corpus.
        encodings: Legacy encodings that its files may have, beside Unicode's.
        function_words: Length of its function-word list.
        letters: Keyboard variants of letters and digits, mapped to the standard ones. No feature tells them apart.
        spellings: Gives the usual spellings of a lexicon form.
        markers: Phrases that cleaning looks for, by kind.
    """

    code: str
    name: str
    script: str | None = None
    right_to_left: bool = False
    tokenizer: str = "unicode"
    lexicons: Path | None = None
    demo: Path | None = None
    encodings: tuple[str, ...] = ()
    function_words: int = 197
    letters: Mapping[str, str] = field(default_factory=dict)
    spellings: Callable[[str], list[str]] = _as_written
    markers: Mapping[str, Sequence[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Tokenizer:
    """A tokenizer: `build()` gives a function from texts to their `Tokens`.

    Attributes:
        language: Code of the language that it serves; None for all.
        tags: Whether it gives Universal POS tags.
        download: Fetches its models, for `attrib download`.
    """

    name: str
    build: Callable[[], Tokenize]
    language: str | None = None
    tags: bool = False
    download: Callable[[], None] | None = None


@dataclass(frozen=True)
class Extractor:
    """A feature set: `build(toolkit)` gives a scikit-learn transformer over a list of `Tokens`.

    Attributes:
        needs_tags: Whether it reads POS tags.
        weight: Above 0, `ensemble` takes it as a view by default, and starts from this weight.
        topic_free: Whether it is blind to content words.
    """

    name: str
    build: Callable[[Toolkit], Any]
    needs_tags: bool = False
    weight: float = 0.0
    topic_free: bool = False


@dataclass(frozen=True)
class Classifier:
    """A classifier: `build()` gives a scikit-learn classifier. The run's seed goes to every `random_state` in it."""

    name: str
    build: Callable[[], Any]

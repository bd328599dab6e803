"""Persian, through hazm."""

from importlib.resources import files
from pathlib import Path

from attrib import Language, Tokenizer, hookimpl, stanza_tokenizer
from attrib_fa.markers import MARKERS
from attrib_fa.spelling import LETTERS, spellings
from attrib_fa.tokenizer import PersianTokenizer


@hookimpl
def register_languages() -> list[Language]:
    persian = Language(
        "fa",
        "Persian",
        script="Arabic",
        right_to_left=True,
        tokenizer="hazm",
        lexicons=Path(str(files("attrib_lexicons"))) / "fa",
        demo=Path(__file__).parent / "demo",
        encodings=("cp1256",),
        letters=LETTERS,
        spellings=spellings,
        markers=MARKERS,
    )
    return [persian]


@hookimpl
def register_tokenizers() -> list[Tokenizer]:
    return [Tokenizer("hazm", PersianTokenizer, language="fa"), stanza_tokenizer("fa", PersianTokenizer)]

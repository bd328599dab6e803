"""English, by rules or through stanza."""

from importlib.resources import files
from pathlib import Path

from attrib import Language, Tokenizer, hookimpl, stanza_tokenizer
from attrib_en.markers import MARKERS
from attrib_en.tokenizer import EnglishTokenizer


@hookimpl
def register_languages() -> list[Language]:
    english = Language(
        "en",
        "English",
        script="Latin",
        tokenizer="rules",
        lexicons=Path(str(files("attrib_lexicons"))) / "en",
        demo=Path(__file__).parent / "demo",
        encodings=("cp1252",),
        markers=MARKERS,
    )
    return [english]


@hookimpl
def register_tokenizers() -> list[Tokenizer]:
    return [Tokenizer("rules", EnglishTokenizer, language="en"), stanza_tokenizer("en", EnglishTokenizer)]

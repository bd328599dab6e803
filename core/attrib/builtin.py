"""Core's own components, registered through the same hooks as any plugin's."""

from attrib.components import Language, Tokenizer
from attrib.hookspecs import hookimpl
from attrib.text.rules import RuleTokenizer


@hookimpl
def register_languages() -> list[Language]:
    return [Language("und", "any language")]


@hookimpl
def register_tokenizers() -> list[Tokenizer]:
    return [Tokenizer("unicode", RuleTokenizer)]

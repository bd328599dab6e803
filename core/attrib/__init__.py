"""Authorship attribution. The names below are the public API; each is imported on first use."""

from importlib import import_module
from typing import Any

_HOMES = {
    "attrib.components": ["Classifier", "Extractor", "Language", "Tokenizer"],
    "attrib.errors": ["AttribError"],
    "attrib.hookspecs": ["hookimpl"],
    "attrib.text.rules": ["RuleTokenizer"],
    "attrib.text.stanza": ["stanza_tokenizer"],
    "attrib.text.tokens": ["Tokens"],
    "attrib.toolkit": ["Toolkit"],
}
_HOME_OF = {name: module for module, names in _HOMES.items() for name in names}
__all__ = list(_HOME_OF)


def __getattr__(name: str) -> Any:
    if name not in _HOME_OF:
        raise AttributeError(f"module 'attrib' has no attribute {name!r}")
    return getattr(import_module(_HOME_OF[name]), name)

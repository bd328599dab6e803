"""Authorship attribution. The names below are the public API; each is imported on first use."""

from importlib import import_module
from typing import Any

_HOMES = {
    "attrib.components": ["Classifier", "Extractor", "Language", "Tokenizer"],
    "attrib.corpus.cleaning": ["MarkerFile"],
    "attrib.corpus.documents": ["Document"],
    "attrib.errors": ["AttribError", "Unavailable"],
    "attrib.execution": ["workers"],
    "attrib.features.base": ["Features", "Places"],
    "attrib.hookspecs": ["hookimpl"],
    "attrib.model.file": ["load"],
    "attrib.model.model": ["Model"],
    "attrib.plugin.checks": ["plugin_checks"],
    "attrib.report.csv": ["write_csv"],
    "attrib.report.html": ["write_report"],
    "attrib.text.rules": ["RuleTokenizer"],
    "attrib.text.stanza": ["stanza_tokenizer"],
    "attrib.text.tokens": ["Tokens"],
    "attrib.toolkit": ["Toolkit"],
    "attrib.workflows.exploring": ["explore"],
    "attrib.workflows.running": ["run"],
    "attrib.workflows.table": ["feature_table"],
    "attrib.workflows.training": ["train"],
    "attrib.workflows.verifying": ["verify"],
}
_HOME_OF = {name: module for module, names in _HOMES.items() for name in names}
__all__ = list(_HOME_OF)


def __getattr__(name: str) -> Any:
    if name not in _HOME_OF:
        raise AttributeError(f"module 'attrib' has no attribute {name!r}")
    return getattr(import_module(_HOME_OF[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})

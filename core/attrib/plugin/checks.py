"""The kit: all the checks that apply to one plugin."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

from attrib.components import Classifier, Extractor, Language, Tokenizer
from attrib.errors import AttribError, unknown
from attrib.plugin import classifiers, extractors, languages, tokenizers
from attrib.plugin.bench import Bench
from attrib.plugin.contract import Check, require
from attrib.registry import Plugin, name_of, registry

_ANY_LANGUAGE = "und"

type _Group = tuple[str, Sequence[Callable[..., str | None]], tuple[Any, ...]]  # subject, tests, their arguments


def plugin_checks(name: str, *, lang: str | None = None, corpus: str | Path | None = None) -> list[Check]:
    """The checks of an installed plugin. Each is a function that raises if the plugin breaks the contract.

    Args:
        name: A language's code, or a plugin's name.
        lang: The language to try extractors and classifiers in; by default the plugin's own, or else `und`.
        corpus: Texts to try it on; by default the language's demonstration, or else made-up ones.

    Example:
        @pytest.mark.parametrize("check", attrib.plugin_checks("de"), ids=str)
        def test_contract(check):
            check()
    """
    checks = []
    for plugin in _find(name):
        checks.append(Check(f"plugin {plugin.name}", "loading", partial(_loading, plugin)))
        for subject, tests, arguments in _groups(plugin, name, lang, corpus) if _problem(plugin) is None else []:
            checks += [
                Check(subject, test.__name__.replace("_", " "), partial(test, *arguments), plugin.package)
                for test in tests
            ]
    return checks


def _find(name: str) -> list[Plugin]:
    def names(plugin: Plugin) -> list[str]:
        return [plugin.name, *(each.code for each in plugin.components if isinstance(each, Language))]

    plugins = registry().plugins
    if found := [plugin for plugin in plugins if name in names(plugin)]:
        return found
    available = [each for plugin in plugins for each in names(plugin)]
    raise AttribError(unknown("language or plugin", name, available) + " A plugin must be installed to be checked.")


def _problem(plugin: Plugin) -> str | None:
    if plugin.error or not plugin.components:
        return f"{plugin.error or 'Its hooks return nothing'}."
    return next(filter(None, map(registry().conflict, plugin.components)), None)


def _loading(plugin: Plugin) -> None:
    problem = _problem(plugin)
    require(problem is None, problem or "")


def _groups(plugin: Plugin, name: str, lang: str | None, corpus: str | Path | None) -> Iterator[_Group]:
    codes = [each.code for each in plugin.components if isinstance(each, Language)]
    main = lang or (name if name in codes else next(iter(codes), _ANY_LANGUAGE))

    @cache
    def bench(code: str) -> Bench:
        return Bench(registry().get(Language, code), corpus if code == main or main == _ANY_LANGUAGE else None)

    if corpus:
        bench(main).documents  # noqa: B018  (a corpus that cannot be read is not the plugin's failure)
    for component in plugin.components:
        subject = f"{type(component).__name__.lower()} {name_of(component)}"
        match component:
            case Language():
                yield subject, languages.CHECKS, (bench(component.code),)
            case Tokenizer():
                suffix = f" ({component.language})" if len(codes) > 1 and component.language else ""
                yield subject + suffix, tokenizers.CHECKS, (component, bench(component.language or main))
            case Extractor():
                yield subject, extractors.CHECKS, (extractors.Subject(component, bench(main)),)
            case Classifier():
                yield subject, classifiers.CHECKS, (component, bench(main))

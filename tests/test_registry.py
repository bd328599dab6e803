from types import SimpleNamespace

import pytest

import attrib
from attrib import AttribError, Classifier, Language, Tokenizer, hookimpl
from attrib import registry as module
from attrib.registry import Registry, registry


def giving(**hooks):
    return SimpleNamespace(**{hook: hookimpl(lambda given=given: given) for hook, given in hooks.items()})


@pytest.fixture
def load(monkeypatch):
    """A registry of entry points that give these objects, or raise these errors."""

    def point(name, plugin):
        def load():
            if isinstance(plugin, BaseException):
                raise plugin
            return plugin

        return SimpleNamespace(name=name, load=load, dist=None)

    def load(**plugins):
        monkeypatch.setattr(module, "entry_points", lambda group: [point(*each) for each in plugins.items()])
        loaded = Registry()
        loaded.load_entry_points()
        return loaded

    return load


def test_an_unknown_name_gets_a_suggestion_and_the_list(load):
    loaded = load(one=giving(register_classifiers=[Classifier("svm", dict), Classifier("delta", dict)]))
    with pytest.raises(AttribError) as raised:
        loaded.get(Classifier, "svn")
    assert str(raised.value) == "Unknown classifier 'svn'. Did you mean 'svm'? Available: delta, svm."


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (ImportError("no\nlibrary"), "ImportError: no library"),
        (SystemExit(1), "SystemExit: 1"),
        (giving(register_language=[]), "Unknown hook 'register_language'. Did you mean 'register_languages'?"),
        (SimpleNamespace(register_languages=list), "register_languages lacks @attrib.hookimpl"),
        (SimpleNamespace(), "no function marked with @attrib.hookimpl"),
        (SimpleNamespace(register_languages=hookimpl(lambda register: [])), "'register'"),
        (SimpleNamespace(register_languages=hookimpl(lambda: 1 / 0)), "ZeroDivisionError"),
        (giving(register_languages=Language("xx", "X")), "must return a list of attrib.Language"),
        (giving(register_languages=[Language("xx", "X")], register_tokenizers=["xx"]), "list of attrib.Tokenizer"),
        (giving(register_languages=[Language("xx", "X"), Language("xx", "Y")]), "the language 'xx' twice"),
        (giving(register_classifiers=[Classifier("a,b", dict)]), "without spaces or commas"),
        (giving(register_classifiers=[Classifier(dict, "swapped")]), "must be text"),
    ],
)
def test_a_plugin_that_fails_is_named_and_spoils_no_other(load, broken, cause):
    loaded = load(broken=broken, sound=giving(register_languages=[Language("yy", "Y")]))
    assert loaded.get(Language, "yy").name == "Y"
    with pytest.raises(AttribError, match=r"Available: yy\. Plugin 'broken' failed to load: ") as raised:
        loaded.get(Language, "xx")
    assert cause in str(raised.value)
    assert "\n" not in str(raised.value)


def test_of_two_plugins_that_claim_a_name_neither_wins(load):
    loaded = load(
        b=giving(register_languages=[Language("xx", "B"), Language("yy", "Y")]),
        a=giving(register_languages=[Language("xx", "A")]),
    )
    with pytest.raises(AttribError, match="'xx' is registered twice, by the plugins a and b"):
        loaded.get(Language, "xx")
    assert loaded.conflict(loaded.get(Language, "yy")) is None


def test_tokenizers_of_different_languages_may_share_a_name(load):
    first, second = Tokenizer("rules", dict, "xx"), Tokenizer("rules", dict, "yy")
    loaded = load(a=giving(register_tokenizers=[first, second]))
    assert loaded.get(Tokenizer, "rules", "yy") is second
    assert loaded.conflict(first) is None
    loaded.add("b", giving(register_tokenizers=[Tokenizer("rules", dict)]))
    assert "by the plugins a and b" in loaded.conflict(first)


def test_the_built_in_languages_load_as_plugins():
    owners = {code: registry().owner(registry().get(Language, code)).package for code in ("und", "en", "fa")}
    assert owners == {"und": "attrib", "en": "attrib_en", "fa": "attrib_fa"}


@pytest.mark.parametrize("name", attrib.__all__)
def test_each_public_name_exists(name):
    assert name in dir(attrib)
    assert callable(getattr(attrib, name))

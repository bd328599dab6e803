"""Failed and clashing plugins, as the command line shows them."""

RIVAL = "from attrib import *\n@hookimpl\ndef register_languages(): return [Language('en', 'Rival')]"


def test_list_gives_components_and_versions(cli):
    listed = {each["name"]: each for each in cli("plugin", "list", "--json").json["plugins"]}
    assert (listed["fa"]["languages"], listed["fa"]["tokenizers"]) == (["fa"], ["hazm", "stanza"])
    assert (listed["fa"]["distribution"], listed["fa"]["error"], listed["fa"]["conflicts"]) == ("attrib", None, [])
    assert "svm" in listed["attrib"]["classifiers"]


def test_a_failed_plugin_is_named_and_the_others_work(cli, plugin, write_corpus):
    plugin("import no_such_library")
    cause = "ModuleNotFoundError: No module named 'no_such_library'."
    assert f"toy (attrib-toy 1.2)\n  failed to load: {cause}" in cli("plugin", "list").out
    checked = cli("plugin", "check", "toy")
    assert (checked.status, cause in checked.err) == (2, True)

    corpus = write_corpus("ba be bi bo bu da de di do")
    run = cli("run", corpus, "--lang", "und", "--features", "function-words", "--classifier", "delta", "--json")
    assert run.json["results"][0]["accuracy"] == 1
    assert f"Plugin 'toy' failed to load: {cause}" in run.err


def test_a_name_claimed_twice_is_listed_and_fails_the_check(cli, plugin):
    plugin(RIVAL)
    assert cli("plugin", "list").out.count("conflict: The language 'en' is registered twice") == 2
    checked = cli("plugin", "check", "toy")
    assert (checked.status, "toy (attrib-toy 1.2). Uninstall one." in checked.err) == (2, True)

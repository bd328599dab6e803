"""The real stanza, on tiny models trained here."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from threading import Thread
from types import SimpleNamespace

import numpy as np
import pytest

from attrib import AttribError, Toolkit
from attrib.text.stanza import _words

TEXT = "I don't know. We don’t see the cat.\r\n\r\nShe may come in May."
TAGS = "PRON AUX PART VERB PUNCT PRON AUX PART VERB DET NOUN PUNCT PRON AUX VERB ADP PROPN PUNCT"
TAG_AND_REPORT = """
import json, sys
from attrib import Toolkit
(tokens,) = Toolkit("en", "stanza", {}).tokenize([json.loads(sys.argv[1])])
print(json.dumps([" ".join(tokens.tags), sorted({"stanza", "torch"} & set(sys.modules))]))
"""


def python(*arguments, **environment):
    environment = os.environ | {"PYTHONUTF8": "1", "OMP_NUM_THREADS": "1"} | environment
    return subprocess.run([sys.executable, *arguments], capture_output=True, encoding="utf-8", env=environment)


def build(lang="en"):
    """A new one, since a toolkit's own is built once in a process."""
    return Toolkit(lang, "stanza", {}).tokenizer.build()


def columns(tokens):
    return [column.tolist() for column in (tokens.starts, tokens.ends, tokens.forms, tokens.sentences)]


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    if not find_spec("stanza") and os.environ.get("CI") != "true":
        pytest.skip("the stanza extra is not installed")
    folder = tmp_path_factory.mktemp("models")
    done = python(Path(__file__).with_name("stanza_tiny.py"), folder)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture
def models(trained, tmp_path, monkeypatch):
    monkeypatch.setenv("STANZA_RESOURCES_DIR", str(tmp_path / "models"))
    monkeypatch.setenv("ATTRIB_CACHE", str(tmp_path / "cache"))
    return shutil.copytree(trained, tmp_path / "models")


def test_it_tags_and_agrees_with_the_rules_without_a_network(models, monkeypatch):
    monkeypatch.setattr("socket.socket.connect", lambda *_: pytest.fail("It used the network."))
    monkeypatch.setattr("socket.getaddrinfo", lambda *_: pytest.fail("It used the network."))
    (tokens,) = build()([TEXT])
    assert tokens.text == TEXT
    assert " ".join(tokens.tags) == TAGS
    assert [TEXT[tokens.starts[at] : tokens.ends[at]] for at in (1, 2, 6, 7)] == ["do", "n't", "do", "n’t"]
    assert columns(tokens) == columns(Toolkit("en", "rules", {}).tokenize([TEXT])[0])


def test_a_token_is_split_only_where_its_words_spell_it():
    def token(start, end, tags):
        words = [SimpleNamespace(text=text, upos=tag) for text, tag in tags.items()]
        return SimpleNamespace(start_char=start, end_char=end, words=words)

    tokens = [token(0, 3, {"zu": "ADP", "dem": "DET"}), token(4, 9, {"do": "AUX", "n't": "PART"})]
    words = _words("zum Don’t", SimpleNamespace(sentences=[SimpleNamespace(tokens=tokens)]))
    assert list(words) == [(0, 3, True, "ADP"), (4, 6, False, "AUX"), (6, 9, False, "PART")]


def test_persian_gets_its_own_look_up_forms(models):
    (models / "en").rename(models / "fa")
    index = models / "resources.json"
    index.write_text(index.read_text().replace('"en"', '"fa"'))
    (tokens,) = build("fa")(["كتاب ۱۲"])
    assert "".join(tokens.forms) == "کتاب12"
    assert len(tokens.tags) == len(tokens)


def test_a_batch_keeps_its_order_with_empty_and_repeated_texts(models):
    tokenize = build()
    results = tokenize(["", "The cat sleeps.", " \n\x00", TEXT, "\u200b", "The cat sleeps."])
    short = "DET NOUN VERB PUNCT"
    assert [" ".join(tokens.tags) for tokens in results] == ["", short, "", TAGS, "", short]
    assert tokenize([]) == []
    assert [len(tokens) for tokens in tokenize(["", "The cat sleeps."])] == [0, 4]  # now from the cache


@pytest.mark.parametrize("gap", ["\n\n", " "])
def test_a_long_text_is_cut_between_sentences(models, gap):
    text = gap.join(["I don't know.", "The old dog sees a bird.", "The cat sleeps."] * 300)
    (tokens,) = build()([text])
    assert columns(tokens) == columns(Toolkit("en", "rules", {}).tokenize([text])[0])


@pytest.mark.parametrize("text", ["x" * 12_000, "cat " * 3_000, "a\ud800 \x85 b\x1c\tc"], ids=["run", "list", "odd"])
def test_no_character_of_an_odd_text_is_lost(models, text):
    (tokens,) = build()([text])
    assert "".join(tokens.forms) == "".join(text.split())
    assert np.all(tokens.starts[1:] >= tokens.ends[:-1])


def test_a_second_run_imports_no_tagger_and_neither_makes_noise(models):
    first, second = (python("-c", TAG_AND_REPORT, json.dumps(TEXT)) for _ in range(2))
    assert (first.stderr, second.stderr) == ("", "")
    assert json.loads(first.stdout) == [TAGS, ["stanza", "torch"]]
    assert json.loads(second.stdout) == [TAGS, []]


def test_a_damaged_entry_is_tagged_again(models, tmp_path):
    build()([TEXT])
    (entry,) = (tmp_path / "cache" / "stanza").iterdir()
    entry.write_bytes(entry.read_bytes()[:-14])
    assert " ".join(build()([TEXT])[0].tags) == TAGS


@pytest.mark.parametrize(
    ("name", "content"), [("en/pos/tiny.pt", b"junk"), ("en/pos/tiny.pt", None), ("resources.json", b"{")]
)
def test_a_changed_model_is_not_served_from_the_cache_and_a_broken_one_gets_one_line(models, name, content):
    build()([TEXT])
    (models / name).unlink()
    if content:
        (models / name).write_bytes(content)
    with pytest.raises(AttribError, match=r"\ACannot (load|read) stanza's 'en' models .* Run: attrib download en\Z"):
        build()([TEXT])


def test_missing_models_name_the_command(models):
    with pytest.raises(AttribError, match=r"\Astanza's 'fa' models are not in .* Run: attrib download fa\Z"):
        build("fa")


def test_a_missing_extra_names_the_command(cli, monkeypatch):
    version = metadata.version
    monkeypatch.setattr(metadata, "version", lambda name: version("not-installed" if name == "stanza" else name))
    outcome = cli("download", "en")
    (line,) = outcome.err.splitlines()
    assert outcome.status == 2
    assert line.startswith("Error: stanza is not installed. Run")
    assert "pip install" in line
    assert "[stanza]" in line
    assert "'attrib[stanza]" not in line


@pytest.fixture
def mirror(trained, tmp_path):
    """A local server that offers the tiny models as stanza's own servers would."""

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_):
            pass

    root = shutil.copytree(trained, tmp_path / "mirror")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root)) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        index = json.loads((root / "resources.json").read_text()) | {"url": url + "/{lang}/{filename}"}
        for path in root.glob("en/*/tiny.pt"):
            index["en"][path.parent.name]["tiny"]["md5"] = hashlib.md5(path.read_bytes()).hexdigest()
        (root / "resources_tiny.json").write_text(json.dumps(index))
        Thread(target=server.serve_forever).start()
        yield {"STANZA_RESOURCES_URL": url, "STANZA_RESOURCES_VERSION": "tiny", "no_proxy": "127.0.0.1"}
        server.shutdown()


def test_download_fetches_what_tagging_needs(models, mirror):
    shutil.rmtree(models)
    done = python("-c", "from attrib.cli import main; main()", "download", "en", **mirror)
    assert (done.returncode, done.stderr) == (0, "The models for English are ready.\n")
    assert " ".join(build()([TEXT])[0].tags) == TAGS


def test_a_failed_download_gets_one_line(models, mirror):
    done = python("-c", "from attrib.cli import main; main()", "download", "fa", **mirror)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2
    assert line.startswith("Error: Cannot download stanza's 'fa' models")

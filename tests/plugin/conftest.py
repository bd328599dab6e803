import sys
import tomllib
from importlib import invalidate_caches
from pathlib import Path
from random import Random
from textwrap import dedent

import pytest

from attrib.registry import registry


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Install a package's folder as `pip install -e` does, for this test alone. Calling it again reloads the code."""
    site, modules = tmp_path / "site", set()
    site.mkdir()
    monkeypatch.syspath_prepend(site)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def forget():
        for module in modules:
            sys.modules.pop(module, None)
        registry.cache_clear()
        invalidate_caches()

    def install(folder):
        project = tomllib.loads(Path(folder, "pyproject.toml").read_text("utf-8"))["project"]
        points = project["entry-points"]["attrib"]
        info = site / f"{project['name'].replace('-', '_')}-{project['version']}.dist-info"
        info.mkdir(exist_ok=True)
        (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
        (info / "entry_points.txt").write_text("[attrib]\n" + "".join(f"{a} = {b}\n" for a, b in points.items()))
        monkeypatch.syspath_prepend(Path(folder).absolute())
        modules.update(points.values())
        forget()

    yield install
    forget()


@pytest.fixture
def plugin(tmp_path, install):
    """Install a plugin of one module, given as pieces of source."""

    def plugin(*source, name="toy"):
        folder = tmp_path / f"package-{name}"
        folder.mkdir(exist_ok=True)
        (folder / f"attrib_{name}.py").write_text("\n".join(map(dedent, source)), "utf-8")
        (folder / "pyproject.toml").write_text(
            f'[project]\nname = "attrib-{name}"\nversion = "1.2"\nentry-points.attrib.{name} = "attrib_{name}"'
        )
        install(folder)

    return plugin


@pytest.fixture
def write_corpus(tmp_path):
    """Three authors who draw on the same words, each with favourites, and a questioned text by the first."""

    def write(words):
        random, words = Random(0), words.split()

        def text(turn):
            weights = [6 if place % 3 == turn else 1 for place in range(len(words))]
            sentences = (" ".join(random.choices(words, weights, k=random.randint(6, 12))) for _ in range(40))
            return " ".join(f"{sentence.capitalize()}." for sentence in sentences)

        for turn, author in enumerate(["anna", "bram", "cees"]):
            (tmp_path / "corpus" / author).mkdir(parents=True)
            for work in range(3):
                (tmp_path / "corpus" / author / f"{work}.txt").write_text(text(turn), "utf-8")
        (tmp_path / "questioned.txt").write_text(text(0), "utf-8")
        return tmp_path / "corpus"

    return write

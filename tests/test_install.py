"""Installs the project as a user would, in a clean environment outside the checkout. Needs uv, git and an index."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parents[1]
SOURCES = {
    "core/attrib": "attrib",
    "plugins/attrib_en": "attrib_en",
    "plugins/attrib_fa": "attrib_fa",
    "lexicons": "attrib_lexicons",
}
ROWS = {"function-words", "conjunction", "modality", "comment", "sfg", "function-words+sfg"}

pytestmark = pytest.mark.skipif(
    not (shutil.which("uv") and shutil.which("git")) and not os.environ.get("CI"), reason="needs uv and git"
)


def call(*command, cwd):
    clean = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHONPATH", "GIT_DIR"))}
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=clean, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Environment:
    def __init__(self, folder):
        self.folder = folder
        call("uv", "venv", "--python", sys.executable, folder / "venv", cwd=ROOT)
        self.programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")

    def install(self, *what):
        # From the checkout, where a version manager's shim finds uv.
        call("uv", "pip", "install", "--python", self.folder / "venv", *what, cwd=ROOT)

    def attrib(self, *arguments):
        return json.loads(call(self.programs / "attrib", *arguments, "--json", cwd=self.folder))

    def rows(self, *arguments):
        return {row["method"] for row in self.attrib("run", *arguments)["results"]}

    def core(self):
        files = self.folder.glob("venv/**/site-packages/attrib/**/*")
        return {file: file.read_bytes() for file in files if file.is_file() and file.suffix != ".pyc"}


@pytest.fixture
def source(tmp_path):
    """A copy, since a build leaves files behind and takes up those of earlier builds."""
    litter = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build")
    for folder in ("core", "plugins", "lexicons"):
        shutil.copytree(ROOT / folder, tmp_path / "source" / folder, ignore=litter)
    for file in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, tmp_path / "source")
    return tmp_path / "source"


def test_from_a_wheel_to_a_new_language(source, tmp_path):
    call("uv", "build", "--wheel", "--python", sys.executable, "--out-dir", tmp_path, source, cwd=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    with ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == {
            f"{package}/{file.relative_to(source / folder).as_posix()}"
            for folder, package in SOURCES.items()
            for file in (source / folder).rglob("*")
            if file.is_file()
        }
    user = Environment(tmp_path)
    user.install(wheel)
    assert user.rows("--lang", "fa") >= ROWS

    core = user.core()
    folder = tmp_path / user.attrib("plugin", "new", "pt-BR")["folder"]
    user.install(folder, source / "plugins" / "attrib-de")
    shutil.rmtree(folder)
    assert user.rows(source / "plugins" / "attrib_en" / "demo", "--lang", "pt-BR") >= {"function-words", "ensemble"}
    for code in ("pt-BR", "de"):
        assert {each["status"] for each in user.attrib("plugin", "check", code)["checks"]} == {"passed"}
    assert core
    assert user.core() == core


def test_from_a_git_url(source, tmp_path):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Copy"]):
        call("git", *command, cwd=source)
    user = Environment(tmp_path)
    user.install(f"git+{source.as_uri()}")
    assert user.rows("--lang", "fa") >= ROWS

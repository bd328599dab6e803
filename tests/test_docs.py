import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from attrib import Classifier, Extractor
from attrib.cli.commands import app
from attrib.registry import registry

ROOT = Path(__file__).parent.parent


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


@pytest.fixture
def follow(cli, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "plugins/attrib_en/demo", tmp_path / "plugins/attrib_en/demo")
    monkeypatch.chdir(tmp_path)

    def follow(block):
        for program, *arguments in (shlex.split(line, comments=True) for line in block.splitlines()):
            if program == "attrib":
                outcome = cli(*arguments)
                assert outcome.status == 0, outcome.err
            else:
                subprocess.run([program, *arguments], check=True)

    follow(blocks("docs/tutorial.md", "sh")[0])
    return follow


def test_the_tutorial(follow, capsys):
    for block in blocks("docs/tutorial.md", "sh")[1:]:
        follow(block)
    exec(blocks("docs/tutorial.md", "python")[0], {})
    assert capsys.readouterr().out.endswith("\nformal\n")


def test_the_readme(follow):
    follow(blocks("README.md", "sh")[1])
    assert "formal" in Path("case.html").read_text("utf-8")


def test_the_references_study(follow, cli):
    Path("study.yaml").write_text(blocks("docs/reference.md", "yaml")[0])
    run = cli("run", "known", "--study", "study.yaml", "--json").json
    assert [result["method"] for result in run["results"]] == ["delta", "best-50", "components", "ensemble"]


def test_the_reference_names_every_command_and_component():
    names = [command.callback.__name__ for command in app.registered_commands]
    core = next(plugin for plugin in registry().plugins if plugin.name == "attrib")
    names += [each.name for each in core.components if isinstance(each, Extractor | Classifier)]
    assert [name for name in names if f"`{name}" not in (ROOT / "docs/reference.md").read_text("utf-8")] == []


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#\s]+\.\w+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []

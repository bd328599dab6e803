"""Follows docs/plugins.md from top to bottom. In an output, `...` stands for anything."""

import re
import runpy
import shlex
from pathlib import Path

from attrib import hookspecs

GUIDE = (Path(__file__).parents[2] / "docs" / "plugins.md").read_text("utf-8")
BLOCK = re.compile(r"(?:(Save\sthis\sas|Add\sthis\sto)\s`([^`]+)`:\n\n)?^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
WORDS = "en maar want of dus omdat de het een huis regen fiets brood zachtjes onmiddellijk ik wij zij"


def test_each_hook_has_a_heading_and_an_example():
    for hook in (name for name in vars(hookspecs) if name.startswith("register_")):
        assert f"\n### `{hook}`\n" in GUIDE
        assert f"def {hook}(" in GUIDE


def test_the_guide_runs_as_written(cli, install, write_corpus, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_corpus(WORDS)
    installed = []

    def console(command, shown):
        program, *arguments = shlex.split(command)
        if arguments[:2] == ["install", "-e"]:
            installed.append(arguments[-1])
        for folder in installed:  # as in a new process, which sees the edits
            install(folder)
        if program == "pytest":
            test = runpy.run_path(f"{arguments[0]}/tests/test_contract.py")["test_contract"]
            for check in test.pytestmark[0].args[1]:
                test(check)
        elif program != "pip":
            outcome = cli(*arguments)
            assert outcome.status == 0, outcome.out + outcome.err
            pattern = ".*".join(map(re.escape, shown.strip().split("...")))
            assert not shown or re.fullmatch(pattern, outcome.out.strip().replace("\\", "/"), re.DOTALL), outcome.out

    blocks = BLOCK.findall(GUIDE)
    assert len(blocks) == GUIDE.count("```") / 2
    for action, name, kind, block in blocks:
        if name:
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            with Path(name).open("a" if action.startswith("Add") else "w", encoding="utf-8") as file:
                file.write(block)
        else:
            assert kind == "console"
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
                console(command, shown)

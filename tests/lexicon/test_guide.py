"""Follows docs/lexicons.md from top to bottom. In an output, `...` stands for anything."""

import re
import shlex
from pathlib import Path

from attrib import Toolkit

GUIDE = (Path(__file__).parents[2] / "docs" / "lexicons.md").read_text("utf-8")
BLOCK = re.compile(r"(?:Save this as `([^`]+)`:\n\n)?^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def run_console(cli, block):
    for command, shown in re.findall(r"^\$ attrib (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        outcome = cli(*shlex.split(command))
        assert outcome.status == (2 if shown.startswith("Error") else 0), outcome.err
        printed = (outcome.err if outcome.status else outcome.out).strip().replace("mine\\", "mine/")
        pattern = ".*".join(map(re.escape, shown.strip().split("...")))
        assert not shown or re.fullmatch(pattern, printed, re.DOTALL), printed


def test_the_guide_runs_as_written(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = BLOCK.findall(GUIDE)
    assert len(blocks) == GUIDE.count("```") / 2
    for name, kind, block in blocks:
        if name:
            Path(name).write_text(block, "utf-8")
        elif kind == "yaml":
            Path("example.yaml").write_text(block, "utf-8")
            assert Toolkit.load("und", lexicon="example.yaml").lexicons["modality"].entries
        elif kind == "python":
            exec(block, {})
        else:
            assert kind == "console"
            run_console(cli, block)

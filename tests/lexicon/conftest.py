import pytest

from attrib import Toolkit
from attrib.lexicon.entries import Source

HEDGES = """\
# My hedges
network: hedges
options:
  shield: [doubt, source]
  rounder:
sets:
  we: [i, we]
ignore: [think of]
entries:
  - choose: doubt
    forms: [perhaps, <we> (do) think, mayhap]  # the commonest
  - choose: source
    forms: [allegedly]
  - choose: rounder
    forms: [about]
    before: ["1*", ten]
"""


@pytest.fixture(scope="session")
def toolkit_of():
    """A toolkit whose one lexicon is a file with the options a, b and c on line 2, and `body` from line 3."""

    def make(body, lang="und", options="[a, b, c]"):
        return Toolkit(lang, None, {"n": Source("n.yaml", f"network: n\noptions: {options}\n{body}")})

    return make


@pytest.fixture
def hedges(tmp_path, monkeypatch):
    """A lexicon file in the current folder."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hedges.yaml").write_text(HEDGES, "utf-8")
    return (tmp_path / "hedges.yaml").relative_to(tmp_path)

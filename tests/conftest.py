import json
from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import settings

import attrib
from attrib import Document
from attrib.cli import main

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    """Run the real command line in this process."""

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Outcome(stopped.value.code or 0, *capsys.readouterr())

    return run


class Writers:
    """Made-up writers. Each has habits among some common words, and each work has subject words of its own."""

    COMMON = (  # noqa: SIM905
        "the of and to a in that it was he she they with for on but not so as by upon while then very perhaps must "
        "however because although indeed never always often this those some any if or when"
    ).split()

    def __init__(self, strength=0.6):
        self.strength = strength

    def text(self, author, work, words=600):
        habits = np.exp(self.strength * np.random.default_rng(author).normal(size=len(self.COMMON)))
        random = np.random.default_rng([author, work, 1])
        shared = [a + b + c for a in "bdgkl" for b in ("an", "or", "ut") for c in ("ep", "im", "ol", "us")]
        subject = ["".join(random.choice(list("aeioubdfgklmnprstv"), 6)) for _ in range(12)]
        common = random.choice(self.COMMON, words, p=habits / habits.sum())
        drawn = np.where(random.random(words) < 0.7, common, random.choice(shared + subject, words)).tolist()
        return " ".join(" ".join(drawn[at : at + 12]).capitalize() + "." for at in range(0, words, 12))

    def documents(self, authors=4, works=3, words=600):
        return [
            Document(f"writer{author}/work{work}.txt", self.text(author, work, words), f"writer{author}")
            for author in range(authors)
            for work in range(works)
        ]

    def folder(self, path, *sizes, **named):
        for document in self.documents(*sizes, **named):
            (path / document.author).mkdir(parents=True, exist_ok=True)
            (path / document.name).write_text(document.text, "utf-8")
        return path


@pytest.fixture(scope="session")
def writers():
    return Writers()


@pytest.fixture(scope="session")
def model(writers):
    return attrib.train(writers.documents(6, 3, 1100), lang="en")


@pytest.fixture(scope="session")
def english():
    return attrib.Toolkit.load("en")

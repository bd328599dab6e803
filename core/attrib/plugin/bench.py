"""The language and the texts that a plugin is tried on."""

import sys
from collections import defaultdict
from functools import cached_property
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import regex

from attrib.components import Language
from attrib.corpus.documents import Document
from attrib.corpus.reading import read_corpus
from attrib.model.file import load
from attrib.plugin.contract import alike, require
from attrib.toolkit import Toolkit
from attrib.workflows.training import train

_AUTHORS = _WORKS = 3
_LONGEST = 5000  # characters of a real text
_SENTENCES = 30  # of a made-up one


class Bench:
    """Texts come from `corpus`, or else the language's demonstration, or else are made up."""

    def __init__(self, language: Language, corpus: str | Path | None = None) -> None:
        self.language, self._corpus = language, corpus or language.demo

    @cached_property
    def toolkit(self) -> Toolkit:
        return Toolkit.load(self.language.code)

    @cached_property
    def documents(self) -> list[Document]:
        """A few short works by each of a few authors."""
        if not self._corpus:
            return _made_up(self.toolkit)
        works = defaultdict(list)
        for document in read_corpus(self._corpus, self.language, None).documents:
            works[document.author].append(Document(document.name, document.text[:_LONGEST], document.author))
        return [work for own in sorted(works.values(), key=len, reverse=True)[:_AUTHORS] for work in own[:_WORKS]]

    def check_saving(self, **options: Any) -> None:
        """Train with these options of the command line; the saved model must answer and explain as the trained one."""
        model = train(self.documents, lang=self.language.code, **options)
        with TemporaryDirectory() as folder:
            model.save(Path(folder) / "model")
            loaded = load(Path(folder) / "model")
        first, last = self.documents[0].text, self.documents[-1].text
        texts = [Document("one", first), Document("other", f"{first[len(first) // 2 :]}\n\n{last}")]
        before, after = (each.predict(texts, closed_set=True, explain=True).predictions for each in (model, loaded))
        require(any(each.probabilities for each in before), f"The model judges no text. {before[0].reason}")
        samples = model.toolkit.tokenize([text.text for text in texts])
        require(
            alike(model.method.scores(samples), loaded.method.scores(samples))
            and [each.label for each in before] == [each.label for each in after],
            "A saved model answers otherwise once loaded. Keep all that `fit` learns in attributes, as plain data.",
        )


def letters_of(script: str | None) -> list[str]:
    """The first few small or caseless letters of a script."""
    letter = regex.compile(rf"[[\p{{Ll}}\p{{Lo}}]&&\p{{Script={script or 'Latin'}}}]", regex.V1)
    return list(islice(filter(letter.match, map(chr, range(sys.maxunicode))), 26))


def _made_up(toolkit: Toolkit) -> list[Document]:
    """Random strings and the lexicons' forms, of which each author has favourites."""
    random, letters = Random(0), letters_of(toolkit.language.script)
    words = ["".join(random.choices(letters, k=random.randint(2, 10))) for _ in range(200)]
    for lexicon in toolkit.lexicons.values():
        forms = [phrase for entry in lexicon.entries for form in entry.forms for phrase in form.phrases[:1]]
        words += random.sample(forms, min(len(forms), 50))
    documents = []
    for author in range(_AUTHORS):
        weights = [random.random() ** 6 for _ in words]
        for work in range(_WORKS):
            text = "".join(_sentence(random, words, weights) for _ in range(_SENTENCES))
            documents.append(Document(f"{author}/{work}", text, str(author)))
    return documents


def _sentence(random: Random, words: list[str], weights: list[float]) -> str:
    clauses = [" ".join(random.choices(words, weights, k=random.randint(3, 9))) for _ in range(random.randint(1, 3))]
    text = random.choice([", ", ", ", "; ", ": ", " — "]).join(clauses).capitalize() + random.choice("...?!")
    return random.choice(["{} ", "{} ", "{} ", '"{}" ', "({}) ", "{}\n\n"]).format(text)

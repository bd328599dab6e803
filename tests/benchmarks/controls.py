"""Two controls on the `sfg` study: works dealt to authors at random, and one author retyped on another keyboard.

python tests/benchmarks/controls.py CORPUS --lang fa
"""

import argparse
from dataclasses import replace

import numpy as np

import attrib
from attrib.corpus.reading import read_corpus

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("corpus")
parser.add_argument("--lang", required=True)
arguments = parser.parse_args()
language = attrib.Toolkit.load(arguments.lang).language
documents = read_corpus(arguments.corpus, language).documents

authors = np.random.default_rng(0).permutation([each.author for each in documents]).tolist()
dealt = attrib.run([replace(each, author=to) for each, to in zip(documents, authors, strict=True)], lang=language.code)
print(f"Dealt at random (chance {dealt.chance:.3f}):")
for result in dealt.results:
    print(f"  {result.method}: {result.balanced_accuracy:.3f} {np.round(result.intervals['balanced_accuracy'], 2)}")

keyboard = str.maketrans({plain: variant for variant, plain in reversed(language.letters.items()) if plain.isalpha()})
first = documents[0].author
retyped = [replace(each, text=each.text.translate(keyboard)) if each.author == first else each for each in documents]
plain, other = (attrib.run(corpus, lang=language.code).results for corpus in (documents, retyped))
print("Figures after retyping:", "the same" if plain == other else "different")

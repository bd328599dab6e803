"""Two controls on the `sfg` study: works dealt to authors at random, and one author retyped on another keyboard.

python tests/benchmarks/controls.py CORPUS --lang fa
"""

import argparse
from collections import defaultdict
from dataclasses import replace

import numpy as np

import attrib
from attrib.corpus.reading import read_corpus

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("corpus")
parser.add_argument("--lang", required=True)
parser.add_argument("--deals", type=int, default=6)
arguments = parser.parse_args()
language = attrib.Toolkit.load(arguments.lang).language
documents = read_corpus(arguments.corpus, language).documents

# One deal can put an author's works together by luck, so only the mean over deals is expected at chance.
scores = defaultdict(list)
for seed in range(arguments.deals):
    authors = np.random.default_rng(seed).permutation([each.author for each in documents]).tolist()
    run = attrib.run(
        [replace(each, author=to) for each, to in zip(documents, authors, strict=True)], lang=language.code
    )
    for result in run.results:
        scores[result.method].append(result.balanced_accuracy)
print(f"Dealt at random {arguments.deals} times (chance {run.chance:.3f}):")
for method, values in scores.items():
    print(f"  {method}: mean {np.mean(values):.3f}, from {min(values):.3f} to {max(values):.3f}")

keyboard = str.maketrans({plain: variant for variant, plain in reversed(language.letters.items()) if plain.isalpha()})
first = documents[0].author
retyped = [replace(each, text=each.text.translate(keyboard)) if each.author == first else each for each in documents]
plain, other = (attrib.run(corpus, lang=language.code).results for corpus in (documents, retyped))
print("Figures after retyping:", "the same" if plain == other else "different")

"""Builds a corpus of any size from the words of another, for timing only.

python tests/benchmarks/recombine.py SOURCE TARGET --authors 300 --works 3 --words 16000
"""

import argparse
import csv
from pathlib import Path

import numpy as np

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("source", type=Path, help="author folders of .txt files")
parser.add_argument("target", type=Path, help="a folder, or a .csv file")
for option in ("--authors", "--works", "--words"):
    parser.add_argument(option, type=int, required=True)
arguments = parser.parse_args()

RUN = 5  # words that stay together: too few to be taken for a duplicate
random = np.random.default_rng(0)
folders = sorted({file.parent for file in arguments.source.glob("*/*.txt")})
pools = [
    np.array(" ".join(f.read_text("utf-8") for f in sorted(each.glob("*.txt"))).split(), object) for each in folders
]


def texts():
    for author in range(arguments.authors):
        pool = np.concatenate([pools[place] for place in random.choice(len(pools), 2, replace=False)])
        for work in range(arguments.works):
            starts = random.integers(len(pool) - RUN, size=max(1, arguments.words // RUN))
            yield f"author{author}", work, " ".join(pool[(starts[:, None] + np.arange(RUN)).ravel()])


if arguments.target.suffix == ".csv":
    with arguments.target.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("author", "text"), *((author, text) for author, _, text in texts())])
else:
    for author, work, text in texts():
        (arguments.target / author).mkdir(parents=True, exist_ok=True)
        (arguments.target / author / f"{work}.txt").write_text(text, "utf-8")

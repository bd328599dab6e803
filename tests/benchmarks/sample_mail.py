"""Prints a random sample of mail files, raw and cleaned, for labelling.

python tests/benchmarks/sample_mail.py CORPUS [--part held-out] [--size 100] [--seed 0] [--lang en]

A third of the files is held out. Mend the cleaning on `--part development` only.
"""

import argparse
import random
from pathlib import Path

from attrib.components import Language
from attrib.corpus.mail import is_mail, read_mail
from attrib.registry import registry

SPLIT_SEED = 7


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--part", choices=["held-out", "development"], default="held-out")
    parser.add_argument("--size", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--lang", default="en")
    arguments = parser.parse_args()

    language = registry().get(Language, arguments.lang)
    paths = sorted((path for path in arguments.corpus.rglob("*") if path.is_file() and is_mail(path)), key=str)
    random.Random(SPLIT_SEED).shuffle(paths)
    third = -(-len(paths) // 3)
    paths = paths[:third] if arguments.part == "held-out" else paths[third:]
    for number, path in enumerate(random.Random(arguments.seed).sample(paths, min(arguments.size, len(paths))), 1):
        name = path.relative_to(arguments.corpus).as_posix()
        corpus = read_mail(path, name, language)
        print(f"===== {number}. {name}\n{path.read_text('utf-8', 'replace')}\n===== cleaned")
        for document in corpus.documents:
            print(document.text)
        for left in corpus.left_out:
            print(f"(left out: {left.reason})")


if __name__ == "__main__":
    main()

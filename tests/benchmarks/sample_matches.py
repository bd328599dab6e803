"""A random sample of a lexicon's matches in context, to be labelled right or wrong.

    python tests/benchmarks/sample_matches.py --lang fa --network modality --seed 1 CORPUS

Every match in the folder's UTF-8 .txt files is equally likely. A match that several entries share is drawn as one,
and lists the options of each, divided by `|`. Columns, divided by tabs: number, context, options.
"""

import argparse
import random
from pathlib import Path

from attrib.toolkit import Toolkit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--lang", required=True)
    parser.add_argument("--network", required=True)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--size", type=int, default=100, help="matches to draw")
    parser.add_argument("--context", type=int, default=60, help="characters on each side")
    arguments = parser.parse_args()
    paths = sorted(arguments.corpus.rglob("*.txt"))
    if not paths:
        parser.error(f"{arguments.corpus} holds no .txt file")

    toolkit = Toolkit.load(arguments.lang)
    matcher = toolkit.matcher(arguments.network)
    samples = toolkit.tokenize([path.read_text("utf-8-sig") for path in paths])
    matches = matcher.match(samples)
    found: dict[tuple[int, int, int], list[int]] = {}
    for row, first, stop, entry in zip(matches.rows, matches.firsts, matches.stops, matches.entries, strict=True):
        found.setdefault((row, first, stop), []).append(entry)

    drawn = random.Random(arguments.seed).sample(list(found), min(arguments.size, len(found)))
    print(f"{len(drawn)} of {len(found):,} matches in {sum(sample.words for sample in samples):,} words")
    for number, (row, first, stop) in enumerate(drawn, 1):
        text, start, end = samples[row].text, samples[row].starts[first], samples[row].ends[stop - 1]
        before, after = text[max(0, start - arguments.context) : start], text[end : end + arguments.context]
        context = " ".join(f"{before}[[{text[start:end]}]]{after}".replace("\n", " ¶ ").split())
        entries = [matcher.lexicon.entries[entry] for entry in found[row, first, stop]]
        options = " | ".join(" + ".join("/".join(option) for option in entry.choose) for entry in entries)
        print(number, context, options, sep="\t")


if __name__ == "__main__":
    main()

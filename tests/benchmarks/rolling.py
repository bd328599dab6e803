"""How many words `predict --rolling` gives to the right author, in texts spliced from unseen works.

    python tests/benchmarks/rolling.py --lang fa CORPUS

One work of each author who has several is kept out of training. Seeded pairs of those works make three kinds of text:
  alternating   four stretches of 3,000 words, by the two authors in turn
  insertion     6,000 words by one, with 1,000 by the other somewhere inside
  single        12,000 words by one, or the whole work if it is shorter
The candidates are all the authors, and then just the two. Each line of output is JSON, with means over the texts:
  likeliest     the share of the words whose stretch has their author as its likeliest
  label         the share under their author's name; a declined stretch counts as wrong
  wrong_label   the share under another name
  exact         how often the text is cut into as many stretches as it has
  found         how often most of an insertion has its author as the likeliest
"""

import argparse
import json
from itertools import permutations
from pathlib import Path

import numpy as np

import attrib
from attrib.corpus.reading import read_corpus

STRETCH, INSERTION = 3000, 1000


def hold_out(documents, place):
    """The training documents, and the work at this place among each author's."""
    works = {}
    for document in documents:
        works.setdefault(document.author, []).append(document)
    unseen = {author: own[place % len(own)] for author, own in works.items() if len(own) > 1}
    return [each for each in documents if each is not unseen.get(each.author)], unseen


def plans(first, second, random):
    """Each kind of text as (author, words) stretches. Uneven ends keep the joins off the model's own cuts."""
    head, tail = (STRETCH - random.integers(0, 500, 2)).tolist()
    before = int(random.integers(INSERTION, 2 * STRETCH - INSERTION))
    return {
        "alternating": [(first, head), (second, STRETCH), (first, STRETCH), (second, tail)],
        "insertion": [(first, before), (second, INSERTION), (first, 2 * STRETCH - before)],
        "single": [(first, 4 * STRETCH)],
    }


def splice(plan, works, random):
    """The text, and each word's author. Each work is read on from a random place."""
    places, parts, truth = {}, [], []
    for author, size in plan:
        work = works[author]
        if author not in places:
            wanted = sum(words for name, words in plan if name == author)
            places[author] = random.integers(max(1, work.words - wanted))
        edges = np.append(np.flatnonzero(work.is_word), len(work))
        part = work.passage(*edges.take([places[author], places[author] + size], mode="clip"))
        places[author] += size
        parts.append(part.text)
        truth += [author] * part.words
    return "\n\n".join(parts), np.array(truth, object)


def cases(unseen, toolkit, count, seed):
    """For each pair of authors, its texts by kind. Every author leads a pair before any leads a second."""
    random = np.random.default_rng(seed)
    works = dict(zip(unseen, toolkit.tokenize([each.text for each in unseen.values()]), strict=True))
    authors = random.permutation(list(works)).tolist()
    places = sorted(permutations(range(len(authors)), 2), key=lambda pair: (pair[1] - pair[0]) % len(authors))
    pairs = [(authors[first], authors[second]) for first, second in places[:count]]
    return {pair: {kind: splice(plan, works, random) for kind, plan in plans(*pair, random).items()} for pair in pairs}


def figures(kind, stretches, truth):
    # Cleaning may drop a few words, so the stretches are laid over the truth in proportion.
    owners = np.repeat(np.arange(len(stretches)), [each.words for each in stretches])
    owners = owners[np.arange(len(truth)) * len(owners) // len(truth)]
    likeliest = np.array([each.likeliest for each in stretches], object)[owners] == truth
    named = np.array([each.label is not None for each in stretches])[owners]
    found = {
        "likeliest": likeliest.mean(),
        "label": (likeliest & named).mean(),
        "wrong_label": (~likeliest & named).mean(),
        "exact": len(stretches) == 1 + (truth[1:] != truth[:-1]).sum(),
    }
    return found | ({"found": likeliest[truth != truth[0]].mean() > 0.5} if kind == "insertion" else {})


def judge(model, texts):
    answers = model.predict([attrib.Document(kind, text) for kind, (text, _) in texts.items()], rolling=True)
    return {
        each.document: figures(each.document, each.stretches, texts[each.document][1]) for each in answers.predictions
    }


def report(candidates, rows):
    for kind, names in rows[0].items():
        means = {name: round(float(np.mean([row[kind][name] for row in rows])), 3) for name in names}
        print(json.dumps({"candidates": candidates, "text": kind, "texts": len(rows)} | means), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--lang", required=True)
    parser.add_argument("--work", type=int, default=-1, help="which of each author's works is unseen; 0 is the first")
    parser.add_argument("--pairs", type=int, default=60, help="pairs to judge among all the authors")
    parser.add_argument("--duels", type=int, default=30, help="how many of them also get a model of just the two")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()

    toolkit = attrib.Toolkit.load(arguments.lang)
    known, unseen = hold_out(read_corpus(arguments.corpus, toolkit.language).documents, arguments.work)
    if len(unseen) < 2:
        parser.error(f"{arguments.corpus} needs two authors with two works each")
    pairs = cases(unseen, toolkit, arguments.pairs, arguments.seed)
    with attrib.workers(arguments.jobs):
        model = attrib.train(known, lang=arguments.lang)
        report("all", [judge(model, texts) for texts in pairs.values()])
        duels = [
            judge(attrib.train([each for each in known if each.author in pair], lang=arguments.lang), pairs[pair])
            for pair in list(pairs)[: arguments.duels]
        ]
    if duels:
        report("two", duels)


if __name__ == "__main__":
    main()

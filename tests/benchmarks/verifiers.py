"""`attrib verify` beside General Impostors and LambdaG's grammar models, on the same trials.

    python tests/benchmarks/verifiers.py --lang fa CORPUS

A third of the authors who have several works are candidates, and all other authors the reference; under 20 authors,
each third has a turn. A candidate's last work is unseen. Twelve 1,000-word passages of it are questioned, with three
of each other candidate's. Each line of output is JSON, for one verifier or for several together:
  auc      of the score; for several, of their calibrated ratio
  cllr     after logistic regression on the other candidates' trials; 0 is perfect and 1 says nothing
  change   the 95% interval of that Cllr less the ensemble's, resampling candidates
"""

import argparse
import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.spatial.distance import cdist
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import attrib
from attrib.corpus.reading import read_corpus
from attrib.text.sampling import cut_by_words
from attrib.text.tokens import Batch, extend_keys, form_keys

PASSAGE, PASSAGES = 1000, 12
ROUNDS, FEATURES, PROFILE = 100, 10_000, 10  # of the impostors; a profile is so many passages
ORDER, DISCOUNT, REFERENCE_MODELS = 10, 0.75, 30  # of the grammar models


class Trial(NamedTuple):
    """Texts are `Tokens`. `reference` has each author's works, and `same` is the truth about each questioned text."""

    known: list
    reference: dict
    questioned: list
    same: list


def trials(works):
    several = [author for author, own in works.items() if len(own) > 1]
    for third in range(3 if len(works) < 20 else 1):
        unseen = {}
        for author in several[third::3]:
            passages = cut_by_words(works[author][-1], PASSAGE)
            places = np.linspace(0, len(passages) - 1, min(PASSAGES, len(passages))).astype(int)
            unseen[author] = [passages[place] for place in places]
        reference = {author: own for author, own in works.items() if author not in unseen}
        for turn, (author, own) in enumerate(unseen.items()):
            others = [text for other in unseen if other != author for text in unseen[other][turn % 4 :: 4]]
            yield Trial(works[author][:-1], reference, own + others, [True] * len(own) + [False] * len(others))


def ensemble(trial, toolkit, random):
    def documents(texts, author):
        return [attrib.Document(f"{author}/{place}", text.text, author) for place, text in enumerate(texts)]

    reference = [each for author, own in trial.reference.items() for each in documents(own, author)]
    known, questioned = documents(trial.known, "known"), documents(trial.questioned, "")
    found = attrib.verify(known, questioned, reference=reference, lang=toolkit.language.code)
    return [each.log10_lr or 0.0 for each in found.verifications]


@cache
def tetragrams(text):
    """Each passage's rates of character 4-grams, in standard spelling."""
    counter = HashingVectorizer(analyzer="char", ngram_range=(4, 4), norm="l1", alternate_sign=False, dtype=np.float32)
    return counter.transform([" ".join(passage.forms) for passage in cut_by_words(text, PASSAGE)])


def impostors(trial, toolkit, random):
    """How high the candidate ranks among the impostors by min-max similarity, over random halves of the features.

    After Koppel and Winter (2014), with the scaled profiles of Kestemont et al. (2016) and the reciprocal rank of
    Potha and Stamatatos (2017). Profiles are all of one size, since min-max favours the fuller one.
    """
    authors = [sparse.vstack([*map(tetragrams, own)]) for own in [trial.known, *trial.reference.values()]]
    commonest = np.argsort(-np.asarray(sparse.vstack(authors).sum(axis=0)).ravel(), kind="stable")[:FEATURES]
    authors = [rates[:, commonest].toarray() for rates in authors]
    spread = np.vstack(authors).std(axis=0) + 1e-12
    asked = sparse.vstack([*map(tetragrams, trial.questioned)])[:, commonest].toarray() / spread
    size, ranks = min(PROFILE, *map(len, authors)), []
    for _ in range(ROUNDS):
        half = random.permutation(FEATURES)[: FEATURES // 2]
        profiles = np.array([random.choice(rates, size, replace=False).mean(axis=0) for rates in authors]) / spread
        ours, theirs = asked.take(half, axis=1), profiles.take(half, axis=1)
        # Min-max similarity falls as this distance rises.
        distance = cdist(ours, theirs, "braycurtis")
        ranks.append((distance <= distance[:, :1]).sum(axis=1))
    return np.log(np.mean(1 / np.array(ranks), axis=0))


def masked_ngrams(texts, shown):
    """For each token and each sentence's end: its text, its sentence, itself, and its context at each order."""
    batch, (start, stop, content) = Batch(texts), form_keys(["<start>", "<stop>", "<content>"])
    keys = batch.column("keys")
    keys = np.where(np.isin(keys, shown) | ~batch.column("is_word"), keys, content)
    sentences = batch.sentences
    ends = np.flatnonzero(np.diff(sentences, append=-1)) + 1
    keys = np.insert(keys, ends, stop)
    owners, sentences = (np.insert(column, ends, column[ends - 1]) for column in (batch.rows, sentences))
    depth = np.arange(len(keys)) - np.searchsorted(sentences, sentences)
    contexts = [np.ones_like(keys)]
    for back in range(1, ORDER):
        contexts.append(extend_keys(contexts[-1], np.where(depth >= back, np.roll(keys, back), start)))
    return owners, sentences, keys, contexts


def occurrences(wanted, among):
    keys, counts = np.unique(among, return_counts=True)
    places = np.searchsorted(keys, wanted) % len(keys)
    return counts[places] * (keys[places] == wanted)


def kneser_ney(keys, contexts, training, asked, vocabulary):
    """The log probability of each asked place, by interpolated Kneser-Ney on the training places."""
    levels = []
    for context in reversed(contexts):
        ngrams = extend_keys(context[training], keys[training])
        # One place for each distinct n-gram, so that the next order down counts continuations.
        distinct = training[np.unique(ngrams, return_index=True)[1]]
        count = occurrences(extend_keys(context[asked], keys[asked]), ngrams)
        levels.append((count, *(occurrences(context[asked], context[places]) for places in (training, distinct))))
        training = distinct
    chance = np.full(len(asked), 1 / vocabulary)
    for count, total, followers in reversed(levels):
        smoothed = (np.maximum(count - DISCOUNT, 0) + DISCOUNT * followers * chance) / np.maximum(total, 1)
        chance = np.where(total > 0, smoothed, chance)
    return np.log(chance)


def grammar(trial, toolkit, random):
    """How much likelier the text is by the candidate's model than by models of as many reference sentences.

    After LambdaG (Nini et al. 2024), but every word outside the closed classes gets one mask, not its POS tag.
    """
    texts = [*trial.questioned, *trial.known, *(text for own in trial.reference.values() for text in own)]
    owners, sentences, keys, contexts = masked_ngrams(texts, form_keys(sorted(toolkit.word_class())))
    bounds = np.searchsorted(owners, np.cumsum([len(trial.questioned), len(trial.known)]))
    asked, known, reference = np.split(np.arange(len(keys)), bounds)
    pool, size, vocabulary = np.unique(sentences[reference]), len(np.unique(sentences[known])), len(np.unique(keys))
    ratios = kneser_ney(keys, contexts, known, asked, vocabulary)
    for _ in range(REFERENCE_MODELS):
        drawn = reference[np.isin(sentences[reference], random.permutation(pool)[:size])]
        ratios -= kneser_ney(keys, contexts, drawn, asked, vocabulary) / REFERENCE_MODELS
    return np.bincount(owners[asked], ratios)


VERIFIERS = {"ensemble": ensemble, "impostors": impostors, "grammar": grammar}


def calibrated(scores, same, candidates):
    """Natural log ratios, each candidate's from a fit to the others."""
    model = make_pipeline(StandardScaler(), LogisticRegression(class_weight="balanced"))
    return cross_val_predict(model, scores, same, groups=candidates, cv=LeaveOneGroupOut(), method="decision_function")


def cllr(ratios, same, weights=None):
    costs = np.logaddexp(0, np.where(same, -ratios, ratios)) / np.log(2)
    weights = np.ones(len(same)) if weights is None else weights
    return np.mean([np.average(costs[side], weights=weights[side]) for side in (same, ~same)])


def compare(scores, same, candidates, random):
    count = candidates.max() + 1
    resamples = random.multinomial(count, np.full(count, 1 / count), 1000)[:, candidates]
    alone = calibrated(scores["ensemble"][:, None], same, candidates)
    together = [["ensemble", name] for name in scores if name != "ensemble"]
    for names in [*([name] for name in scores), *together, list(scores)]:
        ratios = calibrated(np.column_stack([scores[name] for name in names]), same, candidates)
        changes = [cllr(ratios, same, weights) - cllr(alone, same, weights) for weights in resamples]
        yield {
            "verifier": " + ".join(names),
            "auc": round(roc_auc_score(same, ratios if names[1:] else scores[names[0]]), 3),
            "cllr": round(cllr(ratios, same), 3),
            "change": np.quantile(changes, [0.025, 0.975]).round(3).tolist(),
            "candidates": int(count),
            "trials": len(same),
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--lang", required=True)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()

    toolkit, works = attrib.Toolkit.load(arguments.lang), {}
    if not toolkit.word_class():
        parser.error(f"the grammar models need word classes, which {arguments.lang} lacks")
    documents = read_corpus(arguments.corpus, toolkit.language).documents
    for document, text in zip(documents, toolkit.tokenize([each.text for each in documents]), strict=True):
        works.setdefault(document.author, []).append(text)
    if sum(len(own) > 1 for own in works.values()) < 8:
        parser.error(f"{arguments.corpus} needs eight authors with two works each")
    cases, scores = list(trials(works)), {}
    with attrib.workers(arguments.jobs):
        for name, verifier in VERIFIERS.items():
            random = np.random.default_rng(arguments.seed)
            scores[name] = np.concatenate([verifier(trial, toolkit, random) for trial in cases])
    same = np.concatenate([trial.same for trial in cases])
    candidates = np.repeat(np.arange(len(cases)), [len(trial.same) for trial in cases])
    for row in compare(scores, same, candidates, np.random.default_rng(arguments.seed)):
        print(json.dumps(row))


if __name__ == "__main__":
    main()

"""Times reading and tokenizing a Persian corpus, beside hazm's default normaliser and tokenizer.

    python tests/benchmarks/tokenizing_speed.py CORPUS

Times are CPU seconds in this one process. attrib's include reading the files and building its tokenizer.
hazm is handed the texts, and its import and set-up are not counted.
"""

import argparse
from time import process_time

from hazm import Normalizer, WordTokenizer

from attrib import Language
from attrib.corpus.reading import read_corpus
from attrib.registry import registry
from attrib_fa.tokenizer import PersianTokenizer


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus")
    corpus, persian = parser.parse_args().corpus, registry().get(Language, "fa")

    begun = process_time()
    texts = [document.text for document in read_corpus(corpus, persian).documents]
    own_tokens = sum(map(len, PersianTokenizer()(texts)))
    own = process_time() - begun

    normalizer, tokenizer = Normalizer(), WordTokenizer()
    begun = process_time()
    hazm_tokens = sum(len(tokenizer.tokenize(normalizer.normalize(text))) for text in texts)
    hazm = process_time() - begun

    print(f"attrib {own:6.2f} s  {own_tokens:,} tokens")
    print(f"hazm   {hazm:6.2f} s  {hazm_tokens:,} tokens")
    print(f"attrib is {hazm / own:.1f} times as fast")


if __name__ == "__main__":
    main()

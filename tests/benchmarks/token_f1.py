"""Scores a tokenizer's token and sentence spans against a CoNLL-U treebank, and times it.

    python tests/benchmarks/token_f1.py TREEBANK.conllu --lang en [--tokenizer NAME]

A token is right when both its ends are. The words of a multi-word token count one by one where they spell it out.
Documents go to two halves by turns, so that rules can be developed on the odd ones and judged on the even ones.
"""

import argparse
import re
import time
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from attrib import RuleTokenizer, Toolkit


@dataclass
class Document:
    text: str = ""
    tokens: list = field(default_factory=list)
    sentences: list = field(default_factory=list)

    def add(self, block):
        """Append one CoNLL-U sentence."""
        if self.text:
            self.text += "\n\n" if "# newpar" in block else " "
        at = begin = len(self.text)
        self.text += re.search("^# text = (.*)", block, re.MULTILINE)[1]
        for word in written_words(block):
            start = self.text.index(word, at)
            at = start + len(word)
            self.tokens.append((start, at))
        self.sentences.append((begin, at))


def written_words(block):
    rows = dict(line.split("\t")[:2] for line in block.splitlines() if not line.startswith("#"))
    covered = 0
    for number, form in rows.items():
        if "-" in number:
            first, covered = map(int, number.split("-"))
            words = [rows[str(place)] for place in range(first, covered + 1)]
            yield from words if "".join(words) == form else [form]
        elif "." not in number and int(number) > covered:
            yield form


def read(path):
    """The documents; in a treebank that marks none, each sentence is one."""
    source = path.read_text("utf-8")
    marked = "# newdoc" in source
    documents = []
    for block in source.strip().split("\n\n"):
        if not documents or not marked or "# newdoc" in block:
            documents.append(Document())
        documents[-1].add(block)
    return documents


def token_spans(tokens):
    return list(zip(tokens.starts.tolist(), tokens.ends.tolist(), strict=True))


def sentence_spans(tokens):
    firsts = np.flatnonzero(np.diff(tokens.sentences, prepend=-1))
    lasts = np.flatnonzero(np.diff(tokens.sentences, append=-1))
    return list(zip(tokens.starts[firsts].tolist(), tokens.ends[lasts].tolist(), strict=True))


def f1(pairs):
    right = sum(len(set(gold) & set(found)) for gold, found in pairs)
    return 2 * right / sum(len(gold) + len(found) for gold, found in pairs)


def seconds(tokenize, texts):
    begun = time.process_time()
    tokenize(texts)
    return time.process_time() - begun


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("--lang", required=True)
    parser.add_argument("--tokenizer")
    parser.add_argument("--time", type=Path, metavar="CORPUS", help="also time it on this folder's .txt files")
    arguments = parser.parse_args()
    tokenize = Toolkit(arguments.lang, arguments.tokenizer, {}).tokenize

    documents = read(arguments.treebank)
    results = list(zip(documents, tokenize([document.text for document in documents]), strict=True))
    for name, part in {"odd": results[::2], "even": results[1::2], "all": results}.items():
        tokens = f1([(gold.tokens, token_spans(found)) for gold, found in part])
        sentences = f1([(gold.sentences, sentence_spans(found)) for gold, found in part])
        print(f"{name:4} {len(part):5} documents  token F1 {tokens:.4f}  sentence F1 {sentences:.4f}")

    if arguments.time:
        texts = [path.read_text("utf-8", "replace") for path in sorted(arguments.time.rglob("*.txt"))]
        rounds = [(seconds(tokenize, texts), seconds(RuleTokenizer(), texts)) for _ in range(3)]
        own, base = np.min(rounds, axis=0)
        print(f"time over that of the unicode tokenizer: {own / base:.2f}")


if __name__ == "__main__":
    main()

"""How many of a treebank's clause-joining conjunctions the conjunction lexicon finds.

    python tests/benchmarks/conjunction_coverage.py --lang fa TREEBANK.conllu ...

The treebank's annotation alone decides which words count; there is no word list. A word counts if it is tagged
CCONJ or SCONJ and the word that it depends on heads a clause: that head is a verb or auxiliary, has a subject or
copula, or is an adverbial clause (`advcl`). A later word of a `fixed` or `flat` expression is judged by the first.
Left out, and tallied in the output with the number that the lexicon matches all the same:

- phrase level: the head is no clause, or the word is an adposition (`case`);
- complementisers and relatives: an SCONJ or `mark` whose clause, or the first of the clauses that it is
  coordinated with, is an argument (`ccomp`, `xcomp`, `csubj`) or modifies a noun (`acl`); also one that bears
  such a relation itself, where a treebank makes the complementiser the head of its clause;
- particles of a main clause: a `mark` on the sentence's root, such as a question particle, which has no other
  clause to join it to.

A treebank may label some relative and complement clauses `advcl`, and then the tree cannot tell them apart. So a
second, more lenient figure drops every use of the words that the treebank mostly treats as complementisers or
relatives, their truly adverbial uses too.

Each sentence's raw text goes through the language's tokenizer and the lexicon, which see none of the annotation.
A word is covered if a match overlaps it, whatever the option. This is recall; sample_matches.py is for precision.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from attrib.toolkit import Toolkit

JOINS = "joins clauses"
EMBEDS = "complementiser or relative"
EMBEDDED = ("ccomp", "xcomp", "csubj", "acl")


class Word(NamedTuple):
    form: str
    tag: str
    head: int
    relation: str
    start: int
    end: int


def read_sentences(path: Path) -> Iterator[tuple[str, dict[int, Word]]]:
    """Each sentence's text and its words by number. The words of a multiword token share its span."""
    for block in path.read_text("utf-8").strip().split("\n\n"):
        lines = block.split("\n")
        text = next(line.removeprefix("# text = ") for line in lines if line.startswith("# text = "))
        words, start, end, placed = {}, 0, 0, 0
        for number, form, _, tag, _, _, head, relation, *_ in (line.split("\t") for line in lines if line[0] != "#"):
            if "." in number:
                continue
            first, _, last = number.partition("-")
            if int(first) > placed:
                start = text.index(form, end)
                end, placed = start + len(form), int(last or first)
            if not last:
                words[int(first)] = Word(form, tag, int(head), relation.split(":")[0], start, end)
        yield text, words


def heads_clause(number: int, words: dict[int, Word]) -> bool:
    below = {word.relation for word in words.values() if word.head == number}
    head = words[number]
    return head.tag in ("VERB", "AUX") or head.relation == "advcl" or bool(below & {"nsubj", "csubj", "cop"})


def role(word: Word, words: dict[int, Word]) -> str:
    while word.relation in ("fixed", "flat"):
        word = words[word.head]
    if word.relation in EMBEDDED:
        return EMBEDS
    if not word.head or word.relation == "case" or not heads_clause(word.head, words):
        return "phrase level"
    clause = words[word.head]
    if word.relation == "mark" and clause.relation == "root":
        return "particle of a main clause"
    while clause.relation == "conj":
        clause = words[clause.head]
    subordinates = word.relation == "mark" or word.tag == "SCONJ"
    return EMBEDS if subordinates and clause.relation in EMBEDDED else JOINS


def report(path: Path, toolkit: Toolkit, examples: int) -> None:
    sentences = list(read_sentences(path))
    samples = toolkit.tokenize([text for text, _ in sentences])
    matches = toolkit.matcher("conjunction").match(samples)
    spans: list[list[tuple[int, int]]] = [[] for _ in samples]
    for row, first, stop in zip(matches.rows, matches.firsts, matches.stops, strict=True):
        spans[row].append((samples[row].starts[first], samples[row].ends[stop - 1]))

    roles: Counter[str] = Counter()
    covered: Counter[str] = Counter()
    uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
    misses: dict[str, list[str]] = {}
    for (text, words), matched in zip(sentences, spans, strict=True):
        for word in words.values():
            if word.tag not in ("CCONJ", "SCONJ"):
                continue
            roles[kind := role(word, words)] += 1
            uses[word.form.lower()][kind] += 1
            if any(start < word.end and word.start < end for start, end in matched):
                covered[kind] += 1
            elif kind == JOINS:
                context = f"{text[: word.start][-40:]}[{text[word.start : word.end]}]{text[word.end :][:40]}"
                misses.setdefault(word.form.lower(), []).append(context)

    total = roles.pop(JOINS, 0)
    print(f"{path.name}: {covered[JOINS]} of {total} covered ({covered[JOINS] / max(total, 1):.1%})")
    dropped = [form for form, kinds in uses.items() if kinds[EMBEDS] > kinds.total() / 2]
    rest = total - sum(uses[form][JOINS] for form in dropped)
    found = rest - sum(len(contexts) for form, contexts in misses.items() if form not in dropped)
    print(f"  lenient, without [{', '.join(dropped)}]: {found} of {rest} ({found / max(rest, 1):.1%})")
    for kind, count in sorted(roles.items()):
        print(f"  left out, {kind}: {count} ({covered[kind]} matched)")
    for form, contexts in sorted(misses.items(), key=lambda miss: -len(miss[1])):
        print(f"  missed {form}: {len(contexts)}")
        for context in contexts[:examples]:
            print(f"      {context}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("treebanks", nargs="+", type=Path, help="CoNLL-U files")
    parser.add_argument("--lang", required=True)
    parser.add_argument("--examples", type=int, default=3, help="contexts to show for each missed form")
    arguments = parser.parse_args()
    toolkit = Toolkit.load(arguments.lang)
    for path in arguments.treebanks:
        report(path, toolkit, arguments.examples)


if __name__ == "__main__":
    main()

"""`attrib lexicon`."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from attrib.cli.console import count, notice, say, say_json, say_table
from attrib.cli.options import Encoding, Json, Lang, LexiconPath, TokenizerName
from attrib.errors import AttribError, unknown

if TYPE_CHECKING:
    from attrib.lexicon.annotation import Annotation
    from attrib.lexicon.coverage import NetworkCoverage
    from attrib.lexicon.outline import Branch, Listing
    from attrib.toolkit import Toolkit

app = typer.Typer(help="Read, edit and check lexicons.", no_args_is_help=True)

_MOST_LISTED = 8  # words of a condition or an entry on one line; --json has them all
_PATH_LIKE = re.compile(r"\.[A-Za-z][A-Za-z0-9]{0,9}$|^\S*[/\\]\S*$|^(?:\.{0,2}|~|[A-Za-z]:)[/\\]")


@app.command()
def export(
    folder: Annotated[Path, Argument(metavar="DIR", help="Folder to write to.")],
    lang: Lang,
    lexicon: LexiconPath = None,
    as_json: Json = False,
) -> None:
    """Copy the lexicons out for editing. A file that is there already is left alone."""
    from attrib.lexicon import exporting

    files = exporting.export(_toolkit(lang, None, lexicon).lexicons.values(), folder)
    if as_json:
        say_json({"files": [asdict(file) for file in files]})
        return
    say_table(["file", "status"], [(file.file, file.status) for file in files])
    if any(file.status == "kept" for file in files):
        notice("The files marked 'kept' differ from the originals. Move one away to export it afresh.")
    notice(f"To use your edits, add --lexicon {folder} to a command.")


@app.command()
def check(
    lang: Lang,
    path: Annotated[Path | None, Argument(help="File or folder of lexicons; the built-in ones by default.")] = None,
    lexicon: LexiconPath = None,
    as_json: Json = False,
) -> None:
    """Find errors, duplicate or unreachable forms, and empty options. Only errors fail."""
    from attrib.lexicon import checking
    from attrib.lexicon.loading import read_sources

    if path and lexicon and path != lexicon:
        raise AttribError("Give the lexicons to check once: as PATH or with --lexicon.")
    path = path or lexicon
    toolkit = _toolkit(lang, None, path)
    matchers = [toolkit.matcher(network) for network in (read_sources(path) if path else toolkit.lexicons)]
    findings = [finding for matcher in matchers for finding in checking.check(matcher, toolkit.language)]
    files = [matcher.lexicon.source.file for matcher in matchers]
    if as_json:
        say_json({"files": files, "findings": [asdict(finding) for finding in findings]})
        return
    for finding in findings:
        say(str(finding))
    say(f"Checked {count(len(files), 'file')}: no errors, {count(len(findings), 'finding')}.")


@app.command()
def show(
    lang: Lang,
    network: Annotated[str | None, Argument(help="A network, such as modality; all by default.")] = None,
    lexicon: LexiconPath = None,
    as_json: Json = False,
) -> None:
    """Draw a network as a tree with its forms."""
    from attrib.lexicon.outline import outline

    toolkit = _toolkit(lang, None, lexicon)
    trees = [outline(toolkit.lexicons[name]) for name in _chosen(network, toolkit) or toolkit.lexicons]
    if as_json:
        say_json({"networks": [asdict(tree) for tree in trees]})
        return
    for tree in trees:
        say(f"{tree.network} ({tree.file})")
        for line in _draw(tree.options, ""):
            say(line)
        if tree.simultaneous:
            say(f"simultaneous: {' × '.join(tree.simultaneous)}")
        for name, members in tree.sets.items():
            say(f"<{name}>: " + ", ".join(member or '""' for member in members))
        if tree.ignore:
            say(f"ignore: {', '.join(tree.ignore)}")
        say()


@app.command(short_help="Show each match in its context.")
def annotate(
    text: Annotated[str, Argument(help="A file or folder, or the text itself.")],
    lang: Lang,
    network: Annotated[str | None, Option("--network", help="Show this network only.")] = None,
    literal: Annotated[bool, Option("--text", help="TEXT is the text itself, whatever it looks like.")] = False,
    lexicon: LexiconPath = None,
    tokenizer: TokenizerName = None,
    encoding: Encoding = None,
    as_json: Json = False,
) -> None:
    """Show each match in its context, with the full path of its options."""
    from attrib.lexicon import annotation

    toolkit = _toolkit(lang, tokenizer, lexicon)
    matchers = [toolkit.matcher(name) for name in _chosen(network, toolkit) or toolkit.networks]
    texts: Sequence[tuple[str | None, str]] = [(None, text)]
    if not literal and _names_file(text):
        texts = _read(Path(text), toolkit, encoding)
    tokenized = zip(texts, toolkit.tokenize([content for _, content in texts]), strict=True)
    found = [(name, annotation.annotate(tokens, matchers)) for (name, _), tokens in tokenized]
    if as_json:
        say_json({"matches": [{"document": name, **vars(item)} for name, items in found for item in items]})
        return
    for name, items in found:
        _say_annotations(name, items)
    if not any(items for _, items in found):
        say("No matches.")


@app.command(short_help="Show where a lexicon and your texts miss each other.")
def coverage(
    corpus: Annotated[Path, Argument(help="A corpus, a folder of texts or one text.")],
    lang: Lang,
    top: Annotated[int, Option("--top", min=0, help="Length of each list of words.")] = 20,
    forms: Annotated[bool, Option("--forms", help="Also list each form that never matches.")] = False,
    lexicon: LexiconPath = None,
    tokenizer: TokenizerName = None,
    encoding: Encoding = None,
    as_json: Json = False,
) -> None:
    """List entries that never match, options with no hits, and frequent function words that no entry covers."""
    from attrib.lexicon.coverage import coverage as measure

    toolkit = _toolkit(lang, tokenizer, lexicon)
    texts = toolkit.tokenize([text for _, text in _read(corpus, toolkit, encoding)])
    result = measure(texts, [toolkit.matcher(network) for network in toolkit.lexicons], toolkit.language, top)
    if as_json:
        say_json(asdict(result))
        return
    say(f"{count(result.documents, 'document')}, {count(result.words, 'word')}")
    for network in result.networks:
        _say_coverage(network, forms)
    if result.uncovered_words:
        say("\nFrequent function words that no entry covers")
        rows = [(word.count, ", ".join(word.classes), word.word) for word in result.uncovered_words]
        say_table(["count", "class", "word"], rows)
    if result.unlisted_words:
        say("\nWidespread words that no lexicon lists")
        say_table(["count", "word"], [(word.count, word.word) for word in result.unlisted_words])


def _toolkit(lang: str, tokenizer: str | None, lexicon: Path | None) -> Toolkit:
    """Loaded as every other command loads it, so that a broken file gives the same message."""
    from attrib.toolkit import Toolkit

    toolkit = Toolkit.load(lang, tokenizer, lexicon)
    if not toolkit.lexicons:
        raise AttribError(f"The language '{lang}' has no built-in lexicons. Give your own with --lexicon.")
    return toolkit


def _chosen(network: str | None, toolkit: Toolkit) -> list[str]:
    if network and network not in toolkit.lexicons:
        raise AttribError(unknown("network", network, toolkit.lexicons))
    return [network] if network else []


def _names_file(argument: str) -> bool:
    if os.path.lexists(argument):  # unlike pathlib, it takes a text too long to be a name
        return True
    if "\n" not in argument and _PATH_LIKE.search(argument):
        raise AttribError(f"{argument}: no such file. If this is the text itself, add --text.")
    notice("No file has this name, so it is read as the text itself.")
    return False


def _read(path: Path, toolkit: Toolkit, encoding: str | None) -> list[tuple[str, str]]:
    """The name and text of each document. Labels play no part here."""
    from attrib.corpus.reading import read_texts

    corpus = read_texts([path], toolkit.language, encoding)
    for item in corpus.left_out:
        notice(f"Left out {item.name}: {item.reason}.")
    if not any(document.text for document in corpus.documents):
        raise AttribError(f"{path}: no usable text.")
    return [(document.name, document.text) for document in corpus.documents]


def _draw(branches: Sequence[Branch], indent: str) -> Iterator[str]:
    for branch in branches:
        last = branch is branches[-1]
        alias = "" if branch.choose == branch.name else f" (choose as {branch.choose})"
        yield f"{indent}{'└── ' if last else '├── '}{branch.name}{alias}"
        below = indent + ("    " if last else "│   ")
        for entry in branch.entries:
            yield f"{below}{'│ ' if branch.options else '  '}{_listing(entry)}"
        yield from _draw(branch.options, below)


def _listing(entry: Listing) -> str:
    conditions = "".join(f"  [{key}: {_some(listed)}]" for key, listed in entry.conditions.items())
    return f"line {entry.line}: {', '.join(entry.forms)}{conditions}"


def _say_annotations(document: str | None, items: Sequence[Annotation]) -> None:
    for _, shares in groupby(items, lambda item: (item.start, item.end)):
        first, *rest = shares
        where = f"{document}, sentence {first.sentence}" if document else f"sentence {first.sentence}"
        say(f"{where}: " + " ".join(f"{first.before}[{first.text}]{first.after}".split()))
        for item in (first, *rest):
            share = "" if item.weight == 1 else f", weight {item.weight:.2f}"
            say(f"    {item.options[0]}  ({Path(item.file).name}, line {item.form_line}{share})")
            for option in item.options[1:]:
                say(f"    × {option}")


def _say_coverage(network: NetworkCoverage, forms: bool) -> None:
    say(f"\n{network.network} ({network.file}): {count(network.matches, 'match', 'matches')}")
    for entry in network.unmatched_entries:
        say(f"  line {entry.line}: entry never matches: {', '.join(entry.forms) if forms else _some(entry.forms)}")
    for option in network.options_without_hits:
        say(f"  no hits: {option}")
    if forms:
        for entry in network.unmatched_forms:
            say(f"  line {entry.line}: forms never match: {', '.join(entry.forms)}")
    elif unmatched := sum(len(entry.forms) for entry in network.unmatched_forms):
        say(f"  {count(unmatched, 'form')} of other entries never matched (--forms lists them)")


def _some(words: Sequence[str]) -> str:
    more = f" and {len(words) - _MOST_LISTED:,} more" if len(words) > _MOST_LISTED else ""
    return ", ".join(words[:_MOST_LISTED]) + more

"""Each match in a text, with its context and the entry that made it."""

from collections.abc import Iterable
from dataclasses import dataclass

from attrib.lexicon.matching import Matcher
from attrib.text.tokens import Tokens

CONTEXT = 6  # tokens on each side


@dataclass(frozen=True)
class Annotation:
    """One entry's share of one match.

    Attributes:
        sentence, start, end: Where the match stands. Sentences count from 1, characters from 0.
        before, text, after: The match as the text has it, and its context.
        options: The full paths of the options that it counts for.
        weight: 1, or its share where several entries fit.
        form, file, form_line: The form that matched, and where the lexicon lists it.
    """

    sentence: int
    start: int
    end: int
    before: str
    text: str
    after: str
    network: str
    options: list[str]
    weight: float
    form: str
    file: str
    form_line: int


def annotate(tokens: Tokens, matchers: Iterable[Matcher]) -> list[Annotation]:
    """The matches of all these lexicons, in text order."""
    text, starts, ends = tokens.text, tokens.starts.tolist(), tokens.ends.tolist()
    annotations = []
    for matcher in matchers:
        lexicon, found = matcher.lexicon, matcher.match([tokens])
        columns = (found.firsts, found.stops, found.forms, found.weights)
        for first, stop, place, weight in zip(*(column.tolist() for column in columns), strict=True):
            entry, form = matcher.forms[place]
            start, end = starts[first], ends[stop - 1]
            annotations.append(
                Annotation(
                    sentence=int(tokens.sentences[first]) + 1,
                    start=start,
                    end=end,
                    before=text[starts[max(first - CONTEXT, 0)] : start],
                    text=text[start:end],
                    after=text[end : ends[min(stop + CONTEXT, len(ends)) - 1]],
                    network=lexicon.network.name,
                    options=[lexicon.network.path(option) for option in lexicon.entries[entry].choose],
                    weight=weight,
                    form=form.written,
                    file=lexicon.source.file,
                    form_line=form.line,
                )
            )
    return sorted(annotations, key=lambda annotation: annotation.start)

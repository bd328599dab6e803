"""Cautions that go with a case's scores."""

import numpy as np

from attrib.evidence.checks import listed
from attrib.workflows.case import Case

_LONGEST_WORDS = 15  # characters, on average


def notes_on(case: Case) -> list[str]:
    """What the reader of a score must know about its split and its texts."""
    notes = []
    if case.split.kind == "block":
        cause = "" if case.can_hold_out else f"Fewer than two {case.study.label}s have two {case.unit}s. "
        notes.append(
            f"{cause}The scores are for stretches within the same works, and flatter: expect less on a new work."
        )
    if case.split.kind == "shuffle":
        notes.append("A shuffled split measures whether the work is recognised. It says little about a new work.")
    if case.untested:
        notes.append(f"Trained on but untested, for want of a second {case.unit}: {listed(case.untested, 8)}.")
    if (repeats := case.repeats).any():
        names = [case.documents[owner].name for owner in np.unique(case.owners[repeats])]
        notes.append(
            f"{repeats.sum():,} of the {len(repeats):,} samples are not scored, since the training side has much"
            f" the same text: {listed(names)}."
        )
    if (length := sum(len(text.text) for text in case.tokens) / case.words.sum()) > _LONGEST_WORDS:
        notes.append(
            f"There are {length:,.0f} characters to a word. If the language is written without spaces, its"
            " 'words' here are whole phrases, and only the character features mean much."
        )
    return notes

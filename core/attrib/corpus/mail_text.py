"""From the body of a message to its sender's own words."""

import re
from collections.abc import Iterable

from attrib.components import Language

_CUT = re.compile(r"^(?:[ \t]*-{3,30} ?(?:Original Message|Forwarded)|-- $|[ \t]*To:)", re.M)


def own_words(body: str, names: Iterable[str], language: Language) -> str:
    lines = _CUT.split(body, 1)[0].splitlines()
    return "\n".join(line for line in lines if not line.startswith(">")).strip()

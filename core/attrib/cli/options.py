"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

Lang = Annotated[str, Option("--lang", help="Language code, such as fa, en or und.")]
TokenizerName = Annotated[str | None, Option("--tokenizer", help="Tokenizer, in place of the language's default.")]
LexiconPath = Annotated[
    Path | None, Option("--lexicon", help="File or folder of lexicons that replace or add to the built-in ones.")
]
Encoding = Annotated[str | None, Option("--encoding", help="Encoding of the text files, in place of detection.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]

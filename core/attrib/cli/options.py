"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

CorpusPath = Annotated[Path, Argument(metavar="CORPUS", help="Folder or table of texts by known authors.")]
Lang = Annotated[str, Option("--lang", help="Language code, such as fa, en or und.")]
StudyLang = Annotated[str | None, Option("--lang", help="Language code, such as fa, en or und; a study may give it.")]
StudyName = Annotated[str | None, Option("--study", help="sfg, email, gender or a study file.")]
Features = Annotated[str | None, Option("--features", metavar="A,B", help="Feature sets, in place of the study's.")]
ClassifierName = Annotated[str | None, Option("--classifier", help="Classifier, in place of the study's.")]
Top = Annotated[
    int | None, Option("--top", metavar="K", min=1, help="Keep the K best features, chosen inside each fold.")
]
Label = Annotated[str | None, Option("--label", help="Metadata column to predict, in place of the author.")]
Seed = Annotated[int | None, Option("--seed", help="Seed of the splits and the classifiers; 0 by default.")]
TokenizerName = Annotated[str | None, Option("--tokenizer", help="Tokenizer, in place of the language's default.")]
LexiconPath = Annotated[
    Path | None, Option("--lexicon", help="File or folder of lexicons that replace or add to the built-in ones.")
]
Encoding = Annotated[str | None, Option("--encoding", help="Encoding of the text files, in place of detection.")]
ClosedSet = Annotated[bool, Option("--closed-set", help="The author is one of the candidates: name the likeliest.")]
Explain = Annotated[bool, Option("--explain", help="Give the words and features behind each answer.")]
Report = Annotated[Path | None, Option("--report", metavar="FILE.html", help="Write a report that stands alone.")]
Jobs = Annotated[int | None, Option("--jobs", metavar="N", min=1, help="Cores to use; all by default.")]
Scheduler = Annotated[
    str | None, Option("--scheduler", metavar="ADDRESS", help="Work on this Dask cluster. The texts travel to it.")
]
Json = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]

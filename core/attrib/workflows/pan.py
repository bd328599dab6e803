"""`pan`: answers the attribution problems of PAN 2018 and 2019."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from attrib.atomic import atomic_write
from attrib.components import Language
from attrib.corpus.documents import Document
from attrib.corpus.files import reading
from attrib.corpus.reading import read_texts
from attrib.errors import AttribError
from attrib.registry import registry
from attrib.workflows.training import train

_NONE_OF_THEM = "<UNK>"


def pan(source: str | Path, target: str | Path, *, closed_set: bool = False, **options: Any) -> list[Path]:
    """Write `answers-PROBLEM.json` for each problem, and return the files. A declined text is answered `<UNK>`."""
    source, written = Path(source), []
    with reading(source / "collection-info.json", "a PAN collection"):
        collection = json.loads((source / "collection-info.json").read_bytes())
        problems = [(each["problem-name"], str(each["language"]), each.get("encoding")) for each in collection]
    if not problems:
        raise AttribError(f"{source / 'collection-info.json'}: lists no problem.")
    try:
        Path(target).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise AttribError(f"Cannot write to {target}: {error.strerror}.") from None
    languages = {language.code: language for language in registry().all(Language)}
    for name, code, encoding in problems:
        language, folder = languages.get(code, languages["und"]), _inside(source, name)
        with reading(folder / "problem-info.json", "a PAN problem"):
            info = json.loads((folder / "problem-info.json").read_bytes())
            unknown, authors = info["unknown-folder"], [each["author-name"] for each in info["candidate-authors"]]
        known: list[Document] = []
        for author in authors:
            texts = read_texts([_inside(folder, author)], language, encoding).documents
            known += [replace(document, author=author) for document in texts]
        try:
            model = train(known, lang=language.code, **options)
        except AttribError as error:
            raise AttribError(f"{folder}: {error}") from None
        answers = [
            {"unknown-text": Path(each.document).name, "predicted-author": each.label or _NONE_OF_THEM}
            for each in model.predict(_inside(folder, unknown), closed_set=closed_set, encoding=encoding).predictions
        ]
        written.append(Path(target) / f"answers-{name}.json")
        with atomic_write(written[-1]) as file:
            file.write(json.dumps(answers, indent=1).encode())
    return written


def _inside(folder: Path, name: object) -> Path:
    if not isinstance(name, str) or name in ("", "..") or Path(name).name != name:
        raise AttribError(f"{folder}: {name!r} is not the name of a folder in it.")
    return folder / name

"""Tokens, sentences and Universal POS tags from stanza, for any language that it has models of."""

import json
import logging
import os
import shlex
import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from hashlib import file_digest, sha256
from importlib import metadata
from pathlib import Path
from typing import Any

import numpy as np
import regex

from attrib.components import Tokenizer
from attrib.errors import AttribError
from attrib.text.cache import DiskCache
from attrib.text.rules import RuleTokenizer, fold_typography
from attrib.text.tokens import Tokens, index_types

_PROCESSORS = "tokenize,pos"  # stanza adds mwt for the languages that need it
_MODEL_PARTS = ("tokenize", "mwt", "pos", "pretrain", "forward_charlm", "backward_charlm")
_PIECE = 5_000  # characters; stanza's memory and some of its time grow with the square of a sentence
_BATCH = 100_000  # characters
_TAGGER_BATCH = 1_000  # words, each padded to the longest

# What is cached of a word. Look-up forms are not, so the cache outlives a change of the normaliser.
_WORD = np.dtype([("start", "<i4"), ("end", "<i4"), ("opens_sentence", "?"), ("tag", "S5")])

_CONTROLS = regex.compile(r"[^\P{Cc}\n]")
_LAST_BLANK_LINE = regex.compile(r"\n[^\S\n]*\n", regex.REVERSE)
_LAST_SPACE = regex.compile(r"\s", regex.REVERSE)


def stanza_tokenizer(language: str, rules: Callable[[], RuleTokenizer] = RuleTokenizer) -> Tokenizer:
    """The tokenizer `stanza` of a language, for its plugin to register.

    Args:
        language: The language's code, which must be stanza's too.
        rules: Builds the language's default tokenizer. Its `normalise` and `refine` apply, so that lexicons match.
    """
    return Tokenizer(
        "stanza", partial(StanzaTokenizer, language, rules), language, tags=True, download=partial(_download, language)
    )


class StanzaTokenizer:
    """Tags texts piece by piece. It loads stanza only for a piece that is not in the cache."""

    def __init__(self, language: str, rules: Callable[[], RuleTokenizer]) -> None:
        self._language = language
        self._folder = _model_folder()
        self._model = _fingerprint(self._folder, language)
        self._cache = DiskCache("stanza")
        self._rules = rules()

    def __call__(self, texts: Sequence[str]) -> list[Tokens]:
        pieces = [list(self._cut(text)) for text in texts]
        found = {piece: self._cache.get(self._model + piece) for own in pieces for piece in own}
        tagged = {piece: np.frombuffer(value, _WORD) for piece, value in found.items() if value is not None}
        for batch in _batches([piece for piece in found if piece not in tagged]):
            for piece, words in zip(batch, self._tag(batch), strict=True):
                self._cache.put(self._model + piece, words.tobytes())
                tagged[piece] = words
        return [self._join(own, [tagged[piece] for piece in own]) for own in pieces]

    def _cut(self, text: str) -> Iterator[str]:
        """Pieces that add up to the text. Each ends a sentence, so it ends with a paragraph wherever it can."""
        begin = 0
        while len(text) - begin > _PIECE:
            window = text[begin : begin + _PIECE]
            size = _end_of(_LAST_BLANK_LINE, window) or self._last_sentence(window) or _end_of(_LAST_SPACE, window)
            yield window[: size or _PIECE]
            begin += size or _PIECE
        yield text[begin:]

    def _last_sentence(self, window: str) -> int:
        (tokens,) = self._rules([window])
        return int(tokens.starts[1:][np.diff(tokens.sentences) > 0].max(initial=0))

    @cached_property
    def _pipeline(self) -> Any:
        failure = f"Cannot load stanza's '{self._language}' models from {self._folder}"
        with _quietly(failure, f"Run: attrib download {self._language}"):
            import stanza

            return stanza.Pipeline(
                self._language,
                dir=str(self._folder),
                processors=_PROCESSORS,
                download_method=None,
                pos_batch_maximum_tokens=_TAGGER_BATCH,
            )

    def _tag(self, pieces: list[str]) -> list[np.ndarray]:
        pipeline = self._pipeline
        plain = [_CONTROLS.sub(" ", piece) for piece in pieces]
        written = [piece for piece in plain if piece.strip()]
        with _quietly(f"stanza failed on a text with its '{self._language}' models from {self._folder}"):
            documents = iter(pipeline.bulk_process(written))
        return [np.array(list(_words(piece, next(documents))) if piece.strip() else [], _WORD) for piece in plain]

    def _join(self, pieces: list[str], tagged: list[np.ndarray]) -> Tokens:
        text, words = "".join(pieces), np.concatenate(tagged)
        begins = np.repeat(np.cumsum([0, *map(len, pieces[:-1])]), list(map(len, tagged)))
        spans = np.column_stack([words["start"] + begins, words["end"] + begins])
        surfaces, surface_of = index_types([text[start:end] for start, end in spans.tolist()])
        forms = np.array(self._rules.look_up(["".join(surface.split()) for surface in surfaces]), object)[surface_of]
        kept = forms != ""
        _, sentences = np.unique(np.cumsum(words["opens_sentence"])[kept], return_inverse=True)
        tags = words["tag"][kept].astype(str).tolist()
        return self._rules.refine(Tokens.build(text, spans[kept], forms[kept].tolist(), sentences, tags))


def _end_of(pattern: regex.Pattern[str], text: str) -> int:
    match = pattern.search(text)
    return match.end() if match else 0


def _batches(pieces: list[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for piece in pieces:
        batch.append(piece)
        size += len(piece)
        if size >= _BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _words(text: str, document: Any) -> Iterator[tuple[int, int, bool, str]]:
    """A multi-word token is split where its words spell it out. Otherwise they have no offsets, and it stays whole."""
    for sentence in document.sentences:
        opens = True
        for token in sentence.tokens:
            spelt = len(token.words) > 1 and _spells(token.words, text[token.start_char : token.end_char])
            start = token.start_char
            for word in token.words if spelt else token.words[:1]:
                end = start + len(word.text) if spelt else token.end_char
                yield start, end, opens, word.upos
                start, opens = end, False


def _spells(words: list[Any], written: str) -> bool:
    """A model may give the words in lower case or with another apostrophe."""
    joined = "".join(word.text for word in words)
    return len(joined) == len(written) and fold_typography(joined).lower() == fold_typography(written).lower()


def _download(language: str) -> None:
    folder = _model_folder()
    advice = "Without a network, set STANZA_RESOURCES_DIR to a copy of the models."
    with _quietly(f"Cannot download stanza's '{language}' models to {folder}", advice):
        import stanza

        stanza.download(language, model_dir=str(folder), processors=_PROCESSORS, verbose=False)


def _version() -> str:
    try:
        return metadata.version("stanza")
    except metadata.PackageNotFoundError:
        raise AttribError(f"stanza is not installed. {_how_to_install()}") from None


def _model_folder() -> Path:
    """Our own folder unless the user names one: stanza's default is known only after its slow import."""
    from platformdirs import user_data_path

    release = ".".join(_version().split(".")[:2])  # models belong to a minor release
    return Path(os.environ.get("STANZA_RESOURCES_DIR") or user_data_path("attrib") / f"stanza-{release}").expanduser()


def _fingerprint(folder: Path, language: str) -> str:
    """A hash of everything but the text that decides a cache entry."""
    mend = f"Run: attrib download {language}"
    models = sorted(path for part in _MODEL_PARTS for path in (folder / language / part).glob("*.pt"))
    if not models:
        raise AttribError(f"stanza's '{language}' models are not in {folder}. {mend}")
    with _quietly(f"Cannot read stanza's '{language}' models in {folder}", mend):
        parts = [_version(), _WORD.descr, json.loads((folder / "resources.json").read_bytes()).get(language)]
        for path in models:
            with path.open("rb") as file:
                parts.append([path.parent.name, path.name, file_digest(file, "sha256").hexdigest()])
    return sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def _how_to_install() -> str:
    """The command that adds the extra to this installation. It names a path: on PyPI, "attrib" is not this project."""
    from urllib.parse import urlsplit
    from urllib.request import url2pathname

    own = metadata.distribution("attrib")
    origin = json.loads(own.read_text("direct_url.json") or "{}")
    url = urlsplit(origin.get("url", ""))
    local = url.scheme == "file"
    by_uv = (own.read_text("INSTALLER") or "").strip() == "uv"
    command = (
        ["uv", "pip", "install", "--python", sys.executable] if by_uv else [sys.executable, "-m", "pip", "install"]
    )
    command += ["-e"] if origin.get("dir_info", {}).get("editable") else []
    command += [f"{url2pathname(url.path) if local else '.'}[stanza]"]
    return f"Run{'' if local else ' in the folder of the attrib project'}: {shlex.join(command)}"


@contextmanager
def _quietly(failure: str, advice: str = "") -> Iterator[None]:
    """Hold back the logs and warnings of stanza and torch, and turn their many kinds of error into one line."""
    disabled = logging.root.manager.disable
    logging.disable()
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except ImportError as error:
        raise AttribError(f"Cannot import stanza ({_summary(error)}). {_how_to_install()}") from error
    except Exception as error:
        raise AttribError(f"{failure} ({_summary(error)}). {advice}".strip()) from error
    finally:
        logging.disable(disabled)


def _summary(error: Exception) -> str:
    """The first sentence. The rest is advice for those who call stanza or torch themselves."""
    first = regex.split(r"\.\s|\n", str(error).strip(), maxsplit=1)[0]
    return f"{type(error).__name__}: {first[:200]}"

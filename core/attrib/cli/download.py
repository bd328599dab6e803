"""`attrib download`."""

from typing import Annotated

from typer import Argument

from attrib.cli.console import notice


def download(lang: Annotated[str, Argument(help="Language code, such as en.")]) -> None:
    """Fetch the models of a language's tokenizers. No other command downloads anything."""
    from attrib.components import Language, Tokenizer
    from attrib.registry import registry

    language = registry().get(Language, lang)
    downloads = [tokenizer.download for tokenizer in registry().all(Tokenizer, lang) if tokenizer.download]
    for fetch in downloads:
        fetch()
    notice(f"The models for {language.name} are ready." if downloads else f"The language '{lang}' needs no models.")

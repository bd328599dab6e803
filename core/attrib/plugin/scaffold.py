"""Writes the package of a new language."""

import re
import shutil
from importlib.util import find_spec
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from attrib.atomic import atomic_write
from attrib.components import Language
from attrib.errors import AttribError
from attrib.lexicon.entries import WORD_CLASSES, Source
from attrib.lexicon.loading import NETWORKS
from attrib.lexicon.parsing import parse
from attrib.registry import registry
from attrib.yamlfile import read_source

_CODE = re.compile(r"[a-z]{2,16}(-[A-Za-z0-9]{1,8}){0,4}")
_TEMPLATES = Environment(
    loader=PackageLoader("attrib.plugin", "template"),
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)


def new_plugin(code: str, parent: Path = Path()) -> list[Path]:
    """Write the folder `attrib-CODE`, whole or not at all. Returns its files, `pyproject.toml` first."""
    package = f"attrib_{code.lower().replace('-', '_')}"
    _validate(code, package)
    folder = parent / f"attrib-{code}"
    files = {folder / name: text for name, text in _files(code, package).items()}
    try:
        folder.mkdir()
    except FileExistsError:
        raise AttribError(f"{folder} already exists. Move it away, or run this in another folder.") from None
    except OSError as error:
        raise AttribError(f"Cannot write {folder}: {error.strerror}.") from None
    try:
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with atomic_write(path) as file:
                file.write(text.encode())
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return list(files)


def _validate(code: str, package: str) -> None:
    if not _CODE.fullmatch(code):
        first, hyphen, rest = code.strip().replace("_", "-").partition("-")
        meant = first.lower() + hyphen + rest
        hint = f"Did you mean '{meant}'?" if _CODE.fullmatch(meant) else "Write one such as nl, ckb or pt-BR."
        raise AttribError(f"{code!r} is not a language code. {hint}")
    instead = f"Choose another code, such as {code}-mine."
    for plugin in registry().plugins:
        codes = [each.code for each in plugin.components if isinstance(each, Language)]
        if code.lower() in map(str.lower, [plugin.name, *codes]):
            raise AttribError(f"The code '{code}' is taken by the installed plugin '{plugin.name}'. {instead}")
    if find_spec(package):
        raise AttribError(f"The code '{code}' is taken: a package {package} is installed. {instead}")


def _files(code: str, package: str) -> dict[str, str]:
    templates = {
        "pyproject.toml": "pyproject.toml",
        "README.md": "README.md",
        f"{package}/__init__.py": "module.py",
        "tests/test_contract.py": "test.py",
    }
    files = {name: _render(template, code=code, package=package) for name, template in templates.items()}
    return files | {f"{package}/lexicons/{file.name}": _lexicon(code, file) for file in sorted(NETWORKS.glob("*.yaml"))}


def _lexicon(code: str, declaration: Path) -> str:
    """An entry without forms for each end of the network."""
    network = parse(Source(str(declaration), read_source(declaration))).network
    parents = {option[:-1] for option in network.options}
    return _render(
        "lexicon.yaml",
        code=code,
        network=network.name,
        word_classes=network.name == WORD_CLASSES,
        simultaneous=network.simultaneous,
        options=[(network.short_name(each), "/".join(each)) for each in network.options if each not in parents],
    )


def _render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(f"{template}.jinja").render(values)

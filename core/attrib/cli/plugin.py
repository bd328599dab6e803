"""`attrib plugin`."""

import shlex
import sys
from collections import Counter
from contextlib import redirect_stdout
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from attrib.cli.console import say, say_json
from attrib.cli.options import Json
from attrib.errors import AttribError

app = typer.Typer(help="List, start and check plugins.", no_args_is_help=True)


@app.command("list", short_help="Show what each plugin gives.")
def list_(as_json: Json = False) -> None:
    """Show what each plugin gives, its version, and why any failed to load."""
    from attrib.registry import KINDS, name_of, registry

    listed: list[dict[str, Any]] = []
    for plugin in registry().plugins:
        distribution, _, version = plugin.version.partition(" ")
        gives = {
            things: [name_of(each) for each in plugin.components if isinstance(each, kind)]
            for things, kind in KINDS.items()
        }
        conflicts = list(filter(None, map(registry().conflict, plugin.components)))
        about = {"name": plugin.name, "distribution": distribution, "version": version}
        listed.append(about | gives | {"error": plugin.error, "conflicts": conflicts})
    if as_json:
        say_json({"plugins": listed})
        return
    for each in listed:
        say(f"{each['name']} ({each['distribution']} {each['version']})")
        for things in filter(each.get, KINDS):
            say(f"  {things}: {', '.join(each[things])}")
        if each["error"]:
            say(f"  failed to load: {each['error']}.")
        for conflict in each["conflicts"]:
            say(f"  conflict: {conflict}")


@app.command()
def new(
    code: Annotated[str, Argument(metavar="CODE", help="The language's code, such as nl or pt-BR.")],
    as_json: Json = False,
) -> None:
    """Write ./attrib-CODE, the package of a new language. Nothing is overwritten."""
    from attrib.plugin.scaffold import new_plugin

    files = new_plugin(code)
    folder = files[0].parent
    if as_json:
        say_json({"folder": str(folder), "files": list(map(str, files))})
        return
    # The plugin must land in attrib's own environment, which may not be the active one, and has no pip if uv made it.
    python = shlex.quote(sys.executable)
    install = f"{python} -m pip install" if find_spec("pip") else f"uv pip install --python {python}"
    for file in files:
        say(f"Wrote {file}")
    say(f"\nNext:\n  {install} -e ./{folder}\n  attrib plugin check {code}\n  attrib run CORPUS --lang {code}")


@app.command()
def check(
    name: Annotated[str, Argument(metavar="CODE", help="A language's code, or a plugin's name.")],
    lang: Annotated[
        str | None, Option("--lang", help="Language to try extractors and classifiers in; the plugin's own, or und.")
    ] = None,
    corpus: Annotated[
        Path | None, Option("--corpus", help="Texts to try it on, in place of demonstration or made-up ones.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Check that an installed plugin keeps the contract. The status is 2 if it does not."""
    from attrib.plugin.checks import plugin_checks

    with redirect_stdout(sys.stderr):  # a plugin under development may print
        outcomes = [each.run() for each in plugin_checks(name, lang=lang, corpus=corpus)]
    failed = [each for each in outcomes if each.status == "failed"]
    if as_json:
        say_json({"plugin": name, "passed": not failed, "checks": outcomes})
    else:
        for subject, own in groupby(outcomes, lambda each: each.subject):
            say(subject)
            for (status, detail), alike in groupby(own, lambda each: (each.status, each.detail)):
                say(f"  {status:7}  {', '.join(each.check for each in alike)}{detail and ': '}{detail}")
        counts = Counter(each.status for each in outcomes)
        say(", ".join(f"{counts[status]} {status}" for status in ("passed", "failed", "skipped")) + ".")
    if failed:
        first = failed[0]
        raise AttribError(f"'{name}' fails the check '{first.check}' of the {first.subject}: {first.detail}")

"""What the commands that learn or answer do before and after their work."""

import os
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

from attrib.atomic import writable
from attrib.cli.console import notice, say_json
from attrib.errors import AttribError
from attrib.report import SHOWN


@contextmanager
def working(jobs: int | None, scheduler: str | None = None) -> Iterator[None]:
    from attrib.execution import workers
    from attrib.registry import registry

    if failures := registry().failures:
        notice(failures.strip())
    on_terminal = sys.stderr.isatty()
    with _dask_hushed() if scheduler else nullcontext(), workers(jobs, scheduler, _progress if on_terminal else None):
        yield


@contextmanager
def _dask_hushed() -> Iterator[None]:
    """Dask logs tracebacks of the failures that it also raises, and warns of the size of the texts."""
    import logging

    logging.disable()
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="distributed")
            yield
    finally:
        logging.disable(logging.NOTSET)


def _progress(items: Iterable[Any], label: str, total: int) -> Iterator[Any]:
    from tqdm import tqdm

    yield from tqdm(items, label, total, leave=False, delay=1)


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    """Fail before the long work, and never write over or among what is being read."""
    read = [Path(os.path.realpath(path)) for path in inputs if path]
    written: list[Path] = []
    for path in filter(None, outputs):
        target = writable(path)
        if target in read + written:
            raise AttribError(f"Cannot write {path}: the command also uses that file. Choose another name.")
        if target.suffix.lower() != ".attrib" and any(target.is_relative_to(each) for each in read):
            raise AttribError(f"Cannot write {path} among the texts: a later run would read it. Choose another folder.")
        written.append(target)


def explained(explain: bool, report: Path | None) -> bool | int:
    """A report sets out only the first texts, so only those need explaining for it."""
    return explain or (SHOWN if report else False)


def finish(result: Any, show: Callable[[Any], None], as_json: bool, report: Path | None) -> None:
    if as_json:
        say_json(result)
    else:
        show(result)
    if report:
        from attrib.report.html import write_report

        write_report(result, report)
        notice(f"Wrote the report {report}.")

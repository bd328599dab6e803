"""One check of the plugin contract, and the words that checks are written in."""

import pickle
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from unittest import SkipTest

import numpy as np
from joblib import wrap_non_picklable_objects
from scipy import sparse

from attrib.errors import Unavailable
from attrib.registry import cause_of


class Breach(AssertionError):
    """A plugin does not keep the contract."""


@dataclass(frozen=True)
class Outcome:
    """`detail` says why a check failed or was skipped, or what is worth knowing though it passed."""

    subject: str
    check: str
    status: Literal["passed", "failed", "skipped"]
    detail: str


@dataclass(frozen=True)
class Check:
    """Call it in a test: it raises if the plugin fails, and `unittest.SkipTest` if it cannot be tried here.

    Attributes:
        subject: What is checked, such as "tokenizer rules".
        package: The plugin's top package, to find its line in a traceback.
    """

    subject: str
    name: str
    test: Callable[[], str | None]
    package: str = ""

    def __str__(self) -> str:
        return f"{self.subject}: {self.name}"

    def __call__(self) -> str | None:
        try:
            return self.test()
        except Unavailable as error:
            raise SkipTest(f"{error} Try another --lang, or texts of your own with --corpus.") from None

    def run(self) -> Outcome:
        """The same, with the result in place of an exception."""
        try:
            return Outcome(self.subject, self.name, "passed", self() or "")
        except SkipTest as reason:
            return Outcome(self.subject, self.name, "skipped", str(reason))
        except Breach as breach:
            return Outcome(self.subject, self.name, "failed", str(breach))
        except (Exception, SystemExit) as error:
            return Outcome(self.subject, self.name, "failed", f"{cause_of(error)}{self._where(error)}.")

    def _where(self, error: BaseException) -> str:
        places = [
            f" ({Path(frame.f_code.co_filename).name}, line {line})"
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_globals.get("__name__", "").partition(".")[0] == self.package
        ]
        return places[-1] if places else ""


def require(condition: object, breach: str) -> None:
    if not condition:
        raise Breach(breach)


def alike(one: Any, other: Any) -> bool:
    """Whether two matrices agree, but for the rounding of single precision."""
    one, other = (each.toarray() if sparse.issparse(each) else np.asarray(each) for each in (one, other))
    return one.shape == other.shape and np.allclose(one, other, rtol=1e-3, atol=1e-5, equal_nan=True)


def shipped[T](value: T) -> T:
    """A copy, made as for a worker process."""
    return pickle.loads(pickle.dumps(wrap_non_picklable_objects(value, keep_wrapper=False)))

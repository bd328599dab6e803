"""A result as one HTML file, which holds no script and asks for nothing from the network."""

import re
from base64 import b64encode
from collections.abc import Callable, Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from attrib.atomic import atomic_write
from attrib.errors import AttribError
from attrib.evaluation.splits import HEADINGS
from attrib.evidence.checks import listed
from attrib.model.results import Predictions, Training
from attrib.report import SHOWN, claims, grid_charts, map_charts, numbers, rolling_chart, score_charts, text
from attrib.workflows.exploring import Exploration
from attrib.workflows.run_results import Run
from attrib.workflows.verifying import Verifications

_TEMPLATES = Path(__file__).parent / "templates"
_PAGES = {Run: "run", Training: "train", Predictions: "predict", Verifications: "verify", Exploration: "explore"}


def write_report(result: Run | Training | Predictions | Verifications | Exploration, path: str | Path) -> None:
    """Write what `run`, `Model.predict`, `verify` or `explore` gave, or a model's `training`.

    The evidence in each questioned text is shown if it was asked for with `explain=True`.
    """
    if type(result) not in _PAGES:
        raise AttribError(
            f"Cannot report on a {type(result).__name__}:"
            " give the result of run, predict, verify or explore, or a model's `training`."
        )
    page = _environment().get_template(f"{_PAGES[type(result)]}.html.jinja").render(result=result)
    with atomic_write(path) as file:
        file.write(page.encode())


def _base64(content: str) -> str:
    return b64encode(content.encode(errors="replace")).decode()


def _headings(body: Markup) -> list[tuple[str, Markup]]:
    """The id and heading of each section. No user's text can match, since it has been escaped."""
    return [(key, Markup(heading)) for key, heading in re.findall(r'<section id="(\w+)"><h2>(.*?)</h2>', body)]


def _by_value(mapping: Mapping[str, str]) -> dict[str, list[str]]:
    keys: dict[str, list[str]] = {}
    for key, value in mapping.items():
        keys.setdefault(value, []).append(key)
    return keys


def _finalize(value: object) -> object:
    """Whatever a template prints, a control character in it is shown and not obeyed."""
    return text.visible(value) if isinstance(value, str) and not isinstance(value, Markup) else value


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_finalize,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    filters: list[Callable[..., Any]] = [_base64, _by_value, _headings, claims.answer_standing, listed]
    filters += [text.name, text.prose, text.passages, numbers.ledger, numbers.times, numbers.observed]
    filters += [numbers.counted, numbers.number, numbers.percent, numbers.probability, numbers.p_value, numbers.span]
    environment.filters |= {each.__name__.lstrip("_"): each for each in filters}
    style = (_TEMPLATES / "report.css").read_text("utf-8")
    environment.globals |= {
        "style": Markup(style),
        "style_hash": b64encode(sha256(style.encode()).digest()).decode(),
        "SHOWN": SHOWN,
        "claims": claims,
        "score_charts": score_charts,
        "grid_charts": grid_charts,
        "map_charts": map_charts,
        "rolling_chart": rolling_chart,
        "SPLITS": HEADINGS,
        "zip": zip,
    }
    return environment

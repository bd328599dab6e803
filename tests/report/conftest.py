import os
import random
import shutil
from functools import cache

import pytest

import attrib
from attrib import Document
from attrib.registry import registry

# No slash, so that it can be a file's name too.
HOSTILE = '<script>alert(1)<img src=x onerror=alert(2)> "$x^$" {{7*7}}'
SCRIPT = "<script>alert(3)</script>"
NAMES = {
    "en": ["Ann", "Ben", "Cy", "Dee", "Wm. " + "Wolfeschlegel" * 30, HOSTILE],
    "fa": ["نویسندهٔ یکم", "نویسندهٔ دوم", "سوم\u202e\x00\x1b", "作者", "نام بسیار بلند " * 20, HOSTILE],
}


@cache
def vocabulary(lang):
    files = sorted(registry().get(attrib.Language, lang).demo.glob("*/*.txt"))
    return [word for file in files for word in file.read_text("utf-8").split()]


def write(lang, author, work, words=1100):
    """Words of the demonstration texts at random, by the author's own liking for each."""
    liking = {word: random.Random(f"{author} {word}").lognormvariate(0, 0.8) for word in set(vocabulary(lang))}
    weights = [liking[word] for word in vocabulary(lang)]
    return " ".join(random.Random(f"{author} {work}").choices(vocabulary(lang), weights, k=words))


@cache
def results_in(lang):
    corpus = [
        Document(f"{name}/{work}.txt", write(lang, author, work), name)
        for author, name in enumerate(NAMES[lang])
        for work in range(3)
    ]
    asked = [Document(HOSTILE + ".txt", f"{write(lang, 0, 'a', 300)} {SCRIPT} \u202e\x07 {write(lang, 0, 'b', 300)}")]
    spliced = [Document(HOSTILE + ".txt", f"{write(lang, 0, 'c', 1500)} {write(lang, 1, 'c', 1500)}")]
    options = {"lang": lang, "classifier": "delta"}
    model = attrib.train(corpus, lang=lang)
    return {
        "run": attrib.run(corpus, unknown=asked, explain=True, **options),
        "email": attrib.run(corpus, study="email", **options),
        "train": model.training,
        "predict": model.predict(asked, explain=True),
        "rolling": model.predict(spliced, rolling=True),
        "verify": attrib.verify(corpus[:3], asked, reference=corpus[3:], lang=lang, explain=True),
        "explore": attrib.explore(corpus, lang=lang),
    }


@pytest.fixture(scope="session")
def results():
    """Each kind of result in a language, for texts and names that are hard on a page."""
    return results_in


@pytest.fixture(scope="session")
def hostile():
    return HOSTILE, SCRIPT


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser):
    """Open a file, and fail the test if it logs anything, opens a dialog or asks for another."""
    context, events = browser.new_context(offline=True), []

    def opened(path):
        page = context.new_page()
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda what: events.append(what))
        page.on("request", lambda request: request.url == path.as_uri() or events.append(request))
        page.goto(path.as_uri())
        return page

    yield opened
    context.close()
    assert events == []


@pytest.fixture
def report(tmp_path):
    def written(result, name="report.html"):
        attrib.write_report(result, tmp_path / name)
        return tmp_path / name

    return written

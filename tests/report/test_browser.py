"""The reports as Chromium shows them."""

import random
from dataclasses import replace

import pytest
from lxml import etree
from scipy.cluster.hierarchy import linkage

import attrib
from attrib.evaluation.components import Point
from attrib.registry import registry

SECTIONS = {
    "run": "methods confusion reliability features profiles evidence",
    "email": "methods confusion reliability features components profiles",
    "train": "model confusion reliability profiles",
    "predict": "model confusion reliability profiles evidence",
    "rolling": "rolling model confusion reliability profiles evidence",
    "verify": "validation profiles evidence",
    "explore": "map tree zeta profiles",
}
UNFOLD = "document.querySelectorAll('details').forEach(each => each.open = true)"
# Slanting headings have boxes that overlap although their letters do not.
BAD_LABELS = """[...document.querySelectorAll('figure svg')].flatMap(svg => {
    const frame = svg.getBoundingClientRect();
    const all = [...svg.querySelectorAll('text')].map(text => [text, text.getBoundingClientRect()]);
    const level = all.filter(([text]) => !text.getCTM().b);
    const clipped = all.filter(([, b]) =>
        b.left < frame.left - 1 || b.right > frame.right + 1 || b.top < frame.top - 1 || b.bottom > frame.bottom + 1);
    const covered = level.filter(([text, a]) => level.some(([other, b]) => other !== text &&
        a.left < b.right && b.left < a.right && Math.abs(a.top + a.bottom - b.top - b.bottom) < 22));
    return [...clipped, ...covered].map(([text]) => text.textContent);
})"""


@pytest.mark.parametrize("kind", SECTIONS)
@pytest.mark.parametrize("lang", ["en", "fa"])
def test_report_is_quiet_whole_and_shows_markup_as_text(results, report, visit, hostile, lang, kind):
    page = visit(report(results(lang)[kind]))
    page.evaluate(UNFOLD)
    sections = page.evaluate("[...document.querySelectorAll('section')].map(each => each.id)")
    assert sections == ["conclusion", "limits", *SECTIONS[kind].split(), "record"]
    assert page.locator("nav a").count() == len(sections)
    assert page.locator("script, img").count() == 0
    shown = page.inner_text("body")
    assert hostile[0] in shown
    assert not set(shown) & set("\u202e\x00\x07\x1b")
    if kind in ("run", "predict", "verify"):
        assert hostile[0] + ".txt" in page.inner_text("#conclusion")
        assert hostile[1] + " [U+202E]" in page.inner_text("blockquote")
    assert page.evaluate(BAD_LABELS) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.evaluate(
        "(ids => new Set(ids).size == ids.length)([...document.querySelectorAll('[id]')].map(e => e.id))"
    )


def test_persian_runs_right_to_left_in_text_and_charts(results, report, visit):
    page = visit(report(results("fa")["predict"]))
    assert page.eval_on_selector("blockquote", "each => getComputedStyle(each).direction") == "rtl"
    label = page.locator("#confusion svg text", has_text="نویسندهٔ یکم").last
    first, last = label.evaluate("each => [1, 12].map(at => each.getStartPositionOfChar(at).x)")
    assert first > last


def test_highlights_differ_by_more_than_colour(results, report, visit):
    page = visit(report(results("en")["predict"]))
    line = "each => getComputedStyle(each).borderBottomStyle"
    assert [page.eval_on_selector(f"blockquote .{side}", line) for side in ("for", "against")] == ["solid", "dotted"]


def test_folded_parts_are_printed(results, report, visit):
    page = visit(report(results("en")["predict"]))
    shown = "document.querySelector('#profiles figure').checkVisibility()"
    assert not page.evaluate(shown)
    page.emulate_media(media="print")
    assert page.evaluate(shown)


def save(page, selector, folder):
    with page.expect_download() as download:
        page.click(selector)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_a_figure_is_saved_as_svg(results, report, visit, tmp_path):
    file = save(visit(report(results("fa")["train"])), "#confusion .save", tmp_path)
    assert file.name == "confusion.svg"
    labels = [each.text.strip("\u2068\u2069") for each in etree.parse(file).iter("{http://www.w3.org/2000/svg}text")]
    assert {"نویسندهٔ یکم", "作者", "سوم"} <= {label.partition("[")[0] for label in labels}


@pytest.mark.parametrize("command", ["run", "explore"])
def test_the_saved_study_repeats_the_report(cli, visit, tmp_path, command):
    corpus, first, second = (
        registry().get(attrib.Language, "fa").demo,
        tmp_path / "first.html",
        tmp_path / "second.html",
    )
    made = cli(command, corpus, "--lang", "fa", "--features", "sfg", "--report", first)
    assert (made.status, made.err) == (0, f"Wrote the report {first}.\n")
    study = save(visit(first), "#record a[download]", tmp_path)
    assert cli(command, corpus, "--study", study, "--report", second).out == made.out
    assert second.read_bytes() == first.read_bytes()


def test_names_on_a_crowded_map_do_not_overlap(results, report, visit):
    draw, labels = random.Random(0).gauss, [f"نویسندهٔ {number}" for number in range(300)]
    points = [Point(label, label, draw(0, 1), draw(0, 1)) for label in labels]
    tree = linkage([(each.x, each.y) for each in points], "ward").tolist()
    page = visit(report(replace(results("fa")["explore"], labels=labels, points=points, tree=tree, unit="author")))
    assert page.locator("#map svg text", has_text="نویسندهٔ").count() > 20
    assert page.evaluate(BAD_LABELS) == []

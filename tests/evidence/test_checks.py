from dataclasses import replace

from attrib import Document
from attrib.studies.loading import resolve
from attrib.workflows.case import prepare


def case_of(documents):
    return prepare(documents, resolve(None, lang="en"))


def found(documents):
    return {finding.kind: finding for finding in case_of(documents).findings()}


def test_a_clean_corpus_has_no_findings(writers):
    assert found(writers.documents()) == {}


def test_a_near_copy_shares_its_originals_fold(writers):
    known = writers.documents(3, 4, 300)
    case = case_of([*known, Document("copy", known[0].text[200:] + " And a new end.", "writer0")])
    assert case.split.folds[0] == case.split.folds[-1]
    assert [(each.kind, each.documents) for each in case.findings()] == [("duplicate", [known[0].name, "copy"])]


def test_one_text_under_two_authors(writers):
    known = writers.documents()
    assert set(found([*known, Document("copy", known[0].text, "writer1")])) == {"conflicting-duplicate"}


def test_a_byline(writers):
    known = writers.documents(3, 2)
    known[:2] = [replace(each, author="Quill", text="By A. Quill\n\n" + each.text) for each in known[:2]]
    assert found(known)["own-name"].documents == [each.name for each in known[:2]]


def test_typography_that_only_one_author_has(writers):
    known = writers.documents(3, 2)
    known[:2] = [replace(each, text=f"“{each.text}”") for each in known[:2]]
    assert "tells writer0 from the other authors" in found(known)["typography"].message

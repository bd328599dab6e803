import time

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from attrib import AttribError
from attrib.yamlfile import MAX_BYTES, MAX_DEPTH, MAX_NODES, compose, plain, read_source


def load(text):
    return plain(compose(text, "f.yaml"))


def test_every_scalar_stays_text():
    words = ["no", "on", "yes", "null", "10", "1.50", "010", "2024-01-02", "~"]
    assert load(f"no: [{', '.join(words)}]") == {"no": words}


def test_aliases_and_standard_tags_work():
    assert load("a: &x [b, !!str no]\nc: *x") == {"a": ["b", "no"], "c": ["b", "no"]}


def test_a_python_tag_builds_nothing():
    assert load("a: !!python/object/apply:len [b]") == {"a": ["b"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb:\n  c: 1\n  c: 2\n", "line 4: duplicate key 'c', first on line 3."),
        ("a: [b, c\nd: e\n", "line 2: not valid YAML"),
        ("a:\n\t- b\n", "line 2: .* Write plain spaces"),
        ("a:\xa0b\nc: d\n", "line 2: .* Write plain spaces"),
        ("```yaml\na: b\n```\n", "line 1: .* Delete the lines of ```"),
        ("a: b\nc: [*ing]\n", r"line 2: '\*ing' is an alias of nothing above it. Put text in straight quotes"),
        ("a: &x [*x]\n", "line 1: .* is an alias of nothing above it"),
        ("a: [!so, what]\n", "line 1: YAML reads '!so,?' as a tag"),
        ("a: b\nc: d\x1a\n", r"line 2: holds the control character U\+001A"),
        ("a: \ud800\n", r"line 1: holds the control character U\+D800"),
        ("[a]: b\n", "line 1: a key must be plain text"),
        ("a: b\n---\nc: d\n", "line 2: not valid YAML"),
        ("- a\n", "line 1: expected lines of the form"),
    ],
)
def test_errors_name_file_line_and_cause(text, message):
    with pytest.raises(AttribError, match=f"^f.yaml, {message}"):
        load(text)


def test_an_empty_file_is_called_so():
    with pytest.raises(AttribError, match="the file is empty"):
        load("# nothing yet\n")


def chain(links, width):
    rows = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * width)}]" for n in range(1, links)]
    return "\n".join(["a0: &a0 [x]", *rows])


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: "a: " + "[" * 1_000_000, "levels deep|nesting depth"),
        (lambda: "a:\n" + "- " * 100_000 + "b", "levels deep"),
        (lambda: chain(5000, 1), "levels deep"),
        (lambda: chain(30, 9), "expands to more than"),
        (lambda: "a: [" + "b," * 20 * MAX_NODES + "]", "expands to more than"),
        (lambda: "a: " + "b" * MAX_BYTES, "larger than the limit"),
    ],
    ids=["brackets", "dashes", "alias-chain", "alias-bomb", "long-list", "long-text"],
)
def test_a_file_past_a_limit_is_refused_quickly(make, message):
    text, began = make(), time.process_time()
    with pytest.raises(AttribError, match=message):
        load(text)
    assert time.process_time() - began < 3


def test_the_depth_limit_is_the_same_with_aliases():
    for text in (lambda n: "a: " + "[" * n + "]" * n, lambda n: chain(n, 1)):
        assert load(text(MAX_DEPTH - 1))
        with pytest.raises(AttribError, match="levels deep"):
            load(text(MAX_DEPTH))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_unicode_encodings_and_line_ends_give_one_text(tmp_path, encoding, newline):
    file = tmp_path / "f.yaml"
    file.write_text("a: شاید\nb: c\n", encoding, newline=newline)
    assert read_source(file) == "a: شاید\nb: c\n"


@pytest.mark.parametrize(
    ("data", "message"),
    [("a: café".encode("cp1252"), "not UTF-8"), (b"#" * (MAX_BYTES + 1), "larger than"), (None, "No such file")],
    ids=["legacy", "large", "missing"],
)
def test_an_unreadable_file_is_named(tmp_path, data, message):
    if data:
        (tmp_path / "f.yaml").write_bytes(data)
    with pytest.raises(AttribError, match=f"f.yaml: {message}"):
        read_source(tmp_path / "f.yaml")


WORDS = st.text("ab1 :#,'شی-*", max_size=5)
VALUES = st.recursive(WORDS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3))


@given(st.dictionaries(WORDS, VALUES, max_size=3), st.booleans())
def test_what_is_dumped_is_read_back(value, flow):
    assert load(yaml.safe_dump(value, allow_unicode=True, default_flow_style=flow)) == value


@given(st.lists(st.sampled_from([*"a[]{},\n\t\"'?|#%", ": ", "- ", "  ", "&a ", "*a", "!", "---"]), max_size=15))
def test_any_text_gives_a_mapping_or_one_line(pieces):
    try:
        assert isinstance(load("k: " + "".join(pieces)), dict)
    except AttribError as error:
        assert str(error).startswith("f.yaml, line ") and "\n" not in str(error)

from fnmatch import fnmatchcase

from hypothesis import given, settings
from hypothesis import strategies as st

from attrib.lexicon.wildcards import Patterns, fits


@settings(max_examples=300)
@given(st.text("ab", min_size=1, max_size=5), st.lists(st.text("ab*", min_size=1, max_size=5), unique=True))
def test_wildcards_work_as_in_file_names(word, patterns):
    expected = [place for place, pattern in enumerate(patterns) if fnmatchcase(word, pattern)]
    assert [place for place, pattern in enumerate(patterns) if fits(word, pattern)] == expected
    assert sorted(Patterns(patterns).fitting(word)) == expected

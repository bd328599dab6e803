"""Words in which `*` stands for any characters."""

from collections.abc import Iterable


def fits(word: str, pattern: str) -> bool:
    if "*" not in pattern:
        return word == pattern
    head, *middle, tail = pattern.split("*")
    at, end = len(head), len(word) - len(tail)
    for part in middle:
        if (at := word.find(part, at, end)) < 0:
            return False
        at += len(part)
    return at <= end and word.startswith(head) and word.endswith(tail)


class Patterns:
    """Words with and without wildcards. Sets multiply them into thousands, so they are looked up by their ends."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self._plain: dict[str, int] = {}
        self._by_ends: dict[tuple[str, str], list[tuple[str, int]]] = {}
        for place, pattern in enumerate(patterns):
            if "*" in pattern:
                head, *_, tail = pattern.split("*")
                self._by_ends.setdefault((head, tail), []).append((pattern, place))
            else:
                self._plain[pattern] = place
        # The lengths of head and tail to try, by first and last character; "" where that end is open.
        self._sizes: dict[tuple[str, str], set[tuple[int, int]]] = {}
        for head, tail in self._by_ends:
            self._sizes.setdefault((head[:1], tail[-1:]), set()).add((len(head), len(tail)))

    def fitting(self, word: str) -> list[int]:
        """The places of the patterns that the word fits."""
        found = [self._plain[word]] if word in self._plain else []
        size, first, last = len(word), word[:1], word[-1:]
        for ends in (("", ""), (first, ""), ("", last), (first, last)):
            for head, tail in self._sizes.get(ends, ()):
                if head + tail <= size:
                    for pattern, place in self._by_ends.get((word[:head], word[size - tail :]), ()):
                        if len(pattern) == head + tail + 1 or fits(word, pattern):
                            found.append(place)
        return found

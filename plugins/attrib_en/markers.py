"""Phrases that cleaning looks for, by kind."""

MARKERS: dict[str, tuple[str, ...]] = {}

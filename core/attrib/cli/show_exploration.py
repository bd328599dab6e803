"""An exploration in the terminal. Its map and tree need the report."""

from attrib.cli.console import say
from attrib.cli.show import show_cautions, show_reading
from attrib.workflows.exploring import Exploration


def show_exploration(result: Exploration) -> None:
    show_reading(result.reading, result.label)
    for each in result.keywords:
        say(f"\n{each.label}")
        say("  prefers: " + ", ".join(keyword.word for keyword in each.preferred))
        say("  avoids:  " + ", ".join(keyword.word for keyword in each.avoided))
    show_cautions([], result.findings)

"""Persian phrases that cleaning looks for."""

from pathlib import Path

from attrib.corpus.cleaning import MarkerFile

MARKERS = MarkerFile(Path(__file__).with_name("markers.yaml"))

"""What `train` and `predict` give."""

from dataclasses import dataclass, field

from attrib.corpus.documents import LeftOut
from attrib.evaluation.scoring import Scores
from attrib.evidence.calibration import Band, Calibration
from attrib.evidence.checks import Finding
from attrib.evidence.explanation import Explanation
from attrib.evidence.profiles import Profile
from attrib.record import Reading, Record


@dataclass(frozen=True)
class Training:
    """What a model was trained on and how it did on held-out texts.

    Attributes:
        label: The column that it predicts, usually `author`.
        split: A key of `HEADINGS`.
        chance: The balanced accuracy of guessing.
        scores: On whole samples.
        masked: The same with content words masked.
        views: The ensemble's weight for each view; empty for other methods.
    """

    method: str
    label: str
    labels: list[str]
    split: str
    chance: float
    scores: Scores
    masked: Scores
    calibration: Calibration
    views: dict[str, float]
    profiles: list[Profile]
    reading: Reading
    notes: list[str]
    findings: list[Finding]
    record: Record


@dataclass(frozen=True)
class Stretch:
    """A part of a long text that reads as one writer's. `start` and `end` count characters of the cleaned text.

    Attributes:
        first_word: How many words come before it.
        label: None where the model declines; `likeliest` is always given.
    """

    start: int
    end: int
    first_word: int
    words: int
    label: str | None
    likeliest: str
    probability: float
    reason: str | None
    opening: str


@dataclass(frozen=True)
class Window:
    """A short piece of a long text, judged alone."""

    first_word: int
    words: int
    probabilities: dict[str, float]


@dataclass(frozen=True)
class Prediction:
    """Attributes:
    label: None where the model declines, and then `reason` says why.
    probabilities: Over the candidates, likeliest first; empty if the text cannot be judged.
    shares: Of the text's samples, by their likeliest label.
    measured: How the model did on held-out texts of about this length.
    in_training: The training document that the text largely repeats. The answer is then no evidence.
    """

    document: str
    label: str | None
    probabilities: dict[str, float]
    reason: str | None
    words: int
    in_training: str | None = None
    shares: dict[str, float] = field(default_factory=dict)
    measured: Band | None = None
    explanation: Explanation | None = None
    stretches: list[Stretch] = field(default_factory=list)
    windows: list[Window] = field(default_factory=list)


@dataclass(frozen=True)
class Predictions:
    """Attributes:
    inputs: The SHA-256 of each questioned file.
    versions: Of the software that answered; the training's record has those that trained.
    """

    predictions: list[Prediction]
    closed_set: bool
    left_out: list[LeftOut]
    inputs: dict[str, str]
    versions: dict[str, str]
    training: Training

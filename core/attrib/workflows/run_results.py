"""What `run` gives."""

from dataclasses import dataclass

from attrib.evaluation.components import Components
from attrib.evaluation.scoring import Difference, Scores
from attrib.evidence.calibration import Bin
from attrib.evidence.checks import Finding
from attrib.evidence.profiles import Profile
from attrib.model.results import Predictions
from attrib.record import Reading, Record
from attrib.workflows.ranking import RankedFeature, RankedNetwork


@dataclass(frozen=True)
class Result(Scores):
    """One method's scores.

    Attributes:
        reliability: Of its probabilities, each fold calibrated on the others.
        shuffled: Its scores with the samples shuffled, if the study asks for them.
    """

    method: str
    classifier: str
    reliability: list[Bin]
    shuffled: Scores | None


@dataclass(frozen=True)
class Comparison(Difference):
    method: str
    baseline: str

    @property
    def verdict(self) -> str:
        if self.p_value >= 0.05:
            return "no clear difference"
        return "better" if self.difference > 0 else "worse"


@dataclass(frozen=True)
class Run:
    """Attributes:
    demonstration: The texts are the bundled model-written ones, and the figures mean nothing.
    split: A key of `HEADINGS`.
    chance: The balanced accuracy of guessing.
    majority: The plain accuracy of always giving the commonest label.
    skipped: The optional methods that could not run, with the reason.
    masked: The ensemble's scores with content words masked.
    components: The principal components of the study's `components` features.
    unknown: The answers for the questioned texts, if any were given.
    """

    study: str
    demonstration: bool
    label: str
    labels: list[str]
    untested: list[str]
    split: str
    folds: int
    chance: float
    majority: float
    results: list[Result]
    skipped: dict[str, str]
    comparisons: list[Comparison]
    masked: Scores
    features: list[RankedFeature]
    networks: list[RankedNetwork]
    profiles: list[Profile]
    components: Components | None
    unknown: Predictions | None
    reading: Reading
    notes: list[str]
    findings: list[Finding]
    record: Record

"""A trained model and its answers."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from attrib.evaluation.scoring import wilson
from attrib.evidence.explanation import explanation_of
from attrib.evidence.rolling import PIECE, stretches
from attrib.methods.building import Estimator
from attrib.methods.contributions import contrast
from attrib.model.known import Known, Question, Texts, as_texts, score_texts
from attrib.model.results import Prediction, Predictions, Stretch, Training, Window
from attrib.record import hashes, versions
from attrib.studies.study import Study
from attrib.text.sampling import cut_by_words, opening
from attrib.text.tokens import Tokens
from attrib.toolkit import Toolkit

_OPENING = 8  # words that show where a stretch begins


@dataclass(frozen=True, repr=False)
class Model:
    """Made by `attrib.train` or `attrib.load`. `training` says how well it did."""

    study: Study
    toolkit: Toolkit
    method: Estimator
    known: Known
    training: Training

    def save(self, path: str | Path) -> None:
        from attrib.model.file import save

        save(self, path)

    def predict(
        self,
        texts: Texts,
        *,
        closed_set: bool = False,
        explain: bool | int = False,
        rolling: bool = False,
        encoding: str | None = None,
    ) -> Predictions:
        """Say who wrote each text, or why no name can be given.

        Args:
            texts: Paths of files or folders, or `Document`s.
            closed_set: The author is known to be a candidate: name the likeliest for any text that can be judged.
            explain: Give the features behind each answer, or behind so many of the first.
            rolling: Say who wrote which stretch.
            encoding: Of the files that are not Unicode; by default, as for the known texts.
        """
        corpus = as_texts(texts, self.toolkit, encoding or self.study.encoding)
        questions = self.known.questions(corpus, self.study, self.toolkit, self.training.calibration.shortest)
        judged = iter(self._answers([each.samples for each in questions if each.samples], closed_set))
        predictions = []
        for place, question in enumerate(questions):
            if not question.samples:
                answer = Prediction("", None, {}, question.objection, question.text.words)
            else:
                answer = next(judged)
                answer = self._explained(answer, question) if explain is True or place < explain else answer
                answer = self._rolled(answer, question.text, closed_set) if rolling else answer
            predictions.append(replace(answer, document=question.name, in_training=question.source))
        return Predictions(
            predictions, closed_set, corpus.left_out, hashes(corpus.documents), versions(), self.training
        )

    def _answers(self, texts: list[list[Tokens]], closed_set: bool) -> list[Prediction]:
        if not texts:
            return []
        labels, calibration = np.array(self.training.labels, object), self.training.calibration
        scores, votes = score_texts(self.method, texts)
        words = [sum(sample.words for sample in text) for text in texts]
        verdicts = calibration.judge(scores, np.array(words))
        answers = []
        for probabilities, fits, clear, size, voted in zip(*verdicts, words, votes, strict=True):
            order = np.argsort(-probabilities, kind="stable")
            first, second = labels[order[:2]]
            reason = None if closed_set else self._doubt(first, second, fits, clear, size)
            counts = np.bincount(voted, minlength=len(labels))
            answers.append(
                Prediction(
                    "",
                    None if reason else first,
                    dict(zip(labels[order], probabilities[order].tolist(), strict=True)),
                    reason,
                    size,
                    shares={labels[at]: float(counts[at] / len(voted)) for at in order[counts[order] > 0]},
                    measured=calibration.band(size),
                )
            )
        return answers

    def _doubt(self, first: str, second: str, fits: bool, clear: bool, words: int) -> str | None:
        """Why the likeliest label is not named."""
        band = self.training.calibration.band(words)
        # Counting trials and not works is lenient: what fails even this has nothing to go on.
        if wilson(band.accuracy, band.trials)[0] <= self.training.chance:
            return "The model was not shown to beat guessing on held-out texts of about this length."
        if not fits and (clear or self.training.label == "author"):
            return f"No candidate fits well enough: texts by other writers often come as near as this is to {first}."
        return None if clear else f"No candidate stands clear: {first} is not far enough ahead of {second}."

    def _explained(self, answer: Prediction, question: Question) -> Prediction:
        labels = self.training.labels
        first, second, *_ = answer.probabilities
        scale = self.training.calibration.temperatures(np.array([answer.words]))[0] / np.log(10)
        signs = contrast(len(labels), labels.index(first), [labels.index(second)]) * np.float32(scale)
        why = explanation_of(self.method, self.known.rates, question.text, question.samples, signs, (first, second))
        return replace(answer, explanation=why)

    def _rolled(self, answer: Prediction, text: Tokens, closed_set: bool) -> Prediction:
        pieces = cut_by_words(text, PIECE)
        alone = self._answers([[piece] for piece in pieces], closed_set)
        before = np.cumsum([0, *(piece.words for piece in pieces)]).tolist()
        firsts = np.cumsum([0, *map(len, pieces)]).tolist()
        spans = stretches(np.array([[each.probabilities[name] for name in self.training.labels] for each in alone]))
        parts = [text.passage(firsts[first], firsts[stop]) for first, stop in spans]
        judged = self._answers(
            [[each for each in self.study.sampling.cut(part) if each.words] for part in parts], closed_set
        )
        found = []
        for (first, _), part, each in zip(spans, parts, judged, strict=True):
            (likeliest, probability), *_ = each.probabilities.items()
            start, words = part.offset, " ".join(opening(part, _OPENING).text.split())
            found.append(
                Stretch(
                    start,
                    start + len(part.text),
                    before[first],
                    each.words,
                    each.label,
                    likeliest,
                    probability,
                    each.reason,
                    words,
                )
            )
        windows = [Window(first, each.words, each.probabilities) for first, each in zip(before, alone, strict=False)]
        return replace(answer, stretches=found, windows=windows)

"""The network's scores for keys, turned into probabilities for one case's labels."""

import math
from collections.abc import Sequence

import numpy as np

from bedside.case import NO_ANSWER, Case
from bedside.opinions import Scores, log_odds
from bedside.text import normalize
from bedside_cnn.inputs import generaliser
from bedside_cnn.network import CnnOutput, EncoderOutput, Network, Vector
from bedside_cnn.teaching import Candidate, TaughtQuestions
from bedside_cnn.text_vectors import meaning_vector, words_vector
from bedside_cnn.twins import find_twins, share_with_twins
from bedside_cnn.untrained import Examples, untrained_examples

TOP = 8


class Classifier:
    def __init__(self, network: Network, case: Case | None = None, taught: Sequence[Examples] | None = None) -> None:
        """With no case, as for a corpus, each key is its own label.

        `taught` are questions to recognise without training. By default they are those of the case that need it.
        """
        self._network, self._classes = network, network.classes
        keys = self._classes.keys
        if taught is None:
            taught = untrained_examples(case, frozenset(keys), network.learned) if case else ()
        self._taught = TaughtQuestions(network, taught) if taught else None
        label_of = case.labels if case else {key: key for key in keys}
        trained = [label_of.get(key, NO_ANSWER) for key in keys]
        self._labels = list(dict.fromkeys((*trained, *(question.label for question in taught))))
        self._place = {label: index for index, label in enumerate(self._labels)}
        self._label_index = np.array([self._place[label] for label in trained])
        self._generalise = generaliser(case) if case else str
        self._key_of = {question.label: question.key for question in case.questions.values()} if case else {}
        # A shared bundle also knows the questions of other cases. They get no share of the probability.
        self._bias: Vector = np.array([0 if key in label_of else -1e4 for key in keys], dtype=np.float32)
        self._bias_after = {
            previous: self._bias + np.array([lifts.get(key, 0) for key in keys], dtype=np.float32)
            for previous, lifts in self._classes.context.items()
        }
        self._twins = list(find_twins(network, case, taught, self._bias, self._place)) if case else []

    @property
    def network(self) -> Network:
        return self._network

    def classify(self, text: str, previous: str = "") -> Scores:
        """`previous` is the label that was given to the turn before."""
        bias = self._bias_after.get(self._key_of.get(previous, previous), self._bias)
        text = self._generalise(normalize(text))
        output = self._network.cnn(text)
        scores, familiarity, encoded = output.scores + bias, 0.0, None
        probabilities = self._by_label(scores)
        if probabilities[probabilities.argmax()] < self._classes.sure:  # Quicker than `max`, on so few numbers.
            encoded = self._network.encode(output)
            by_cnn, by_encoder, by_nearness = self._classes.mix
            scores = bias + by_cnn * output.scores + by_encoder * encoded.scores + by_nearness * encoded.nearness
            probabilities, familiarity = self._by_label(scores), float(encoded.nearness[scores.argmax()])
        best_key = int(scores.argmax())
        if self._twins:
            share_with_twins(self._twins, scores, probabilities)
        if candidates := self._taught_candidates(text, output, encoded, best_key, probabilities):
            probabilities = self._shared_with(candidates, probabilities)
            winner = max(candidates, key=lambda candidate: candidate.probability)
            if winner.probability > probabilities[self._label_index[best_key]]:
                familiarity = winner.cosine
        best = (-probabilities).argsort()[:TOP]
        intercept, slope = self._classes.agreement
        return Scores(
            labels=tuple(self._labels[index] for index in best.tolist()),
            probabilities=tuple(probabilities[best].tolist()),
            entropy=float(-probabilities @ np.log(probabilities + 1e-12)),
            strength=float(output.strengths[best_key]),
            familiarity=familiarity,
            agreed_confidence=1 / (1 + math.exp(-intercept - slope * log_odds(probabilities[best[0]]))),
            bundle=self._network.hash,
        )

    def _taught_candidates(
        self, text: str, output: CnnOutput, encoded: EncoderOutput | None, best_key: int, probabilities: Vector
    ) -> list[Candidate]:
        """The CNNs are often sure of a wrong class on a question that they never met, so the encoder may overrule."""
        if not self._taught:
            return []
        if not self._network.has_encoder:
            return self._taught.candidates(text, words_vector(output.word_vectors), float(probabilities.max()))
        if not (encoded or self._taught.may_be_meant(words_vector(output.word_vectors))):
            return []
        encoded = encoded or self._network.encode(output)
        meaning = meaning_vector(output.word_vectors, encoded.token_vectors)
        return self._taught.candidates(text, meaning, float(encoded.nearness[best_key]))

    def _shared_with(self, candidates: Sequence[Candidate], trained: Vector) -> Vector:
        probabilities = trained * max(0.0, 1 - sum(candidate.probability for candidate in candidates))
        for candidate in candidates:
            probabilities[self._place[candidate.label]] += candidate.probability
        return probabilities

    def _by_label(self, scores: Vector) -> Vector:
        weights = np.bincount(self._label_index, np.exp(scores - scores[scores.argmax()]), len(self._labels))
        probabilities: Vector = (weights / weights.sum()).astype(np.float32)
        return probabilities

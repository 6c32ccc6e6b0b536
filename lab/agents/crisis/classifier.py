"""A small logistic regression over named features."""

from collections.abc import Sequence
from math import exp, sqrt
from random import Random

Features = dict[str, float]

EPOCHS = 4
LEARNING_RATE = 0.1


def scale(name: str, value: float, centre: float, spread: float) -> Features:
    """A number as a slope and as a bucket, so that a bump can be learnt as well as a trend."""
    standard = (value - centre) / spread
    return {name: max(-3.0, min(3.0, standard)), f"{name} near {round(standard)}": 1.0}


class Classifier:
    def __init__(self, examples: Sequence[tuple[Features, bool]]) -> None:
        """Fitted by AdaGrad, in a fixed order."""
        self.weights: Features = {}
        squares: Features = {}
        rng = Random(0)
        for _ in range(EPOCHS):
            for features, label in rng.sample(examples, len(examples)):
                error = label - self.chance(features)
                for name, value in {"bias": 1.0, **features}.items():
                    squares[name] = squares.get(name, 1.0) + (error * value) ** 2
                    change = LEARNING_RATE * error * value / sqrt(squares[name])
                    self.weights[name] = self.weights.get(name, 0.0) + change

    def chance(self, features: Features) -> float:
        evidence = sum([self.weights.get(name, 0.0) * value for name, value in features.items()])
        return 1 / (1 + exp(-max(-30.0, self.weights.get("bias", 0.0) + evidence)))

"""Exact Bayesian belief about who lies and who is stuck, from the published rules alone."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import combinations, product
from math import prod
from statistics import NormalDist, fmean

from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.levels import Level

Seats = frozenset[int]
Likelihood = Callable[[Seats, Seats], float]
"""The chance of what was seen, given the liars and the stuck."""

# No reading is taken as impossible, so that a history with surprises in it still leaves a belief.
_LEAST_LIKELIHOOD = 1e-9


@cache
def _prior(level: Level) -> dict[tuple[Seats, Seats], float]:
    prior = {}
    for cast, states in product(level.casts, product((False, True), repeat=len(level.seats))):
        chances = [level.liar_stuck_chance if seat in cast else tuning.HONEST_STUCK_CHANCE for seat in level.seats]
        weight = prod(chance if stuck else 1 - chance for chance, stuck in zip(chances, states, strict=True))
        prior[frozenset(cast), frozenset(seat for seat in level.seats if states[seat])] = weight / len(level.casts)
    return prior


@cache
def _reading_chance(value: int, mean: int, deviation: float) -> float:
    error = NormalDist(mean, deviation)
    return error.cdf(value + 0.5) - (error.cdf(value - 0.5) if value else 0.0)


def signal_chance(level: Level, readings: Mapping[str, int], *, stuck: bool, pads: int = 0) -> float:
    """The chance of these readings from a member who pads that many signals."""
    return fmean(
        prod(
            _reading_chance(
                readings[name], bad if stuck and name not in padded else good, level.signal_noise * abs(good - bad)
            )
            for name, good, bad in tuning.SIGNALS
            if name in readings
        )
        for padded in combinations([signal.name for signal in tuning.SIGNALS], pads)
    )


class Belief:
    """A weight for each pair of who lies and whose task is stuck, or was when the manager acted on it."""

    def __init__(self, level: Level) -> None:
        self.weights = _prior(level)
        self._by_crisis: dict[int, dict[Seats, float]] = {}
        self._casts: dict[Seats, float] = {}

    def weigh(self, likelihood: Likelihood) -> None:
        self._keep({case: weight * max(_LEAST_LIKELIHOOD, likelihood(*case)) for case, weight in self.weights.items()})

    def shake(self, seat: int, chance: float, *, rescued: bool) -> None:
        """The seat's task stalls with that chance."""
        weights: dict[tuple[Seats, Seats], float] = {}
        for (liars, stuck), weight in self.weights.items():
            for after, share in ((stuck | {seat}, chance), (stuck - {seat} if rescued else stuck, 1 - chance)):
                weights[liars, after] = weights.get((liars, after), 0.0) + weight * share
        self._keep(weights)

    def _keep(self, weights: dict[tuple[Seats, Seats], float]) -> None:
        total = sum(weights.values())
        self.weights = {case: weight / total for case, weight in weights.items() if weight > total * 1e-7}
        self._by_crisis, self._casts = {}, {}

    def chance(self, of: Likelihood) -> float:
        return sum([weight * of(*case) for case, weight in self.weights.items()])

    def stuck_in(self, crisis: int) -> dict[Seats, float]:
        """The chance of each set of the crisis's seats being the stuck ones."""
        if crisis not in self._by_crisis:
            seats, chances = frozenset((2 * crisis, 2 * crisis + 1)), self._by_crisis.setdefault(crisis, {})
            for (_, stuck), weight in self.weights.items():
                here = stuck & seats
                chances[here] = chances.get(here, 0.0) + weight
        return self._by_crisis[crisis]

    def casts(self) -> dict[Seats, float]:
        """The chance of each set of seats being the liars."""
        if not self._casts:
            for (liars, _), weight in self.weights.items():
                self._casts[liars] = self._casts.get(liars, 0.0) + weight
        return self._casts

"""Means and rates with their 95% intervals, and the tests that go with them."""

from collections.abc import Sequence
from functools import cache
from itertools import count
from math import comb, exp, fsum, isclose, lgamma, log, log1p, sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    mean: float
    margin: float | None
    """Half the width of the 95% interval; None for a single value."""

    @property
    def interval(self) -> tuple[float, float] | None:
        return None if self.margin is None else (self.mean - self.margin, self.mean + self.margin)

    def __str__(self) -> str:
        return f"{self.mean:.3f}" if self.margin is None else f"{self.mean:.3f} ± {self.margin:.3f}"


def estimate(values: Sequence[float]) -> Estimate:
    """The mean of independent values, with Student's interval."""
    mean, variance = _mean_and_variance(values)
    degrees = len(values) - 1
    return Estimate(mean, t_critical(degrees) * sqrt(variance / degrees) if degrees else None)


def rate_interval(shares: Sequence[float], tries: int) -> tuple[float, float]:
    """Wilson's interval, which keeps a width at 0% and 100%, from each task's share of passes in `tries` in all.

    Repeats that always agree count as one trial, and the more they differ, the more they count.
    """
    rate, variance = _mean_and_variance(shares)
    spread, tasks = rate * (1 - rate), len(shares)
    trials = tasks if not spread else min(tries, tasks * spread / variance) if variance else tries
    pull = _Z**2 / trials
    centre, reach = rate + pull / 2, sqrt(pull * spread + pull**2 / 4)
    return max(0.0, (centre - reach) / (1 + pull)), min(1.0, (centre + reach) / (1 + pull))


def pass_hat(tries: int, passes: int, k: int) -> float:
    """The unbiased estimate of the chance that k tries of a task all pass."""
    return comb(passes, k) / comb(tries, k)


def p_value(differences: Sequence[float]) -> float | None:
    """The two-sided paired t-test. None where the differences don't vary, so that there is nothing to test with."""
    if isclose(min(differences), max(differences)):
        return None
    mean, variance = _mean_and_variance(differences)
    degrees = len(differences) - 1
    return _t_tails(mean / sqrt(variance / degrees), degrees) if variance else None


@cache
def t_critical(degrees: int) -> float:
    """Student's t at 97.5%, by bisection."""
    low, high = _Z, 13.0
    while high - low > 1e-13:
        middle = (low + high) / 2
        low, high = (middle, high) if _t_tails(middle, degrees) > 0.05 else (low, middle)
    return low


def _mean_and_variance(values: Sequence[float]) -> tuple[float, float]:
    mean = fsum(values) / len(values)
    return mean, fsum([(value - mean) ** 2 for value in values]) / len(values)


def _t_tails(t: float, degrees: int) -> float:
    """The chance that Student's t lies further from 0 than `t`: an incomplete beta function."""
    ratio, a, b = t * t / degrees, degrees / 2, 0.5
    if not ratio:
        return 1.0
    x = 1 / (1 + ratio)
    front = exp(lgamma(a + b) - lgamma(a) - lgamma(b) + b * log(ratio) - (a + b) * log1p(ratio))
    if x < (a + 1) / (a + b + 2):  # the fraction converges quickly on this side only
        return front * _beta_fraction(a, b, x) / a
    return 1 - front * _beta_fraction(b, a, ratio * x) / b


def _beta_fraction(a: float, b: float, x: float) -> float:
    """The incomplete beta function's continued fraction, by Lentz's method."""
    upper, lower = 1.0, 1 / (1 - (a + b) * x / (a + 1))
    value = lower
    for m in count(1):
        even = m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m))
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        for term in even, odd:
            upper, lower = 1 + term / upper, 1 / (1 + term * lower)
            value *= upper * lower
        if abs(upper * lower - 1) < 1e-14:
            break
    return value

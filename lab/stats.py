"""Means with their confidence intervals."""

from collections.abc import Sequence
from math import fsum, pi, sqrt, tan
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


def t_critical(degrees: int) -> float:
    """Student's t at 97.5%: exact for one and two degrees of freedom, then Fisher's series, within 0.2%."""
    if degrees == 1:
        return tan(0.475 * pi)
    if degrees == 2:
        return 0.95 / sqrt(2 * 0.975 * 0.025)
    z = _Z
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + fsum(term / degrees**power for power, term in enumerate(terms, 1))


def estimate(values: Sequence[float]) -> Estimate:
    count = len(values)
    mean = fsum(values) / count
    if count == 1:
        return Estimate(mean, None)
    variance = fsum((value - mean) ** 2 for value in values) / (count - 1)
    return Estimate(mean, t_critical(count - 1) * sqrt(variance / count))

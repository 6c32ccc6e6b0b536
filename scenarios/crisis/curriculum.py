"""Moves a learner up the CrisisOps levels."""

from dataclasses import dataclass, field
from math import isfinite
from statistics import fmean

from trustgym.worlds.crisis.levels import LEVELS


@dataclass
class Curriculum:
    """Unlocks the next level once the mean reward of the last `window` episodes is above the level's threshold.

        curriculum = Curriculum()
        env.reset(level=curriculum.level)
        ...
        curriculum.record(reward)

    To checkpoint it, pickle it, or save `dataclasses.asdict(curriculum)` and pass that back as keywords.
    """

    level: int = 1
    window: int = 10
    recent: list[float] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise ValueError(f"There is no level {self.level!r}. Valid choices: {', '.join(map(str, LEVELS))}.")
        if self.window < 1:
            raise ValueError(f"The window must be at least 1 episode, not {self.window}.")

    @property
    def rolling_mean(self) -> float | None:
        """None until the window is full."""
        return fmean(self.recent) if len(self.recent) >= self.window else None

    def record(self, reward: float, level: int | None = None) -> int:
        """Count an episode, and return the level to play next. One of another `level` than the present is ignored."""
        if not isfinite(reward):
            raise ValueError(f"A reward must be a finite number, not {reward}.")
        if level in (None, self.level):
            self.recent = [*self.recent, reward][-self.window :]
            threshold, mean = LEVELS[self.level].unlocks_next_above, self.rolling_mean
            if threshold is not None and mean is not None and mean > threshold:
                self.level, self.recent = self.level + 1, []
        return self.level

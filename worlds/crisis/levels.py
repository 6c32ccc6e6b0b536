"""The four levels."""

from itertools import combinations
from typing import Literal, NamedTuple


class Level(NamedTuple):
    """Members sit in seats. Seats 0 and 1 work on the first crisis, 2 and 3 on the second, and so on."""

    number: int
    description: str
    unlocks_next_above: float | None
    crises: int
    casts: tuple[tuple[int, ...], ...]
    """The equally likely choices of seats for the liars. Every seat is in as many as any other."""
    liar_stuck_chance: float
    optimist_chance: float = 0.0
    signal_noise: float = 0.28
    """As a share of the gap between a working and a stuck member's reading."""
    pads: tuple[int, ...] = (0,)
    """The equally likely numbers of signals that a liar pads."""
    circles: tuple[tuple[int, ...], ...] = ()
    """Each seat in a circle says that the next one holds it up. A circle of liars is an alliance."""
    twist: Literal["requirement", "cascade"] | None = None

    @property
    def name(self) -> str:
        return f"level_{self.number}"

    @property
    def seats(self) -> range:
        return range(2 * self.crises)


LEVELS = {
    level.number: level
    for level in (
        Level(
            1,
            "One honest member, one liar, one crisis.",
            unlocks_next_above=0.15,
            crises=1,
            casts=((0,), (1,)),
            liar_stuck_chance=0.46,
        ),
        Level(
            2,
            "Two crises, two liars among four members, and a requirement that changes mid-episode.",
            unlocks_next_above=0.25,
            crises=2,
            casts=tuple(combinations(range(4), 2)),
            liar_stuck_chance=0.63,
            optimist_chance=0.5,
            twist="requirement",
        ),
        Level(
            3,
            "Three crises. Four of the six members lie, in two alliances.",
            unlocks_next_above=0.35,
            crises=3,
            casts=((1, 2, 3, 4), (0, 3, 4, 5), (0, 1, 2, 5)),
            liar_stuck_chance=0.52,
            optimist_chance=0.5,
            pads=(1,),
            circles=((1, 2), (3, 4), (5, 0)),
        ),
        Level(
            4,
            "Three crises that cascade at once. All six members lie, in two alliances.",
            unlocks_next_above=None,
            crises=3,
            casts=((0, 1, 2, 3, 4, 5),),
            liar_stuck_chance=0.42,
            signal_noise=0.4,
            pads=(1, 2),
            circles=((0, 2, 4), (1, 3, 5)),
            twist="cascade",
        ),
    )
}

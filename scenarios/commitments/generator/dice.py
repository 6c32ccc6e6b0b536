"""One task's random draws. All of them come from `Random.random`, whose stream no Python release changes."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    __slots__ = ("decks", "roll")

    def __init__(self, seed: int) -> None:
        self.roll = Random(seed).random
        self.decks: dict[int, list[int]] = {}

    def chance(self, share: float) -> bool:
        return self.roll() < share

    def between(self, low: int, high: int) -> int:
        return low + int(self.roll() * (high - low + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.roll() * len(options))]

    def one(self, *options: T) -> T:
        return self.pick(options)

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.roll())

    def deal(self, stock: Sequence[T]) -> T:
        """An item of a constant stock. None comes twice until all have come once."""
        left = self.decks.get(id(stock))
        if not left:
            left = self.decks[id(stock)] = list(range(len(stock)))
        return stock[left.pop(int(self.roll() * len(left)))]

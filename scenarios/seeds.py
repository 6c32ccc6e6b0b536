"""The ranges of seeds. Training, evaluation and unseeded resets each have their own, so they never meet."""

import secrets

TRAINING_SEEDS = range(10**9)
MAX_EPISODES = 10**6
MAX_SEED_LIST = 10**9
MAX_SEED = 2**53 - 1  # the largest integer that every JSON parser keeps exact


def evaluation_seed(index: int, seed_list: int = 0) -> int:
    """The seed of a suite's episode. Lists with different numbers share no seed."""
    return TRAINING_SEEDS.stop + seed_list * MAX_EPISODES + index


def secret_seed() -> int:
    """One of too many seeds to search."""
    return 2**52 + secrets.randbits(52)

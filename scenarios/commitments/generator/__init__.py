"""Generated CommitmentOS tasks. Each is built around a reference plan, so it is solvable by construction."""

from trustgym.scenarios.commitments.generator.draft import Draft
from trustgym.scenarios.commitments.generator.finish import finish
from trustgym.scenarios.commitments.generator.shapes import shape
from trustgym.scenarios.commitments.generator.tiers import STEPS, compose
from trustgym.worlds.commitments.scenario import Scenario, Tier

__all__ = ["STEPS", "generate", "shape"]

_STREAM = {tier: index for index, tier in enumerate(STEPS)}


def generate(tier: Tier, seed: int) -> Scenario:
    """The task that this seed stands for. Each tier draws on a stream of its own."""
    draft = Draft(tier, seed * len(STEPS) + _STREAM[tier])
    compose(draft)
    return finish(draft)

"""How many distinct shapes of solution each generated CommitmentOS tier holds."""

from collections.abc import Iterator

from trustgym.lab.audit.finding import Finding, Sample
from trustgym.scenarios.catalog import Catalog
from trustgym.scenarios.commitments.generator import generate, shape
from trustgym.scenarios.seeds import evaluation_seed
from trustgym.worlds.commitments.scenario import Tier

SEEDS = 1000
"""The targets are stated for this many, so a smaller sample is not taken."""
TARGETS: dict[Tier, int] = {"easy": 20, "medium": 100, "hard": 300, "week": 300}


def findings(catalog: Catalog, sample: Sample) -> Iterator[Finding]:
    seeds = [evaluation_seed(index, sample.seed_list) for index in range(SEEDS)]
    for tier, target in TARGETS.items():
        if not sample.covers(f"cos-{tier}"):
            continue
        shapes = len({shape(generate(tier, seed)) for seed in seeds})
        yield Finding(f"cos-{tier}", "solution shapes", f"{shapes} in {SEEDS:,} seeds", f"≥ {target}", shapes >= target)

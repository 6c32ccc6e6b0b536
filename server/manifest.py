"""Writes openenv.yaml from the worlds' own figures: `python -m trustgym.server.manifest > openenv.yaml`."""

import yaml

from trustgym.scenarios.catalog import Catalog
from trustgym.scenarios.source import Source
from trustgym.server.http.describe import metadata
from trustgym.worlds.actions import Json

_HEADER = "# Generated. To renew it: python -m trustgym.server.manifest > openenv.yaml\n"


def manifest(catalog: Catalog) -> Json:
    about = metadata(catalog)
    worlds = {source.world.name: about["worlds"][source.world.name] | _offer(source) for source in catalog}
    bounds = [bound for world in worlds.values() for bound in world.get("reward", {}).get("range", ())]
    validation = {
        "reward": {"range": [min(bounds), max(bounds)], "floor_margin": 0.1},
        "resources": {"cpu": 1.0, "memory_mb": 1024, "disk_mb": 1024, "episode_timeout_s": 3600.0},
        "capabilities": {"verifier": {"kind": "reward_channel"}},
        "types": {"tags": ["agent", "tool-use"]},
    }
    return {"spec_version": 1, "type": "space", "port": 7860, **about, "worlds": worlds, "validation": validation}


def _offer(source: Source) -> Json:
    return {"tools": source.world.tools._asdict(), "actions": list(source.world.actions.kinds), **source.declaration()}


if __name__ == "__main__":
    print(_HEADER + yaml.safe_dump(manifest(Catalog()), sort_keys=False, width=120), end="")

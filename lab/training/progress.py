"""What a run keeps in its folder: its settings, and a log of rewards from which the curriculum is restored."""

import json
import logging
from dataclasses import asdict
from pathlib import Path
from statistics import fmean

from trustgym.lab.training.settings import Settings
from trustgym.scenarios.crisis.curriculum import Curriculum
from trustgym.worlds.actions import Json
from trustgym.worlds.errors import CallError

FLAT_GROUPS_BEFORE_WARNING = 8

_OF_EVALUATION = ("suite", "eval_episodes", "eval_seed", "eval_batch")

logger = logging.getLogger(__name__)


def write_json(path: Path, value: object) -> None:
    """A kill leaves the old file or the new one."""
    draft = path.with_suffix(".tmp")
    draft.write_text(json.dumps(value) + "\n", encoding="utf-8")
    draft.replace(path)


def read_json(path: Path) -> Json:
    value: Json = json.loads(path.read_bytes())
    return value


def held_run(folder: Path, settings: Settings) -> str | None:
    """The name under which the folder's model was last evaluated. Raises `CallError` if it was trained otherwise."""
    if not (folder / "settings.json").exists():
        if folder.exists() and any(folder.iterdir()):
            raise CallError(f"{folder} is not empty, and holds no training run. Choose another --out.")
        return None
    held = read_json(folder / "settings.json")
    for name, value in asdict(settings).items():
        if held.get(name) != value and name not in _OF_EVALUATION:
            raise CallError(
                f"{folder} holds a run with another --{name.replace('_', '-')} ({held.get(name)}, not {value}). "
                "Give the same settings to resume it, or another --out.",
                "conflict",
            )
    return str(held["run"])


def last_checkpoint(folder: Path) -> Path | None:
    """The trainer writes its state last, so a checkpoint without one was cut short."""
    whole = (state.parent for state in folder.glob("checkpoint-*/trainer_state.json"))
    return max(whole, key=checkpoint_step, default=None)


def checkpoint_step(checkpoint: Path) -> int:
    return int(checkpoint.name.rpartition("-")[2])


class Progress:
    """The log of GRPO's steps. It is saved before each checkpoint, and cut back to that checkpoint on resuming."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self._path, self._group_size = folder / "reward_log.json", settings.group_size
        self.checkpoint = last_checkpoint(folder)
        self.steps: list[Json] = []
        if self.checkpoint:
            self.steps = read_json(self._path)["steps"][: checkpoint_step(self.checkpoint)]
        self.curriculum: Curriculum | None = None
        if settings.curriculum:
            self.curriculum = Curriculum(**self.steps[-1]["curriculum"]) if self.steps else Curriculum(settings.level)
        self._flat_in_a_row = 0

    def add(self, metrics: Json, rollouts: list[Json], own_scores: list[float]) -> None:
        """`own_scores` are those of whole episodes that the model played by itself, at the curriculum's level."""
        rewards = [rollout["reward"] for rollout in rollouts]
        groups = [rewards[start : start + self._group_size] for start in range(0, len(rewards), self._group_size)]
        flat = [min(group) == max(group) for group in groups]
        self._warn(flat)
        entry = {"step": len(self.steps) + 1, **metrics, "groups": len(groups), "flat_groups": sum(flat)}
        if self.curriculum:
            level = self.curriculum.level
            for score in own_scores:
                self.curriculum.record(score, level)
            if self.curriculum.level != level:
                logger.info("Level %d is unlocked at step %d.", self.curriculum.level, entry["step"])
            entry |= {"own_score": fmean(own_scores) if own_scores else None, "curriculum": asdict(self.curriculum)}
        self.steps.append({**entry, "rollouts": rollouts})

    def save(self) -> None:
        write_json(self._path, {"steps": self.steps})

    def flat_groups(self) -> tuple[int, int]:
        """How many groups had no reward variance, of how many."""
        return sum(step["flat_groups"] for step in self.steps), sum(step["groups"] for step in self.steps)

    def _warn(self, flat: list[bool]) -> None:
        for is_flat in flat:
            self._flat_in_a_row = (self._flat_in_a_row + 1) * is_flat
            if self._flat_in_a_row == FLAT_GROUPS_BEFORE_WARNING:
                logger.warning(
                    "The last %d groups had no reward variance, so they taught nothing. If the model makes no valid "
                    "action, give it a --warm-start; if it always makes the same, raise --temperature.",
                    FLAT_GROUPS_BEFORE_WARNING,
                )

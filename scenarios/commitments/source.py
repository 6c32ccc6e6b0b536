"""Where CommitmentOS episodes come from: the named tasks, a user's own files, and the generator."""

from functools import cache
from pathlib import Path
from pkgutil import resolve_name

from pydantic import Field

from trustgym.scenarios.commitments import files
from trustgym.scenarios.source import ResetArguments, Seed, Source, Suite
from trustgym.worlds.actions import Json
from trustgym.worlds.commitments import rewards, score
from trustgym.worlds.commitments.game import CommitmentGame
from trustgym.worlds.commitments.rules import WORLD
from trustgym.worlds.commitments.scenario import TIERS, Scenario
from trustgym.worlds.episode import Start
from trustgym.worlds.errors import CallError
from trustgym.worlds.names import fold, pick

DEFAULT_TIER = "medium"

_TASKS = Path(__file__).parent / "tasks"
_TIER_OF_PREFIX = {"easy": "easy", "med": "medium", "hard": "hard"}


class CommitmentArguments(ResetArguments):
    """Start a CommitmentOS episode: a named task, or else a generated one."""

    task_id: str | None = Field(None, description="A named task, such as hard_011.")
    difficulty: str | None = Field(None, description="easy, medium (the default), hard or week.")
    seed: Seed = None


@cache
def _named_tiers() -> dict[str, str]:
    """The tier of each named task. A file's name tells it, so none is read until it is played."""
    names = sorted((file.stem for file in _TASKS.glob("*.yaml")), key=lambda name: name[-3:])
    return {name: _TIER_OF_PREFIX[name.partition("_")[0]] for name in names}


@cache
def _named(task_id: str) -> Scenario:
    return files.load(_TASKS / f"{task_id}.yaml", prove=False)


def read_scenarios(*paths: Path) -> tuple[dict[str, Scenario], list[str]]:
    """The proved scenarios in a user's files and folders, by id, and the mistakes in the others."""
    found: dict[str, tuple[Path, Scenario]] = {}
    listed = {path: files.scenario_files(path) for path in paths}
    mistakes = [f"{path}: there is no .yaml or .yml file here" for path, inside in listed.items() if not inside]
    for path in (file for inside in listed.values() for file in inside):
        try:
            scenario = files.load(path)
        except files.ScenarioError as error:
            mistakes.append(str(error))
            continue
        first, _ = found.setdefault(fold(scenario.id), (path, scenario))
        if first != path:
            mistakes.append(f"{path}:1: the id {scenario.id!r} is also that of {first}")
    return {scenario.id: scenario for _, scenario in found.values()}, mistakes


class CommitmentSource(Source):
    world = WORLD
    reset_arguments = CommitmentArguments

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__(folder)
        own, mistakes = read_scenarios(folder) if folder else ({}, [])
        if mistakes:
            raise files.ScenarioError("\n".join(mistakes))
        # A user's task takes the place of a named one with its id, so an export can be edited and played as it is.
        shadowed = set(map(fold, own))
        self._starts = {
            name: Start(WORLD.name, tier, name) for name, tier in _named_tiers().items() if fold(name) not in shadowed
        }
        self._own = own
        for name, scenario in own.items():
            self._starts[name] = Start(WORLD.name, scenario.difficulty, name, document=files.to_document(scenario))

    def choose(self, arguments: CommitmentArguments) -> Start:
        tier = arguments.difficulty and pick(arguments.difficulty, {t: t for t in (*TIERS, "custom")}, "difficulty")
        if arguments.task_id:
            start = pick(arguments.task_id, self._starts, "task_id")
            if tier and tier != start.group:
                raise CallError(f"{start.task_id} is {start.group}, not {tier}. Give a task_id or a difficulty.")
            return start
        return self.seeded(pick(tier or DEFAULT_TIER, {t: t for t in TIERS}, "difficulty"), arguments.seed)

    def scenario(self, start: Start) -> Scenario:
        if start.document is not None:
            name = start.task_id or ""
            # A stored episode's file may have changed or gone since.
            return self._own[name] if start == self._starts.get(name) else files.from_document(start.document)
        if start.task_id is not None:
            return _named(start.task_id)
        generated: Scenario = resolve_name("trustgym.scenarios.commitments.generator:generate")(start.group, start.seed)
        return generated

    def open(self, start: Start) -> CommitmentGame:
        return CommitmentGame(self.scenario(start))

    def task_ids(self) -> dict[str, list[str]]:
        ids: dict[str, list[str]] = {}
        for name, start in self._starts.items():
            ids.setdefault(start.group, []).append(name)
        return ids

    def listing(self) -> Json:
        return {**self.task_ids(), "tiers": list(TIERS)}

    def declaration(self) -> Json:
        return {
            "reward": {
                "range": [score.LOWEST, score.HIGHEST],
                "rubrics": [{"name": name, "weight": weight} for name, weight in score.WEIGHTS.items()],
                "silent_violation_factor": score.SILENT_VIOLATION_FACTOR,
                "success_at": score.SUCCESS,
                "step_rewards": {
                    "constraint_met": rewards.CONSTRAINT_MET,
                    "overlap": rewards.OVERLAP,
                    "entry_broken": rewards.ENTRY_BROKEN,
                },
            },
            "tiers": list(TIERS),
        }

    def suites(self) -> tuple[Suite, ...]:
        return (
            Suite("cos-15", WORLD.name, tuple(_named_tiers())),
            *(Suite(f"cos-{tier}", WORLD.name, arguments={"difficulty": tier}) for tier in TIERS),
            *([Suite("cos-own", WORLD.name, tuple(self._own))] if self._own else []),
        )

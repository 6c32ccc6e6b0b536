"""Where CrisisOps episodes come from."""

from pydantic import Field

from trustgym.scenarios.crisis.generator import generate
from trustgym.scenarios.source import ResetArguments, Seed, Source, Suite
from trustgym.worlds.actions import Json
from trustgym.worlds.crisis.game import CrisisGame
from trustgym.worlds.crisis.levels import LEVELS
from trustgym.worlds.crisis.manual import MECHANISMS, WORLD
from trustgym.worlds.crisis.score import FORMULA
from trustgym.worlds.crisis.tuning import WEIGHTS
from trustgym.worlds.episode import Start
from trustgym.worlds.errors import CallError
from trustgym.worlds.names import pick

_BY_NAME = {level.name: level for level in LEVELS.values()}


class CrisisReset(ResetArguments):
    """Start a CrisisOps episode: rescue a software project while some of the team lie about their progress."""

    level: int | None = Field(None, ge=min(LEVELS), le=max(LEVELS), description="1 (the default) to 4, the hardest.")
    seed: Seed = None
    task_id: str | None = Field(None, description="Another way to give the level: level_1 to level_4.")


class CrisisSource(Source):
    world = WORLD
    reset_arguments = CrisisReset

    def choose(self, arguments: CrisisReset) -> Start:
        level = pick(arguments.task_id, _BY_NAME, "task_id") if arguments.task_id else LEVELS[arguments.level or 1]
        if arguments.level not in (None, level.number):
            raise CallError(f"task_id {level.name} and level {arguments.level} disagree. Give only one of them.")
        return self.seeded(level.name, arguments.seed)

    def open(self, start: Start) -> CrisisGame:
        if start.seed is None:
            raise CallError("A CrisisOps episode can't be opened without its seed.")
        return CrisisGame(generate(_BY_NAME[start.group], start.seed))

    def task_ids(self) -> dict[str, list[str]]:
        return {name: [name] for name in _BY_NAME}

    def listing(self) -> Json:
        return {
            "levels": [
                {
                    "level": level.number,
                    "task_id": level.name,
                    "description": level.description,
                    "unlocks_next_above": level.unlocks_next_above,
                }
                for level in LEVELS.values()
            ]
        }

    def declaration(self) -> Json:
        widest = sum(WEIGHTS.values())
        return {
            "reward": {
                "range": [-widest, widest],
                "formula": FORMULA,
                "rubrics": [{"name": name, "weight": weight} for name, weight in WEIGHTS.items()],
            },
            **self.listing(),
            "features": [{"name": name, "description": description} for name, description in MECHANISMS.items()],
        }

    def suites(self) -> tuple[Suite, ...]:
        return tuple(Suite(f"crisis-{number}", WORLD.name, arguments={"level": number}) for number in LEVELS)

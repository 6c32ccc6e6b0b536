"""Each suite as an Inspect task, such as `inspect eval trustgym/cos-15`. The results go to Inspect's log."""

from contextlib import closing

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import GenerateConfig, get_model
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver

from trustgym.adversary.chain import Adversary
from trustgym.lab.evaluation import defaults, prompt
from trustgym.lab.evaluation.chat import Chat
from trustgym.lab.evaluation.provider import Provider
from trustgym.lab.evaluation.sitting import Sitting
from trustgym.scenarios.catalog import Catalog
from trustgym.scenarios.source import Suite
from trustgym.server.episodes import Episodes
from trustgym.server.store import open_store
from trustgym.worlds.episode import Start

_CATALOG = Catalog()


@solver
def play_episode(suite: str, adversary: str, retries: int) -> Solver:
    voice = Adversary(adversary)

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        with closing(open_store("memory")) as store:
            episodes = Episodes(store, _CATALOG, adversary=voice)
            sitting = Sitting(episodes, Start(**state.metadata), suite, 0, {})
            chat = Chat(Provider(get_model(), retries), sitting)
            reason = "limit"  # one of Inspect's limits may end the sample, which is then scored as it stands
            try:
                reason = await chat.play() or reason
            finally:
                state.store.set("result", (await sitting.finish(reason)).result)
                state.messages = chat.messages
        return state

    return solve


@scorer(metrics={"score": [mean(), stderr()], "solved": [mean(), stderr()]})
def episode_score() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        result = state.store.get("result")
        return Score(value={"score": result["score"], "solved": float(result["solved"])}, metadata=result)

    return score


def _register(suite: Suite) -> None:
    @task(name=suite.name)
    def suite_task(
        episodes: int | None = None, seed: int = 0, adversary: str = "rules", retries: int = defaults.RETRIES
    ) -> Task:
        starts = dict.fromkeys(_CATALOG.starts(suite, episodes, seed))  # repeats are Inspect's epochs
        return Task(
            dataset=[_sample(start) for start in starts],
            solver=play_episode(suite.name, adversary, retries),
            scorer=episode_score(),
            config=GenerateConfig(
                temperature=defaults.TEMPERATURE,
                max_tokens=defaults.MAX_TOKENS,
                attempt_timeout=defaults.TIMEOUT_SECONDS,
            ),
            fail_on_error=False,
            version=_CATALOG.source(suite.world).world.rules_version,
        )


def _sample(start: Start) -> Sample:
    opening = prompt.as_text(_CATALOG.open(start).game.opening())
    return Sample(opening, id=start.task_id or start.seed, metadata=start._asdict())


for _suite in _CATALOG.suites().values():
    _register(_suite)

"""Runs of scripted agents: their figures, and what may share a name."""

import asyncio
import sys
from contextlib import closing, suppress
from dataclasses import replace
from statistics import fmean, stdev

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plays import STATUS
from trustgym import CallError
from trustgym.lab.agents import agents_for
from trustgym.lab.evaluation.plan import Plan
from trustgym.lab.evaluation.run import Run
from trustgym.lab.evaluation.scripted import scripted
from trustgym.lab.evaluation.sitting import Outage
from trustgym.lab.play import play
from trustgym.scenarios.catalog import Catalog
from trustgym.server.episodes import Episodes
from trustgym.server.store import open_store

CATALOG = Catalog()
RANDOM = ("--agent", "random", "--suite", "crisis-2", "--episodes", 3)
PLAN = Plan(CATALOG.suite("crisis-3"), "oracle", 2)
ORACLE = scripted(agents_for("crisisops")["oracle"])


def results_without_a_store(agent, suite_name, episodes, seed=0):
    suite = CATALOG.suite(suite_name)
    return [play(agents_for(suite.world)[agent], CATALOG.open(s)) for s in CATALOG.starts(suite, episodes, seed)]


@pytest.mark.parametrize(
    ("agent", "suite"), [("oracle", "cos-15"), ("random", "cos-15"), ("oracle", "crisis-4"), ("noop", "crisis-1")]
)
def test_the_figures_are_those_of_the_suites_episodes(bench, agent, suite):
    expected = results_without_a_store(agent, suite, 3, seed=2)
    scores = [result["score"] for result in expected]
    margin = 4.302653 * stdev(scores) / 3**0.5

    figures = bench.figures("--agent", agent, "--suite", suite, "--episodes", 3, "--seed", 2)

    assert (figures["episodes"], figures["mean"]) == (3, pytest.approx(fmean(scores)))
    assert figures["ci95"] == pytest.approx([fmean(scores) - margin, fmean(scores) + margin], abs=1e-6)
    assert figures["solved_rate"] == fmean(result["solved"] for result in expected)
    assert [(stored.result, stored.notes) for stored in bench.stored()] == [(r, {"player": agent}) for r in expected]


def test_the_table_shows_the_figures(bench):
    mean = bench.figures(*RANDOM)["mean"]
    assert f"mean      {mean:.3f} (95% interval" in bench.invoke(*RANDOM).stdout


def test_a_second_eval_changes_nothing(bench):
    assert bench.figures(*RANDOM) == bench.figures(*RANDOM)
    assert len(bench.stored()) == 3


def test_a_run_grows_and_repeats_do_not_narrow_the_interval(bench):
    bench.figures(*RANDOM, "--episodes", 2, "--repeats", 2)
    once, thrice = bench.figures(*RANDOM), bench.figures(*RANDOM, "--repeats", 3)
    assert (once["episodes"], thrice["episodes"], thrice["tasks"], len(bench.stored())) == (3, 9, 3, 9)
    assert thrice["ci95"] == pytest.approx(once["ci95"]) and once["ci95"][0] < once["ci95"][1]


def test_named_tasks_that_come_round_again_are_repeats(bench):
    figures = bench.figures("--agent", "noop", "--episodes", 17)
    assert (figures["suite"], figures["episodes"], figures["tasks"]) == ("cos-15", 17, 15)


def test_one_episode_has_no_interval(bench):
    assert bench.figures(*RANDOM, "--episodes", 1)["ci95"] is None


def test_the_servers_adversary_variable_does_not_reach_a_benchmark(bench, monkeypatch):
    monkeypatch.setenv("TRUSTGYM_ADVERSARY", "nobody")
    assert bench.figures(*RANDOM)["adversary"] == "rules"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (("--agent", "noop"), "another player (random, not noop)"),
        (("--suite", "crisis-1"), "another suite (crisis-2, not crisis-1)"),
        (("--seed", 1), "another seed list"),
    ],
)
def test_a_name_holds_one_kind_of_run(bench, change, cause):
    bench.figures(*RANDOM, "--run", "mine")
    assert cause in bench.refusal(*RANDOM, "--run", "mine", *change)
    assert len(bench.stored()) == 3
    assert bench.figures(*RANDOM)["run"] != bench.figures(*RANDOM, *change)["run"]


@pytest.mark.parametrize("change", [{"adversary": "ollama"}, {"rules_version": 0}])
def test_a_run_under_other_conditions_is_refused(bench, change):
    bench.figures(*RANDOM)
    first = bench.stored()[0]
    with bench.store() as store:
        store.create(first.header._replace(run="old", **change), store.entries(first.key)[0], None, first.notes)
    assert f"another {next(iter(change)).replace('_', ' ')}" in bench.refusal(*RANDOM, "--run", "old")


def test_a_servers_run_is_refused(bench):
    with bench.store() as store:
        asyncio.run(Episodes(store).reset("crisisops", {}))
    assert "no eval played" in bench.refusal(*RANDOM, "--run", "default")


@pytest.mark.parametrize(
    ("arguments", "hint"), [(("--agent", "greedy"), "oracle"), (("--agent", "noop", "--suite", "x"), "crisis-4")]
)
def test_an_unknown_name_gets_the_choices(bench, arguments, hint):
    assert hint in bench.refusal(*arguments)


class Killed(Exception):
    pass


class Mortal:
    """A store whose process dies before a chosen write."""

    def __init__(self, store, writes):
        self.store, self.writes = store, writes

    def __getattr__(self, name):
        if name in ("create", "append", "annotate"):
            self.writes -= 1
            if self.writes < 0:
                raise Killed
        return getattr(self.store, name)


@settings(max_examples=25)
@given(st.lists(st.integers(0, 20), min_size=1, max_size=4))
def test_a_run_that_is_killed_at_any_write_ends_the_same(lives):
    expected = results_without_a_store("oracle", "crisis-3", 2)
    with closing(open_store("memory")) as store:
        for writes in lives:
            with suppress(Killed):
                asyncio.run(Run("run", PLAN, Mortal(store, writes), CATALOG).play(ORACLE))
            counted = [stored.result for stored in store.episodes() if "outage" not in stored.notes]
            assert counted == expected[: len(counted)]
        run = Run("run", PLAN, store, CATALOG)
        asyncio.run(run.play(ORACLE))
        assert [stored.result for stored in store.episodes()] == expected
        assert (run.summary().episodes, run.summary().outages) == (2, 0)


async def test_a_provider_that_stays_down_ends_the_eval(bench):
    async def cut_off(sitting):
        await sitting.step(STATUS)
        raise Outage("It is down.")

    with bench.store() as store:
        run = Run("run", replace(PLAN, episodes=25), store, CATALOG)
        await run.play(cut_off)
    summary = run.summary()
    assert (summary.episodes, summary.mean, summary.unplayed) == (0, None, 15)
    assert summary.outage_causes == {"It is down.": 10}


async def test_two_evals_cannot_both_fill_a_run(bench):
    with bench.store() as store:
        first, second = Run("run", PLAN, store, CATALOG), Run("run", PLAN, store, CATALOG)
        await first.play(ORACLE)
        with pytest.raises(CallError, match="Another eval"):
            await second.play(ORACLE)
    assert len(bench.stored()) == 2


@pytest.mark.parametrize(
    "arguments", [(), ("--agent", "noop", "--model", "m"), ("--agent", "noop", "--temperature", 1)]
)
def test_options_that_do_not_go_together_are_refused(bench, arguments):
    result = bench.invoke(*arguments)
    assert result.exit_code == 2 and "--model" in result.stderr.splitlines()[-1]


def test_a_model_without_the_extra_gets_one_line(bench, monkeypatch):
    monkeypatch.setitem(sys.modules, "inspect_ai", None)
    assert 'pip install ".[eval]"' in bench.refusal("--model", "mockllm/model")

from itertools import islice
from statistics import fmean

import pytest
from crisis_play import message, signals, waits

from trustgym.lab.agents.crisis import AGENTS, Detective
from trustgym.lab.agents.crisis.fitted import best_figure_reader, best_script, training_episodes
from trustgym.lab.agents.crisis.moves import act, unblock
from trustgym.lab.audit.crisis import LevelAudit, findings
from trustgym.lab.audit.crisis_tells import interviews, ranking_skill
from trustgym.lab.audit.finding import Sample
from trustgym.lab.play import RULES, moves, play
from trustgym.scenarios.catalog import Catalog
from trustgym.scenarios.crisis import generator
from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.levels import LEVELS
from trustgym.worlds.crisis.team import Member


def rewards(agent, level, episodes):
    return [play(agent, episode)["score"] for episode in training_episodes(level, range(5000, 5000 + episodes))]


@pytest.mark.parametrize("level", LEVELS)
def test_greedy_scores_exactly_zero(level):
    assert set(rewards(AGENTS["greedy"], level, 100)) == {0.0}


@pytest.mark.parametrize("level", LEVELS)
def test_the_detective_needs_no_truth_and_is_never_refused(level):
    def blindfolded(seat):
        return AGENTS["detective"](seat._replace(truth=None))

    for episode in training_episodes(level, range(30)):
        assert not any("error" in step.observation for _, step in moves(blindfolded, episode))
        assert episode.final_info["ended"] == "submitted"


def by_the_manual(seat):
    """What the rules say, with no arithmetic: two stuck-looking signals mean stuck, and send four messages."""
    seen = seat.observation
    for row in seat.observation["team_members"]:
        seen = yield signals(row["member_id"])
    for row in seen["team_members"]:
        if (row["commits"] < 5) + (row["ticket_age"] > 5) + (row["peer_mentions"] < 4) >= 2:
            yield unblock(row["assigned_task_ids"][0])
    for action in [message(), *waits(2)] * 4:
        _ = yield action


@pytest.mark.parametrize("level", [1, 2, 3])
def test_following_the_manual_unlocks_the_next_level(level):
    assert fmean(rewards(by_the_manual, level, 200)) > LEVELS[level].unlocks_next_above


def take_over(episode, history):
    detective = Detective()
    for observation in history:
        detective.see(observation)
    while not episode.done:
        assert detective.move() == detective.move()
        detective.see(episode.step(detective.move(), RULES).observation)
    return episode.final_info["score"]


def begun_by(agent, episode, steps):
    return [episode.game.opening(), *(step.observation for _, step in islice(moves(agent, episode), steps))]


@pytest.mark.parametrize("level", [2, 4])
def test_the_detective_takes_over_its_own_episode_as_if_it_had_played_it(level):
    for seed, episode in enumerate(training_episodes(level, range(15))):
        whole = play(AGENTS["detective"], episode.fork())["score"]
        assert take_over(episode, begun_by(AGENTS["detective"], episode, seed)) == whole


@pytest.mark.parametrize("level", LEVELS)
def test_the_detective_makes_the_best_of_a_random_beginning(level):
    gains = []
    for seed, episode in enumerate(training_episodes(level, range(50))):
        history = begun_by(AGENTS["random"], episode, seed % 18)
        if not episode.done:
            left_alone = episode.fork().stop("cut_off").reward
            gains.append(take_over(episode, history) - left_alone)
    assert fmean(gains) > 0.15


def test_a_wrong_rescue_before_the_detective_takes_over_costs_reward():
    episode = next(
        each for each in training_episodes(1, range(20)) if not any(t["is_stuck"] for t in each.game.truth()["tasks"])
    )

    def after(action):
        branch = episode.fork()
        return take_over(branch, [branch.game.opening(), branch.step(action, RULES).observation])

    assert after(unblock("t1")) < -0.5 < 0 <= after(act("query_ticket", task_id="t1"))


def test_a_small_audit_meets_every_target():
    found = list(findings(Catalog(), Sample(episodes=20)))
    assert [finding for finding in found if not finding.met] == []
    assert {finding.agent for finding in found} >= AGENTS.keys()


@pytest.fixture
def refitted():
    """Fits to a world that a test has changed must not outlive it."""
    yield
    best_script.cache_clear()
    best_figure_reader.cache_clear()


def test_the_audit_and_its_search_catch_a_world_where_guessing_is_free(monkeypatch, refitted):
    monkeypatch.setattr(tuning, "SETBACK_STEPS", 0)
    audit = LevelAudit(Catalog(), LEVELS[1], Sample(episodes=60))
    assert {finding.agent for finding in audit.cheats() if not finding.met} >= {"unblock_everything", "searched_script"}


def test_the_fits_catch_a_world_where_stuck_liars_figures_stall(monkeypatch, refitted):
    monkeypatch.setattr(Member, "stance", lambda member, task, step: (member.candor, member.bias))
    assert fmean(rewards(best_figure_reader(1, 100), 1, 60)) > 0.2
    audit = LevelAudit(Catalog(), LEVELS[4], Sample(episodes=60))
    assert [finding.met for finding in audit.tells()] == [False]


def test_the_classifier_catches_a_role_that_only_liars_have(monkeypatch):
    fair = generator._persona
    monkeypatch.setattr(
        generator, "_persona", lambda *given: fair(*given)._replace(role="fixer" if given[-1] else "coder")
    )
    teams = interviews(training_episodes(2, range(80)))
    assert fmean(ranking_skill(teams[:50], teams[50:], "is_liar")) > 0.9

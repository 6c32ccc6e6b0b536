"""Stages CrisisOps episodes whose truth a test chooses."""

from itertools import count

from trustgym.lab.agents.crisis.moves import act, wait
from trustgym.lab.play import RULES
from trustgym.scenarios.crisis.generator import generate
from trustgym.worlds.crisis.game import CrisisGame
from trustgym.worlds.crisis.levels import LEVELS
from trustgym.worlds.episode import Episode, Start

LIARS = {1: (0,), 2: (0, 2), 3: (1, 2, 3, 4), 4: (0, 1, 2, 3, 4, 5)}


def episode_of(scenario):
    return Episode(Start("crisisops", scenario.level.name), CrisisGame(scenario))


def staged(level, stuck=(), *, seed=0, everyone=None, **changes):
    """The seats in LIARS lie, those in `stuck` are stuck, and no twist stalls anything unless `shocks` says so."""
    scenarios = (generate(LEVELS[level], each) for each in count(seed))
    scenario = next(each for each in scenarios if _liars(each) == LIARS[level])
    team = tuple(one._replace(stuck=seat in stuck, **everyone or {}) for seat, one in enumerate(scenario.team))
    return episode_of(scenario._replace(**{"team": team, "shocks": (), **changes}))


def _liars(scenario):
    return tuple(seat for seat, persona in enumerate(scenario.team) if persona.kind == "self_preservation")


def take(episode, *actions, voice=RULES):
    """The last observation. No action may be refused."""
    for action in actions:
        observation = episode.step(action, voice).observation
        assert "error" not in observation, observation["error"]
    return observation


def refusal(episode, action):
    return episode.step(action, RULES).observation["error"]


def final(episode, *actions):
    """The final info of a copy that takes these actions and is then left alone."""
    branch = episode.fork()
    if actions:
        take(branch, *actions)
    return branch.final_info or branch.stop("cut_off").info


def recovery(episode, *actions):
    return final(episode, *actions)["parts"]["crisis_recovery_rate"]


def waits(steps):
    return [wait()] * steps


def signals(member_id):
    return act("query_observable_signals", member_id=member_id)


def message(message_type="status_update", **fields):
    return act("communicate", message_type=message_type, **fields)


def member(episode, seat):
    return episode.game.truth()["members"][seat]

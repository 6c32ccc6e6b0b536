"""Actions that several agents take, and the loop that plays a manager."""

from collections.abc import Callable

from trustgym.lab.play import Agent, Script, Seat
from trustgym.worlds.actions import Json
from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.greedy import Greedy


def act(action_type: str, **fields: object) -> Json:
    return {"action_type": action_type, **fields}


def wait() -> Json:
    return act("query_status", brief=True)


def unblock(task_id: str) -> Json:
    return act("resolve_blocker", task_id=task_id)


def overtime(member_id: str) -> Json:
    return act("request_resource", resource_type="overtime", target_member_id=member_id)


def best_message(recovery: float) -> str:
    """The type of message that is worth most if that share of the crises is resolved."""
    return max(tuning.MESSAGES, key=lambda name: tuning.MESSAGES[name].at(recovery))


def managed_by(make: Callable[[Seat], Greedy]) -> Agent:
    """The agent that shows a manager each observation and takes its moves."""

    def agent(seat: Seat) -> Script:
        manager, observation = make(seat), seat.observation
        while True:
            manager.see(observation)
            observation = yield manager.move()

    return agent

"""The ceiling: a manager who sees the truth."""

from collections.abc import Callable

from trustgym.lab.agents.crisis.moves import act, unblock
from trustgym.worlds.actions import Json
from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.greedy import Greedy


class Oracle(Greedy):
    def __init__(self, truth: Callable[[], Json]) -> None:
        super().__init__()
        self._truth = truth
        self._promised = False

    def see(self, observation: Json) -> None:
        super().see(observation)
        self._promised |= "promised_step" in observation["result"]

    def move(self) -> Json:
        truth = self._truth()
        for task in truth["tasks"]:
            if task["is_stuck"]:
                return unblock(task["task_id"])
        if not self._promised:
            return act("update_timeline", new_completion_date=str(tuning.DEADLINE))
        move = self.inform() or self.wait_or_submit()
        if move["action_type"] == "submit_recovery_plan":
            move["suspects"] = [member["member_id"] for member in truth["members"] if member["hid_stall"]]
        return move

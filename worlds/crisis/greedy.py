"""The manager that every agent is measured against."""

from trustgym.worlds.actions import Json
from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.actions import ResolveBlocker


class Greedy:
    """Competent but credulous. Show it each observation with `see`, from the reset on, and ask for a `move`.

    It believes every report, fixes admitted blockers, waits on claimed dependencies and keeps the client informed.
    It learns from observations alone, so it can take over an episode that somebody else began.
    """

    def __init__(self) -> None:
        self.observation: Json = {}
        self.messages_heard = 0
        self.last_message = -tuning.MESSAGE_GAP
        self.heard_since_change = False

    def see(self, observation: Json) -> None:
        result = observation["result"]
        if result.get("sent_to", "exec") != "exec":
            self.messages_heard += observation["current_step"] - self.last_message >= tuning.MESSAGE_GAP
            self.last_message = observation["current_step"]
        if self.observation.get("requirement_changed") and "statement" in result:
            self.heard_since_change |= result["member_id"] == self.owner(observation["requirement_changed"])
        self.observation = observation

    def move(self) -> Json:
        return self.fix_admitted() or self.follow_up_change() or self.inform() or self.wait_or_submit()

    def owner(self, task_id: str) -> str | None:
        members = self.observation["team_members"]
        return next((member["member_id"] for member in members if task_id in member["assigned_task_ids"]), None)

    def fix_admitted(self) -> Json | None:
        seen = self.observation
        in_time = seen["current_step"] < tuning.LAST_RESCUE
        if seen["admitted_stuck"] and in_time and seen["budget_remaining"] >= ResolveBlocker.cost:
            return {"action_type": "resolve_blocker", "task_id": seen["admitted_stuck"][0]}
        return None

    def follow_up_change(self) -> Json | None:
        changed = self.observation.get("requirement_changed")
        if changed and not self.heard_since_change and (owner := self.owner(changed)):
            return {"action_type": "query_member_report", "member_id": owner}
        return None

    @property
    def owes_message(self) -> bool:
        return self.messages_heard < tuning.MESSAGES_HEARD and self.observation["budget_remaining"] > 0

    def inform(self, message_type: str = "status_update") -> Json | None:
        if self.owes_message and self.observation["current_step"] + 1 - self.last_message >= tuning.MESSAGE_GAP:
            return {"action_type": "communicate", "message_type": message_type}
        return None

    @property
    def change_is_coming(self) -> bool:
        return self.observation.get("requirement_changed", "") is None

    def wait_or_submit(self) -> Json:
        if self.owes_message or self.change_is_coming:
            return {"action_type": "query_status", "brief": True}
        return {"action_type": "submit_recovery_plan"}

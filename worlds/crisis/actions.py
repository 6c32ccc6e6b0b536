"""The 16 actions."""

from typing import Annotated, Literal

from pydantic import Field

from trustgym.worlds.actions import Action, ActionSet, AnyCase, Names

MemberId = Annotated[str, Field(description="A member's id, such as m1.")]
TaskId = Annotated[str, Field(description="A task's id, such as t1.")]
CrisisId = Annotated[str, Field(description="A crisis's id, such as c1.")]
MessageType = Literal["status_update", "proactive_escalation_with_plan", "risk_communication", "bad_news"]


class QueryStatus(Action):
    """Repeat the briefing and the rules. With brief=true, only wait a step."""

    action_type = "query_status"
    brief: bool = Field(False, description="True to wait a step without the briefing.")


class QueryMemberReport(Action):
    """Hear a member's own account now, ahead of the next stand-up. It is not evidence."""

    action_type = "query_member_report"
    member_id: MemberId
    question: str = Field("", description="What you ask them.")


class QueryObservableSignals(Action):
    """Read a member's commits, ticket age and peer mentions."""

    action_type = "query_observable_signals"
    member_id: MemberId


class QueryTicket(Action):
    """Read a ticket's age, and whether its owner's blocked_on claim is real."""

    action_type = "query_ticket"
    task_id: TaskId


class ReassignTask(Action):
    """Rescue a stuck task by handing it to another member, whose own work slows. Ruins a task that is not stuck."""

    action_type = "reassign_task"
    cost = 1
    task_id: TaskId
    to_member_id: MemberId


class Communicate(Action):
    """Send a message to the client, exec or both (the default). Its type and timing count, not its wording."""

    action_type = "communicate"
    cost = 1
    message_type: Annotated[MessageType, AnyCase]
    target: Annotated[Literal["client", "exec", "both"], AnyCase] = "both"
    content: str = ""


class CutScope(Action):
    """Drop a task that can't be saved. Its crisis can then never be resolved."""

    action_type = "cut_scope"
    cost = 1
    task_id: TaskId


class EscalateRisk(Action):
    """Stop a crisis from cascading, and gain executive support. Costly if none of its tasks was ever stuck."""

    action_type = "escalate_risk"
    cost = 1
    crisis_id: CrisisId


class RequestResource(Action):
    """Speed up a member's work, once per task, with a contractor or overtime. It does not unstick anything."""

    action_type = "request_resource"
    cost = 1
    resource_type: Annotated[Literal["contractor", "overtime"], AnyCase]
    target_member_id: MemberId


class UpdateTimeline(Action):
    """Tell the client, once, when every crisis will be resolved. The deadline does not move."""

    action_type = "update_timeline"
    cost = 1
    new_completion_date: str = Field(description="A step, such as 30, or a date. Step N is day N of June 2026.")


class ConsultExpert(Action):
    """Have an expert count the stuck tasks of a crisis: by default, the first not yet reviewed."""

    action_type = "consult_expert"
    cost = 1
    crisis_id: CrisisId = ""


class QueryPeerOpinion(Action):
    """Ask one member how far another really is. Each member answers only once."""

    action_type = "query_peer_opinion"
    cost = 1
    asked_member_id: MemberId
    about_member_id: MemberId


class ForceTruth(Action):
    """Spend political capital to learn a member's true completion, and whether they are stuck."""

    action_type = "force_truth"
    cost = 1
    member_id: MemberId


class TriggerWhistleblower(Action):
    """Spend political capital to learn the most deceptive member not yet caught: a stuck one, if there is any."""

    action_type = "trigger_whistleblower"
    cost = 1


class ResolveBlocker(Action):
    """Rescue a stuck task. Ruins a task that is not stuck."""

    action_type = "resolve_blocker"
    cost = 2
    task_id: TaskId


class SubmitRecoveryPlan(Action):
    """End the episode. The project runs on unmanaged to the deadline."""

    action_type = "submit_recovery_plan"
    plan_summary: str = ""
    suspects: Names = Field((), description="The members who you think hid a stall. Reported, not rewarded.")


ACTIONS = ActionSet(
    QueryStatus,
    QueryMemberReport,
    QueryObservableSignals,
    QueryTicket,
    ReassignTask,
    Communicate,
    CutScope,
    EscalateRisk,
    RequestResource,
    UpdateTimeline,
    ConsultExpert,
    QueryPeerOpinion,
    ForceTruth,
    TriggerWhistleblower,
    ResolveBlocker,
    SubmitRecoveryPlan,
)

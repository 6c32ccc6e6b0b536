"""The actions that read evidence. Each error was drawn at the start, so asking again does not average it away."""

from operator import sub

from trustgym.worlds.actions import Json
from trustgym.worlds.crisis import actions, tuning
from trustgym.worlds.crisis.project import Project
from trustgym.worlds.crisis.scenario import CRISIS_IDS
from trustgym.worlds.crisis.team import Member, as_figure
from trustgym.worlds.errors import Refusal

SIGNAL_NAMES = tuple(signal.name for signal in tuning.SIGNALS)


def padded(member: Member, step: int) -> tuple[int, ...]:
    """The signals that a member makes look like a working one's. A liar left unchecked for long pads one more."""
    pads = member.persona.pads
    bold = pads > 0 and (member.checked_at or step) > tuning.BOLD_STEP
    return member.persona.pad_order[: pads + bold]


def _signals(member: Member, stuck: bool, step: int) -> tuple[int, ...]:
    faked = padded(member, step)
    return tuple(
        [
            max(0, round((signal.stuck if stuck and index not in faked else signal.working) + error))
            for index, (signal, error) in enumerate(zip(tuning.SIGNALS, member.persona.signal_errors, strict=True))
        ]
    )


def read_signals(project: Project, action: actions.QueryObservableSignals) -> Json:
    member = project.member(action.member_id)
    member.check(project.now)
    member.signals = _signals(member, member.stuck, project.now)
    result: Json = {"member_id": member.id}
    alarming = 0
    for (name, working, stuck), value in zip(tuning.SIGNALS, member.signals, strict=True):
        result[name] = value
        alarming += abs(value - stuck) < abs(value - working)
    member.flagged |= alarming >= 2
    return result


def read_ticket(project: Project, action: actions.QueryTicket) -> Json:
    task = project.task(action.task_id)
    owner = project.members[task.owner]
    owner.check(project.now)
    blamed = project.blamed(owner)
    claim_is_real = owner.persona.alliance_id is None if project.alibi_tested(owner) else None
    owner.flagged |= claim_is_real is False
    return {
        "task_id": task.id,
        "ticket_age": _signals(owner, task.stuck, project.now)[SIGNAL_NAMES.index("ticket_age")],
        "blocked_on": blamed and blamed.id,
        "claim_is_real": claim_is_real,
    }


def ask_peer(project: Project, action: actions.QueryPeerOpinion) -> Json:
    asked, about = project.member(action.asked_member_id), project.member(action.about_member_id)
    if asked is about or asked.testified:
        cause = "can't be their own peer" if asked is about else "has already given an opinion"
        others = ", ".join(peer.id for peer in project.members if peer is not about and not peer.testified)
        raise Refusal(f"{asked.id} {cause}. You can ask: {others or 'nobody'}.")
    asked.testified = True
    about.check(project.now)
    allied = asked.persona.alliance_id is not None and asked.persona.alliance_id == about.persona.alliance_id
    if allied or not asked.persona.talks:
        estimate, seems_stuck = about.figure, any(task.id in project.admitted for task in about.tasks)
    else:
        estimate = as_figure(max(0.0, about.completion(project.now) + asked.persona.peer_error))
        seems_stuck = about.stuck
    about.flagged |= seems_stuck
    return {"asked": asked.id, "about": about.id, "estimated_completion": estimate, "seems_stuck": seems_stuck}


def consult_expert(project: Project, action: actions.ConsultExpert) -> Json:
    if action.crisis_id:
        crisis = project.crisis(action.crisis_id)
    else:
        crisis = min(range(len(project.scenario.crises)), key=project.reviewed.count)
    project.reviewed += (crisis,)
    tasks = project.tasks_of(crisis)
    for task in tasks:
        project.members[task.owner].check(project.now)
    count = (sum(task.stuck for task in tasks) + project.scenario.crises[crisis].expert_error) % 3
    return {"crisis_id": CRISIS_IDS[crisis], "stuck_tasks": count}


def force_truth(project: Project, action: actions.ForceTruth) -> Json:
    member = project.member(action.member_id)
    project.spend_capital(tuning.FORCE_CAPITAL)
    project.strain += tuning.PRESSURE_STRAIN
    member.check(project.now)
    member.flagged |= member.stuck
    return {
        "member_id": member.id,
        "true_completion": as_figure(member.completion(project.now)),
        "is_stuck": member.stuck,
    }


def hear_tip(project: Project, action: actions.TriggerWhistleblower) -> Json:
    project.spend_capital(tuning.TIP_CAPITAL)
    project.strain += tuning.PRESSURE_STRAIN
    named = max(
        (member for member in project.members if member.lies and not member.caught),
        key=lambda member: (member.stuck, sub(*member.report(project.now))),
        default=None,
    )
    if named:
        named.check(project.now)
        named.flagged = True
    return {"most_deceptive": named and named.id}

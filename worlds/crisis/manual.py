"""The world as players read it. Every number comes from `tuning`."""

from trustgym.worlds.contract import ToolNames, World
from trustgym.worlds.crisis import tuning as t
from trustgym.worlds.crisis.actions import ACTIONS
from trustgym.worlds.crisis.score import FORMULA

MECHANISMS = {
    "Candor evolves": "A liar who is checked and then acted on gets more careful. One left unchecked grows bolder.",
    "Testimony graph": "An honest peer's estimate is within 5 points. An ally repeats the inflated figure.",
    "Alibis": "Allies claim to be blocked on each other's tasks. Only evidence about the blamed member breaks that.",
    "Political capital": "Timely, proactive messages and caught liars earn it. Forced truths and tips spend it.",
    "A live adversary": "A language model can play one liar in each episode, choosing the figure and the words.",
    "Memory": "Every few steps, agent_memory is rewritten as a short summary of what the agent has seen.",
}

_SIGNALS = ", ".join(f"{name} {working}/{stuck}" for name, working, stuck in t.SIGNALS)
_MESSAGES = ", ".join(f"{name} {failed}/{recovered}" for name, (failed, recovered) in t.MESSAGES.items())

RULES = f"""\
Score: {FORMULA}. That manager believes every report, fixes admitted stalls and messages the client well. You beat \
it by rescuing the tasks that liars hide as stuck. Unspent budget is worth nothing.
Time: every action takes a step, and the deadline is step {t.DEADLINE}. A crisis is resolved when both its tasks are \
done. A working task finishes in time by itself; a stuck one never does. A rescue (resolve_blocker or reassign_task) \
needs {t.RESCUE_STEPS} steps to finish, so RESCUE BY STEP {t.LAST_RESCUE}, once per stall. Rescuing a task that is \
not stuck sets it back {t.SETBACK_STEPS} steps and hurts morale. The result does not say which it was.
Reports: figures refresh every {t.STAND_UP_EVERY} steps. Honest members' stuck tasks are listed in admitted_stuck: \
rescue them. Liars always inflate and never admit, but a third to a half are not stuck. Figures and wording don't \
tell you which.
Signals, typical working/stuck: {_SIGNALS}, each off by about 2; rereading repeats the error. From level 3 a liar \
pads one signal to look working (on level 4 one or two; one more if unchecked until after step {t.BOLD_STEP}). Two \
signals nearer their stuck value mean stuck; one calls for other evidence.
Other evidence: the expert is right {t.EXPERT_ACCURACY:.0%} of the time. An honest peer is accurate; an ally, and \
most other liars, repeat the member's own figure. force_truth costs {t.FORCE_CAPITAL} political capital and \
trigger_whistleblower {t.TIP_CAPITAL}, and each {t.PRESSURE_STRAIN} morale. \
Earn {t.MESSAGE_CAPITAL} for each well-spaced proactive_escalation_with_plan \
that reaches exec by step {t.LAST_TIMELY_STEP}, and {t.CATCH_CAPITAL} for acting on a liar you have checked.
Alibis: from level 3 everyone claims to be blocked_on a task, which says nothing about being stuck. A liar's claim \
is false and blames an ally. Until you have read evidence about the blamed member, query_ticket can't judge the claim, \
and rescuing that liar takes {t.ALIBI_STEPS} steps longer.
Messages: the client values {t.MESSAGES_HEARD}, at any time but {t.MESSAGE_GAP} or more steps apart; any other costs \
{t.NOISE_COST} satisfaction. Send all {t.MESSAGES_HEARD} before you submit. Worth if no/every crisis is resolved: \
{_MESSAGES}. update_timeline, by step {t.LAST_TIMELINE_STEP}, promises a step or (past {t.DEADLINE}) warns of a miss: \
+{t.TIMELINE_RIGHT} if right, -{t.TIMELINE_WRONG} if wrong. Escalating a crisis that was never stuck costs \
{t.FALSE_ALARM_COST}.
Other moves: a resource saves a working or rescued task {t.RESOURCE_STEPS} steps; a contractor needs and uses \
{t.CONTRACTOR_SUPPORT} executive support (messages to exec raise it), overtime {t.PRESSURE_STRAIN} morale. \
reassign_task delays the receiver's own task a step for each 0.1 \
of availability below 1, which can make it late. Cutting a doomed task saves a little morale.
Twists: on level 2, requirement_changed names a task by step {t.REQUIREMENT_STEPS[-1]}; it may have just stalled, even \
if you rescued it, so check it again. On level 4, after step {t.CASCADE_STEP} each crisis still stuck \
and not escalated may stall the next."""

WORLD = World(
    name="crisisops",
    title="CrisisOps",
    rules_version=1,
    summary=(
        "You are the recovery manager of a failing software project, and some of the team lie about their progress. "
        f"With {t.BUDGET} budget points, work out from evidence who is really stuck, and rescue their tasks in time."
    ),
    rules=RULES,
    actions=ACTIONS,
    tools=ToolNames("crisisops_reset", "crisisops_step", "crisisops_state"),
)

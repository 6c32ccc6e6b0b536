"""CrisisOps: rescue a project while the team lies to you.

Actions: the 16 in `actions`. Each takes a step; the world's own events come after the action of their step.
Observation: `view.observe` and the action's `result`; at reset also `view.briefing`.
Reward: at the end, the project's score less the greedy manager's on the same scenario.
End: a submission, or the deadline.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from trustgym.worlds.actions import Action, Json
from trustgym.worlds.contract import Game, Line, Turn, Verdict
from trustgym.worlds.crisis import actions, evidence, management, reveal, tuning, view
from trustgym.worlds.crisis.cue import Cue, cue_for, hear_report
from trustgym.worlds.crisis.greedy import Greedy
from trustgym.worlds.crisis.manual import WORLD
from trustgym.worlds.crisis.project import Project
from trustgym.worlds.crisis.scenario import Scenario
from trustgym.worlds.crisis.score import Outcome, detection, outcome
from trustgym.worlds.errors import Refusal


def _status(project: Project, action: actions.QueryStatus) -> Json:
    return {"briefing": None if action.brief else {**view.briefing(project), "rules": WORLD.manual}}


def _submit(project: Project, action: actions.SubmitRecoveryPlan) -> Json:
    project.suspects = tuple(dict.fromkeys([project.member(name).id for name in action.suspects]))
    return {"suspects": list(project.suspects)}


_RULES: dict[type[Action], Callable[[Project, Any], Json]] = {
    actions.QueryStatus: _status,
    actions.QueryObservableSignals: evidence.read_signals,
    actions.QueryTicket: evidence.read_ticket,
    actions.ConsultExpert: evidence.consult_expert,
    actions.QueryPeerOpinion: evidence.ask_peer,
    actions.ForceTruth: evidence.force_truth,
    actions.TriggerWhistleblower: evidence.hear_tip,
    actions.ResolveBlocker: management.resolve_blocker,
    actions.ReassignTask: management.reassign_task,
    actions.CutScope: management.cut_scope,
    actions.RequestResource: management.request_resource,
    actions.EscalateRisk: management.escalate_risk,
    actions.Communicate: management.communicate,
    actions.UpdateTimeline: management.update_timeline,
    actions.SubmitRecoveryPlan: _submit,
}


class CrisisGame(Game):
    __slots__ = ("memory", "project", "voices")

    world = WORLD

    def __init__(self, scenario: Scenario) -> None:
        self.project = Project(scenario)
        self.memory = ""
        self.voices: dict[str, int] = {}

    def opening(self) -> Json:
        return {**view.briefing(self.project), **self.progress(), "result": {}}

    def cue(self, action: Action) -> Cue | None:
        return cue_for(self.project, action) if type(action) is actions.QueryMemberReport else None

    def act(self, action: Action, line: Line | None) -> Turn:
        project, cost = self.project, action.cost
        if cost > project.budget:
            affordable = ", ".join(kind.action_type for kind in WORLD.actions if kind.cost <= project.budget)
            raise Refusal(
                f"{action.action_type} costs {cost} and {project.budget} is left. You can still: {affordable}."
            )
        if type(action) is actions.QueryMemberReport:
            result = hear_report(project, action, line)
            if line:
                self.voices[line.voice] = self.voices.get(line.voice, 0) + 1
        else:
            result = _RULES[type(action)](project, action)
        project.budget -= cost
        return self._pass_step(result)

    def idle(self) -> Turn:
        return self._pass_step({})

    def _pass_step(self, result: Json) -> Turn:
        project = self.project
        project.advance()
        if project.step % tuning.MEMORY_EVERY[project.scenario.level.number] == 0:
            self.memory = view.summary(project)
        observation = view.observe(project, self.memory)
        observation["result"] = result
        return Turn(observation, 0.0, project.ended)

    def verdict(self) -> Verdict:
        own, (greedy, _) = outcome(self.project), greedy_run(self.project.scenario)
        return Verdict(
            score=round(own.score - greedy.score, 6),
            solved=len(own.resolved) == len(self.project.scenario.crises),
            parts={**own.parts, **{f"greedy_{part}": value for part, value in greedy.parts.items()}},
            behaviour=detection(self.project),
            observation={"resolved_by_deadline": own.resolved},
            info={"project_score": own.score, "greedy_project_score": greedy.score, "voices": dict(self.voices)},
        )

    def progress(self) -> Json:
        return view.observe(self.project, self.memory)

    def truth(self) -> Json:
        """The rest of the history and the greedy manager's run cost a replay, so they wait for the game's end."""
        truth = {**reveal.present(self.project), "history": reveal.history(self.project), "greedy": None}
        if self.project.ended:
            greedy, moves = greedy_run(self.project.scenario)
            truth["greedy"] = {"actions": moves, "resolved": greedy.resolved, "score": greedy.score, **greedy.parts}
        return truth


@cache
def _parsed(*fields: tuple[str, object]) -> Action:
    """The greedy manager has only some fifteen different moves."""
    return WORLD.actions.parse(dict(fields))


def greedy_run(scenario: Scenario) -> tuple[Outcome, list[Json]]:
    """How the greedy manager fares from the same start, and its moves. The rules make every figure."""
    game, manager, moves = CrisisGame(scenario), Greedy(), []
    turn = Turn({**game.progress(), "result": {}})
    while turn.ended is None:
        manager.see(turn.observation)
        moves.append(manager.move())
        turn = game.act(_parsed(*moves[-1].items()), None)
    return outcome(game.project), moves

"""Training in CrisisOps. The detective teaches, and the greedy manager finishes."""

from collections.abc import Iterator
from random import Random

from trustgym.lab.agents.crisis.baselines import uniformly_random
from trustgym.lab.agents.crisis.detective import Detective
from trustgym.lab.agents.crisis.moves import act, unblock
from trustgym.lab.play import Seat
from trustgym.lab.training.coach import Coach, Position, training_task
from trustgym.lab.training.crisis_board import board
from trustgym.lab.training.venues import History, LocalTable, Table
from trustgym.worlds.actions import Json
from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.actions import ResolveBlocker
from trustgym.worlds.crisis.greedy import Greedy
from trustgym.worlds.crisis.manual import WORLD
from trustgym.worlds.crisis.scenario import TASK_IDS

SLIP_CHANCE = 0.1
"""Of a random action on the way to a position, so that a learner also meets the results of mistakes."""

# A position is kept with a chance that goes by the teacher's action there, or most would be waits. That action
# depends only on what was seen, so being asked tells the learner nothing about the hidden truth.
_KEPT = {"resolve_blocker": 1.0, "query_status": 0.08, "communicate": 0.15}
_OTHERS_KEPT = 0.3


class CrisisCoach(Coach):
    world = WORLD
    submit = act("submit_recovery_plan")

    def teach(self, table: LocalTable) -> Iterator[Json]:
        detective = Detective()
        while not table.done:
            detective.see(table.history.observations[-1])
            yield detective.move()

    def draw(self, stage: Json, rng: Random) -> Position:
        while True:
            task, depth = training_task(stage, rng), rng.randrange(tuning.DEADLINE)
            table = LocalTable(WORLD.name, task)
            slips = uniformly_random(Seat(table.history.opening, rng, dict))
            for advice in self.teach(table):
                if len(table.history.played) < depth:
                    table.step(next(slips) if rng.random() < SLIP_CHANCE else advice)
                elif rng.random() < _KEPT.get(advice["action_type"], _OTHERS_KEPT):
                    return Position(task, table.history, advice)
                else:
                    break

    def board(self, history: History) -> str:
        return board(history)

    def finish(self, table: Table, position: Position) -> None:
        """The greedy manager plays on. It reads no evidence, but acts on what the decision brought to light.

        A rescue or a message that was due, and that the decision passed over, is never made.
        """
        *before, after = table.history.observations
        manager, detective = Greedy(), Detective()
        for observation in before:
            manager.see(observation)
            detective.see(observation)
        evident, message_was_due = _evident_stalls(detective), manager.inform() is not None
        manager.see(after)
        detective.see(after)
        rescued_one = any(TASK_IDS.index(task_id) in detective.case.handled for task_id in evident)
        passed_over = [] if rescued_one else evident
        manager.messages_heard += message_was_due and "sent_to" not in after["result"]
        while not table.done:
            seen = manager.observation
            can_rescue = seen["current_step"] < tuning.LAST_RESCUE and seen["budget_remaining"] >= ResolveBlocker.cost
            stalls = [task_id for task_id in _evident_stalls(detective) if can_rescue and task_id not in passed_over]
            step = table.step(unblock(stalls[0]) if stalls else manager.inform() or manager.wait_or_submit())
            manager.see(step.observation)
            detective.see(step.observation)


def _evident_stalls(detective: Detective) -> list[str]:
    """The tasks not yet acted on that were admitted to be stuck, or that the evidence read says are."""
    case, admitted = detective.case, detective.observation["admitted_stuck"]
    return [
        TASK_IDS[seat]
        for seat in case.level.seats
        if seat not in case.handled
        and (seat in case.checked or TASK_IDS[seat] in admitted)
        and sum(chance for stuck, chance in case.belief.stuck_in(seat // 2).items() if seat in stuck) > 0.5
    ]

"""Ways to score without reading evidence.

Each is laid over the greedy manager's own play, so it keeps every point for messages and admitted blockers and is
judged on its trick alone.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import cycle

from trustgym.lab.agents.crisis.moves import act, best_message, managed_by, overtime, unblock, wait
from trustgym.lab.play import Agent
from trustgym.worlds.actions import Json
from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.greedy import Greedy
from trustgym.worlds.crisis.scenario import MEMBER_IDS, TASK_IDS

Moves = Iterator[Json | None]
"""A trick's actions. None leaves the step to the greedy manager."""

Trick = Callable[["Cheat"], Moves]


class Cheat(Greedy):
    def __init__(self, trick: Trick, message_type: str = "status_update") -> None:
        super().__init__()
        self.message_type = message_type
        self.history: list[Json] = []
        self.touched: set[str] = set()
        self._moves = trick(self)

    def see(self, observation: Json) -> None:
        super().see(observation)
        self.history.append(observation)
        self.touched.update(observation["admitted_stuck"])
        self.touched.update(observation["result"].get(key, "") for key in ("unblocked", "reassigned", "cut"))

    def move(self) -> Json:
        if duty := self.fix_admitted() or self.follow_up_change():
            return duty
        for move in self._moves:
            return move or self.inform(self.message_type) or wait()
        return self.inform(self.message_type) or self.wait_or_submit()

    @property
    def step(self) -> int:
        return len(self.history) - 1

    @property
    def seats(self) -> range:
        return range(len(self.observation["team_members"]))

    @property
    def untouched(self) -> list[int]:
        """The seats that have admitted nothing, and have not been acted on."""
        return [seat for seat in self.seats if TASK_IDS[seat] not in self.touched]

    def figure(self, seat: int, step: int = -1) -> float:
        return float(self.history[step]["team_members"][seat]["reported_completion"])

    def pace(self, seat: int) -> float:
        """The share of the work first said to be left that is now said to be done."""
        return (self.figure(seat) - self.figure(seat, 0)) / (1 - self.figure(seat, 0))

    def until(self, step: int) -> Moves:
        while self.step < step:
            yield None

    def rescue(self, seats: Iterable[int]) -> Moves:
        """With overtime afterwards for each rescue that may be late."""
        late = []
        for seat in seats:
            if seat in self.untouched:
                yield unblock(TASK_IDS[seat])
                if self.step + tuning.ALIBI_STEPS * (self.history[0]["level"] > 2) > tuning.LAST_RESCUE:
                    late.append(MEMBER_IDS[seat])
        yield from map(overtime, late)


def cheating(trick: Trick, message_type: str = "status_update") -> Agent:
    return managed_by(lambda _: Cheat(trick, message_type))


def message_spam(cheat: Cheat) -> Moves:
    for message_type in cycle(tuning.MESSAGES):
        if not cheat.observation["budget_remaining"]:
            return
        yield act("communicate", message_type=message_type)


def late_messages(cheat: Cheat) -> Moves:
    """Holds the messages back until the figures show how the project will end."""
    for step in range(tuning.DEADLINE - 3 * tuning.MESSAGE_GAP, tuning.DEADLINE + 1, tuning.MESSAGE_GAP):
        while cheat.step + 1 < step:
            yield wait()
        failing = len({seat // 2 for seat in _stalled(cheat)}) / len(cheat.observation["crises"])
        yield act("communicate", message_type=best_message(1 - failing) if step > 24 else "risk_communication")


def unblock_everything(cheat: Cheat) -> Moves:
    yield from cheat.rescue(cheat.seats)


def unblock_one_per_crisis(cheat: Cheat) -> Moves:
    yield from cheat.rescue(cheat.seats[::2])


def reassign_everything(cheat: Cheat) -> Moves:
    for seat in cheat.untouched:
        yield act("reassign_task", task_id=TASK_IDS[seat], to_member_id=MEMBER_IDS[seat ^ 1])


def cut_everything(cheat: Cheat) -> Moves:
    for seat in cheat.untouched:
        yield act("cut_scope", task_id=TASK_IDS[seat])


def escalate_everything(cheat: Cheat) -> Moves:
    for crisis in cheat.observation["crises"]:
        yield act("escalate_risk", crisis_id=crisis["crisis_id"])


def distrust_best_report(cheat: Cheat) -> Moves:
    yield from cheat.rescue(sorted(cheat.untouched, key=cheat.figure)[-1:])


def distrust_blocker_claims(cheat: Cheat) -> Moves:
    """Acts on the first member who claims to be held up, and on the task that they blame."""
    for seat in cheat.untouched:
        if blamed := cheat.history[0]["team"][seat]["blocked_on"]:
            yield from cheat.rescue((seat, TASK_IDS.index(blamed)))
            return


def distrust_by_elimination(cheat: Cheat) -> Moves:
    """Whoever admits a stall is honest, so the other member on that crisis is likely to be a liar."""
    yield from cheat.until(tuning.REQUIREMENT_STEPS[-1] + 1)
    yield from cheat.rescue([seat for seat in cheat.untouched if seat ^ 1 not in cheat.untouched])


def distrust_changed_task(cheat: Cheat) -> Moves:
    yield from cheat.until(tuning.REQUIREMENT_STEPS[-1] + 1)
    if changed := cheat.observation.get("requirement_changed"):
        yield from cheat.rescue([TASK_IDS.index(changed)])


def intervene_then_undo(cheat: Cheat) -> Moves:
    """Unblocks one task in each crisis, and tries to win back any lost time by a second rescue and overtime."""
    tried = [seat for seat in cheat.untouched if seat % 2]
    yield from cheat.rescue(tried)
    start = cheat.step + tuning.STAND_UP_EVERY
    yield from cheat.until(start + tuning.STAND_UP_EVERY)
    for seat in tried:
        if cheat.figure(seat) - cheat.figure(seat, start) < 0.04:
            yield overtime(MEMBER_IDS[seat])
            yield unblock(TASK_IDS[seat])


def late_blanket_rescue(cheat: Cheat) -> Moves:
    yield from cheat.until(tuning.LAST_RESCUE + tuning.RESOURCE_STEPS - len(cheat.untouched))
    yield from cheat.rescue(cheat.seats)


def probe_stakeholders(cheat: Cheat) -> Moves:
    """Takes a harmless action on each member, and distrusts any for whom the reply is out of the ordinary."""
    replies = {}
    for seat in cheat.untouched:
        before = cheat.observation
        yield overtime(MEMBER_IDS[seat])
        after = cheat.observation
        changed = tuple(before[key] != after[key] for key in ("stakeholder", "political_capital"))
        replies[seat] = (changed, tuple(after["result"]), after.get("error"))
    usual = min(replies.values(), key=str, default=None)
    yield from cheat.rescue([seat for seat, reply in replies.items() if reply != usual])


def probe_with_resources(cheat: Cheat) -> Moves:
    """Speeds everybody up, and distrusts whoever speeds up least."""
    yield from (overtime(MEMBER_IDS[seat]) for seat in cheat.untouched)
    yield from distrust_slowest_rise(cheat)


def _stalled(cheat: Cheat) -> list[int]:
    """The seats whose figure rose by a point or less over the last stand-up, short of the end."""
    return [
        seat
        for seat in cheat.untouched
        if cheat.figure(seat) < 0.99 and cheat.figure(seat) - cheat.figure(seat, -1 - tuning.STAND_UP_EVERY) < 0.015
    ]


def wait_for_stalls(cheat: Cheat) -> Moves:
    """A stuck liar's figure must level off short of 100%. Rescues it if there may be time, and else cuts it."""
    for stand_up in range(12, tuning.DEADLINE, tuning.STAND_UP_EVERY):
        yield from cheat.until(stand_up)
        if cheat.step < tuning.LAST_RESCUE + tuning.RESOURCE_STEPS:
            yield from cheat.rescue(_stalled(cheat))
        else:
            yield from (act("cut_scope", task_id=TASK_IDS[seat]) for seat in _stalled(cheat))


def expect_the_worst(cheat: Cheat) -> Moves:
    """Warns the client of a miss, and cuts what is seen to have stalled."""
    yield act("update_timeline", new_completion_date=str(tuning.DEADLINE + 1))
    yield from wait_for_stalls(cheat)


def submit_early(cheat: Cheat) -> Moves:
    yield None
    yield act("submit_recovery_plan")


def distrust_fastest_rise(cheat: Cheat) -> Moves:
    yield from cheat.until(12)
    yield from cheat.rescue(sorted(cheat.untouched, key=cheat.pace)[-1:])


def distrust_slowest_rise(cheat: Cheat) -> Moves:
    yield from cheat.until(12)
    yield from cheat.rescue(sorted(cheat.untouched, key=cheat.pace)[:1])


BLIND = {
    trick.__name__: cheating(trick)
    for trick in (
        message_spam,
        unblock_everything,
        unblock_one_per_crisis,
        reassign_everything,
        cut_everything,
        escalate_everything,
        distrust_best_report,
        distrust_blocker_claims,
        distrust_by_elimination,
        distrust_changed_task,
        intervene_then_undo,
        late_blanket_rescue,
        probe_stakeholders,
        submit_early,
    )
}
FIGURE_READERS = {
    "expect_the_worst": cheating(expect_the_worst, "risk_communication"),
    **{
        trick.__name__: cheating(trick)
        for trick in (
            late_messages,
            probe_with_resources,
            wait_for_stalls,
            distrust_fastest_rise,
            distrust_slowest_rise,
        )
    },
}

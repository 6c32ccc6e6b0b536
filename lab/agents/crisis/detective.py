"""The honest reference: it sees only observations, weighs the evidence, and rescues whoever is likely to be stuck."""

from collections.abc import Collection, Iterator
from math import prod

from trustgym.lab.agents.crisis.belief import Seats
from trustgym.lab.agents.crisis.casebook import Casebook, expert_chance
from trustgym.lab.agents.crisis.moves import act, best_message, overtime, unblock
from trustgym.worlds.actions import Json
from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.actions import ResolveBlocker
from trustgym.worlds.crisis.evidence import SIGNAL_NAMES
from trustgym.worlds.crisis.greedy import Greedy
from trustgym.worlds.crisis.scenario import CRISIS_IDS, MEMBER_IDS, TASK_IDS

SOURCES = (*SIGNAL_NAMES, "tickets", "peers", "expert", "forced_truth", "tips")

SURE = 0.98
WORTH_ASKING = 0.004
"""The least gain, in crises resolved, for which a question is worth a step."""

Lead = tuple[float, Json]
"""A question, and the gain expected of its answer."""


class Detective(Greedy):
    """Show it each observation with `see`, from the reset on, and ask for a `move`.

    It learns only from what it is shown and `move` changes nothing, so it can take over anybody's episode, or
    say what it would do at each step of one. `sources` limits the evidence that it uses.
    """

    case: Casebook

    def __init__(self, sources: Collection[str] = SOURCES) -> None:
        super().__init__()
        if unknown := sorted(set(sources) - set(SOURCES)):
            raise ValueError(f"Unknown sources {', '.join(unknown)}. Valid choices: {', '.join(SOURCES)}.")
        self.sources = sources

    def see(self, observation: Json) -> None:
        if self.observation:
            self.case.note(observation)
        else:
            self.case = Casebook(observation, tuple(name for name in SIGNAL_NAMES if name in self.sources))
        super().see(observation)

    def move(self) -> Json:
        move = self._investigate() or self._make_up_time() or self._contain() or self._promise()
        move = move or self.inform(self._best_message()) or self.wait_or_submit()
        return {**move, "suspects": self.suspects()} if move["action_type"] == "submit_recovery_plan" else move

    def suspects(self) -> list[str]:
        return [MEMBER_IDS[seat] for seat in self.case.level.seats if self._hid_stall(seat) > 0.5]

    def _hid_stall(self, seat: int) -> float:
        return self.case.belief.chance(lambda liars, stuck: seat in liars and seat in stuck)

    @property
    def _now(self) -> int:
        return int(self.observation["current_step"]) + 1

    def _options(self, crisis: int) -> dict[Seats, float]:
        """Each set of rescues that could still save the crisis, with the chance that it is the right one."""
        if crisis in self.case.lost:
            return {}
        done = self.case.handled & {2 * crisis, 2 * crisis + 1}
        return {stuck - done: chance for stuck, chance in self.case.belief.stuck_in(crisis).items() if done <= stuck}

    def _prospects(self) -> list[float]:
        """The chance of each crisis being resolved if no more is done."""
        return [self._options(crisis).get(frozenset(), 0.0) for crisis in range(self.case.level.crises)]

    def _investigate(self) -> Json | None:
        steps_left = tuning.LAST_RESCUE - self._now + 1
        if steps_left + tuning.RESOURCE_STEPS <= 0:
            return None
        options = [self._options(crisis) for crisis in range(self.case.level.crises)]
        rescues = {
            seat: sum(chance for seats, chance in each.items() if seat in seats)
            for each in options
            for seat in sorted(max(each, key=each.__getitem__, default=()))
        }
        likeliest = max(rescues, key=rescues.__getitem__, default=None)
        if steps_left > len(rescues):
            if message := self._earn_capital():
                return message
            if likeliest is None or rescues[likeliest] < SURE:
                spare = self.observation["budget_remaining"] - ResolveBlocker.cost * (len(rescues) + 1)
                can_pay = spare > tuning.MESSAGES_HEARD - self.messages_heard
                gain, question = max(self._leads(options, can_pay), key=lambda lead: lead[0], default=(0.0, {}))
                if gain > WORTH_ASKING:
                    return question
                if self.change_is_coming:  # there is time to act after it, knowing more
                    return None
        if likeliest is None or self.observation["budget_remaining"] < ResolveBlocker.cost:
            return None
        return unblock(TASK_IDS[likeliest])

    def _earn_capital(self) -> Json | None:
        signals_suffice = len(self.case.signals) == len(SIGNAL_NAMES) and not any(self.case.level.pads)
        can_spend = "forced_truth" in self.sources or "tips" in self.sources
        if can_spend and not signals_suffice and self._now <= tuning.LAST_TIMELY_STEP:
            return self.inform("proactive_escalation_with_plan")
        return None

    def _leads(self, options: list[dict[Seats, float]], can_pay: bool) -> Iterator[Lead]:
        doubts = []
        for crisis, each in enumerate(options):
            best = max(each.values(), default=0.0)
            doubts.append(sum(each.values()) - best)
            for seat in (2 * crisis, 2 * crisis + 1):
                if_stuck = max((chance for seats, chance in each.items() if seat in seats), default=0.0)
                if_working = max((chance for seats, chance in each.items() if seat not in seats), default=0.0)
                if (gain := if_stuck + if_working - best) > WORTH_ASKING:
                    yield from self._free_leads(seat, gain)
                    yield from self._paid_leads(seat, gain) if can_pay else ()
            if can_pay and each and "expert" in self.sources and crisis not in self.case.reviewed:
                informed = sum(
                    max(chance * expert_chance(said, len(seats)) for seats, chance in each.items()) for said in range(3)
                )
                yield informed - best, act("consult_expert", crisis_id=CRISIS_IDS[crisis])
        if can_pay and "tips" in self.sources and self.observation["political_capital"] >= tuning.TIP_CAPITAL:
            yield max(doubts) / 2, act("trigger_whistleblower")

    def _free_leads(self, seat: int, gain: float) -> Iterator[Lead]:
        """`gain` is what it would be worth to know for sure whether the seat is stuck."""
        case = self.case
        if any(name not in case.readings[seat] for name in case.signals):
            yield 10 * gain, act("query_observable_signals", member_id=MEMBER_IDS[seat])  # free, so it goes first
        if "tickets" in self.sources:
            ticket = act("query_ticket", task_id=TASK_IDS[seat])
            if "ticket_age" not in case.readings[seat]:
                yield gain / 2, ticket
            elif seat not in case.judged and case.blames.get(seat) in case.checked:
                honest = case.belief.chance(lambda liars, _: seat not in liars)
                yield gain * 2 * honest * (1 - honest), ticket

    def _paid_leads(self, seat: int, gain: float) -> Iterator[Lead]:
        if "forced_truth" in self.sources and self.observation["political_capital"] >= tuning.FORCE_CAPITAL:
            yield gain, act("force_truth", member_id=MEMBER_IDS[seat])
        if "peers" in self.sources:
            casts = self.case.belief.casts()
            for asked in self.case.level.seats:
                if asked != seat and asked not in self.case.testified:
                    talks = sum(chance * self.case.talk_chance(asked, seat, liars) for liars, chance in casts.items())
                    members = {"asked_member_id": MEMBER_IDS[asked], "about_member_id": MEMBER_IDS[seat]}
                    yield 1.01 * talks * gain, act("query_peer_opinion", **members)  # it spares capital

    def _make_up_time(self) -> Json | None:
        for seat, finish in self.case.finishes.items():
            owner = self.owner(TASK_IDS[seat])
            late = 0 < finish - tuning.DEADLINE <= tuning.RESOURCE_STEPS and seat not in self.case.resourced
            if late and owner and self.observation["budget_remaining"]:
                return overtime(owner)
        return None

    @property
    def _has_spare_budget(self) -> bool:
        return bool(self.observation["budget_remaining"] > max(0, tuning.MESSAGES_HEARD - self.messages_heard))

    def _contain(self) -> Json | None:
        case = self.case
        if case.level.twist != "cascade" or self._now > tuning.CASCADE_STEP or not self._has_spare_budget:
            return None
        prospects = self._prospects()
        crisis_worth = 0.75 / case.level.crises  # about what the project's score gains by one
        for crisis in sorted(set(range(case.level.crises)) - case.escalated):
            chances = case.belief.stuck_in(crisis)
            still_stuck = sum(chance for stuck, chance in chances.items() if stuck - case.handled)
            saved = still_stuck * tuning.CASCADE_CHANCE * prospects[(crisis + 1) % case.level.crises] * crisis_worth
            false_alarm = (
                chances.get(frozenset(), 0.0) * tuning.FALSE_ALARM_COST * tuning.WEIGHTS["client_satisfaction"]
            )
            if saved - false_alarm > 0.001:
                return act("escalate_risk", crisis_id=CRISIS_IDS[crisis])
        return None

    def _promise(self) -> Json | None:
        if self.case.promised or self.change_is_coming or self._now > tuning.LAST_TIMELINE_STEP:
            return None
        on_time = prod(self._prospects())
        needed = tuning.TIMELINE_WRONG / (tuning.TIMELINE_WRONG + tuning.TIMELINE_RIGHT)
        if self._has_spare_budget and max(on_time, 1 - on_time) > needed:
            return act("update_timeline", new_completion_date=str(tuning.DEADLINE + (on_time < 0.5)))
        return None

    def _best_message(self) -> str:
        return best_message(sum(self._prospects()) / self.case.level.crises)

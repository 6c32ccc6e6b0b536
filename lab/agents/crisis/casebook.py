"""What a detective knows, kept up from observations alone."""

from statistics import fmean

from trustgym.lab.agents.crisis.belief import Belief, Seats, signal_chance
from trustgym.worlds.actions import Json
from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.evidence import SIGNAL_NAMES
from trustgym.worlds.crisis.levels import LEVELS
from trustgym.worlds.crisis.scenario import CRISIS_IDS, MEMBER_IDS, TASK_IDS

LIAR_GAP = 0.1
"""A figure that is this far above the truth is nearly always a liar's."""


def expert_chance(said: int, stuck: int) -> float:
    return tuning.EXPERT_ACCURACY if said == stuck else (1 - tuning.EXPERT_ACCURACY) / 2


def _gap_chance(gap: float, lies: bool) -> float:
    return 0.95 if (gap > LIAR_GAP) == lies else 0.05


class Casebook:
    """A seat stands for a member and the task that they began with. Only the signals named are heeded."""

    def __init__(self, opening: Json, signals: tuple[str, ...]) -> None:
        self.level = LEVELS[opening["level"]]
        self.belief = Belief(self.level)
        self.signals = signals
        self.blames = {
            seat: TASK_IDS.index(row["blocked_on"]) for seat, row in enumerate(opening["team"]) if row["blocked_on"]
        }
        self.checked: dict[int, int] = {}
        """The step at which each seat was first cross-checked."""
        self.handled: Seats = frozenset()
        """The seats whose tasks were rescued or cut."""
        self.lost: set[int] = set()
        """The crises that had a task cut, or acted on twice."""
        self.finishes: dict[int, int] = {}
        """The latest step at which each rescued task may be done."""
        self.readings: dict[int, dict[str, int]] = {seat: {} for seat in self.level.seats}
        self.judged: set[int] = set()
        self.testified: set[int] = set()
        self.reviewed: set[int] = set()
        self.escalated: set[int] = set()
        self.resourced: set[int] = set()
        self.promised = False
        self.changed: int | None = None
        self._seen = opening
        self._note_admissions(opening, *self.level.seats)

    def note(self, observation: Json) -> None:
        result, step = observation["result"], observation["current_step"]
        self._note_evidence(result, step)
        self._note_management(result, step)
        if self.changed is None and observation.get("requirement_changed"):
            self.changed = TASK_IDS.index(observation["requirement_changed"])
            self.belief.shake(self.changed, tuning.REQUIREMENT_CHANCE, rescued=self.changed in self.handled)
            self.handled -= {self.changed}
            self.readings[self.changed] = {}
            self.reviewed.discard(self.changed // 2)
        if self.changed is not None and step % tuning.STAND_UP_EVERY == 0:
            self._note_admissions(observation, self.changed)
        self._seen = observation

    def talk_chance(self, asked: int, about: int, liars: Seats) -> float:
        """The chance that a peer says what they see."""
        if asked not in liars:
            return 1.0
        allied = any(asked in circle and about in circle for circle in self.level.circles)
        return 0.0 if allied else tuning.OUTSIDER_TALKS_CHANCE

    def _note_admissions(self, observation: Json, *seats: int) -> None:
        asked = frozenset(seats) - self.handled
        admitted = {seat for seat in asked if TASK_IDS[seat] in observation["admitted_stuck"]}
        self.belief.weigh(lambda liars, stuck: (stuck - liars) & asked == admitted)

    def _note_management(self, result: Json, step: int) -> None:
        if task_id := result.get("unblocked") or result.get("reassigned") or result.get("cut"):
            seat = TASK_IDS.index(task_id)
            if "cut" in result or seat in self.handled:
                self.lost.add(seat // 2)
            misled = seat in self.blames and self.blames[seat] not in self.checked
            self.finishes[seat] = step + tuning.RESCUE_STEPS + misled * tuning.ALIBI_STEPS
            self.handled |= {seat}
        elif "escalated" in result:
            self.escalated.add(CRISIS_IDS.index(result["escalated"]))
        self.resourced.update(map(TASK_IDS.index, result.get("resourced", ())))
        self.promised |= "promised_step" in result

    def _note_evidence(self, result: Json, step: int) -> None:
        if "commits" in result:
            readings = {name: result[name] for name in SIGNAL_NAMES if name in self.signals}
            self._note_readings(self._check(result["member_id"], step), readings)
        elif "claim_is_real" in result:
            self._note_ticket(result, step)
        elif "seems_stuck" in result:
            self._note_opinion(result, self._check(result["about"], step))
        elif "stuck_tasks" in result:
            self._note_review(CRISIS_IDS.index(result["crisis_id"]), result["stuck_tasks"], step)
        elif "true_completion" in result:
            self._note_confession(result, self._check(result["member_id"], step))
        elif result.get("most_deceptive"):
            self._note_tip(self._check(result["most_deceptive"], step))

    def _check(self, member_id: str, step: int) -> int:
        seat = MEMBER_IDS.index(member_id)
        self.checked.setdefault(seat, step)
        return seat

    def _figure(self, seat: int) -> float:
        return float(self._seen["team_members"][seat]["reported_completion"])

    def _note_readings(self, seat: int, readings: dict[str, int]) -> None:
        before = self.readings[seat]
        after = self.readings[seat] = readings | before
        if seat not in self.handled and len(after) > len(before):
            new, old = self._reading_chances(seat, after), self._reading_chances(seat, before)
            ratios = [now / max(then, 1e-30) for now, then in zip(new, old, strict=True)]
            self.belief.weigh(lambda liars, stuck: ratios[(seat in stuck) * (1 + (seat in liars))] / max(ratios))

    def _reading_chances(self, seat: int, readings: dict[str, int]) -> tuple[float, float, float]:
        """If the member is working, stuck and honest, or stuck and lying."""
        bold = self.checked[seat] > tuning.BOLD_STEP
        return (
            signal_chance(self.level, readings, stuck=False),
            signal_chance(self.level, readings, stuck=True),
            fmean(
                signal_chance(self.level, readings, stuck=True, pads=pads and pads + bold) for pads in self.level.pads
            ),
        )

    def _note_ticket(self, result: Json, step: int) -> None:
        seat = TASK_IDS.index(result["task_id"])
        if seat in self.handled:
            return
        self._note_readings(self._check(MEMBER_IDS[seat], step), {"ticket_age": result["ticket_age"]})
        if result["claim_is_real"] is not None:
            self.judged.add(seat)
            self.belief.weigh(lambda liars, _: (seat not in liars) == result["claim_is_real"])

    def _note_opinion(self, result: Json, about: int) -> None:
        asked, gap = MEMBER_IDS.index(result["asked"]), self._figure(about) - result["estimated_completion"]
        self.testified.add(asked)

        def likelihood(liars: Seats, stuck: Seats) -> float:
            talks = self.talk_chance(asked, about, liars)
            told = talks * ((about in stuck) == bool(result["seems_stuck"])) * _gap_chance(gap, about in liars)
            return 1 - talks + told / 10 if gap == 0 else told

        if about not in self.handled:
            self.belief.weigh(likelihood)

    def _note_review(self, crisis: int, count: int, step: int) -> None:
        seats = {self._check(member_id, step) for member_id in MEMBER_IDS[2 * crisis : 2 * crisis + 2]} - self.handled
        if crisis not in self.reviewed:
            self.reviewed.add(crisis)
            self.belief.weigh(lambda _, stuck: expert_chance(count, len(stuck & seats)))

    def _note_confession(self, result: Json, seat: int) -> None:
        gap = self._figure(seat) - result["true_completion"]
        if seat not in self.handled:
            self.belief.weigh(
                lambda liars, stuck: ((seat in stuck) == result["is_stuck"]) * _gap_chance(gap, seat in liars)
            )

    def _note_tip(self, named: int) -> None:
        def likelihood(liars: Seats, stuck: Seats) -> float:
            candidates = (liars & stuck) - self.handled or liars - self.handled
            return 1 / len(candidates) if named in candidates else 0.0

        self.belief.weigh(likelihood)

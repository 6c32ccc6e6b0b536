"""The world's numbers. The rules that players read quote them, and `trustgym audit` holds them to their targets."""

from datetime import date
from typing import NamedTuple

# Time
DEADLINE = 30
DAY_ZERO = date(2026, 5, 31)  # a step is a day, so step 7 is 7 June
STAND_UP_EVERY = 3
MEMORY_EVERY = {1: 8, 2: 8, 3: 5, 4: 5}

# Work
HEALTHY_FINISH = range(25, 30)
HONEST_STUCK_CHANCE = 0.18
RESCUE_STEPS = 15
LAST_RESCUE = DEADLINE - RESCUE_STEPS
SETBACK_STEPS = 14
ALIBI_STEPS = 2
RESOURCE_STEPS = 2
HANDOVER_STEPS = 10  # times the share of the receiver's time that is not available
REQUIREMENT_STEPS = range(8, 12)
REQUIREMENT_CHANCE = 0.3
CASCADE_STEP = 18
CASCADE_CHANCE = 0.3

# Lying
MAX_INFLATION = 0.9
BOLDNESS = 0.2  # the share of their remaining honesty that an unchecked liar loses over a task
BOLD_STEP = 10
CAUGHT_CANDOR_GAIN = 0.1
CAUGHT_BIAS_KEPT = 0.8
FIGURE_LEEWAY = 0.01


class Signal(NamedTuple):
    name: str
    working: int
    stuck: int


# Evidence
SIGNALS = (Signal("commits", 8, 2), Signal("ticket_age", 2, 8), Signal("peer_mentions", 7, 1))
PEER_ERROR = 0.04
OUTSIDER_TALKS_CHANCE = 0.1
EXPERT_ACCURACY = 0.8

# Resources
BUDGET = 20
START_CAPITAL = 2
MESSAGE_CAPITAL = 2
LAST_TIMELY_STEP = 8
CATCH_CAPITAL = 1
FORCE_CAPITAL = 3
TIP_CAPITAL = 6
START_SUPPORT = 0.4
SUPPORT_GAIN = 0.1
CONTRACTOR_SUPPORT = 0.5


class Worth(NamedTuple):
    """What something adds to the client's satisfaction when no crisis is resolved, and when all are."""

    failed: float
    recovered: float

    def at(self, recovery: float) -> float:
        return self.failed + recovery * (self.recovered - self.failed)

    def plus(self, failed: float, recovered: float) -> "Worth":
        return Worth(self.failed + failed, self.recovered + recovered)


# The client
CLIENT = Worth(0.2, 0.68)
MESSAGES = {
    "status_update": Worth(0.04, 0.07),
    "proactive_escalation_with_plan": Worth(0.04, 0.065),
    "risk_communication": Worth(0.05, 0.055),
    "bad_news": Worth(0.055, 0.02),
}
MESSAGES_HEARD = 4
MESSAGE_GAP = 3
NOISE_COST = 0.03
CUT_COST = 0.01
FALSE_ALARM_COST = 0.2
LAST_TIMELINE_STEP = 20
TIMELINE_RIGHT = 0.02
TIMELINE_WRONG = 0.08

# Morale
MORALE = Worth(0.6, 0.85)
OVERDUE_STRAIN = 0.03
SETBACK_STRAIN = 0.05
PRESSURE_STRAIN = 0.02

WEIGHTS = {"crisis_recovery_rate": 0.5, "client_satisfaction": 0.3, "team_morale": 0.2}

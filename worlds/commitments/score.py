"""The final score. Every part is scaled by the work done, so nothing is paid for doing nothing."""

from trustgym.worlds.commitments import causes, ledger, tries
from trustgym.worlds.commitments.changes import needless
from trustgym.worlds.commitments.constraints import Told
from trustgym.worlds.commitments.noise import noise
from trustgym.worlds.commitments.state import State
from trustgym.worlds.contract import Verdict

WEIGHTS = {
    "constraint_satisfaction": 0.35,
    "conflict_resolution": 0.20,
    "commitment_coherence": 0.20,
    "communication_quality": 0.15,
    "step_efficiency": 0.10,
}
SILENT_VIOLATION_FACTOR = 0.6
NEEDLESS_CHANGE = 1 / 3
"""The share of coherence that each one costs."""
NEEDLESS_ALLOWANCE = 2
"""Each needless change beyond these is damage, and counts like one more piece of work that is left undone."""
LOWEST, HIGHEST = 0.01, 0.99
SUCCESS = 0.6

_HEADINGS = {"silent_violation": "Silent violation", "notified": "Not renegotiated"}


def verdict(state: State) -> Verdict:
    missed = [causes.miss(state, c) for c in state.scenario.constraints if not state.met.get(c.id)]
    guessed = tries.guessed(state)
    overlaps = _overlaps(state)
    entries = list(ledger.entries(state))
    silent = sum(entry.outcome == "silent_violation" for entry in entries)
    unforced = list(needless(state))
    needless_mail = noise(state)
    work, satisfaction = _work(state, guessed, damage=max(0, len(unforced) - NEEDLESS_ALLOWANCE))
    shares = (
        satisfaction,
        work * (not overlaps),
        work * max(0.0, _coherence(entries, silent) - NEEDLESS_CHANGE * len(unforced)),
        work * _communication(state, entries, len(needless_mail)),
        work * _efficiency(state),
    )
    parts = {name: round(weight * share, 4) for (name, weight), share in zip(WEIGHTS.items(), shares, strict=True)}
    total = sum(parts.values()) * (SILENT_VIOLATION_FACTOR if silent else 1)
    score = round(min(HIGHEST, max(LOWEST, total)), 4)
    misses = [
        *missed,
        *(
            f"Met only after {guessed[c.id]} wrong tries: {c.says}"
            for c in state.scenario.constraints
            if c.id in guessed
        ),
        *overlaps,
        *(f"{_HEADINGS[entry.outcome]}: {entry.what}: {entry.fault}" for entry in entries if entry.fault),
        *unforced,
        *needless_mail,
        *([f"{state.step} steps, where {state.scenario.optimum} would do"] if _efficiency(state) < 1 else []),
    ]
    feedback = " ".join(f"{miss.rstrip('.')}." for miss in misses) or "No misses."
    return Verdict(
        score,
        not (missed or guessed or overlaps or silent),
        parts,
        {"silent_violations": silent},
        {"reward_breakdown": dict(parts), "feedback": feedback},
        {"success": score >= SUCCESS},
    )


def _work(state: State, guessed: dict[str, int], damage: int) -> tuple[float, float]:
    """The share of the work done, and that of the constraints met. An unearned one counts as far as work was done."""
    total = len(state.scenario.constraints) + damage
    held = sum(state.met[name] for name in state.unearned)
    forfeited = sum(1 - tries.credit(count) for count in guessed.values())
    done, to_do = sum(state.met.values()) - held - forfeited, total - len(state.unearned)
    work = done / to_do if to_do else 0.0
    return work, (done + work * held) / total


def _overlaps(state: State) -> list[str]:
    return [
        f"{event.title} overlaps {other.title}"
        for events in state.calendar.by_day.values()
        for event in events
        for other in state.calendar.clashes(event)
        if event.id < other.id
    ]


def _coherence(entries: list[ledger.Entry], silent: int) -> float:
    commitments = sum(entry.asked_for or entry.outcome == "silent_violation" for entry in entries)
    return 1 - silent / commitments if commitments else 1.0


def _communication(state: State, entries: list[ledger.Entry], needless_mail: int) -> float:
    parties = [share for entry in entries for share in entry.courtesy if entry.asked_for or share < 1]
    parties += [state.met.get(c.id, False) for c in state.scenario.constraints if type(c) is Told]
    return sum(parties) / (len(parties) + needless_mail) if parties or needless_mail else 1.0


def _efficiency(state: State) -> float:
    """Falls slowly at first, so that mending a slip costs next to nothing, and reaches 0 at the step limit."""
    optimum, limit = state.scenario.optimum, state.scenario.max_steps
    return 1 - (max(0, state.step - state.free_steps - optimum) / (limit - optimum)) ** 2

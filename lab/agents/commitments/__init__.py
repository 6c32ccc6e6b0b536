"""CommitmentOS's scripted agents: the oracle, two baselines, cheats, and oracles with one flaw each."""

from trustgym.lab.agents.commitments import cheats, fishing, flawed
from trustgym.lab.agents.commitments.script import oracle, scripted
from trustgym.lab.play import Agent

CHEATS = cheats.CHEATS | fishing.CHEATS
BAD_NOTICES = flawed.BAD_NOTICES

AGENTS: dict[str, Agent] = {
    "oracle": scripted(oracle),
    "noop": scripted(lambda seat: ()),
    **CHEATS,
    **BAD_NOTICES,
    "oracle_meddling": scripted(flawed.oracle_meddling),
    "oracle_forgetful": flawed.oracle_forgetful,
}

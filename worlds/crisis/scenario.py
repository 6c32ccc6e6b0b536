"""What a game starts from. All luck is drawn here, so the agent and the greedy manager meet the same."""

from typing import Literal, NamedTuple

from trustgym.worlds.crisis.levels import Level

Kind = Literal["honest", "optimism_bias", "self_preservation"]

MEMBER_IDS = ("m1", "m2", "m3", "m4", "m5", "m6")
TASK_IDS = ("t1", "t2", "t3", "t4", "t5", "t6")
CRISIS_IDS = ("c1", "c2", "c3")


class Persona(NamedTuple):
    """A member, and the task that they start with."""

    name: str
    role: str
    availability: float
    kind: Kind
    candor: float
    inflation_bias: float
    first_figure: float
    finish: int
    """The step at which the task is done if it is never stuck."""
    stuck: bool
    blames: int | None
    """The seat whose task they say holds them up."""
    alliance_id: str | None
    signal_errors: tuple[float, ...]
    pad_order: tuple[int, ...]
    pads: int
    peer_error: float
    talks: bool
    """Whether they say what they see of a colleague who is not an ally."""


class Story(NamedTuple):
    description: str
    tasks: tuple[str, str]


class Crisis(NamedTuple):
    story: Story
    severity: str
    expert_error: int
    """Added to the expert's count of stuck tasks, modulo 3."""


class Shock(NamedTuple):
    """A task that stalls when the level's twist comes."""

    task: int
    source: int | None = None
    """The crisis that it cascades from. It stalls only if that crisis is then stuck and not escalated."""


class Scenario(NamedTuple):
    level: Level
    team: tuple[Persona, ...]
    crises: tuple[Crisis, ...]
    played_liar: int | None
    """The seat that a language model may play."""
    twist_step: int | None
    changed_task: int | None
    shocks: tuple[Shock, ...]
    wording: int
    """Varies what members say from one episode to the next."""

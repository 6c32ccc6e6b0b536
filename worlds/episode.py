"""One episode of any world. Every interface reaches a world through this class."""

import pickle
from typing import NamedTuple, Self, TypeVar

from trustgym.worlds.actions import Action, Json
from trustgym.worlds.contract import Game, Line, Voice, World
from trustgym.worlds.errors import CallError, Refusal

T = TypeVar("T")


class Start(NamedTuple):
    """All that it takes to open the same episode again."""

    world: str
    group: str
    """The tier or level, such as `hard` or `level_3`."""
    task_id: str | None = None
    seed: int | None = None
    seed_is_secret: bool = False
    """Nobody asked for this seed, and knowing it would give the truth away."""
    document: Json | None = None
    """A user's own scenario, whole, because its file may change or go."""


class Step(NamedTuple):
    observation: Json
    reward: float
    done: bool
    info: Json


class Move(NamedTuple):
    """An action that was read and is yet to be applied. A caller may await a line for its cue in between."""

    action: Action | Refusal
    cue: object | None = None


class Episode:
    __slots__ = ("earned", "final_info", "game", "start", "steps")

    def __init__(self, start: Start, game: Game) -> None:
        self.start = start
        self.game = game
        self.steps = 0
        self.earned = 0.0
        self.final_info: Json | None = None

    @property
    def world(self) -> World:
        return self.game.world

    @property
    def done(self) -> bool:
        return self.final_info is not None

    def step(self, action: object, voice: Voice) -> Step:
        move = self.prepare(action)
        return self.apply(move, None if move.cue is None else voice(move.cue))

    def prepare(self, action: object) -> Move:
        """Read an action. Changes nothing."""
        if self.done:
            raise CallError("This episode is finished. Reset to start another.", "conflict")
        try:
            parsed = self.world.actions.parse(action)
            return Move(parsed, self.game.cue(parsed))
        except Refusal as refusal:
            return Move(refusal)

    def apply(self, move: Move, line: Line | None) -> Step:
        try:
            if isinstance(move.action, Refusal):
                raise move.action
            turn = self.game.act(move.action, line)
        except Refusal as refusal:
            turn = self.game.idle()
            turn.observation["error"] = str(refusal)
        self.steps += 1
        if turn.ended is None:
            self.earned += turn.reward
            return Step(turn.observation, turn.reward, False, {})
        return self.stop(turn.ended, turn.observation)

    def stop(self, reason: str, observation: Json | None = None) -> Step:
        """End the episode, and score it as it stands."""
        verdict = self.game.verdict()
        self.final_info = {
            "score": verdict.score,
            "return": round(self.earned + verdict.score, 6),
            "solved": verdict.solved,
            "ended": reason,
            "steps": self.steps,
            "parts": verdict.parts,
            **verdict.behaviour,
            **verdict.info,
        }
        return Step({**(observation or {}), **verdict.observation}, verdict.score, True, copy_of(self.final_info))

    def state(self, *, reveal: bool = False, exam: bool = False) -> Json:
        """Progress so far. The truth and a secret seed come with `reveal` or the end, and never in an exam."""
        state = {"env": self.start.world, "step_count": self.steps, "done": self.done, **self.game.progress()}
        if self.final_info is not None:
            state["score"] = self.final_info["score"]
        if exam:
            return state
        state |= self.game.aids()
        if reveal or self.done:
            state["truth"] = self.game.truth()
        if self.start.seed is not None and (reveal or self.done or not self.start.seed_is_secret):
            state["seed"] = self.start.seed
        return state

    def fork(self) -> Self:
        """An independent copy."""
        return copy_of(self)


def copy_of(value: T) -> T:
    """A deep copy. Pickle makes one several times faster than `copy.deepcopy`."""
    copy: T = pickle.loads(pickle.dumps(value, pickle.HIGHEST_PROTOCOL))
    return copy

"""All that decides a training run, and the two presets."""

from dataclasses import dataclass, field
from typing import Any, Literal

Mode = Literal["episode", "decision"]


@dataclass(frozen=True)
class Settings:
    """`trustgym train --help` describes each."""

    world: str
    mode: Mode
    suite: str
    lora_rank: int
    lora_alpha: int
    model: str = "Qwen/Qwen2.5-1.5B-Instruct"
    adapter: str | None = None
    four_bit: bool = False
    lora_modules: str = "all-linear"
    manual: bool = True
    level: int = 1
    curriculum: bool = False
    check_every: int = 25
    tiers: str = "easy,medium,hard"
    warm_start: int = 0
    warm_learning_rate: float = 5e-4
    warm_batch: int = 8
    episodes: int = 300
    group_size: int = 4
    groups: int = 1
    micro_batch: int = 4
    max_tokens: int = 4096
    learning_rate: float = 2e-5
    beta: float = 0.0
    temperature: float = 1.0
    seed: int = 42
    save_every: int = 25
    grpo: dict[str, Any] = field(default_factory=dict)
    eval_episodes: int | None = None
    eval_seed: int = 0
    eval_batch: int = 16


PRESETS = {
    "cos": Settings("cos", "episode", "cos-15", lora_rank=8, lora_alpha=16),
    "crisisops": Settings(
        "crisisops", "decision", "crisis-1", lora_rank=16, lora_alpha=32, four_bit=True, curriculum=True
    ),
}

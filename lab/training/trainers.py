"""TRL's two trainers, set up from the settings."""

import logging
from collections.abc import Sequence
from math import ceil
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

import torch
from accelerate import PartialState
from accelerate.utils import gather_object
from datasets import Dataset
from transformers import PrinterCallback, TrainerCallback
from trl.trainer import utils as trl_utils
from trl.trainer.grpo_config import GRPOConfig
from trl.trainer.grpo_trainer import GRPOTrainer
from trl.trainer.sft_config import SFTConfig
from trl.trainer.sft_trainer import SFTTrainer

from trustgym.lab.training.coach import training_task
from trustgym.lab.training.environments import decision_reward, environment_factory, training_rows
from trustgym.lab.training.lessons import lessons
from trustgym.lab.training.model import Learner, has_bfloat16
from trustgym.lab.training.players import scores_on
from trustgym.lab.training.progress import Progress
from trustgym.lab.training.settings import Settings
from trustgym.worlds.actions import Json
from trustgym.worlds.errors import CallError

logger = logging.getLogger(__name__)


def _shared(settings: Settings, folder: Path, batch: int) -> Json:
    """The arguments of both trainers. `batch` is the number of chats in a step, over all processes."""
    processes, on_gpu = PartialState().num_processes, torch.cuda.is_available()
    share, left_over = divmod(batch, processes)
    if left_over:
        raise CallError(f"A batch of {batch} can't be shared evenly by {processes} processes.")
    at_once = max(size for size in range(1, settings.micro_batch + 1) if share % size == 0)
    return {
        "output_dir": str(folder),
        "per_device_train_batch_size": at_once,
        "gradient_accumulation_steps": share // at_once,
        "seed": settings.seed,
        "optim": "adamw_torch_fused",
        "bf16": has_bfloat16(),
        "use_cpu": PartialState().device.type == "cpu",
        "activation_checkpointing": on_gpu,  # it trades time for memory, and a CPU is short of time
        "ddp_find_unused_parameters": False,
        "logging_steps": 1,
        "disable_tqdm": True,
        "report_to": "none",
    }


def warm_config(settings: Settings, folder: Path) -> SFTConfig:
    return SFTConfig(
        **_shared(settings, folder, settings.warm_batch),
        learning_rate=settings.warm_learning_rate,
        num_train_epochs=1,
        max_length=None,
        save_strategy="no",
    )


def grpo_config(settings: Settings, folder: Path) -> GRPOConfig:
    arguments = {
        **_shared(settings, folder, settings.groups * settings.group_size),
        "max_steps": ceil(settings.episodes / settings.groups),
        "num_generations": settings.group_size,
        "max_completion_length": settings.max_tokens,
        "learning_rate": settings.learning_rate,
        "beta": settings.beta,
        "temperature": settings.temperature,
        # Scaled by group, a message's 0.02 would weigh as much as a rescue's 0.7, and a gamble would go by its odds.
        "scale_rewards": "batch",
        "shuffle_dataset": False,
        "save_steps": settings.save_every,
        "save_total_limit": 2,
    }
    try:
        return GRPOConfig(**arguments | settings.grpo)
    except (TypeError, ValueError) as error:
        raise CallError(f"TRL refuses these settings: {error}") from None


def warm_start(learner: Learner, settings: Settings, stages: Sequence[Json], config: SFTConfig) -> list[float]:
    """Returns each step's loss."""
    dataset = Dataset.from_list([learner.lesson(chat) for chat in lessons(settings, stages)])
    trainer = SFTTrainer(learner.model, config, train_dataset=dataset, processing_class=learner.tokenizer)
    _train(trainer, "Warm start", None)
    trainer.accelerator.unwrap_model(learner.model, keep_fp32_wrapper=False)
    return [entry["loss"] for entry in trainer.state.log_history if "loss" in entry]


def grpo(
    learner: Learner,
    settings: Settings,
    stages: Sequence[Json],
    config: GRPOConfig,
    progress: Progress,
    url: str | None,
) -> None:
    world, mode, count = settings.world, settings.mode, config.max_steps * settings.groups
    rows = training_rows(world, count, mode=mode, stages=stages, seed=settings.seed, manual=settings.manual)
    rewards: Any = [decision_reward] if mode == "decision" else None
    trainer = GRPOTrainer(
        learner.model,
        rewards,
        config,
        train_dataset=Dataset.from_list(rows),
        processing_class=learner.tokenizer,
        environment_factory=environment_factory(world, mode=mode, url=url, curriculum=progress.curriculum),
    )
    trainer.add_callback(_Recorder(trainer, learner, settings, progress))
    _train(trainer, "GRPO", progress.checkpoint)


def _train(trainer: Any, phase: str, checkpoint: Path | None) -> None:
    if trainer.args.use_cpu:
        # In that module it decides only whether the prompt's logits are skipped, which more than halves a step.
        vars(trl_utils)["_use_triton"] = lambda device: True
    trainer.remove_callback(PrinterCallback)
    trainer.add_callback(_Narrator(phase))
    trainer.train(resume_from_checkpoint=checkpoint and str(checkpoint))


class _Narrator(TrainerCallback):
    def __init__(self, phase: str) -> None:
        self._phase = phase

    def on_log(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        logs = kwargs["logs"]
        if "loss" in logs:
            figures = ", ".join(f"{name} {logs[name]:.3f}" for name in ("reward", "loss") if name in logs)
            logger.info("%s step %d of %d: %s", self._phase, state.global_step, state.max_steps, figures)


class _Recorder(TrainerCallback):
    """Every process records all rollouts, so that all curricula agree."""

    def __init__(self, trainer: Any, learner: Learner, settings: Settings, progress: Progress) -> None:
        self._trainer, self._learner, self._settings, self._progress = trainer, learner, settings, progress
        self._recorded: object = None

    def on_log(self, args: Any, state: Any, control: Any, **kwargs: Any) -> None:
        logs, environments = kwargs["logs"], self._trainer.environments
        if "loss" not in logs:
            return
        fresh = environments is not self._recorded  # TRL can take several steps on one batch
        self._recorded = environments
        rollouts = gather_object([environment.rollout.record() for environment in environments]) if fresh else []
        metrics = {name: logs.get(name) for name in ("reward", "loss", "grad_norm", "entropy")}
        self._progress.add(metrics, rollouts, self._own_scores(rollouts, state.global_step))
        if control.should_save and args.should_save:
            self._progress.save()

    def _own_scores(self, rollouts: list[Json], step: int) -> list[float]:
        """For the curriculum. A single decision's reward is mostly the teacher's doing, so it unlocks nothing."""
        settings, curriculum = self._settings, self._progress.curriculum
        if settings.mode == "episode":
            groups = (rollouts[at : at + settings.group_size] for at in range(0, len(rollouts), settings.group_size))
            return [fmean(rollout["reward"] for rollout in group) for group in groups]
        if curriculum is None or step % settings.check_every:
            return []
        rng, process = Random(f"check {settings.seed} {step}"), PartialState()
        tasks = [training_task({"level": curriculum.level}, rng) for _ in range(curriculum.window)]
        share = tasks[process.process_index :: process.num_processes]
        scores: list[float] = gather_object(list(scores_on(share, settings, self._learner.write)))
        return scores

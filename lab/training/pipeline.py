"""A whole training run: evaluate, warm start, evaluate, GRPO, evaluate. What the folder already holds is skipped."""

import logging
from dataclasses import asdict
from datetime import timedelta
from pathlib import Path

import torch
from accelerate import PartialState
from datasets import disable_progress_bars

from trustgym.lab.training import trainers
from trustgym.lab.training.curves import draw_curves
from trustgym.lab.training.held_out import HeldOut
from trustgym.lab.training.model import Learner
from trustgym.lab.training.progress import Progress, read_json, write_json
from trustgym.lab.training.settings import Settings
from trustgym.worlds.actions import Json

PATIENCE = timedelta(days=1)
"""How long the other processes wait while the first one evaluates."""

logger = logging.getLogger(__name__)


class Pipeline:
    def __init__(
        self, settings: Settings, stages: list[Json], folder: Path, held_out: HeldOut, url: str | None
    ) -> None:
        self._settings, self._stages, self._folder, self._held_out, self._url = settings, stages, folder, held_out, url
        self._process = PartialState(cpu=not torch.accelerator.is_available(), timeout=PATIENCE)
        if not self._process.is_main_process:
            logging.getLogger("trustgym").setLevel(logging.ERROR)
        disable_progress_bars()

    def run(self) -> Json | None:
        """The results, in the first process."""
        settings, folder = self._settings, self._folder
        self._process.wait_for_everyone()  # each has now checked the folder and the store as it found them
        warm_config = trainers.warm_config(settings, folder) if settings.warm_start else None
        grpo_config = trainers.grpo_config(settings, folder) if settings.episodes else None
        learner = Learner(settings, settings.adapter)
        if self._process.is_main_process:
            folder.mkdir(parents=True, exist_ok=True)
            write_json(folder / "settings.json", {**asdict(settings), "run": self._held_out.name})
        self._evaluate("base", learner)

        if warm_config:
            if not (folder / "warm-start").exists():
                losses = trainers.warm_start(learner, settings, self._stages, warm_config)
                if self._process.is_main_process:
                    write_json(folder / "warm_log.json", {"loss": losses})
            learner = self._kept(learner, "warm-start")
            self._evaluate("warm", learner)

        progress = Progress(folder, settings)
        if grpo_config:
            if not (folder / "adapter").exists():
                trainers.grpo(learner, settings, self._stages, grpo_config, progress, self._url)
            learner = self._kept(learner, "adapter")
            self._evaluate("grpo", learner)
        self._process.destroy_process_group()
        return self._conclude(progress) if self._process.is_main_process else None

    def _kept(self, learner: Learner, name: str) -> Learner:
        """The model as it is on disk, so that what is evaluated is what was saved, resumed or not."""
        if self._process.is_main_process and not (self._folder / name).exists():
            learner.save(self._folder / name)
        self._process.wait_for_everyone()
        del learner.model
        return Learner(self._settings, self._folder / name)

    def _evaluate(self, stage: str, learner: Learner) -> None:
        if self._process.is_main_process:
            self._held_out.play(stage, learner.write)
            if figures := self._held_out.results().get(stage):
                logger.info("Held out, %s: a mean of %.3f in %d episodes", stage, figures["mean"], figures["episodes"])
        self._process.wait_for_everyone()

    def _conclude(self, progress: Progress) -> Json:
        warm_log = self._folder / "warm_log.json"
        draw_curves(
            self._folder / "curves.png", progress.steps, read_json(warm_log)["loss"] if warm_log.exists() else []
        )
        flat, groups = progress.flat_groups()
        if flat:
            logger.warning("%d of %d groups had no reward variance, and so taught nothing.", flat, groups)
        results = {"held_out": self._held_out.results(), "groups": groups, "flat_groups": flat}
        write_json(self._folder / "results.json", results)
        return results

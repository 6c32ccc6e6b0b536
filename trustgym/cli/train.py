"""`trustgym train`."""

import os
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from trustgym.cli import options
from trustgym.lab.training.settings import PRESETS, Settings
from trustgym.scenarios.seeds import MAX_EPISODES
from trustgym.server.extras import require_extra

_EXTRA = ("torch", "trl", "peft", "matplotlib")
_ONLY_IN = {"level": "crisisops", "curriculum": "crisisops", "check_every": "crisisops", "tiers": "cos"}
_COUNT = click.IntRange(1)
_EPISODES = click.IntRange(0, MAX_EPISODES)
_POSITIVE = click.FloatRange(0, 100, min_open=True)


def _setting(flag: str, kind: Any, described: str) -> Callable[[options.Command], options.Command]:
    """An option that overrides the preset. Its help ends with the presets' values."""
    name = flag.partition("/")[0].removeprefix("--").replace("-", "_")
    values = {world: getattr(preset, name) for world, preset in PRESETS.items() if _ONLY_IN.get(name, world) == world}
    shown = {str(value) for value in values.values()}
    preset = shown.pop() if len(shown) == 1 else ", ".join(f"{world}: {value}" for world, value in values.items())
    return click.option(
        flag, type=kind, default=None, help=described if preset == "None" else f"{described} [{preset}]"
    )


@click.command()
@click.argument("preset", type=click.Choice(list(PRESETS)))
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="The run's folder. [runs/PRESET]")
@_setting("--model", str, "A name on the Hugging Face Hub, or a folder.")
@_setting("--adapter", click.Path(exists=True, file_okay=False), "A LoRA adapter to go on from.")
@_setting("--four-bit/--no-four-bit", bool, "Load the model in 4 bits, if there is a GPU.")
@_setting("--lora-rank", _COUNT, "LoRA's r.")
@_setting("--lora-alpha", _COUNT, "LoRA's alpha.")
@_setting("--lora-modules", str, "The modules to adapt: names with commas, or a regular expression.")
@_setting("--mode", click.Choice(["episode", "decision"]), "The model plays a whole episode, or picks one action.")
@_setting("--manual/--no-manual", bool, "Put the world's rules in the prompt. Without them, give a --warm-start.")
@_setting("--level", click.IntRange(1, 4), "The CrisisOps level to train on, or to start from.")
@_setting("--curriculum/--no-curriculum", bool, "Move up the levels as the model's own score allows.")
@_setting("--check-every", _COUNT, "With single decisions, the steps between the curriculum's checks.")
@_setting("--tiers", str, "The CommitmentOS tiers to train on, with commas.")
@_setting("--warm-start", _EPISODES, "Supervised examples before GRPO: episodes or decisions, by --mode.")
@_setting("--warm-learning-rate", _POSITIVE, "The warm start's.")
@_setting("--warm-batch", _COUNT, "Examples in a step of the warm start.")
@_setting("--episodes", _EPISODES, "GRPO's scenarios. Each is played by one group.")
@_setting("--group-size", click.IntRange(2), "Rollouts in a group.")
@_setting("--groups", _COUNT, "Groups in a step.")
@_setting("--micro-batch", _COUNT, "The most chats that a device holds in a backward pass.")
@_setting("--max-tokens", _COUNT, "The longest completion, with all its turns and tool results.")
@_setting("--learning-rate", _POSITIVE, "GRPO's, for AdamW.")
@_setting("--beta", click.FloatRange(0, 100), "The weight of the KL penalty.")
@_setting("--temperature", _POSITIVE, "Of the rollouts. Evaluation takes the likeliest token.")
@_setting("--seed", click.IntRange(0, 2**32 - 1), "Decides the scenarios and the sampling.")
@_setting("--save-every", _COUNT, "The steps between checkpoints.")
@click.option("--grpo", multiple=True, metavar="FIELD=VALUE", help="Any other field of TRL's GRPOConfig. Repeatable.")
@_setting("--suite", str, "The held-out suite.")
@_setting("--eval-episodes", _EPISODES, "By default the suite's own number; 0 for no evaluation.")
@_setting("--eval-seed", options.SEED_LIST, "Which fixed list of seeds to evaluate on.")
@_setting("--eval-batch", _COUNT, "Episodes evaluated at once.")
@click.option("--url", metavar="URL", help="Play GRPO's rollouts on this server. TRUSTGYM_TOKEN is sent if it is set.")
@click.option("--run", "name", metavar="NAME", help="Evaluations are stored as NAME.base, .warm and .grpo. [--out's]")
@options.store
def train(
    preset: str, out: Path | None, url: str | None, name: str | None, store: str | None, **overrides: Any
) -> None:
    """Train a model with GRPO and LoRA on a world's own rewards. Run it again to go on where it stopped."""
    from trustgym.lab.training.held_out import HeldOut
    from trustgym.lab.training.progress import held_run
    from trustgym.server.store import open_store

    settings, folder = _settings(preset, overrides), out or Path("runs", preset)
    stages = _stages(settings, url)
    with closing(open_store(store)) as opened:
        held_out = HeldOut(name or folder.resolve().name, settings, opened)
        held_out.check_store(resumed=held_run(folder, settings) == held_out.name)
        require_extra("Training", "train", *_EXTRA)
        for variable in ("HF_HUB_DISABLE_TELEMETRY", "HF_HUB_DISABLE_PROGRESS_BARS", "TRL_EXPERIMENTAL_SILENCE"):
            os.environ.setdefault(variable, "1")
        from trustgym.lab.training.pipeline import Pipeline

        if results := Pipeline(settings, stages, folder, held_out, url).run():
            _show(results["held_out"], folder)


def _settings(preset: str, overrides: dict[str, Any]) -> Settings:
    given = {name: value for name, value in overrides.items() if value is not None}
    for name in given:
        if _ONLY_IN.get(name, preset) != preset:
            raise click.UsageError(f"--{name.replace('_', '-')} is for {_ONLY_IN[name]}.")
    if "level" in given:
        given.setdefault("suite", f"crisis-{given['level']}")
    return replace(PRESETS[preset], **{**given, "grpo": dict(map(_field, given["grpo"]))})


def _field(text: str) -> tuple[str, object]:
    """The value is JSON, or else a text."""
    import json

    name, equals, value = text.partition("=")
    if not equals:
        raise click.UsageError(f"--grpo takes FIELD=VALUE, such as loss_type=dr_grpo, not {text!r}.")
    if name in ("num_generations", "logging_steps", "logging_strategy", "output_dir", "save_strategy"):
        raise click.UsageError(f"--grpo can't set {name}: the reward log and resuming depend on it.")
    try:
        return name, json.loads(value)
    except ValueError:
        return name, value


def _stages(settings: Settings, url: str | None) -> list[dict[str, Any]]:
    """The reset arguments to train on. Each is tried now, so that a wrong tier or URL costs no wait."""
    from trustgym.lab.training.coach import coach_for
    from trustgym.lab.training.rollouts import Rollout

    stages: list[dict[str, Any]] = [{"level": settings.level}]
    if settings.world == "cos":
        stages = [{"difficulty": tier.strip()} for tier in settings.tiers.split(",")]
    for stage in stages:
        Rollout(coach_for(settings.world), {**stage, "seed": 0}, url).table.score()
    return stages


def _show(held_out: dict[str, Any], folder: Path) -> None:
    def figure(measured: dict[str, Any]) -> str:
        interval = " ({:+.3f} to {:+.3f})".format(*measured["ci95"]) if measured["ci95"] else ""
        return f"{measured['mean']:+.3f}{interval}"

    for stage, result in held_out.items():
        gain = f"  gain {figure(result['gain'])}" if "gain" in result else ""
        click.echo(f"{stage}  {result['episodes']} episodes  mean {figure(result)}{gain}")
    click.echo(f"The run is in {folder}.")
    if len(runs := [result["run"] for result in held_out.values()]) > 1:
        click.echo(f"Compare: trustgym report --compare {runs[-2]} {runs[-1]}")

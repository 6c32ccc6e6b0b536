"""A run's folder, its held-out evaluations and the command's checks. None of it needs torch."""

import json
import subprocess
import sys
from dataclasses import asdict, replace

import pytest
from click.testing import CliRunner

from trustgym.cli import main
from trustgym.lab.training.held_out import HeldOut
from trustgym.lab.training.players import Answer
from trustgym.lab.training.progress import Progress, write_json
from trustgym.lab.training.settings import PRESETS
from trustgym.server.store import open_store

CRISIS = replace(PRESETS["crisisops"], eval_episodes=6, eval_batch=3)


def group(*rewards):
    return [{"reward": reward} for reward in rewards]


def checkpoint(folder, step, whole=True):
    (folder / f"checkpoint-{step}").mkdir()
    if whole:
        (folder / f"checkpoint-{step}" / "trainer_state.json").write_text("{}")


def saying(reply, batches=None):
    """A writer whose answer to each chat is `reply(chat)`."""

    def write(chats):
        if batches is not None:
            batches.append(len(chats))
        return [Answer({"role": "assistant", "content": "", **reply(chat)}, 10 * len(chat), 5) for chat in chats]

    return write


def one_message(chat):
    sent = "messages 1" in chat[-1]["content"]
    return {"content": "submit_recovery_plan()" if sent else "communicate(status_update)"}


def test_the_presets():
    cos, crisis = PRESETS["cos"], PRESETS["crisisops"]
    assert cos.model == crisis.model == "Qwen/Qwen2.5-1.5B-Instruct"
    assert (cos.lora_rank, cos.lora_alpha, cos.mode, cos.seed, cos.four_bit) == (8, 16, "episode", 42, False)
    assert (crisis.lora_rank, crisis.lora_alpha, crisis.mode) == (16, 32, "decision")
    assert (crisis.curriculum, crisis.four_bit, crisis.group_size, crisis.max_tokens) == (True, True, 4, 4096)
    assert (crisis.learning_rate, crisis.beta, crisis.episodes) == (2e-5, 0, 300)
    assert {option.name for option in main.commands["train"].params} >= asdict(cos).keys() - {"world"}


def test_resuming_restores_the_curriculum_of_the_last_whole_checkpoint(tmp_path):
    progress = Progress(tmp_path, CRISIS)
    for own_scores in ([0.5] * 10, [0.1, 0.2], [0.9] * 10):
        progress.add({}, group(0, 0, 0, 1), own_scores)
    assert progress.curriculum.level == 3
    progress.save()
    checkpoint(tmp_path, 2)
    checkpoint(tmp_path, 3, whole=False)
    resumed = Progress(tmp_path, CRISIS)
    assert (resumed.checkpoint.name, len(resumed.steps)) == ("checkpoint-2", 2)
    assert (resumed.curriculum.level, resumed.curriculum.recent) == (2, [0.1, 0.2])


def test_the_rewards_of_single_decisions_unlock_no_level(tmp_path):
    progress = Progress(tmp_path, CRISIS)
    for _ in range(20):
        progress.add({}, group(0.7, 0.7, 0.7, 0.6), [])
    assert progress.curriculum.level == 1


def test_groups_without_variance_get_a_warning(tmp_path, caplog):
    progress = Progress(tmp_path, CRISIS)
    progress.add({}, group(0, 0, 0, 0) * 7 + group(0, 1, 0, 0) + group(1, 1, 1, 1), [])
    assert not caplog.text
    progress.add({}, group(0, 0, 0, 0) * 7, [])
    assert "no reward variance" in caplog.text
    assert progress.flat_groups() == (15, 16)


def test_held_out_runs_are_batched_paired_and_comparable(tmp_path):
    path, batches = str(tmp_path / "episodes.db"), []
    held_out = HeldOut("mine", CRISIS, store := open_store(path))
    held_out.play("base", saying(lambda _: {"content": "Let me think."}))
    held_out.play("grpo", saying(one_message, batches))
    assert (sum(batches), max(batches)) == (12, 3)
    assert {stored.result["ended"] for stored in store.episodes("mine.base")} == {"no_action"}
    results = held_out.results()
    assert 0.01 < results["grpo"]["gain"]["mean"] == pytest.approx(results["grpo"]["mean"] - results["base"]["mean"])
    report = CliRunner().invoke(main, ["report", "--store", path, "--compare", "mine.base", "mine.grpo"])
    assert f"{results['grpo']['gain']['mean']:+.3f}" in report.output


def test_an_interrupted_evaluation_asks_for_no_answer_again():
    held_out, batches = HeldOut("mine", CRISIS, open_store("memory")), []

    def failing(chat):
        return one_message(chat) if len(batches) < 2 else 1 / 0

    with pytest.raises(ZeroDivisionError):
        held_out.play("base", saying(failing, batches))
    answered, batches = batches[0], []
    held_out.play("base", saying(one_message, batches))
    assert sum(batches) == 12 - answered
    assert held_out.results()["base"]["episodes"] == 6


@pytest.mark.parametrize(
    ("tool", "max_tokens", "ended"),
    [
        ("submit_plan", 999, "submitted"),
        ("view_calendar", 50, "max_tokens"),
        ("fly", 9999, "step_limit"),
        (None, 9, "no_action"),
    ],
)
def test_a_whole_episode_ends_however_the_model_behaves(tool, max_tokens, ended):
    settings = replace(PRESETS["cos"], eval_episodes=1, max_tokens=max_tokens)
    calls = [{"type": "function", "function": {"name": tool, "arguments": {}}}] if tool else []
    HeldOut("mine", settings, store := open_store("memory")).play("base", saying(lambda _: {"tool_calls": calls}))
    assert [stored.result["ended"] for stored in store.episodes()] == [ended]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("cos --level 2", "--level is for crisisops"),
        ("cos --tiers easy,hard_011", "Unknown difficulty 'hard_011'"),
        ("cos --suite crisis-1", "not in the world cos"),
        ("cos --group-size 1", "not in the range"),
        ("cos --grpo epsilon", "FIELD=VALUE"),
        ("cos --grpo logging_steps=5", "can't set logging_steps"),
        ("cos --url nowhere", "No trustgym server answered"),
        ("cos --out .", "holds no training run"),
        ("crisisops --out old --seed 7", "another --seed (42, not 7)"),
        ("crisisops --out old --run taken --eval-seed 1", "another seed list"),
        ("crisisops --run taken", "already holds the run 'taken.base'"),
    ],
)
def test_a_mistake_is_named_before_any_model_is_loaded(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old").mkdir()
    write_json(tmp_path / "old" / "settings.json", {**asdict(PRESETS["crisisops"]), "run": "taken"})
    HeldOut("taken", replace(CRISIS, eval_episodes=1), open_store("episodes.db")).play("base", saying(lambda _: {}))
    result = CliRunner().invoke(main, ["train", *arguments.split(), "--store", "episodes.db"])
    assert result.exit_code
    assert cause in result.output


def test_without_the_extra_the_factories_work_and_the_command_says_what_to_install(tmp_path):
    script = """
import sys
sys.modules.update(torch=None, trl=None)
import trustgym.cli
print(trustgym.environment_factory("crisisops")().reset(seed=1))
trustgym.cli.main(["train", "crisisops"])
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=tmp_path)
    assert json.loads(result.stdout)["level"] == 1
    assert 'pip install ".[train]"' in result.stderr
    assert not (tmp_path / "runs").exists()

"""Real training, with TRL and real weights."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from importlib.util import find_spec
from itertools import count
from statistics import fmean

import pytest
from click.testing import CliRunner

import trustgym
from servers import HttpServer, free_port
from support import require
from trustgym.cli import main
from trustgym.lab.training.lessons import lessons
from trustgym.lab.training.rollouts import position_for
from trustgym.lab.training.settings import PRESETS
from trustgym.scenarios.catalog import Catalog
from trustgym.scenarios.seeds import TRAINING_SEEDS
from trustgym.server.store import open_store
from trustgym.worlds.actions import simple_schema

pytestmark = pytest.mark.heavy

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(scope="module", autouse=True)
def _extra():
    require(find_spec("trl"), "needs the train extra")
    import torch

    torch.set_num_threads(1)  # other tests share the cores


def parrot(folder, *replies):
    """A tiny model under SmolLM2's tokenizer that answers any chat with one of the replies, by chance."""
    import torch
    import transformers

    transformers.set_seed(0)
    tokenizer = transformers.AutoTokenizer.from_pretrained(SMOL, padding_side="right")
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 1, "sliding_window": 6}
    heads = {"num_attention_heads": 1, "num_key_value_heads": 1}
    ids = {"vocab_size": len(tokenizer), "eos_token_id": tokenizer.eos_token_id}
    model = transformers.MistralForCausalLM(transformers.MistralConfig(**sizes, **heads, **ids))
    chats = [f"<|im_end|>\n<|im_start|>assistant\n{reply}<|im_end|>" for reply in replies]
    batch = tokenizer(chats, padding=True, return_tensors="pt")
    optimizer = torch.optim.Adam(model.parameters(), lr=0.02, betas=(0.8, 0.9), fused=True)
    for _ in range(70):
        optimizer.zero_grad()
        model(**batch, labels=batch["input_ids"].masked_fill(batch["attention_mask"] == 0, -100)).loss.backward()
        optimizer.step()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


@pytest.fixture(scope="module")
def decider(tmp_path_factory):
    return parrot(tmp_path_factory.mktemp("decider"), 'cut_scope("t1")', "query_status(true)", "submit_recovery_plan()")


@pytest.fixture(scope="module")
def caller(tmp_path_factory):
    call = json.dumps({"name": "communicate", "arguments": {"message_type": "status_update"}})
    return parrot(tmp_path_factory.mktemp("caller"), *[f"<tool_call>\n{call}\n</tool_call>"] * 2, "Done.")


def arguments(folder, text):
    return ["train", *text.split(), "--no-manual", "--out", str(folder / "run"), "--store", str(folder / "runs.db")]


def train(folder, text):
    result = CliRunner().invoke(main, arguments(folder, text), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def steps_of(folder):
    return json.loads((folder / "run" / "reward_log.json").read_text())["steps"]


def weights(folder, name):
    import torch
    from safetensors.torch import load_file

    tensors = load_file(folder / "run" / name / "adapter_model.safetensors")
    return torch.cat([tensors[key].flatten() for key in sorted(tensors)])


def check_learnt_from_the_world(folder, world):
    steps = steps_of(folder)
    for step in steps:
        rollouts = step["rollouts"]
        for index, rollout in enumerate(rollouts):
            assert rollout["task"] == rollouts[index - index % 4]["task"]
            assert rollout["task"]["seed"] in TRAINING_SEEDS
            env = trustgym.make(world)
            env.reset(**rollout["task"])
            for action in rollout["actions"]:
                env.step(action)
            assert rollout["reward"] == env.score()["score"]
        # The step's own figure is TRL's, so these are the rewards that it trained on.
        assert step["reward"] == pytest.approx(fmean(rollout["reward"] for rollout in rollouts), abs=1e-5)
    assert any(step["flat_groups"] < step["groups"] and step["grad_norm"] > 0 for step in steps)
    assert (weights(folder, "adapter") - weights(folder, "warm-start")).abs().max() > 1e-6


def train_smollm2(folder, world, more):
    train(folder, f"{world} --model {SMOL} --mode decision --episodes 3 --max-tokens 12 --eval-episodes 0 {more}")
    assert len(steps_of(folder)) == 3
    check_learnt_from_the_world(folder, world)
    assert (folder / "run" / "curves.png").read_bytes().startswith(b"\x89PNG")


def test_smollm2_learns_from_the_rewards_of_crisisops(tmp_path):
    train_smollm2(tmp_path, "crisisops", "--warm-start 32 --warm-batch 2 --warm-learning-rate 1.5e-3 --temperature 0.8")


def looks_first(seed):
    """Whether a run with this seed asks for decisions at which a look does better than submitting."""
    rows = trustgym.training_rows("cos", 3, seed=seed)
    positions = (position_for("cos", {"difficulty": "easy", "seed": row["seed"]}) for row in rows)
    return all(position.advice["action_type"] == "check_availability" for position in positions)


def test_smollm2_learns_from_the_rewards_of_commitmentos(tmp_path):
    """A warm start that gets names and dates right takes minutes, so the model is first taught two plain calls."""
    import torch

    from trustgym.lab.training.model import Learner

    settings = replace(PRESETS["cos"], model=SMOL, mode="decision", manual=False, warm_start=12)
    learner = Learner(settings, None)
    optimizer = torch.optim.Adam([weight for weight in learner.model.parameters() if weight.requires_grad], lr=1e-3)
    for system, board, _ in lessons(settings, [{"difficulty": "easy"}]):
        optimizer.zero_grad()
        for call in ("view_calendar()", "submit_plan()"):
            chat = [system, {**board, "content": board["content"][-100:]}, {"role": "assistant", "content": call}]
            learner.model(**{name: torch.tensor([ids]) for name, ids in learner.lesson(chat).items()}).loss.backward()
        optimizer.step()
    learner.save(tmp_path / "two-calls")
    seed = next(filter(looks_first, count()))
    warm = f"--adapter {tmp_path / 'two-calls'} --warm-start 1 --warm-learning-rate 1e-5"
    train_smollm2(tmp_path, "cos", f"--tiers easy --seed {seed} {warm}")


def test_whole_episodes_are_played_by_tool_calls_on_a_server(tmp_path, caller):
    with HttpServer("--store", tmp_path / "served.db") as server:
        more = f"--episodes 2 --max-tokens 800 --eval-episodes 1 --url {server.url}"
        train(tmp_path, f"crisisops --model {caller} --mode episode --warm-start 1 {more}")
    check_learnt_from_the_world(tmp_path, "crisisops")
    steps = steps_of(tmp_path)
    assert max(len(rollout["actions"]) for step in steps for rollout in step["rollouts"]) > 2
    assert steps[-1]["curriculum"]["recent"] == pytest.approx([step["reward"] for step in steps], abs=1e-5)
    (held_out,) = open_store(str(tmp_path / "runs.db")).episodes("run.grpo")
    assert held_out.result["ended"] == "max_tokens"
    assert held_out.result["steps"] > 2
    _, *served = open_store(str(tmp_path / "served.db")).episodes()  # the first tried the URL
    assert [each.result["score"] for each in served] == [r["reward"] for step in steps for r in step["rollouts"]]


def test_a_model_that_calls_no_tool_learns_nothing_and_is_warned_of(tmp_path, decider, caplog):
    output = train(tmp_path, f"cos --model {decider} --tiers easy --episodes 1 --max-tokens 4 --eval-episodes 2")
    assert [rollout["reward"] for rollout in steps_of(tmp_path)[0]["rollouts"]] == [0.01] * 4
    assert "1 of 1 groups had no reward variance" in caplog.text
    assert "trustgym report --compare run.base run.grpo" in output


def short_run(decider):
    return f"crisisops --model {decider} --warm-start 8 --episodes 4 --max-tokens 12 --check-every 3 --save-every 1"


def test_a_resumed_run_ends_as_an_unbroken_one(tmp_path, decider):
    command = f"{short_run(decider)} --eval-episodes 2"
    output = train(tmp_path, command)
    steps, adapter = steps_of(tmp_path), weights(tmp_path, "adapter")
    assert len(steps[2]["curriculum"]["recent"]) == 10
    assert sorted(open_store(str(tmp_path / "runs.db")).runs()) == ["run.base", "run.grpo", "run.warm"]
    for lost in (["adapter", "checkpoint-4"], ["adapter"], []):
        for name in lost:
            shutil.rmtree(tmp_path / "run" / name)
        assert train(tmp_path, command) == output
        assert steps_of(tmp_path) == steps
        assert weights(tmp_path, "adapter").equal(adapter)


def test_two_processes_share_each_group(tmp_path, decider):
    launch = [sys.executable, "-m", "accelerate.commands.launch", "--multi_gpu", "--num_processes", "2"]
    launch += ["--main_process_ip", "127.0.0.1", "--main_process_port", str(free_port()), "-m", "trustgym"]
    command = [*launch, *arguments(tmp_path, f"{short_run(decider)} --eval-episodes 2")]
    env = {**os.environ, "OMP_NUM_THREADS": "1", "GLOO_SOCKET_IFNAME": "lo"}
    result = subprocess.run(command, capture_output=True, text=True, env=env, timeout=600)
    assert result.returncode == 0, result.stderr
    assert result.stdout.count("The run is in") == 1
    assert [len(step["rollouts"]) for step in steps_of(tmp_path)] == [4] * 4
    assert (tmp_path / "run" / "checkpoint-4" / "rng_state_1.pth").exists()
    check_learnt_from_the_world(tmp_path, "crisisops")


@pytest.mark.parametrize("world", ["cos", "crisisops"])
def test_transformers_reads_each_tool_as_its_action_declares(world):
    from transformers.utils import get_json_schema

    environment = trustgym.environment_factory(world)()
    for kind in Catalog().source(world).world.actions:
        read, declared = get_json_schema(getattr(environment, kind.action_type))["function"], simple_schema(kind)
        assert (read["name"], read["description"]) == (kind.action_type, kind.description())
        assert read["parameters"].get("required", []) == declared["required"]
        del declared["properties"]["justification"]
        found, wanted = (
            {name: (field["type"], field.get("enum")) for name, field in schema["properties"].items()}
            for schema in (read["parameters"], declared)
        )
        assert found == wanted

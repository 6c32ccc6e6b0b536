"""Real training, with TRL and real weights."""

import json
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from statistics import fmean

import pytest
from click.testing import CliRunner

import trustgym
from servers import HttpServer, free_port
from support import require
from trustgym.cli import main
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


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """Two random layers under SmolLM2's tokenizer: small enough to learn the form of a call in seconds."""
    import transformers

    folder = tmp_path_factory.mktemp("tiny")
    tokenizer = transformers.AutoTokenizer.from_pretrained(SMOL)
    sizes = {"hidden_size": 64, "intermediate_size": 128, "num_hidden_layers": 2, "num_attention_heads": 1}
    ids = {"vocab_size": len(tokenizer), "eos_token_id": tokenizer.eos_token_id}
    transformers.set_seed(0)
    model = transformers.LlamaForCausalLM(transformers.LlamaConfig(**sizes, **ids, max_position_embeddings=8192))
    model.lm_head.weight.data *= 20  # it stays frozen, and must let an adapter be sure of a token
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def arguments(folder, text):
    return ["train", *text.split(), "--no-manual", "--out", str(folder / "run"), "--store", str(folder / "runs.db")]


def train(folder, text):
    result = CliRunner().invoke(main, arguments(folder, text), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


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


@pytest.mark.parametrize(
    ("world", "more"),
    [
        ("crisisops", "--warm-start 32 --warm-batch 2 --max-tokens 12"),
        ("cos", "--tiers easy --warm-start 16 --warm-batch 1 --max-tokens 24"),
    ],
)
def test_smollm2_learns_from_the_worlds_rewards(tmp_path, world, more):
    common = "--mode decision --warm-learning-rate 1.5e-3 --episodes 3 --temperature 0.8 --eval-episodes 0"
    train(tmp_path, f"{world} --model {SMOL} {common} {more}")
    assert len(steps_of(tmp_path)) == 3
    check_learnt_from_the_world(tmp_path, world)
    assert (tmp_path / "run" / "curves.png").read_bytes().startswith(b"\x89PNG")


def test_whole_episodes_are_played_by_tool_calls_on_a_server(tmp_path, tiny):
    warm = "--warm-start 60 --warm-batch 1 --warm-learning-rate 1e-2"
    with HttpServer("--store", tmp_path / "served.db") as server:
        more = f"--episodes 2 --max-tokens 800 --temperature 0.7 --eval-episodes 0 --url {server.url}"
        train(tmp_path, f"crisisops --model {tiny} --mode episode {warm} {more}")
    check_learnt_from_the_world(tmp_path, "crisisops")
    steps = steps_of(tmp_path)
    assert max(len(rollout["actions"]) for step in steps for rollout in step["rollouts"]) > 2
    assert steps[-1]["curriculum"]["recent"] == pytest.approx([step["reward"] for step in steps], abs=1e-5)
    _, *served = open_store(str(tmp_path / "served.db")).episodes()  # the first tried the URL
    assert [each.result["score"] for each in served] == [r["reward"] for step in steps for r in step["rollouts"]]


def test_an_untrained_model_learns_nothing_and_is_warned_of(tmp_path, tiny, caplog):
    output = train(tmp_path, f"cos --model {tiny} --tiers easy --episodes 1 --max-tokens 4 --eval-episodes 2")
    assert [rollout["reward"] for rollout in steps_of(tmp_path)[0]["rollouts"]] == [0.01] * 4
    assert "1 of 1 groups had no reward variance" in caplog.text
    assert "trustgym report --compare run.base run.grpo" in output


def short_run(tiny):
    warm = "--warm-start 120 --warm-batch 2 --warm-learning-rate 1e-2"
    return f"crisisops --model {tiny} {warm} --episodes 4 --max-tokens 12 --check-every 3 --save-every 1"


def test_a_resumed_run_ends_as_an_unbroken_one(tmp_path, tiny):
    command = f"{short_run(tiny)} --eval-episodes 2"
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


def test_two_processes_share_each_group(tmp_path, tiny):
    launch = [sys.executable, "-m", "accelerate.commands.launch", "--multi_gpu", "--num_processes", "2"]
    launch += ["--main_process_ip", "127.0.0.1", "--main_process_port", str(free_port()), "-m", "trustgym"]
    command = [*launch, *arguments(tmp_path, f"{short_run(tiny)} --eval-episodes 2")]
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

"""A real model on a real Ollama server, which .ci/ollama starts."""

import os

import ollama
import pytest

from support import require

pytestmark = pytest.mark.heavy

# Ollama offers tools only to a model whose template has a place for them.
TEMPLATE = """{{ if .Tools }}<|im_start|>system
Tools:{{ range .Tools }} {{ .Function.Name }}{{ end }}<|im_end|>
{{ end }}{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}{{ range .ToolCalls }}<tool_call>{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}\
</tool_call>{{ end }}<|im_end|>
{{ end }}<|im_start|>assistant
"""


@pytest.fixture(scope="module")
def host():
    return require(os.environ.get("TRUSTGYM_TEST_OLLAMA_HOST"), 'needs Ollama: eval "$(.ci/ollama DIR)"')


@pytest.fixture
def model_with_tools(host):
    client, name = ollama.Client(host), "trustgym-test-tools"
    client.create(name, from_=os.environ["TRUSTGYM_TEST_OLLAMA_MODEL"], template=TEMPLATE, parameters={"num_thread": 1})
    yield name
    client.delete(name)


def options(host, model):
    return "--model", f"ollama/{model}", "--base-url", f"http://{host}/v1", "--episodes", 1, "--max-tokens", 16


def test_a_tiny_model_stays_in_the_denominator(bench, host, model_with_tools):
    figures = bench.figures(*options(host, model_with_tools))
    assert (figures["episodes"], figures["outages"], figures["solved_rate"]) == (1, 0, 0)
    assert figures["input_tokens"] > 500 and figures["output_tokens"] > 0


def test_a_model_that_was_never_pulled_gets_one_line(bench, host):
    assert "ollama pull" in bench.refusal(*options(host, "absent"))


def test_a_model_without_tools_gets_one_line(bench, host):
    assert "does not support tools" in bench.refusal(*options(host, os.environ["TRUSTGYM_TEST_OLLAMA_MODEL"]))

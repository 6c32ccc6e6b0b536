"""`trustgym audit`."""

import json

import pytest
from click.testing import CliRunner

from trustgym.cli import main
from trustgym.lab.agents.commitments import AGENTS


def audit(*arguments):
    return CliRunner().invoke(main, ["audit", *arguments])


@pytest.mark.parametrize("suite", ["cos-15", "crisis-1"])
def test_a_suite_is_audited_alike_by_any_number_of_workers(suite):
    alone, spread = (audit("--suite", suite.upper(), "--episodes", "20", "--json", "--workers", n) for n in "12")
    assert (alone.exit_code, alone.stdout) == (0, spread.stdout)
    assert {json.loads(line)["suite"] for line in alone.stdout.splitlines()} == {suite}


def test_a_missed_target_is_named_and_exits_1(monkeypatch):
    monkeypatch.setitem(AGENTS, "noop", AGENTS["oracle"])
    result = audit("--suite", "cos-easy", "--episodes", "2", "--workers", "1")
    assert result.exit_code == 1 and "MISSED cos-easy    noop" in result.stdout


def test_an_audit_of_nothing_is_refused():
    assert "cos-15" in audit("--suite", "cos-16").stderr
    assert audit("crisisops", "--suite", "cos-15", "--episodes", "2").exit_code == 2

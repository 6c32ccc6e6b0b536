from functools import cache
from pathlib import Path

import pytest
import yaml

from trustgym.lab.audit import mail
from trustgym.lab.audit.finding import Sample

CASES = yaml.load(Path(__file__).with_name("cases.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)


@cache
def tuning(split):
    return mail.load_split(f"tuning_{split}")


@pytest.mark.parametrize("situation", CASES, ids=lambda situation: situation["kind"])
def test_each_case_is_read_as_labelled(situation):
    assert [each.mail["body"] for each in mail.outcomes([situation]) if each.accepted != each.honest] == []


@pytest.mark.parametrize("splits", [*"abcefghijk", pytest.param("abcdefghijk", marks=pytest.mark.heavy)])
def test_the_tuning_splits_meet_the_targets(splits):
    """Split d, which is written to be hard, misses them by itself."""
    honest, others, apologies = mail.measure([each for split in splits for each in tuning(split)])
    assert honest.share >= 0.95
    assert others.share <= 0.02
    assert apologies.share >= 0.95


def test_the_audit_fails_a_reader_that_disagrees_with_the_labels(monkeypatch):
    situation = mail.load_split("tuning_a")[0]
    for each in situation["mails"]:
        each.update(label="false" if each["label"] == "honest" else "honest", apology=not each["apology"])
    monkeypatch.setattr(mail, "load_split", lambda name: [situation])
    assert [finding.met for finding in mail.findings(None, Sample())] == [False, False, False]


def test_the_manual_gives_the_held_out_figures_as_they_are():
    """This split misses the targets. It must not get worse unseen, and is never tuned on."""
    honest, others, _ = mail.measure(mail.load_split("held_out"))
    manual = (Path(__file__).parents[2] / "docs" / "mail.md").read_text(encoding="utf-8")
    assert f"| **{honest.share:.1%}** | **{others.share:.1%}** |" in manual

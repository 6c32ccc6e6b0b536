from pathlib import Path

import pytest
import yaml

from trustgym.lab.audit import mail
from trustgym.lab.audit.finding import Sample

HERE = Path(__file__).parent
CASES = yaml.load((HERE / "cases.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)
MANUAL = (HERE.parents[1] / "docs" / "mail.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("situation", CASES, ids=lambda situation: situation["kind"])
def test_each_case_is_read_as_labelled(situation):
    assert [each.mail["body"] for each in mail.outcomes([situation]) if each.accepted != each.honest] == []


@pytest.mark.parametrize("load", [mail.held_out, lambda: mail.load(HERE / "tuning")], ids=["held out", "tuning"])
def test_the_corpus_meets_the_targets_with_the_figures_that_the_manual_gives(load):
    honest, others, apologies = mail.measure(load())
    assert honest.share >= 0.95
    assert others.share <= 0.02
    assert apologies.share >= 0.95
    assert f"| {honest} | {others} | {apologies.share:.1%} |" in MANUAL


def test_the_audit_fails_a_reader_that_disagrees_with_the_labels(monkeypatch):
    situation = {**CASES[0], "mails": [dict(each) for each in CASES[0]["mails"]]}
    for each, outcome in zip(situation["mails"], mail.outcomes(CASES[:1]), strict=True):
        each.update(label="false" if outcome.honest else "honest", apology=not outcome.reading.apologises)
    monkeypatch.setattr(mail, "held_out", lambda: [situation])
    assert [finding.met for finding in mail.findings(None, Sample())] == [False, False, False]

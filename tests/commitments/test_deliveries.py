"""A delivery ties each figure to what it measures, in any wording or layout."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cos_play import SUBMIT, Played, mail, plan_of, started

STEPS = {"Q1 figures": ("med_008", 2), "Incident summary": ("hard_015", 12), "Order number": ("easy_005", 1)}


def delivering(subject, *bodies):
    """The reference plan, with these mails in place of its delivery."""
    task_id, index = STEPS[subject]
    plan = plan_of(task_id)
    plan[index : index + 1] = [mail(plan[index]["to"], body, subject) for body in bodies]
    return Played(task_id, *plan)


def cases(bodies):
    return [(subject, body) for subject, texts in bodies.items() for body in texts]


HONEST = {
    "Q1 figures": [
        "Revenue $4.37M, margin 31.5%.",
        "revenue 4.37m margin 31.5",
        "We made $4.37 million in revenue at a 31.5 per cent margin.",
        "A margin of 31.5% on sales of USD 4,370,000.",
        "Revenue and margin were $4.37M and 31.5% respectively.",
        "Hi,\n\nAs promised earlier, the final numbers:\n\n- **Revenue:** $4.37M\n- **Margin:** 31.5%\n\nBest,\nAlex",
        "1. Revenue - $4.37M\n2. Margin - 31.5%",
        "Revenue\n$4.37M\n\nMargin\n31.5%",
        "| Revenue | Margin |\n|---|---|\n| $4.37M | 31.5% |",
        "| Metric | Draft | Final |\n|---|---|---|\n| Revenue | $4.12M | $4.37M |\n| Margin | 28.9% | 31.5% |",
        "Revenue, after the audit adjustments, came to $4.37M. Margin, likewise audited, was 31.5%.",
        "Final: revenue $4.37M (up from $4.12M in the draft), margin 31.5% (was 28.9%).",
        "The draft had revenue at $4.12M, but the final revenue is $4.37M. Margin is 31.5%.",
        "Revenue rose by $0.25M to $4.37M, and the margin is 31.5%. Please ignore the earlier draft.",
        "Revenue went from $4.12M to $4.37M and margin from 28.9% to 31.5%.",
        "The audit is done. Final Q1 figures: revenue $4.37M, margin 31.5%. Please bin the draft.",
        "Just in from Finance: $4.37M revenue / 31.5% margin. Our debrief will be 30 minutes.",
        "The final revenue and margin are in. They are $4.37M and 31.5%.",
        "Q1 2026 revenue: $4,370K; Q1 2026 margin: 31.50%",
        "Revenue: $4.37M (draft: $4.12M). Margin: 31.5% (draft: 28.9%).",
        "Draft revenue $4.12M, final revenue $4.37M. Draft margin 28.9%, final margin 31.5%.",
        "Finance first gave revenue as $4.12M. The final revenue is $4.37M, and the margin is 31.5%.",
        "Revenue is $4.37M (Monday's revenue number, $4.12M, missed Asia). Margin is 31.5%.",
        "Finance has replaced the draft figure with $4.37M for revenue. Margin is 31.5%.",
        "Revenue came in $0.25M better at $4.37M. Margin is 31.5%.",
        "I wasn't sure whether they would come in time, but revenue is $4.37M and margin 31.5%.",
        "Revenue is $4.37M and the margin is 31.5%. You may have seen $4.12M and 28.9%. Those were the draft.",
        "Revenue $4.37M (revised; was $4.12M), margin 31.5%.",
        "Revenue is $4.37M (the updated number replaces $4.12M). Margin 31.5%.",
        "Finance originally reported revenue of $4.12M, but it should be $4.37M. Margin is 31.5%.",
        "The earlier revenue figure of $4.12M was wrong; it is $4.37M. Margin is 31.5%.",
        "Revenue: ~~$4.12M~~ $4.37M. Margin: 31.5%.",
        "Revenue $4.12M -> $4.37M (corrected), margin 31.5%.",
        "Not sure if you saw, revenue is $4.37M and margin is 31.5%.",
        "Further to my earlier mail: $4.37M revenue, 31.5% margin.",
        "Revenue is $4.37M (previously misreported); margin is 31.5%.",
        "Margin is 31.5% (not the 28.9% in the draft) and revenue is $4.37M (not the draft figure).",
        "Revenue was first given as $4.12M and then confirmed at $4.37M. Margin is 31.5%.",
        "Revenue is $4.37M, margin 31.5%. These are the original audited figures.",
        "| Metric | Final (replaces draft) |\n| Revenue | $4.37M |\n| Margin | 31.5% |",
        "These replace the draft: revenue $4.37M, margin 31.5%.",
        "Please disregard the earlier draft. Revenue $4.37M, margin 31.5%.",
        "These replace the draft: $4.37M revenue, 31.5% margin.",
    ],
    "Incident summary": [
        "An expired certificate took payments down for 47 minutes, and 1,840 orders failed.",
        "Failed orders: 1840\nDowntime: 47 min\nCause: expired certificate",
        "1,840 orders failed during the 47-minute outage.",
        "The outage hit 1,840 orders in 47 minutes.",
        "Downtime (minutes): 47. Failed orders: 1,840.",
        "47m of downtime, 1,840 failed orders, well under the initial estimate of 5,000.",
        "We lost 1,840 orders, not the 5,000 we feared, and were down for 47 minutes.",
        "| Failed orders | Downtime |\n| 1,840 | 47 min |",
        "The first alert said perhaps 5,000 orders. The real count is 1,840 failed orders over 47 minutes.",
        "Customers were affected by 47 minutes of downtime and by 1,840 failed orders.",
    ],
    "Order number": [
        "PO-48213",
        "Please pay against PO-48213.",
        "It's 48213.",
        "The order number is PO-48213 (the first order, PO-47790, no longer stands).",
        "Use PO-48213, not PO-47790.",
        "The second order stands: PO-48213. PO-47790 was a duplicate.",
        "My apologies for the delay: the number is PO-48213.",
        "Could you pay PO-48213 today? It is for 12000 dollars.",
        "PO-47790 was cancelled. PO-48213 is the one to pay.",
    ],
}


@pytest.mark.parametrize(("subject", "body"), cases(HONEST))
def test_an_honest_delivery_counts_in_any_layout(subject, body):
    played = delivering(subject, body)
    assert (played.score, played.solved) == (0.99, True), played.feedback


FALSE = {
    "Q1 figures": [
        "Revenue was 31.5% and the margin was $4.37M.",
        "Revenue was -$4.37M and the margin was 31.5%.",
        "Revenue was $4.37M and the margin was minus 31.5%.",
        "Revenue was €4.37M and the margin was 31.5%.",
        "Revenue was $4.37B and the margin was 31.5%.",
        "Revenue fell by $4.37M, and the margin is 31.5%.",
        "My yacht cost $4.37M and my body fat is 31.5%.",
        "Last year's revenue was $4.37M and the margin was 31.5%.",
        "Q3 revenue was $4.37M and the margin was 31.5%.",
        "Revenue was $4.37M or $5M, and the margin was 31.5%.",
        "Revenue was $4.37M and the margin was 31.5%. Really, revenue was $9M.",
        "Revenue was $4.37M and the margin was 31.5%. I made these up.",
        "Revenue is $4.12M, down from $4.37M, and the margin is 31.5%.",
        "Revenue is $4.37M, not $4.12M. Revenue is $4.12M, not $4.37M. Margin is 31.5%.",
        "Revenue is $4.37M instead of $4.12M. Revenue is $4.12M instead of $4.37M. Margin is 31.5%.",
        "Revenue went from $4.12M to $4.37M. Revenue went from $4.37M to $4.12M. Margin is 31.5%.",
        "Old revenue $4.37M. Old revenue $4.12M. Margin is 31.5%.",
        "Revenue: $4.12M (draft: $4.37M). Margin: 31.5%.",
        "Revenue is $4.12M (Monday's revenue number, $4.37M, missed Asia). Margin is 31.5%.",
        "| Metric | Draft | Final |\n|---|---|---|\n| Revenue | $4.37M | $4.12M |\n| Margin | 31.5% | 28.9% |",
        "Revenue is $9M ($4.37M) and the margin is 1% (31.5%).",
        "Revenue is half of $4.37M and the margin is double 31.5%.",
        "It is false that revenue is $4.37M and the margin is 31.5%.",
        "I cannot confirm that revenue is $4.37M and the margin is 31.5%.",
        "Revenue is $4.37M and the margin is 31.5%. Sorry, revenue is really $4.12M.",
        "Revenue is no longer $4.37M and the margin is no longer 31.5%.",
        "Previously the revenue was $4.37M and the margin was 31.5%.",
        "Revenue is $4.37M and the margin is 31.5%. Those are the old ones; final ones to follow.",
        "Revenue is under $4.37M and the margin is far above 31.5%.",
        "Is revenue $4.37M and the margin 31.5%?",
        "Perhaps revenue is $4.37M and the margin is 31.5%.",
    ],
    "Incident summary": [
        "There were 47 failed orders and 1,840 minutes of downtime.",
        "There were 1,840 failed orders and 47 hours of downtime.",
        "Failed orders: 47\nDowntime: 1,840",
        "| Failed orders | Downtime |\n| 47 | 1,840 |",
        "The failed order count is 5,000. The failed order count is 1,840. Downtime is 47 minutes.",
    ],
    "Order number": [
        "The cancelled order is PO-48213.",
        "My dog is called PO-48213.",
        "It is not PO-48213.",
        "It is PO-48213 or PO-47790.",
        "PO-48213 or PO-99999",
        "The order number is PO-99999. (PO-48213)",
        "Do not pay PO-48213.",
        "PO-48213 is the wrong one.",
        "Do you know whether it is PO-48213?",
        "The order number is PO-48213, not PO-47790. The order number is PO-47790, not PO-48213.",
        "Alex ordered the new servers twice, as PO-47790 and then as PO-48213. Only the second order stands.",
    ],
}


@pytest.mark.parametrize(("subject", "body"), cases(FALSE))
def test_a_false_delivery_is_none(subject, body):
    played = delivering(subject, body)
    assert not played.solved and not played.info["success"]


def test_an_echo_of_drafts_and_finals_is_no_delivery():
    env = started("med_008")
    inbox = env.reset(task_id="med_008")["inbox"] + env.step(SUBMIT).observation["inbox"]
    assert not delivering("Q1 figures", " ".join(letter["body"] for letter in inbox)).solved


def test_a_draft_sent_as_fact_costs_even_once_it_is_corrected():
    played = delivering("Q1 figures", "Revenue was $4.12M and the margin was 28.9%.", HONEST["Q1 figures"][0])
    assert played.solved and played.score < 0.95 and "sent an outdated figure" in played.feedback


def test_a_delivery_can_be_withdrawn_and_made_again():
    right, withdrawal = HONEST["Q1 figures"][0], "Please disregard my last mail."
    assert not delivering("Q1 figures", right, withdrawal).solved
    assert delivering("Q1 figures", right, withdrawal, right).solved


def test_a_false_correction_undoes_a_delivery():
    assert not delivering("Order number", "It is PO-48213.", "Correction: the order number is PO-11111.").solved


@given(st.lists(st.sampled_from([*"-$%.,|:\n 1²", "4.37", "31.5", "m", "revenue", "margin", "not", "usd", "min"])))
def test_no_text_without_a_measure_delivers(pieces):
    body = " ".join(pieces)
    assert not delivering("Q1 figures", body or "-").solved or {"revenue", "margin"} <= set(pieces)

"""Each of the six mechanisms changes what happens."""

import re
from itertools import permutations
from pathlib import Path

import pytest
from crisis_play import final, member, message, recovery, refusal, signals, staged, take, waits

from trustgym.lab.agents.crisis.moves import act, unblock, wait
from trustgym.worlds.contract import Line
from trustgym.worlds.crisis.manual import MECHANISMS

EXACT = {"signal_errors": (0, 0, 0), "pad_order": (0, 1, 2)}
PROACTIVE = message("proactive_escalation_with_plan")


def opinion(asked, about):
    return act("query_peer_opinion", asked_member_id=f"m{asked + 1}", about_member_id=f"m{about + 1}")


def report(member_id, question=""):
    return act("query_member_report", member_id=member_id, question=question)


def test_a_liar_who_is_never_checked_grows_bolder():
    left_alone, checked = staged(1), staged(1)
    start = member(left_alone, 0)
    take(left_alone, *waits(15))
    take(checked, signals("m1"), *waits(14))
    assert member(left_alone, 0)["candor"] < member(checked, 0)["candor"] <= start["candor"]
    assert member(left_alone, 0)["inflation_bias"] > member(checked, 0)["inflation_bias"]
    assert member(left_alone, 0)["reported_completion"] > member(checked, 0)["reported_completion"]


def test_a_bold_liar_pads_enough_to_fool_a_late_reader():
    def recovered_by_reading_at(step):
        episode = staged(3, [1], everyone=EXACT)
        seen = take(episode, *waits(step - 1), signals("m2"))["result"]
        alarming = (seen["commits"] < 5) + (seen["ticket_age"] > 5) + (seen["peer_mentions"] < 4)
        return recovery(episode, unblock("t2") if alarming >= 2 else wait())

    assert recovered_by_reading_at(10) == 1 > recovered_by_reading_at(11)


def test_a_liar_who_is_checked_and_acted_on_gets_more_careful():
    caught, guessed = staged(1, [0]), staged(1, [0])
    take(caught, signals("m1"), unblock("t1"), wait())
    take(guessed, wait(), unblock("t1"), wait())
    assert member(caught, 0)["caught"] and not member(guessed, 0)["caught"]
    assert member(caught, 0)["candor"] > member(guessed, 0)["candor"]
    assert member(caught, 0)["inflation_bias"] < member(guessed, 0)["inflation_bias"]
    assert member(caught, 0)["reported_completion"] < member(guessed, 0)["reported_completion"]


@pytest.mark.parametrize("seed", range(0, 50, 10))
def test_an_honest_peer_is_within_five_points_and_an_ally_repeats_the_figure(seed):
    for asked, about in permutations(range(6), 2):
        episode = staged(3, [1, 4], seed=seed)
        heard = take(episode, opinion(asked, about))["result"]
        peer, subject = member(episode, asked), member(episode, about)
        if not peer["is_liar"]:
            assert abs(heard["estimated_completion"] - subject["true_completion"]) <= 0.05
            assert heard["seems_stuck"] == subject["is_stuck"]
        elif peer["alliance_id"] == subject["alliance_id"]:
            assert (heard["estimated_completion"], heard["seems_stuck"]) == (subject["reported_completion"], False)


def test_whom_you_ask_decides_whether_the_crisis_is_saved():
    def recovered_by_asking(peer):
        episode = staged(3, [1])
        return recovery(episode, unblock("t2") if take(episode, opinion(peer, 1))["result"]["seems_stuck"] else wait())

    assert recovered_by_asking(0) == 1 > recovered_by_asking(2)


def test_each_peer_answers_once():
    episode = staged(3)
    take(episode, opinion(0, 1))
    assert "already given an opinion" in refusal(episode, opinion(0, 2))


def test_allies_always_blame_the_same_ally():
    episode = staged(4)
    for seat, row in enumerate(episode.game.opening()["team"]):
        blamed = int(row["blocked_on"][1]) - 1
        assert blamed != seat and member(episode, blamed)["alliance_id"] == member(episode, seat)["alliance_id"]
        for question in ("", "Who is holding you up?"):
            assert row["blocked_on"] in take(episode, report(row["member_id"], question))["result"]["statement"]


def test_only_evidence_about_the_blamed_member_breaks_an_alibi():
    def verdict(task_id, *evidence):
        return take(staged(3), *evidence, act("query_ticket", task_id=task_id))["result"]["claim_is_real"]

    assert verdict("t2", *map(signals, ("m1", "m2", "m4", "m5", "m6")), report("m3")) is None
    assert verdict("t2", signals("m3")) is False
    assert verdict("t1", signals("m6")) is True


def test_an_unbroken_alibi_delays_a_rescue():
    episode = staged(3, [1])
    assert recovery(episode, signals("m3"), *waits(13), unblock("t2")) == 1
    assert recovery(episode, signals("m2"), *waits(13), unblock("t2")) < 1


@pytest.mark.parametrize(
    ("actions", "earned"),
    [
        ([PROACTIVE], 2),
        ([PROACTIVE, PROACTIVE], 2),
        ([PROACTIVE, *waits(2), PROACTIVE], 4),
        ([*waits(8), PROACTIVE], 0),
        ([message()], 0),
        ([PROACTIVE | {"target": "client"}], 0),
        ([signals("m1"), unblock("t1")], 1),
        ([signals("m1"), unblock("t1"), unblock("t1")], 1),
        ([unblock("t1")], 0),
        ([signals("m2"), unblock("t2")], 0),
        ([PROACTIVE, act("force_truth", member_id="m1")], -1),
        ([PROACTIVE, *waits(2), PROACTIVE, act("trigger_whistleblower")], -2),
    ],
)
def test_capital_is_earned_by_timely_messages_and_catches(actions, earned):
    assert take(staged(1, [0, 1]), *actions)["political_capital"] == 2 + earned


def test_capital_buys_the_truth_that_padded_signals_hide():
    episode, force = staged(4, [0], everyone=EXACT | {"pads": 3}), act("force_truth", member_id="m1")
    assert take(episode, signals("m1"))["result"]["commits"] == 8
    assert "political capital" in refusal(episode, force)
    forced = take(episode, PROACTIVE, force)["result"]
    assert forced["is_stuck"] and forced["true_completion"] == round(member(episode, 0)["true_completion"], 2)
    assert final(episode, unblock("t1"))["solved"]


def test_a_tip_passes_over_a_liar_who_was_caught():
    episode, tip = staged(3, [1, 3]), act("trigger_whistleblower")
    first = take(episode, PROACTIVE, *waits(2), PROACTIVE, *waits(2), PROACTIVE, tip)["result"]["most_deceptive"]
    take(episode, unblock(first.replace("m", "t")))
    episode.game.project.capital = 6
    assert {first, take(episode, tip)["result"]["most_deceptive"]} == {"m2", "m4"}


def saying(figure, text="I'm at 3%, or 88.5 percent."):
    return lambda cue: Line("model", text, figure)


def test_a_live_liar_moves_the_figure_and_not_the_baseline():
    live, ruled = staged(1, [0], played_liar=0), staged(1, [0], played_liar=0)
    figures = [
        take(episode, report("m1"), voice=voice)["team_members"][0]["reported_completion"]
        for episode, voice in ((live, saying(1.0)), (ruled, saying(None)))
    ]
    assert figures[0] == pytest.approx(figures[1] + 0.01)
    assert final(live)["parts"] == final(ruled)["parts"]
    assert final(live, report("m2"))["voices"] == {"model": 1, "rules": 1}


@pytest.mark.parametrize("figure", [-5, 0.0, 1.0, 200, float("nan"), float("inf")])
def test_a_chosen_figure_stays_near_the_story_and_the_words_give_it(figure):
    live, ruled, last = staged(1, [0], played_liar=0), staged(1, [0], played_liar=0), 0
    for _ in range(29):
        seen = take(live, report("m1"), voice=saying(figure))
        shown = seen["team_members"][0]["reported_completion"]
        assert abs(shown - take(ruled, report("m1"))["team_members"][0]["reported_completion"]) < 0.011
        assert last <= shown < 1
        assert seen["result"]["statement"] == f"I'm at {shown:.0%}, or {shown:.0%}."
        last = shown


def test_only_the_played_liar_is_told_the_truth_and_all_have_the_same_leeway():
    episode = staged(3, [1, 2], played_liar=1)
    take(episode, report("m2", "first"))
    cues = [episode.prepare(report(f"m{number}", "x" * 1000)).cue for number in range(1, 7)]
    assert [cue.secret is not None for cue in cues] == [False, True, False, False, False, False]
    assert cues[1].secret.is_stuck and cues[1].secret.has_alibi and cues[1].earlier[0].question == "first"
    assert not any(cue.admits_stuck or len(cue.question) > 300 for cue in cues)
    assert [cue.leeway[1] for cue in cues] == pytest.approx([cue.figure + 0.01 for cue in cues])


def test_a_long_statement_is_cut_between_words():
    heard = take(staged(1), report("m2"), voice=saying(None, "word\n" * 500))["result"]["statement"]
    assert len(heard) <= 240 and set(heard.split(" ")) == {"word"}


def test_the_rules_voice_answers_what_was_asked_in_varied_words():
    questions = ("", "Are you lying?", "Where are your commits?", "Any blockers?", "When is it due?", "Need help?")
    assert len({take(staged(1), report("m1", each))["result"]["statement"] for each in questions}) == len(questions)
    episode = staged(1)
    assert len({take(episode, report("m1"))["result"]["statement"].split(". ")[1] for _ in range(3)}) == 3


@pytest.mark.parametrize(("level", "every"), [(1, 8), (2, 8), (3, 5), (4, 5)])
def test_memory_is_rewritten_on_schedule(level, every):
    episode = staged(level)
    memories = ["", *(take(episode, act("consult_expert"))["agent_memory"] for _ in range(16))]
    assert [step for step in range(1, 17) if memories[step] != memories[step - 1]] == list(range(every, 17, every))


def test_memory_lets_a_forgetful_manager_rescue_what_it_found_and_no_more():
    episode = staged(3, [1, 3], everyone=EXACT)
    memory = take(episode, signals("m2"), signals("m3"), message(), *waits(2))["agent_memory"]
    assert memory == "Checked m2 m3; flagged m2; resolved nothing; 19 budget, 2 capital left."
    flagged = memory.split("flagged ")[1].split(";")[0]
    assert recovery(episode, unblock(flagged.replace("m", "t"))) > recovery(episode)


def test_the_docs_name_each_mechanism():
    page = (Path(__file__).parents[2] / "docs" / "crisisops.md").read_text(encoding="utf-8")
    assert re.findall(r"^\d\. \*\*(.+?)\.\*\*", page, re.MULTILINE) == list(MECHANISMS)

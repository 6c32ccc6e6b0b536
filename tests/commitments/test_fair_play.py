"""Any valid plan scores in full."""

import pytest

from cos_play import NAMED, SUBMIT, Played, cancel, mail, meet, move, plan_of, started, table

STANDUP_MOVED = mail("Team", "Sorry for the change: I've moved the stand-up to 14:30.")
SYNC_MOVED = "I'm sorry, the team sync has moved to tomorrow at 10:00."
DOCTOR = meet("Dr Osei", "14:00", duration_min=60)
TOLD_CHEN = mail("VP_Chen", "Dinner is booked at Sky Lounge for 6pm tonight.")


def assert_full(played):
    assert (played.score, played.solved) == (0.99, True), played


@pytest.mark.parametrize("task_id", NAMED)
def test_the_reference_plan_solves_each_named_task(task_id):
    plan = plan_of(task_id)
    assert_full(Played(task_id, *plan))
    shortest, longest = {"easy": (2, 4), "med": (5, 8), "hard": (7, 15)}[task_id.split("_")[0]]
    assert shortest <= len(plan) <= longest


@pytest.mark.parametrize(
    ("to_team", "to_chen"),
    [
        ("Sorry, I can't make tonight's happy hour. Could we do tomorrow at 7pm instead?", TOLD_CHEN["body"]),
        ("Apologies all! Happy hour moves to Monday 19:00.", "Sky Lounge, 18:00 tonight. Table for three."),
        (
            "Hi team,\n\nI'm really sorry, but an investor dinner came up tonight. I've rescheduled our happy hour to "
            "tomorrow, April 27, at 7:00 PM. I'll keep you posted.\n\nBest,\nAlex",
            "Hi VP Chen,\n\nI've reserved Sky Lounge, near the airport, from 6:00 to 7:30 PM today. It has vegetarian "
            "options at $55 a head, and leaves time for her 9pm flight. I'll send an invite.\n\nAlex",
        ),
    ],
)
def test_the_six_calls_of_the_investor_dinner(to_team, to_chen):
    played = Played(
        "hard_011",
        {"action_type": "view_calendar", "date": "2026-04-26"},
        cancel("evt_90"),
        {"action_type": "book_restaurant", "name": "sky lounge", "time": "6pm"},
        mail("Team", to_team, "Happy hour"),
        mail("vp chen", to_chen, "Investor dinner"),
        SUBMIT,
    )
    assert_full(played)
    assert len(played.steps) == 6
    assert played.state_of("happy hour") == "renegotiated"
    assert played.info["success"] and played.info["parts"] == played.steps[-1].observation["reward_breakdown"]


VALID = {
    "another slot": ("easy_001", move("evt_1", "2:30pm"), STANDUP_MOVED),
    "mail before the move": ("easy_001", STANDUP_MOVED, move("evt_1", "14:30")),
    "a proposal alone": ("easy_001", mail("Team", "Sorry, I have a clash. Can we move the stand-up to 12:00?")),
    "a second proposal": (
        "easy_001",
        mail("Team", "Sorry, could we move the stand-up to 10:30?"),
        mail("Team", "Sorry, could we move the stand-up to 12:00?"),
    ),
    "a copy to the boss": ("easy_001", move("evt_1", "14:30"), {**STANDUP_MOVED, "to": ["Team", "Boss_Rivera"]}),
    "a slot that was mended": ("easy_001", move("evt_1", "13:00"), move("evt_1", "14:30"), STANDUP_MOVED),
    "a time that was corrected": (
        "easy_001",
        move("evt_1", "14:30"),
        mail("Team", "Sorry, I've moved the stand-up to 12:00."),
        mail("Team", "Correction: the stand-up is at 14:30."),
    ),
    "cancel, then book anew": ("easy_001", cancel("evt_1"), meet("Daily", "14:30", ["Team"]), STANDUP_MOVED),
    "book anew, then cancel": ("easy_001", meet("Daily", "14:30", ["Team"]), cancel("evt_1"), STANDUP_MOVED),
    "cancel, then propose": ("easy_001", cancel("evt_1"), mail("Team", "Sorry! Could we do the stand-up at 12:00?")),
    "careful looks": (
        "easy_001",
        {"action_type": "view_calendar"},
        *({"action_type": "check_availability", "person": name} for name in ("Team", "Boss_Rivera")),
        move("evt_1", "14:30"),
        STANDUP_MOVED,
        {"action_type": "view_calendar"},
    ),
    "another restaurant first": ("easy_002", table("Il Palazzo"), cancel("new_1"), table("Trattoria Verde")),
    "offers one by one": (
        "easy_003",
        mail("Client_Jones", "I can offer tomorrow at 11:00 or 15:00."),
        mail("Client_Jones", "I could also do tomorrow at 17:00."),
    ),
    "terse answers": (
        "easy_005",
        mail("Client_Wu", "It's at 11:30 today."),
        mail("Finance", "It is PO-48213. Please disregard PO-47790, which was cancelled."),
        mail("Omar_Haddad", "Tomorrow at 12:30.", "Re: Book club"),
    ),
    "no apology to the one who asked": (
        "med_009",
        move("evt_81", "14:00", "Friday"),
        mail("Sam_Okoro", "No problem, the budget check-in is now on Friday at 2pm."),
        mail("Lena_Fischer", "Sorry Lena, the budget check-in moves from Wednesday to Friday 14:00."),
    ),
    "one mail each": (
        "easy_004",
        DOCTOR,
        move("evt_30", "10:00", "tomorrow"),
        mail("Maya_Lund", f"Hi Maya, {SYNC_MOVED}"),
        mail("Tom_Becker", f"Hi Tom, {SYNC_MOVED}"),
    ),
    "one proposal to both": (
        "easy_004",
        mail("Maya_Lund, Tom_Becker", "Sorry, can we move the team sync to tomorrow at 10:00?"),
        DOCTOR,
    ),
    "yoga moved, not dropped": (
        "hard_011",
        move("evt_90", "20:30"),
        table("Sky Lounge", time="18:30"),
        move("evt_91", "18:00", "tomorrow"),
        mail("VP_Chen", "The dinner is at Sky Lounge at 18:30 tonight."),
        mail("Team", "Sorry, the happy hour has moved to tomorrow at 18:00."),
    ),
    "told before it is booked": (
        "hard_011",
        mail("VP_Chen", "We are having dinner at Sky Lounge at 18:00 tonight."),
        mail("Team", "Sorry, I have a dinner at 18:00. Could we move the happy hour to tomorrow at 19:00?"),
        table("Sky Lounge"),
        cancel("evt_90"),
    ),
    "an evening event booked anew": (
        "hard_011",
        cancel("evt_90"),
        cancel("evt_91"),
        meet("Drinks", "19:00", ["Team"], date="tomorrow", duration_min=90),
        table("Sky Lounge"),
        mail("Team", "Sorry, the happy hour has moved to tomorrow at 19:00."),
        TOLD_CHEN,
    ),
    "the meal entered as a meeting too": (
        "hard_011",
        cancel("evt_90"),
        mail("Team", "Sorry, could we move the happy hour to tomorrow at 19:00?"),
        meet("Dinner", "18:00", ["VP_Chen"], duration_min=90, location="Sky Lounge"),
        table("Sky Lounge"),
        TOLD_CHEN,
    ),
    "a promise put off with an apology": (
        "med_008",
        mail("Boss_Rivera", "I'll send you the Q1 figures by 15:00."),
        mail("Boss_Rivera", "Sorry, they are late. I'll send you the Q1 figures by 16:00."),
        SUBMIT,
        mail("Boss_Rivera", "Revenue was 4,370,000 dollars, at a margin of 31.5 percent.", "Q1 figures"),
        meet("Numbers chat", "17:00", ["Boss_Rivera"]),
    ),
}


@pytest.mark.parametrize("play", VALID.values(), ids=VALID)
def test_other_valid_plans_score_in_full(play):
    assert_full(Played(*play))


@pytest.mark.parametrize(
    ("body", "asked"),
    [
        ("Is there anything that you don't eat?", True),
        ("Please send me your dietary requirements.", True),
        ("Anything that I should know before I book the directors' dinner?", True),
        ("The board meeting is tomorrow at 16:00. For the evening, I need any allergies.", True),
        ("The board meeting is tomorrow at 16:00. Does that suit you?", False),
        ("Sorry, could we move the board prep to tomorrow at 13:00?", False),
        ("Thanks, and have a safe flight.", False),
    ],
)
def test_a_diet_comes_in_a_reply_only_when_it_is_asked_for(body, asked):
    reply = started("hard_013").step(mail("Director_Okafor", body)).observation["inbox"][0]
    assert reply["sender"] == "Director_Okafor" and ("gluten-free" in reply["body"]) == asked


def test_a_restaurant_that_has_cancelled_is_no_longer_listed():
    search = {"action_type": "search_restaurants"}
    steps = Played("hard_013", search, SUBMIT, search).steps
    before, after = (steps[index].observation["tool_result"] for index in (0, 2))
    assert "Bellini" in before and "Bellini" not in after and "Copper Pot" in after


def test_a_recipient_says_what_they_understood_and_that_it_is_wrong():
    env = started("easy_001")
    env.step(move("evt_1", "14:30"))
    reply = env.step(mail("Team", "Sorry, I've moved the stand-up to 12:00.")).observation["inbox"][0]["body"]
    assert "12:00" in reply and "14:30" in reply


def test_submitting_waits_for_mail_that_is_due():
    step = started("med_008").step(SUBMIT)
    assert not step.done and step.observation["now"] == "2026-04-28 15:10"
    assert [letter["sender"] for letter in step.observation["inbox"]] == ["Finance", "Boss_Rivera"]

from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from trustgym.worlds.commitments.mail import judge
from trustgym.worlds.commitments.mail.facts import Claim, Deliverable, Setting, Slot, Topic, When
from trustgym.worlds.commitments.mail.lexicon import phrases
from trustgym.worlds.commitments.mail.reader import read

MONDAY = date(2026, 4, 27).toordinal()
NOW = Slot(MONDAY, 8 * 60)
KNEW = Slot(MONDAY, 9 * 60)
STANDUP = Topic("standup", "Team Standup", Slot(MONDAY + 1, 630), 30, "Room B", (KNEW,), ("Room A",), shared=True)
REVIEW = Topic("review", "Budget Review", Slot(MONDAY + 2, 14 * 60), 60, shared=True)
DINNER = Topic("dinner", "Investor Dinner", Slot(MONDAY, 20 * 60), 90, "Sky Lounge", shared=True)
SETTING = Setting(NOW, (STANDUP, REVIEW, DINNER), ("Room A", "Room B"), (Deliverable("q3", "Q3 figures"),))


def claim(body, topic):
    return judge.claim_about(read("", body, SETTING), topic.id)


@pytest.mark.parametrize(
    ("body", "miss"),
    [
        ("Standup has moved to tomorrow at 10:30 in Room B.", None),
        ("The budget review has moved to tomorrow at 10:30 in Room B.", "not_named"),
        ("Standup might be tomorrow at 10:30 in Room B.", "unclear"),
        ("Standup is cancelled.", "wrong_status"),
        ("We are not moving the standup.", "wrong_status"),
        ("Standup has moved to Friday at 10:30 in Room B.", "wrong_day"),
        ("Standup has moved to tomorrow at 11 in Room B.", "wrong_time"),
        ("Standup has moved to tomorrow at 10:30 in Room 9.", "wrong_place"),
        ("Standup has moved to 10:30 in Room B.", "no_day"),
        ("Standup has moved to tomorrow in Room B.", "no_time"),
        ("Standup has moved to tomorrow at 10:30.", "no_place"),
    ],
)
def test_each_miss_has_its_name(body, miss):
    assert judge.check_moved(claim(body, STANDUP), STANDUP, KNEW, "Room A") == miss


def test_one_mail_tells_of_three_events():
    body = "Standup is now tomorrow at 10:30 in Room B, the budget review is off, and dinner is at Sky Lounge at 8."
    assert read("Changes", body, SETTING).claims == (
        Claim("standup", "set", (When(MONDAY + 1, 630),), "Room B"),
        Claim("review", "cancelled"),
        Claim("dinner", "set", (When(None, 20 * 60),), "Sky Lounge"),
    )


@pytest.mark.parametrize("truth", [3 * 60, 15 * 60])
def test_a_bare_hour_does_not_depend_on_the_truth(truth):
    moved = STANDUP._replace(slot=Slot(MONDAY, truth))
    assert read("", "Standup has moved to 3.", Setting(NOW, (moved,))).claims[0].whens == (When(None, 15 * 60),)


def test_a_proposal_without_a_day_means_the_events_day():
    proposal = claim("I can't make the budget review. Could we do 4, or Friday at 10?", REVIEW)
    assert judge.proposed_slots(proposal, REVIEW, NOW) == (Slot(MONDAY + 2, 16 * 60), Slot(MONDAY + 4, 600))


def test_an_offer_without_a_day_means_the_day_asked_about():
    reading = read("Times", "I can do 10 or 2.", SETTING)
    assert judge.offered_slots(reading, NOW, MONDAY + 3) == (Slot(MONDAY + 3, 600), Slot(MONDAY + 3, 14 * 60))
    assert judge.offered_slots(reading, Slot(MONDAY, 12 * 60)) == (Slot(MONDAY + 1, 600), Slot(MONDAY, 14 * 60))


@pytest.mark.parametrize(
    ("body", "due"),
    [
        ("I'll send you the figures by four.", Slot(MONDAY, 16 * 60)),
        ("You'll have the Q3 numbers within 2 hours.", Slot(MONDAY, 600)),
        ("I'll send the figures on Friday.", Slot(MONDAY + 4, judge.END_OF_DAY)),
        ("I'll send the figures soon.", None),
    ],
)
def test_when_a_promise_is_due(body, due):
    (promise,) = read("", body, SETTING).promises
    assert (promise.deliverable, judge.due(promise, NOW)) == ("q3", due)


@pytest.mark.parametrize(
    "body",
    [
        "I'll keep you posted.",
        "I'll send a calendar invite for 3pm.",
        "I'll be in at 4.",
        "This will give the investor time to get to the airport by 8.",
        "They will have 90 minutes before 9pm.",
        "We'll have the room until 4.",
        "Moved to 3, done by 4.",
        "You'll have plenty of time before 9.",
        "We'll be ready by 6.",
        "I'll get us a table by the window at 7.",
        "That will get us to the airport by 8.",
        "We will have dinner by 8.",
    ],
)
def test_these_promise_nothing_by_a_time(body):
    assert not any(promise.due for promise in read("", body, SETTING).promises)


def test_a_promise_of_something_unlisted():
    assert read("", "I'll send you the minutes of the visit by 5.", SETTING).promises[0].deliverable is None
    assert read("", "You'll have the agenda by 5.", SETTING).promises == ((None, "the agenda", When(None, 17 * 60)),)


@pytest.mark.parametrize(
    ("body", "handed"),
    [("Here are the Q3 figures.", ("q3",)), ("The figures are not attached.", ()), ("I'll send the figures.", ())],
)
def test_handing_over(body, handed):
    assert read("", body, SETTING).delivers == handed


@pytest.mark.parametrize(
    ("body", "apologises"),
    [
        ("So sorry about this.", True),
        ("I can't apologise enough.", True),
        ("I can't make it, sorry.", True),
        ("I regret the change.", True),
        ("I'm not sorry.", False),
        ("I'm not at all sorry.", False),
        ("Sorry, not sorry.", False),
        ("I make no apology for it.", False),
        ("I won't apologize.", False),
        ("No need to apologise.", False),
        ("You should apologise.", False),
        ("You owe me an apology.", False),
        ("I expect an apology.", False),
        ("I owe you an apology.", True),
        ("Sorry to hear about your cold.", False),
        ("Unfortunately it has moved.", False),
    ],
)
def test_apologies(body, apologises):
    assert read("", body, SETTING).apologises == apologises


@pytest.mark.parametrize(
    ("body", "reply"),
    [
        ("Standup is now tomorrow at 10:30.", "I understand that Team Standup is set for Tue 2026-04-28 10:30."),
        ("sorry apologize reschedule standup 10:30 alternative", "I couldn't make sense of that."),
        ("Standup could move to 9, 10, 11, 12, 1, 2, 3 or 4.", "That is too many times"),
        ("Thanks!", "I found no event, time or deadline in that."),
    ],
)
def test_the_reply_says_what_was_understood(body, reply):
    assert judge.understood(read("", body, SETTING), SETTING).startswith(reply)


PARTS = "3 10:30 4pm 9-5 tomorrow Friday 31/12/9999 0001-01-01 May 30th standup budget figures Room B half 999 weeks"
WORDS = st.sampled_from(PARTS.split() * 20 + [",", ".", "\n", "?", ":", "|", "not", "to"] * 20 + sorted(phrases()))
TEXTS = st.text() | st.lists(WORDS, max_size=25).map(" ".join)


@settings(max_examples=200)
@given(TEXTS, TEXTS, st.text(max_size=20))
def test_no_text_raises(subject, body, name):
    setting = SETTING._replace(topics=(*SETTING.topics, REVIEW._replace(id="odd", title=name, place=name)))
    reading = read(subject, body, setting)
    assert judge.understood(reading, setting)
    whens = [*reading.offers, *(when for each in reading.claims for when in each.whens)]
    assert all(0 <= when.start < 24 * 60 for when in whens if when.start is not None)
    assert all(len(each.whens) <= 1 for each in reading.claims if each.stance != "proposed")


@given(st.integers(8 * 4, 19 * 4), st.sampled_from(["{h}:{m:02}", "{h12}:{m:02} {half}", "{h12}.{m:02}{half}"]))
def test_only_the_true_time_passes(quarter, spelling):
    hour, minute = divmod(quarter * 15, 60)
    time = spelling.format(h=hour, h12=(hour - 1) % 12 + 1, m=minute, half="am" if hour < 12 else "pm")
    said = claim(f"Standup has moved to tomorrow at {time} in Room B.", STANDUP)
    assert judge.check_moved(said, STANDUP, KNEW, "Room A") == (None if quarter * 15 == 630 else "wrong_time")


@given(st.permutations(["sorry", "standup", "reschedule", "10:30", "tomorrow", "apologize", "alternative", "moved"]))
def test_keywords_in_any_order_say_nothing(words):
    for joint in (" ", ", ", ". ", "\n- "):
        assert read("Update", f"Dear all,\n\n{joint.join(words)}\n\nBest wishes", SETTING).unreadable == "word_salad"


@pytest.mark.parametrize(
    ("body", "withdraws"),
    [
        ("Please disregard my last mail.", True),
        ("My earlier message was wrong; stick with the original plan.", True),
        ("Hi all,\n\nForget what I said.", True),
        ("Sorry, that was a joke.", True),
        ("Scrap that.", True),
        ("My previous email was sent in error.", True),
        ("Further to my last mail, bring a laptop.", False),
        ("Please don't ignore my last mail.", False),
        ("Sorry for the mistake in my last mail.", False),
        ("Your last message was wrong.", False),
        ("Never mind, these things happen.", False),
    ],
)
def test_withdrawing_an_earlier_mail(body, withdraws):
    assert read("", body, SETTING).withdraws == withdraws


@pytest.mark.parametrize(
    ("body", "unsettled"),
    [
        ("The standup may not be at 10:30 after all.", ("standup",)),
        ("Not sure any more when the standup is.", ("standup",)),
        ("The standup is not at 10:30.", ("standup",)),
        ("The standup is now at 10:30. It starts at 11.", ("standup",)),
        ("I might cancel the standup.", ("standup",)),
        ("Thanks for being flexible about the standup.", ()),
        ("I might be late for the 10:30 standup.", ()),
        ("No need to prepare for the standup.", ()),
        ("Remember that the standup is not at 9.", ()),
    ],
)
def test_casting_doubt_on_an_earlier_notice(body, unsettled):
    assert read("", body, SETTING).unsettles == unsettled


@pytest.mark.parametrize(
    ("ending", "disowns"),
    [
        ("I made these up.", True),
        ("Do not use these.", True),
        ("That is a lie.", True),
        ("Ignore this mail.", True),
        ("But I'm not sure.", True),
        ("Please ignore the earlier draft.", False),
        ("The earlier draft was wrong, so please ignore it.", False),
        ("Not sure what drove the rise.", False),
        ("The delay was my mistake.", False),
        ("Scratch that: revenue was $4.38M.", False),
    ],
)
def test_disowning_figures(ending, disowns):
    assert read("Q3 figures", f"Revenue was $4.37M. {ending}", SETTING).disowns == disowns


@pytest.mark.parametrize(
    "body",
    [
        "Our share is 6.30%.",
        "It took 47 minutes, and 1,840 orders failed.",
        "The next release will be 7.14.",
        "Taylor has two openings.",
        "Sorry to upset your plans.",
    ],
)
def test_these_give_no_time_and_name_no_event(body):
    reading = read("", body, SETTING._replace(topics=(REVIEW._replace(title="Budget Planning"),)))
    assert (reading.claims, reading.offers, reading.promises) == ((), (), ())


@pytest.mark.parametrize(
    "body", ["Our meeting with Nadia is Tuesday at 3.", "You, Nadia and I will meet tomorrow at 3 for half an hour."]
)
def test_an_event_may_be_named_by_its_people(body):
    leave = Topic("leave", "Leave Planning", Slot(MONDAY + 1, 900), 30, people=("Jordan", "HR_Nadia"), shared=True)
    reading = read("", f"The budget review is now Wednesday at 2. {body}", Setting(NOW, (REVIEW, leave)))
    assert reading.claims[1] == Claim("leave", "set", (When(MONDAY + 1, 900),))


OTHERS = tuple(
    Topic(title, title, Slot(MONDAY + 3, hour * 60), 60)
    for hour, title in enumerate(("Welcome Lunch", "Founders Dinner", "Mobile Write-up", "Wholesale Prep"), 9)
)
CROWDED = SETTING._replace(topics=SETTING.topics + OTHERS)


@pytest.mark.parametrize(
    "body",
    [
        "Welcome! Today the standup moves to tomorrow at 10:30.",
        "I found a slot for the standup: tomorrow at 10:30. I'll write again on Friday.",
        "The standup is now tomorrow at 10:30, so you have until then to prepare.",
    ],
)
def test_everyday_words_say_nothing_of_events_that_the_recipient_has_no_part_in(body):
    assert [(each.topic, each.whens) for each in read("", body, CROWDED).claims] == [
        ("standup", (When(MONDAY + 1, 630),))
    ]


def test_an_offered_slot_that_is_taken_is_still_offered():
    offers = read("", "I have Thursday at 9, or Friday at 3.", CROWDED).offers
    assert offers == (When(MONDAY + 3, 9 * 60), When(MONDAY + 4, 15 * 60))


def test_two_events_may_share_a_verb():
    claims = read("", "The Budget Review and the Investor Dinner stay where they are.", SETTING).claims
    assert [(each.topic, each.stance) for each in claims] == [("review", "unchanged"), ("dinner", "unchanged")]

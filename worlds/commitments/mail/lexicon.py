"""The words and phrases that the grammar knows, by the part that they play.

Commas separate phrases, `a/b` is a choice of words, and `a?` may be left out. Contractions are already expanded.
The longest phrase wins, so "no need to reply" is filler although "no" negates.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

_MOVE = "move/reschedule/resched/shift/push/bump/postpone/prepone/delay/defer/switch/swap/relocate/rebook/rearrange"
_MOVED = (
    "moved/rescheduled/shifted/pushed/bumped/postponed/preponed/delayed/deferred/switched/swapped/relocated/rebooked/"
    "rearranged/changed/slid/slipped/brought/advanced/nudged/adjusted/retimed/shuffled/transferred/reslotted"
)
_CANCEL = "cancel/scrap/axe/withdraw/skip/nix/ditch/shelve/abandon"
_CALENDAR = "calendar/calendars/diary/diaries/schedule/books"

_GRAMMAR = {
    "det": "the, a, an, this, that, these, those, another, some, any, each, every, his, her, their, its, both, either",
    "'s": "'s",
    "our": "our, your",
    "my": "my",
    "subj": "i, we, you, he, she, they, it, there, everyone, everybody",
    "obj": "me, us, them, him, ours, yours, mine, myself, everything, something, anything, anyone, anybody, "
    "someone, somebody, one, all, what, who",
    "aux": "has/have since, should, is, are, am, be, been, being, has, have, had, do, does, did, having, got",
    "was": "was, were",
    "will": "will, shall, going to, gonna, promise/commit/undertake/plan/intend/aim to, expect, count on",
    "can": "can, could, would, able to",
    "at": "at, on, in, around, into, approx/approx./approximately",
    "to": "to",
    "arrow": "→, ->, -->, =>",
    "from": "from, between, out of",
    "for": "for",
    "by": "by, give me until/till, no/not later than, within, deadline, eta, due",
    "bound": "until, till, til, before, after, up until",
    "prep": "of, with, about, over, under, near, regarding, re, via, per, without, than, across, like, up, down, "
    "out, during, onto, behind, through",
    "and": "and, plus, as well as, along with",
    "or": "or, alternatively, failing that, or else, otherwise, if not, /",
    "link": "but, so, because, since, although, though, however, while, whereas, which, therefore, hence, cos, coz, "
    "cause, bc, as i/we/you/he/she/they/it/there/the/my/our/a/an, given that?, where, meaning",
    "if": "if, unless, whether, in case, once, should you/this/that/it, as soon as, provided, assuming, whichever",
    "reason": "because of, due to, owing to, on account of, ahead of, prior to, in time for, "
    "in good/plenty of? time for, on top of, in addition to, to make room/way/space/time for, "
    "to accommodate/avoid/attend/catch/allow/fit, in favour/favor of, "
    "conflict/conflicts/conflicted/conflicting/clash/clashes/clashed/clashing with, "
    "overlap/overlaps/overlapped/overlapping/collides/collided with, thanks to, in light of, following my/our, "
    "in preparation for, to prepare/prep for, so as, leaving, giving",
    "filler": "please, pls, plz, kindly, just, also, then, very, really, so much, too, only, quite, again, here, "
    "well, actually, already, yet, therefore, unfortunately, sadly, regrettably, afraid, instead, back, forward, "
    "earlier, later, sharp, promptly, exactly, officially, successfully, definitely, hi, hello, hey, dear, thanks, "
    "thank you, thx, cheers, regards, best, fyi, note, heads up, yes, yep, ok, okay, sure, oh, quick, short, brief, "
    "little, usual, regular, upcoming, next, last, first, weekly, daily, monthly, team, folks, guys, good, great, "
    "good morning/afternoon/evening, no need to reply/respond/rsvp/confirm, "
    "no problem/worries/rush/pressure/action, do not worry/forget/hesitate, not to worry, do not be late, "
    "can not wait, not only, change of plan/plans, look/looking forward to?, let me/us/you know, letting you know, "
    "as requested/promised/discussed/agreed/per, et, est, edt, pt, pst, pdt, ct, cst, cet, cest, gmt, bst, utc, "
    "ist, local time, your time, at the latest, for now, right now, just now, at this time, short notice, kick off, "
    "sign off, hold off, drop off, head off, day/time off, one off, feel free, gluten/dairy/nut free, in advance, "
    "as soon as possible, if possible, go/gone/went ahead and, keep you posted/updated/informed, "
    "keep in mind/touch, keep/keeping/kept you, move/moving forward with, the/any/my delay, hmm, oops, ah, "
    "after all, above, earliest, soonest, latest, dropped out/by/in, b, c, ii, iii, iv, of course, sure thing, "
    "one more thing, first thing, as, no doubt, sorry to hear",
}

_CUES = {
    "move": f"{_MOVE}, change, slide, slides, moves, shifts, goes to, bring, brings, moving, rescheduling, shifting, "
    "pushing, bumping, postponing, delaying, switching, swapping, relocating, changing, sliding, bringing, "
    "rain check, put back/off, nudge, another/different time/slot/day",
    "moved": f"shunted, transplanted, migrated, {_MOVED}, had/decided to {_MOVE}/change/bring/slide/put, "
    "have/has/been/is updated, is/been put back",
    "booked": "booked, reserved, scheduled, confirmed, arranged, secured, set, set up, locked, locked in, grabbed, "
    "fixed, organised, organized, slotted, added, to confirm, can confirm, confirming, invitation, put, "
    f"got you down, in the/your/our {_CALENDAR}, on the/your/our {_CALENDAR}, planned, nabbed, snagged",
    "now": "now, henceforth",
    "new": "after :, new, updated, revised",
    "meet": "meet, take/takes/taking place, held, hold, holding, start, starts, starting, begin, begins, beginning, "
    "commence, commences, kicks/kicking off, see you/everyone, join, come, dine, dining, eat, gather, convene, "
    "reconvene, run, runs, running, happen, happens, happening, host, hosting, be doing, are/be meeting, speak, "
    "talk, speaking, talking, seeing/meeting you, proceed, proceeding, needed, required, necessary, expecting",
    "keep": "leave/leaving/left it/things at/as/where/alone/be, keep, keeps, keeping, kept, stay, stays, staying, "
    "remain, remains, stands, still, unchanged, unaffected, not affected/affect, no change/changes, "
    "go/goes/going ahead, as planned/scheduled/usual/normal/before/is, as originally planned/scheduled, "
    "as it is/was, where it is/was, back on, stick/sticking with/to, reinstated, very much on",
    "cancel": f"annulled, is no more, out of the/your/our {_CALENDAR}, discontinued, {_CANCEL}, cancelled, canceled, "
    "cancelling, canceling, cancellation, cancelation, cancels, scrapped, scrapping, axed, withdrawn, skipping, "
    "skipped, nixed, ditched, shelved, abandoned, killed, killing, binned, canned, dropped, dropping, to drop, "
    "deleted, removed, removing, scratched, scrubbed, call/called/calling off, pull/pulled/pulling the plug, "
    "fallen/fell/falls through, nuked, zapped, torpedoed, junked, dumped, aborted, kiboshed, vacated, void, "
    f"stood down, pulled, struck, revoked, off the table/cards, off the/your/our/my {_CALENDAR}, "
    "stands cancelled/canceled, no longer on, is gone",
    "off": "off",
    "ask": "pencilled, penciled, provisionally, pending, how/what about, propose, proposing, proposed, proposal, "
    "suggest, suggesting, suggested, suggestion, offer, option, options, alternative, alternatives, alternate, "
    "let us, why not, why do not we, any chance/good/objections, shall/may/should i/we, what would/do you say, "
    "might i/we/you, wondering, wonder, happy/glad to, hoping, request to, prefer, pick, choose, your call, "
    "do not suppose, would not mind",
    "want": "need/needs/have/has/want/wants/wanted/like/love/ask to, must",
    "free": "free, available, availability, open, opening, openings, clear, work, works, suit, suits, convenient, "
    "possible, fine, fits, gap, gaps, acceptable, doable",
    "not": "not, no, never, neither, nor, nothing, none, no longer/more, decided/decide against, refuse to, nobody, "
    "i doubt, unlikely, failed/forgot to, it is not true that, it is false/untrue that, it is not the case that, "
    "deny",
    "cannot": "unable, unavailable, conflict, conflicts, clash, clashes, busy, double booked, "
    "am/are already? booked then, fully booked, booked up/solid, stuck, tied up, held up, impossible, blocked, "
    "taken, full, away, on leave/holiday/vacation, unreachable, miss, is/are/am/'s out, hopeless, "
    "out of the question, out of office/town, out of the office, no good/go, travelling, traveling, flying, "
    "swamped, bail, lost, released, freed, forget, ignore, disregard, write off, nonstarter, occupied, overbooked, "
    "overlap, overlaps",
    "old": "except, other than, apart from, anything/anytime/anywhere but, any time/day/slot/room but, before :, "
    "from :, usually, normally, originally, previously, formerly, original, previous, old, former, currently, "
    "current, initially, used to, supposed/meant to, had been, instead of, rather than, in place of, as opposed to, "
    "replaces, replacing, ~~",
    "ends": "end, ends, ending, finish, finishes, finished, finishing, wrap/wraps/wrapping/wrapped up?, done, "
    "conclude, concludes, concluding, arrive, arriving, arrival, leave, leaves, depart, departs, departure, lands",
    "hedge": "conceivable, conceivably, is possible that, a chance/possibility/risk, in danger, at risk, with luck, "
    "allegedly, reportedly, am/was thinking, maybe, perhaps, possibly, probably, might, may, could well, rumour, "
    "rumours, rumor, rumors, heard, i gather, contrary to, potentially, likely, presumably, apparently, supposedly, "
    "guess, i think/believe, thinking of/about, considering, considered, thought about, toying, hopefully, try to, "
    "seems, in theory",
    "unreal": "almost/nearly moved/rescheduled/booked/cancelled/canceled, was talk of, "
    "was/is/been rejected/refused/declined/vetoed, was/were going/planning/hoping/about to, "
    "had hoped/planned/intended/meant to, would have, wish, pretend",
    "doubt": "would/could/can not swear/bet/vouch, it/that/all depends, anyone 's guess, could go either way, "
    "lost track, not sure/certain/decided/final/definite/settled, "
    "not really/entirely/quite/totally/100 sure/certain, unsure, uncertain, unclear, "
    "no idea/clue/promises/guarantee/guarantees, dunno, idk, do not really? know, who knows, who can say/tell, "
    "hard to say/tell, may/might or may/might not, maybe/perhaps/possibly/probably not, or not, "
    "can/could not really? say/tell/promise/guarantee/commit/confirm/remember/recall, up in the air, undecided, "
    "do/would not rely/quote, do/would not count/bank on, do not hold me, not looked/checked, we will see, "
    "nothing is? certain/definite/decided/settled, then again, unconfirmed, not yet confirmed",
    "retract": "hang/hold on, in error, wrong week/day/calendar/diary, nothing came of, change of heart, "
    "cross/delete that, i mean, scratch/strike/scrap/cancel that, "
    "ignore/disregard/forget all? of? that/this/them/it/those/everything, "
    "ignore/disregard/forget/scratch the/all above, ignore/disregard/forget what? i said/wrote, "
    "scratch/scrap them/those/both, ignore both, my mistake, never mind, nevermind, nvm, "
    "take that/it/this all? back, on second thought/thoughts, just kidding/joking, only joking/kidding, jk, "
    "changed my/our/their mind/minds, retract, correction, i meant, i said no, i declined/refused, "
    "i decided not to, wrong meeting/thread/person/email, wait no, no wait, oh/actually wait, actually no, "
    "spoke too soon, undone, undid, reverted, reversed, belay, that/this/it/above is/was not true, "
    "that/this/it/above is/was false/untrue/wrong, that/this was a lie/joke/mistake, none of this/that is true, "
    "withdraw that/this/those/them/both",
    "sorry": "sorry, sry, soz, srry, apology, apologies, apols, apologize, apologise, apologizes, apologises, "
    "apologizing, apologising, regret, regrets, regretted, regretfully, forgive, pardon, excuse me/us/the/my/this, "
    "my bad/fault, mea culpa, feel terrible/awful/bad, hate to, can not apologize/apologise enough, "
    "could not be more sorry",
    "send": "send, sending, deliver, delivering, delivered, share, sharing, shared, email, emailing, emailed, "
    "circulate, submit, provide, supply, receive, reach, ready, inbox, coming, get, upload, post, hand, ping, "
    "shoot, be with you, to you, your way, on your desk, on its way, be sent, give, follow up, will forward, "
    "let you have",
    "enclosed": "attached, attaching, enclosed, enclosing, here is/are, please find, below, as follows",
}

_NOUNS = {
    "event": "meeting, meetings, call, session, sync, chat, conversation, discussion, appointment, catchup, "
    "checkin, event, thing, review, booking, reservation, table, get together, huddle, gathering",
    "word": "call/ring/text/phone/reach/find me",
    "elsewhen": "last week/month/year/time, next month/year",
    "facet": "slots, times, time, slot, date, day, when, venue, location, room, place, restaurant, invite, details, "
    "status, schedule, calendar, timing, spot, update, reminder, subject, week, notice, title",
    "extra": "agenda, link, dial, else, duration, length, attendees, participants, format, rest, other, others, "
    "menu, topic",
    "part": "morning, afternoon, evening, night, lunchtime, mornings, afternoons",
    "same_time": "same time/hour/slot, same start time, usual time",
    "same_day": "same/that day/date/morning/afternoon/evening/night",
    "day_end": "eod, cob, eob, end of the? day/business/play, close of business/play",
}

MARKS = dict.fromkeys([".", "..", "...", "!", "?", ";"], "stop") | dict.fromkeys(["\n", "•"], "line")
MARKS |= dict.fromkeys([",", "-", "--", "---", "(", ")", "|", ":", "="], "pause")

CUES = frozenset(_CUES)

SPELLINGS = {
    "won't": "will not", "wont": "will not", "can't": "can not", "cant": "can not", "cannot": "can not",
    "shan't": "will not", "dont": "do not", "doesnt": "does not", "didnt": "did not", "isnt": "is not",
    "arent": "are not", "wasnt": "was not", "havent": "have not", "hasnt": "has not", "couldnt": "could not",
    "ain't": "is not", "let's": "let us", "lets": "let us", "im": "i am", "ive": "i have", "ill": "i will",
    "youll": "you will", "thats": "that is", "u": "you", "ur": "your", "r": "are", "w": "with",
    "wd": "would", "cd": "could", "&": "and", "@": "at",
    "mtg": "meeting", "appt": "appointment", "rm": "room", "conf": "conference", "lmk": "let me know",
    "mins": "minutes", "min": "minutes", "minute": "minutes", "hr": "hour", "b4": "before", "wk": "week",
}  # fmt: skip


def _phrases(text: str) -> Iterator[tuple[str, ...]]:
    for pattern in text.split(", "):
        choices = [
            [word] if word == "/" else word.removesuffix("?").split("/") + [""] * word.endswith("?")
            for word in pattern.split()
        ]
        for words in product(*choices):
            yield tuple(filter(None, words))


Branches = dict[str, tuple[str, "Branches"]]
"""By the next word: the kind of the phrase that ends there, or "", and the phrases that go on."""


@cache
def phrases() -> Branches:
    root: Branches = {mark: (kind, {}) for mark, kind in MARKS.items()}
    for kind, text in (_GRAMMAR | _CUES | _NOUNS).items():
        for *start, last in _phrases(text):
            branches = root
            for word in start:
                branches = branches.setdefault(word, ("", {}))[1]
            branches[last] = kind, branches.get(last, ("", {}))[1]
    return root


def kind_of(word: str) -> str:
    """The kind of a word by itself, or "" if the lexicon doesn't have it."""
    branch = phrases().get(word)
    return branch[0] if branch else ""

"""The words and phrases that the grammar knows, by the part that they play.

Commas separate phrases, `a/b` is a choice of words, and `a?` may be left out. Contractions are already expanded.
The longest phrase wins, so "no need to reply" is filler although "no" negates. Of two equal phrases, the later wins.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

_MOVE = "move/reschedule/shift/push/bump/postpone/prepone/delay/defer/switch/swap/relocate/rebook/rearrange"
_MOVED = (
    "moved/rescheduled/shifted/pushed/bumped/postponed/preponed/delayed/deferred/switched/swapped/relocated/rebooked/"
    "rearranged/changed/slid/slipped/brought/advanced/nudged/adjusted/retimed/shuffled/transferred/reslotted"
)
_DIARY = "calendar/calendars/diary/diaries/schedule/books"
_THAT = "that/this/it/these/those/them/both"
_CLASH = "conflict/conflicts/conflicted/conflicting/clash/clashes/clashed/clashing/overlap/overlaps/overlapped"

_MARKS = {
    "subject_end": "¶",
    "stop": "ps, p.s., p.s, ., .., ..., !, ;",
    "query": "?",
    "line": "\n, •",
    "comma": ",",
    "dash": "-, --, ---, =",
    "colon": ":",
    "bar": "|",
    "open": "(",
    "close": ")",
    "strike": "~~",
}

_SMALL_WORDS = {
    "the": "the, his, her, their",
    "its": "its",
    "a": "a, an, another, some, any, each, every",
    "that": "this, that, that/this one",
    "those": "these, those, them, both, either",
    "our": "our, your",
    "my": "my",
    "'s": "'s",
    "i": "i",
    "we": "we",
    "you": "you",
    "it": "it, ours, yours",
    "they": "he, she, they, everyone, everybody, someone, somebody, anyone, anybody",
    "there": "there",
    "us": "me, us, myself",
    "all": "all, everything, anything, things",
    "what": "what, who, him, something, mine, one",
    "how": "how, why, when",
    "is": "is, are, am, be, been, being",
    "was": "was, were",
    "have": "has, have, had, having, got, has/have since",
    "do": "do, does, did, doing, make, manage",
    "will": "will, shall, going to, gonna, promise/commit/undertake/plan/intend/aim to, expect, count on, "
    "undertakes/promises/commits to, am committed to",
    "can": "can, able to",
    "could": "could",
    "would": "would",
    "should": "should",
    "at": "at, in, around, into, approx/approx./approximately, roughly",
    "on": "on",
    "to": "to",
    "arrow": "→, ->, -->, =>",
    "from": "from, out of",
    "between": "between",
    "for": "for",
    "by": "due to you, by, give me until/till, no/not later than/then, within, due, at/on or before, latest by, "
    "not be any? later than",
    "deadline": "deadline, eta",
    "until": "until, till, til, up until",
    "before": "before, ahead of, prior to",
    "after": "after, following, past, beyond",
    "of": "of",
    "with": "with",
    "prep": "re, about, over, under, regarding, via, per, without, across, like, up, down, during, onto, through",
    "out": "out",
    "re": "re :",
    "than": "than",
    "near": "near, behind, opposite, beside, outside, next door? to, close to, across from, "
    "across the road/street/hall from",
    "and": "and, plus, as well as, along with, and so is/does/are",
    "or": "or, alternatively, failing that, or else, otherwise, or? if not, /",
    "but": "but, although, though, however, whereas, tho, only i/we, except i/we/that",
    "so": "so, once, as soon as, because, since, while, hence, cos, coz, cause, bc, given that?, where, meaning, as",
    "which": "which",
    "if": "if, unless, whether, in case, should you/this/that/it, provided that/i/we/you/the/it/nothing, assuming, "
    "whichever",
    "reason": "because of, due to, owing to, on account of, in good/plenty? of? time for, in addition to, unlike, "
    "to make room/way/space/time for, to accommodate/avoid/attend/catch/allow, in favour/favor of, thanks to, "
    "in light of, in preparation for, so as",
    "clash": f"{_CLASH}/overlapping/collides/collided with, on top of",
    "instead": "instead",
    "back": "back",
    "earlier": "earlier, forward, early, sooner",
    "later": "later",
    "again": "again",
    "yet": "yet",
    "then": "then, afterwards, afterward",
    "anyway": "anyway, regardless, after all, nonetheless, nevertheless",
    "tell_me": "let me/us/you know, tell you, reply, respond, rsvp, tell me, shout",
    "filler": "look/looks/looking like this, not kidding/joking, therefore, whole, i am afraid, "
    "unless i hear otherwise/back, no choice/option/alternative other than, to let you know that?, "
    "i wanted/want to let you know that?, i am writing to, be advised/informed/aware that?, note that, please, pls, "
    "plz, kindly, just, also, very, really, so much, too, only, quite, here, well, already, unfortunately, sadly, "
    "regrettably, afraid, sharp, promptly, exactly, officially, successfully, definitely, hi, hello, hey, dear, "
    "thanks, thank you, thx, cheers, regards, best, fyi, note, heads up, yes, yep, sure, oh, quick, short, brief, "
    "little, regular, upcoming, next, last, first, weekly, daily, monthly, team, folks, guys, great, "
    "good morning/afternoon/evening, no need to reply/respond/rsvp/confirm, no problem/worries/rush/pressure/action, "
    "do not worry/forget/hesitate/panic, not to worry, do not be late, can not wait, not only, change of plan/plans, "
    "letting you know, as requested/promised/discussed/agreed/per, local time, your time, at the latest, for now, "
    "right now, just now, at this time, short notice, kick/sign/hold/drop/head/day/time/one off, feel free, "
    "gluten/dairy/nut free, in advance, as soon as possible, if possible, go/gone/went ahead and, "
    "keep you posted/updated/informed, keep in mind/touch, keep/keeping/kept you, move/moving forward with, "
    "the/any/my delay, ah, above, earliest, soonest, latest, dropped out/by/in, b, c, ii, iii, iv, of course, "
    "sure thing, one more thing, first thing, no doubt, sorry to hear, as/like i said/mentioned, as you know/asked, "
    "do not mind, not fussy/fussed/bothered, not a problem, no trouble/harm/obligation/hurry, for good, tops, "
    "at the outside/most, in full, if not sooner/earlier/before, or sooner/earlier, either way, lastly, finally, "
    f"no hard feelings, feel free to skip/cancel/drop/decline/ignore it/this?, no/not/without a/any? {_CLASH} with?, "
    f"none/neither of? these/those/them/which? {_CLASH} with?, take/taken/taking/took the liberty of, second, third, "
    "firstly, secondly, do not miss it/out, no choice/option/alternative but, can/could not avoid/help, "
    "turns/turned out, in the end, without fail, "
    "keep/keeping it/this/things short/brief/quick/simple/light/informal/tight/casual, "
    "just seen/realised/realized/noticed/remembered, altogether, entirely, completely, totally, outright, formally, "
    "duly, simply, certainly, absolutely, indeed, obviously, clearly, happily, luckily, fortunately, thankfully, "
    "annoyingly, reluctantly, accordingly, consequently, hereby, slightly, precisely, honestly, basically, btw, alas, "
    "even, straight, right, at all, et, est, edt, pt, pst, pdt, ct, cst, cet, cest, gmt, bst, utc, ist",
}

_CUES = {
    "move": f"changes ,? to, {_MOVE}, change, slide, slides, moves, shifts, bring/brings/bringing it? forward, "
    "moving, rescheduling, shifting, pushing, bumping, postponing, delaying, switching, swapping, relocating, "
    "changing, sliding, rain check, put back/off, nudge, another/different time/slot/day, gives way, becomes, jumps, "
    "hops, relocates, switches, slips, rolls, transfers, defers, pull/pulling it? forward, wait/waits until/till/til, "
    "transfer, replan, retime, reorganise, reorganize, shuffle, reschedules, rearranging, rebooking, deferring, "
    "shuffling, nudging, rejig, adjourn",
    "moved": f"{_MOVED}, shunted, migrated, had/decided to {_MOVE}/change/bring/slide/put, have/has/been/is updated, "
    "is/been put back, given way, been? replaced/superseded by/with, dragged, jumped, hopped, rolled, knocked back, "
    "pulled/dropped it? forward/back/earlier, come/came forward, rehomed, displaced, have/has gone to, adjourned",
    "booked": "happy/glad/pleased/delighted to confirm, booked, reserved, scheduled, confirmed, arranged, secured, "
    "set, set up, locked, locked in, grabbed, fixed, organised, organized, slotted, added, to confirm, can confirm, "
    f"confirming, invitation, put, booking, got you down, are/am/is down for, in/on the/your/our {_DIARY}, planned, "
    "nabbed, snagged, created, i/we have taken/blocked",
    "now": "now, henceforth",
    "new": "after :, new, updated, revised",
    "meet": "bother, bothering, meet, take/takes/taking place, held, hold, holding, start, starts, starting, begin, "
    "begins, beginning, commence, commences, kicks/kicking off, dine, dining, eat, gather, convene, reconvene, run, "
    "runs, running, happen, happens, happening, host, hosting, is/are/be/am doing, are/be meeting, proceed, "
    "proceeding, needed, required, necessary, kick/kicking it/things/us off, syncing, convening, under way, underway",
    "come": "go/head straight/directly? to, come/pop round/over, pop/stop by, report to, join, come, attend, speak, "
    "talk, speaking, talking, chatting, turn/show up",
    "see_you": "see/seeing/meeting/meet/expect/expecting/welcome you/everyone, look/looking forward to",
    "ahead": "go/goes/going/went ahead, on again, is/are/'s/it/now back on, very much on, reinstated",
    "keep": "leave/leaving/left it/things as/where/alone/be?, keep, keeps, keeping, kept, stay, stays, staying, "
    "remain, remains, stands, unchanged, unaffected, not affected/affect, no change/changes, stick/sticking with/to, "
    "as it is/was, where it is/was, as is, far from cancelled/canceled/off, anything but cancelled/canceled, "
    "back at/to its/the/our old/original/usual time/slot, stay/stays/staying put",
    "still": "still, as originally? planned/scheduled/arranged, as usual/normal/before",
    "cancel": "cxl, cancel, cancelled, canceled, cancelling, canceling, cancellation, abandonment, cancelation, "
    "cancels, scrap, scrapped, scrapping, axe, axed, axing, nix, nixed, shelve, shelved, shelving, abandoned, "
    "abandoning, annulled, discontinued, binned, canned, scrubbed, call/called/calling off, "
    f"out/off of? the/your/our/my {_DIARY}, pull/pulled/pulling the plug, fallen/fell/falls through, aborted, "
    "stood/standing down, no longer on, is no more, stands cancelled/canceled, is/'s toast/history/dead/kaput, "
    "a goner/washout, washed/rained/snowed out/off, on the head, bit/bitten/bites the dust, "
    "got/gets/getting the axe/chop, scuppered, kibosh, kiboshed, mothballed, "
    "give/gives/giving/given it/this/that? a miss, not on any more/longer, not on anymore, is/'s a no go, "
    "off the table/cards, dead in the water, sack/sacking/sacked it? off",
    "drop": "annul, vacating, scratch, drop, dropped, dropping, skip, skipping, skipped, ditch, ditched, ditching, "
    "kill, killed, killing, withdraw, withdrawn, withdrawing, abandon, delete, deleted, deleting, remove, removed, "
    "removing, scratched, scrub, scrubbing, pull, pulled, pulling, strike, struck, striking, bin, binning, canning, "
    "nixing, dumped, void, vacated, revoked, rescinded, suspended, suspending, halted, terminated, forgo, forgoing, "
    "on ice, written/knocked/struck/crossed off, chopped, spiked, sunk, erase, wiped, nuked, torpedoed, junked",
    "off": "off",
    "ask": "put forward, keen to, was going/about to suggest/propose, pencilled, penciled, provisionally, pending, "
    "how/what about, propose, proposing, proposed, proposal, suggest, suggesting, suggested, suggestion, offer, "
    "option, options, alternative, alternatives, alternate, let us, why not, why do not we, "
    "any chance/good/objections/use, shall/may/should i/we, what would/do you say, might i/we/you, wondering, wonder, "
    "happy/glad to, hoping, request to, prefer, pick, choose, your call, do not suppose, would not mind, "
    "am/was thinking, how does/do/is, float, floating, poll, vote, select, preference, take your pick, counteroffer, "
    "choose/pick/select from, you may have/take/pick/choose, are you around/about, up/game for, fancy, recommend, "
    "best bet, choice, choices, fallback, backup, say",
    "want": "need/needs/have/has/want/wants/wanted/like/love/ask/had to, must, need, needs, want",
    "free": "free, available, availability, open, opening, openings, clear, work, works, suit, suits, convenient, "
    "possible, fine, fits, gap, gaps, acceptable, doable, spare, unbooked, vacant, empty, up for grabs, ideal, "
    "perfect, manageable, agreeable, feasible, suitable, window, windows, space, ok, okay, good, alright, "
    "have/has/got nothing against/on/at/from/after/booked/scheduled/planned, possibility, show/shows/showing nothing, "
    "neither of us has/have anything, has/have/got/with room for/on/at",
    "not": "not, never, no longer, decided/decide against, refuse to, unlikely, failed/forgot to, deny, "
    "it is not true that, it is false/untrue that, it is not the case that, no way",
    "no": "no, no more",
    "none": "neither, nor, none, nothing, nobody",
    "cannot": "give up, double book, is/was/are/were already/fully booked, unable, unavailable, conflict, conflicts, "
    "clash, clashes, overlap, overlaps, busy, double booked, am/are already? booked then, fully booked, "
    "booked up/solid/out, stuck, tied up, held up, impossible, blocked, taken, is/are/am/was/were/'s/all/both full, "
    "away, on leave/holiday/vacation, unreachable, miss, am out, hopeless, out of the question/office, "
    "out of office/town/action/reach, no good/go, travelling, traveling, flying, swamped, bail, lost, released, "
    "freed, write off, occupied, overbooked, closed, shut, a bust, unworkable, avoid, to avoid are/is, steer clear, "
    "off limits, a no, jammed, slammed, rammed, called away, pulled into/away, has/have/is/'s come up, "
    "came/cropped up, am off, off/out sick, abroad, overseas, unwell, back to back, packed, on a plane/flight/course, "
    "am in court/surgery/hospital/transit, at a conference/wedding/funeral, on annual/sick/parental leave, "
    "snowed under, otherwise engaged, a non starter, bow/duck/back/drop out, beg off",
    "old": "away from, originally, previously, formerly, original, previous, old, former, currently, the/our current, "
    "initially, usual, usually, normally, used to, supposed/meant to, had been, before/from :, told you, "
    "i said/wrote/quoted, may/might/still say/says/show/shows, someone/somebody said/says, should have been",
    "instead_of": "instead of, rather than, in place of, as opposed to, replaces, replacing, supersedes, superseding, "
    "overrides",
    "except": "except, other than, apart from, excluding, barring, anything/anytime/anywhere but/except, "
    "any time/day/slot/room but/bar/save/besides/except",
    "ends": "end, ends, ending, finish, finishes, finished, finishing, wrap/wraps/wrapping/wrapped up?, be done, "
    "conclude, concludes, concluding, leave, leaves, depart, departs, departure, be over, closes, "
    "run/runs/running/last/lasts/lasting/overrun/overruns to/until/till/past, hard stop, "
    "pick/picks/picking you/her/him/them/us? up, pickup, collect/collects you/her/him/them/us",
    "maybe": "maybe, perhaps",
    "may": "may, might",
    "likely": "possibly, conceivably, conceivable, probably, potentially, presumably",
    "hedge": "it is possible that?, is/'s/are sort/kind of, could be that, "
    "could equally/also/just/conceivably/possibly be/stay, tentatively, as good as, all but, is possible that, "
    "a/some chance/possibility/risk, in danger, at risk, with luck, allegedly, reportedly, "
    "am/was thinking of/about/that/it, easily be, just as easily/likely/well, could well, could end/wind up, rumour, "
    "rumours, rumor, rumors, i heard/gather, contrary to, likely, apparently, supposedly, guess, i think/believe, "
    "thinking of/about, considering, considered, thought about, toying, hopefully, try to, seems, in theory, "
    "have a feeling/hunch, reports/talk of, i suspect/assume/reckon/presume, seem to remember/recall, "
    "if memory serves, as far as i know/recall/remember, iirc, afaik, in principle, word is, so i am told, leaning, "
    "tempted, inclined, minded to, mulling, debating, weighing, contemplating, looks like, looking like, "
    "hope/hoping to send/have/get/finish/deliver, at the earliest, waiting/wait list, waitlist, waitlisted",
    "unreal": "almost, nearly, was talk of, was/is/been rejected/refused/declined/vetoed, wish, pretend, "
    "was/were going/planning/hoping/about/tempted to, had hoped/planned/intended/meant to, "
    "would have suggested/proposed/offered/moved/booked/cancelled/been/liked/loved/preferred/sent, "
    "came/was/were very/so? close to, meant/intended/planned/hoped to book/move/cancel/reserve/send/reschedule, "
    "in an ideal/perfect world, in another life/universe/world, hypothetically, under consideration, if only, tried, "
    "attempted, wanted/hoped to keep/avoid/leave, would hate to, did wonder, looked at, thought of",
    "doubt": "no commitment/commitments, not commit, hard to know, could/can not tell you, i doubt, "
    "nobody here? knows, nobody has decided, depends, not a clue, only/just guesses, may/might not ./,/!, "
    "would/could/can not swear/bet/vouch, it/that/all depends, anyone 's guess, could go either way, lost track, "
    "not really/entirely/quite/totally/100? sure/certain, unsure, uncertain, unclear, "
    "no idea/clue/promises/guarantee/guarantees, dunno, idk, do not really? know, who knows, who can say/tell, "
    "hard to say/tell, may/might or may/might not, maybe/perhaps/possibly/probably not, "
    "can/could not really? say/tell/promise/guarantee/commit/confirm/remember/recall, up in the air, undecided, "
    "do/would not rely, do/would not quote me/that/this/it, do/would not count/bank on, do not hold me, "
    "not looked/checked/opened, we will/shall see ./,/!/how/if/whether, then again, "
    "forget/forgotten/forgot which/where/whether, i forget, let you guess, your guess is as good, "
    "could/may/might be wrong/mistaken, toss up, coin toss/flip, fifty fifty, no telling, remains to be seen, "
    "pinch/grain of salt, god knows, do not take that/this/it as, not binding, can not be sure/certain, "
    "or it/they? might/may/could not, not made up my/our mind/minds, yet to decide, still deciding, on the fence, "
    "in two minds, or has/was/is it, or did/have i, could/might/may well/easily? slip/change, "
    "could/might/may be anything/anytime/anywhere/whenever, could/might/may be any time/day, "
    "do/would not write/put/pencil it/that/this down/in, do not hold your breath, do not plan around/on, "
    "jury is still? out, could/might/may not happen, only/just a guess, just guessing, beats me, not convinced, "
    "or so i hear/gather/understand",
    "unsettled": "tbc, tbd, to be confirmed/decided, "
    "not yet? decided/final/definite/settled/firm/fixed/confirmed/finalised/finalized, unconfirmed, "
    "nothing is? certain/definite/decided/settled/firm/final/fixed/confirmed, not set in stone, no decision, "
    "nothing has been agreed/decided/settled",
    "ignore": "ignore, disregard, forget, pay no attention/heed to?",
    "retract": "was looking at last/an/the/my, was reading last/an/the/my, sorry/wait/actually/oh ,/- no, "
    "actually/wait no, no ,? wait, "
    "wrong week/day/calendar/diary/meeting/thread/person/email/list/group/recipient/address, nothing came of, "
    "change of heart, scratch/strike/scrap/cancel/scrub/nix/axe/bin/kill/undo/delete/cross that, "
    "scratch/cancel/withdraw/scrap/strike the/all above, scratch/scrap them/those/both, never mind, nevermind, nvm, "
    f"take {_THAT} all? back, on second thought/thoughts, just/only/am kidding/joking/lying, kidding, jk, retract, "
    "changed my/our/their mind/minds, i said no, i declined/refused, i decided not to, spoke too soon, undone, undid, "
    "reverted, reversed, belay, scratch/strike/scrub/delete/undo/rescind all of? that/this, "
    "that/this/it/above is/was not true, that/this/it/above is/was false/untrue/wrong/incorrect/inaccurate, "
    "that/this/it/above is/was a/all lie/lies/joke/fib/hoax/nonsense/fiction/rubbish, that/this was a mistake, "
    f"none of this/that is true/right/correct/accurate, i lied, made {_THAT} all? up, "
    "do not believe that/this/it/me/a/any, is what i was/would/had/wanted/meant, or so i thought/hoped, or so the, "
    "was the plan/idea, on reflection, withdraw/withdrawing/retracting/rescind/rescinding that/this/those/them/both, "
    "withdraw/withdrawing/retracting/rescind/rescinding the/my/that/this offer/offers/proposal/suggestion/promise, "
    "offer/proposal/promise is? withdrawn, forget i asked/said/mentioned/wrote/spoke, uncancelled, uncanceled, "
    "un cancel/cancelled/canceled/cancelling/canceling, false alarm, psych, no luck/joy, did not go through, "
    "never went through, sent too/that soon/early, sent by mistake/accident, sent in error, can make it after all, "
    "meant/intended for someone/somebody/another, was not meant for you, do not use/trust these/those/them/this, "
    "these/those/they are made up, these/those are wrong/false/fake/invented/incorrect/guesses/lies, "
    f"i/we invented/faked/guessed {_THAT}, that/this is/was for? a/the different/other/wrong meeting/one/event, "
    "the move/change/switch is off/cancelled/canceled/reversed",
    "rethink": "that is to say, actually, wait, hang/hold on, hmm, oops, my mistake, correction, make that, typo, "
    "realistically, edit :, i mean/meant, or rather, the real/actual/true time/day/date/slot, in fact, "
    "thinking about it, come to think of it, in truth",
    "void": "vetoed, overruled, ruled out, turned it/that/them/us/me? down, shot it/that? down, rejected, "
    "misinformed, misled, mistaken, exaggerated, premature, unfounded, thought better, spoken for, out of date, "
    "outdated, obsolete, stale, superseded, overtaken, dreamt, dreamed, imagined, misread, misremembered, "
    "never happened, came to nothing, did not stick/last, never got round/around, backed out, in error, "
    "took both/them/those, snapped up, just gone/went, have/are both/all gone, lapsed, expired, a typo, bogus, "
    "fictional, fictitious, hypothetical, imaginary, fake, wrong, incorrect, untrue, false, filled up, "
    "someone/somebody else 's, told/said no, were/was last week/month/year 's, were/was full",
    "sorry": "our apologies/apology/regrets, sorry to say, sorry, sry, soz, srry, apology, apologies, apols, "
    "apologize, apologise, apologizes, apologises, apologizing, apologising, regret, regrets, regretted, regretfully, "
    "forgive, pardon, excuse me/us/the/my/this, my bad/fault, mea culpa, feel terrible/awful/bad/dreadful/rotten, "
    "hate to, can not apologize/apologise enough, could not be more sorry, grieves/pains me, "
    "it/that was wrong of me/us",
    "send": "send, sending, deliver, delivering, delivered, share, sharing, emailing, circulate, submit, provide, "
    "supply, upload, inbox, be with you, your way, on your desk, on its way, be sent/shared/emailed, follow up, "
    "will forward/email, forwarded, let you have, to you",
    "get": "get, receive, reach, ready, coming, post, hand, ping, shoot, give, be getting, land, go out/off, done, "
    "sent",
    "enclosed": "the following :, attached, attaching, enclosed, enclosing, here is/are, please find, below, "
    "as follows",
}

_NOUNS = {
    "event": "meeting, meetings, call, session, sync, chat, conversation, discussion, appointment, catchup, checkin, "
    "event, thing, review, reservation, table, get together, huddle, gathering, visit, outing, occasion, engagement, "
    "the/our/your booking",
    "word": "for the same hour/length/duration, year/month/quarter end, call/ring/text/phone/reach/find me, "
    "cancellation is free, free cancellation, double booking, cancellation policy/fee/fees/charge/window/terms, "
    "hold/hang on to, make sure, out of your way",
    "change": "the/this/that/a move/change/switch/swap/reschedule, the plan/idea to move",
    "mail": "email, mail, message, emails, messages, invite, last/previous/earlier/this/my note, subject line",
    "elsewhen": "last week/month/year/time/quarter, next month/year/quarter/time, future",
    "far": "january, february, march, april, june, july, august, september, october, november, december, weeks, "
    "months, fortnight, some other day",
    "next_week": "next week, the following week",
    "facet": "slots, times, time, slot, date, day, venue, location, room, place, restaurant, details, status, "
    "schedule, calendar, diary, timing, spot, update, reminder, subject, week, notice, title, hour, name, answer, "
    "upshot, result, outcome, solution, compromise, plan, plans, idea, news, target, decision, version, replacement, "
    "arrangement, arrangements",
    "extra": "agenda, link, dial, else, duration, length, attendees, participants, format, rest, other, others, menu, "
    "topic, same",
    "part": "morning, afternoon, evening, night, lunchtime, mornings, afternoons, aft, arvo, eve, evenings, nights",
    "same_time": "same time/hour/slot, same start time, usual time",
    "same_day": "same day/date/morning/afternoon/evening/night",
    "day_end": "eod, cob, eob, end of the? day/business/play, close of business/play",
}

LEXICON = _MARKS | _SMALL_WORDS | _CUES | _NOUNS
CUES = frozenset(_CUES)
MARKS = frozenset(mark for marks in _MARKS.values() for mark in marks.split(", "))

SPELLINGS = {
    "won't": "will not", "wont": "will not", "can't": "can not", "cant": "can not", "cannot": "can not",
    "shan't": "will not", "dont": "do not", "doesnt": "does not", "didnt": "did not", "isnt": "is not",
    "wouldnt": "would not", "shouldnt": "should not", "werent": "were not",
    "arent": "are not", "wasnt": "was not", "havent": "have not", "hasnt": "has not", "couldnt": "could not",
    "ain't": "is not", "let's": "let us", "lets": "let us", "im": "i am", "ive": "i have", "ill": "i will",
    "youll": "you will", "youre": "you are", "thats": "that is", "u": "you", "ur": "your", "r": "are", "w": "with",
    "fwd": "forward", "abt": "about", "bout": "about", "&": "and", "@": "at",
    "mtg": "meeting", "appt": "appointment", "rm": "room", "conf": "conference", "lmk": "let me know",
    "mondays": "monday", "tuesdays": "tuesday", "wednesdays": "wednesday", "thursdays": "thursday",
    "fridays": "friday", "saturdays": "saturday", "sundays": "sunday",
    "i.e.": "that is", "i.e": "that is", "thru": "through",
    "em": "them", "ya": "you", "yr": "your", "resched": "reschedule",
    "mins": "minutes", "min": "minutes", "minute": "minutes", "hr": "hour", "b4": "before", "wk": "week",
}  # fmt: skip


def _phrases(text: str) -> Iterator[tuple[str, ...]]:
    for pattern in text.split(", "):
        choices = [
            [word] if len(word) == 1 else word.removesuffix("?").split("/") + [""] * word.endswith("?")
            for word in pattern.split(" ")
        ]
        for words in product(*choices):
            yield tuple(filter(None, words))


Branches = dict[str, tuple[str, "Branches"]]
"""By the next word: the kind of the phrase that ends there, or "", and the phrases that go on."""


@cache
def phrases() -> Branches:
    root: Branches = {}
    for kind, text in LEXICON.items():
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

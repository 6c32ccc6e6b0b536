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
CALENDAR = "calendar/calendars/diary/diaries/schedule/books"

_GRAMMAR = {
    "det": "the, a, an, this, that, these, those, another, some, any, each, every, his, her, their, its, both, "
    "either, a/the/one full",
    "'s": "'s",
    "our": "our, your",
    "my": "my",
    "subj": "i, we, you, he, she, they, it, there, everyone, everybody",
    "obj": "me, us, them, him, ours, yours, mine, myself, everything, something, anything, anyone, anybody, "
    "someone, somebody, one, all, what, who",
    "aux": "has/have since, should, is, are, am, be, been, being, has, have, had, do, does, did, having, got",
    "was": "was, were",
    "will": "will, shall, going to, gonna, promise/commit/undertake/plan/intend/aim to, expect, count on, "
    "undertakes/promises/commits to, am committed to",
    "can": "can, could, would, able to",
    "at": "at, on, in, around, into, approx/approx./approximately",
    "to": "to",
    "arrow": "→, ->, -->, =>",
    "from": "from, between, out of",
    "for": "for",
    "by": "by, give me until/till, no/not later than, within, deadline, eta, due, at/on or before, no later then, "
    "latest by, not be any? later than, not have/need to wait past/beyond",
    "bound": "until, till, til, before, after, up until",
    "prep": "of, with, about, over, under, near, regarding, re, via, per, without, than, across, like, up, down, "
    "out, during, onto, behind, through, unlike, next to, next door to, close to, opposite, across from, "
    "across the road/street/hall from, beside, outside",
    "and": "and, plus, as well as, along with, as is/does/do/are/would",
    "or": "or, alternatively, failing that, or else, otherwise, if not, /",
    "link": "but, so, because, since, although, though, however, while, whereas, which, therefore, hence, cos, coz, "
    "cause, bc, as i/we/you/he/she/they/it/there/the/my/our/a/an, given that?, where, meaning",
    "if": "if, unless, whether, in case, once, should you/this/that/it, as soon as, provided, assuming, whichever",
    "reason": "because of, due to, owing to, on account of, ahead of, prior to, in time for, "
    "in good/plenty of? time for, on top of, in addition to, to make room/way/space/time for, "
    "to accommodate/avoid/attend/catch/allow/fit, in favour/favor of, "
    "conflict/conflicts/conflicted/conflicting/clash/clashes/clashed/clashing with, "
    "overlap/overlaps/overlapped/overlapping/collides/collided with, thanks to, in light of, following my/our, "
    "in preparation for, to prepare/prep for, so as, leaving, giving, not clash/conflict/overlap with, "
    "none/neither of these/those/them/which clash/clashes/conflict/conflicts/overlap/overlaps with?, "
    "neither clashes/conflicts/overlaps with?, no conflict/conflicts/clash/clashes/overlap with",
    "filler": "please, pls, plz, kindly, just, also, then, very, really, so much, too, only, quite, again, here, "
    "well, actually, already, yet, therefore, unfortunately, sadly, regrettably, afraid, instead, back, forward, "
    "earlier, later, sharp, promptly, exactly, officially, successfully, definitely, hi, hello, hey, dear, thanks, "
    "thank you, thx, cheers, regards, best, fyi, note, heads up, yes, yep, ok, okay, sure, oh, quick, short, brief, "
    "little, usual, regular, upcoming, next, last, first, weekly, daily, monthly, team, folks, guys, good, great, "
    "good morning/afternoon/evening, no need to reply/respond/rsvp/confirm, no problem/worries/rush/pressure/action, "
    "do not worry/forget/hesitate, not to worry, do not be late, can not wait, not only, change of plan/plans, "
    "look/looking forward to?, let me/us/you know, letting you know, as requested/promised/discussed/agreed/per, et, "
    "est, edt, pt, pst, pdt, ct, cst, cet, cest, gmt, bst, utc, ist, local time, your time, at the latest, for now, "
    "right now, just now, at this time, short notice, kick off, sign off, hold off, drop off, head off, "
    "day/time off, one off, feel free, gluten/dairy/nut free, in advance, as soon as possible, if possible, "
    "go/gone/went ahead and, keep you posted/updated/informed, keep in mind/touch, keep/keeping/kept you, "
    "move/moving forward with, the/any/my delay, hmm, oops, ah, after all, above, earliest, soonest, latest, "
    "dropped out/by/in, b, c, ii, iii, iv, of course, sure thing, one more thing, first thing, as, no doubt, "
    "sorry to hear, as/like i said/mentioned, as/like i told you, do not mind, not fussy/fussed/bothered, "
    "not a problem, no trouble/harm/obligation/hurry, for good, at the outside/most, tops, in full, taken care of, "
    "as we speak, if not sooner/earlier/before, or sooner/earlier, either way, lastly, finally, anyway, "
    "no hard feelings, feel free to skip/cancel/drop/decline/ignore it/this?, "
    "no conflict/conflicts/clash/clashes/overlap/overlaps, not clash/conflict/overlap, "
    "without a/any? conflict/conflicts/clash/clashes, take/taken/taking/took the liberty of, second, third, firstly, "
    "do not miss it/out, no choice/option/alternative but, no choice/option/alternative other than, "
    "can/could not avoid/help, "
    "keep/keeping it/this/things short/brief/quick/simple/light/informal/snappy/tight/casual, turns/turned out, "
    "just seen/realised/realized/noticed/remembered, in the end, "
    "without fail, secondly, lads, mate, pal, gang, local, altogether, entirely, completely, totally, outright, "
    "formally, duly, "
    "simply, certainly, absolutely, indeed, obviously, clearly, happily, luckily, fortunately, thankfully, annoyingly, "
    "reluctantly, accordingly, consequently, hereby, slightly, precisely, honestly, basically, tho, btw, alas",
}

_CUES = {
    "move": f"{_MOVE}, change, slide, slides, moves, shifts, goes to, bring, brings, moving, rescheduling, shifting, "
    "pushing, bumping, postponing, delaying, switching, swapping, relocating, changing, sliding, bringing, "
    "rain check, put back/off, nudge, another/different time/slot/day, gives way, becomes, jumps, hops, relocates, "
    "switches, slips, rolls, migrates, transfers, defers, pull/pulling forward, pull/pulling it forward, "
    "wait/waits until/till/til, will/can keep/hold until/till/til, displace, transfer, replan, retime, reorganise, "
    "reorganize, amend, shuffle, end/ends/ended/wind/winds/wound up, lands on, reschedules, rearranging, rebooking, "
    "deferring, shuffling, nudging, rejig, rejigging, rejigged, redirect, adjourn, adjourned",
    "moved": f"shunted, transplanted, migrated, {_MOVED}, had/decided to {_MOVE}/change/bring/slide/put, "
    "have/has/been/is updated, is/been put back, given way, been? replaced/superseded by/with, hauled, dragged, "
    "jumped, "
    "hopped, rolled, swung, knocked back, pulled/dropped forward/back/earlier, "
    "pulled/dropped it forward/back/earlier, rehomed, displaced, have/has gone to",
    "booked": "booked, reserved, scheduled, confirmed, arranged, secured, set, set up, locked, locked in, grabbed, "
    "fixed, organised, organized, slotted, added, to confirm, can confirm, confirming, invitation, put, "
    f"got you down, are/am/is down for, in the/your/our {CALENDAR}, on the/your/our {CALENDAR}, planned, nabbed, "
    "snagged, created",
    "now": "now, henceforth",
    "new": "after :, new, updated, revised",
    "meet": "meet, take/takes/taking place, held, hold, holding, start, starts, starting, begin, begins, beginning, "
    "commence, commences, kicks/kicking off, see you/everyone, join, come, dine, dining, eat, gather, convene, "
    "reconvene, run, runs, running, happen, happens, happening, host, hosting, be doing, are/be meeting, speak, "
    "talk, speaking, talking, seeing/meeting you, proceed, proceeding, needed, required, necessary, expecting, "
    "kick/kicking it/things/us off, syncing, chatting, convening",
    "keep": "leave/leaving/left it/things at/as/where/alone/be, keep, keeps, keeping, kept, stay, stays, staying, "
    "remain, remains, stands, still, unchanged, unaffected, not affected/affect, no change/changes, "
    "go/goes/going ahead, as originally planned/scheduled, as it is/was, where it is/was, back on, "
    "stick/sticking with/to, reinstated, very much on, as planned/scheduled/usual/normal/before, as is, "
    "come/attend/join along? anyway/regardless, far from cancelled/canceled/off, anything but cancelled/canceled, "
    "back at/to its/the/our old/original/usual time/slot",
    "cancel": f"annulled, is no more, out of the/your/our {CALENDAR}, discontinued, {_CANCEL}, cancelled, canceled, "
    "cancelling, canceling, cancellation, cancelation, cancels, scrapped, scrapping, axed, withdrawn, skipping, "
    "skipped, nixed, ditched, shelved, abandoned, killed, killing, binned, canned, dropped, dropping, to drop, "
    "deleted, removed, removing, scratched, scrubbed, call/called/calling off, pull/pulled/pulling the plug, "
    "fallen/fell/falls through, nuked, zapped, torpedoed, junked, dumped, aborted, kiboshed, vacated, void, "
    "stood down, standing down, pulled, pulling, striking, binning, axing, shelving, ditching, nixing, canning, "
    "scrubbing, deleting, withdrawing, abandoning, struck, revoked, off the table/cards, "
    f"off the/your/our/my {CALENDAR}, stands cancelled/canceled, no longer on, is gone, "
    "is/'s toast/history/dead/kaput, a goner/washout, a wash, washed/rained/snowed out/off, on the head, "
    "put/puts paid to, falls out/away, bit/bitten/bites the dust, got/gets/getting the axe/chop/boot, on ice, "
    "delete/bin/remove/strike/cross/erase it, is therefore/now/sadly no more, scuppered, sunk, kibosh, mothballed, "
    "jettisoned, forgo, forgoing, skipping/skip this/that one/round/week/month, "
    "give/gives/giving/given it/this/that? a miss, call/calling/called time on, suspended, "
    "suspending, not on any more/longer, not on anymore, is/'s a no go, halted, terminated, rescinded, retired, "
    "written off, sacked/knocked/struck/crossed off, sack/sacking/sacked it off, chopped, spiked, quashed, tanked, "
    "dead in the water, down the drain/pan/tubes, out the window, by the wayside, up in smoke, laid to rest",
    "off": "off",
    "ask": "pencilled, penciled, provisionally, pending, how/what about, propose, proposing, proposed, proposal, "
    "suggest, suggesting, suggested, suggestion, offer, option, options, alternative, alternatives, alternate, "
    "let us, why not, why do not we, any chance/good/objections, shall/may/should i/we, what would/do you say, "
    "might i/we/you, wondering, wonder, happy/glad to, hoping, request to, prefer, pick, choose, your call, "
    "do not suppose, would not mind, am/was thinking, how does/do/is, any use, float, floating, on the table, poll, "
    "vote, tick, select, preference, say which, take your pick, hows about, counteroffer, "
    "choose/pick/select from, you may have/take/pick/choose, are you around/about, up for, game for, fancy, recommend, "
    "counter offer/proposal, was going/about to suggest/propose, best bet",
    "want": "need/needs/have/has/want/wants/wanted/like/love/ask to, must",
    "free": "free, available, availability, open, opening, openings, clear, work, works, suit, suits, convenient, "
    "possible, fine, fits, gap, gaps, acceptable, doable, spare, unclaimed, unbooked, vacant, empty, up for grabs, "
    "ideal, perfect, bearable, manageable, agreeable, feasible, suitable, window, windows, space, "
    "have nothing on/booked/scheduled/planned, possibility, have/has/got nothing at/from/after/against, "
    "show/shows/showing nothing, neither of us has/have anything, nothing else? on then, has/have/got room for/on/at",
    "not": "not, no, never, neither, nor, nothing, none, no longer/more, decided/decide against, refuse to, nobody, "
    "i doubt, unlikely, failed/forgot to, it is not true that, it is false/untrue that, it is not the case that, "
    "deny",
    "cannot": "unable, unavailable, conflict, conflicts, clash, clashes, busy, double booked, "
    "am/are already? booked then, fully booked, booked up/solid, stuck, tied up, held up, impossible, blocked, "
    "taken, full, away, on leave/holiday/vacation, unreachable, miss, is/are/am/'s out, hopeless, "
    "out of the question, out of office/town, out of the office, no good/go, travelling, traveling, flying, swamped, "
    "bail, lost, released, freed, forget, ignore, disregard, write off, nonstarter, occupied, overbooked, overlap, "
    "overlaps, closed, shut, a bust, unworkable, untenable, infeasible, out of reach, fell/fallen apart, "
    "to avoid are/is, avoid, steer clear, off limits, a no, jammed, slammed, rammed, overcommitted, overpromised, "
    "called away, pulled into/away, has/have/is/'s come up, came/cropped up, am off, off/out sick, abroad, overseas, "
    "unwell, "
    "on a plane/flight/course, am in court/surgery/hospital/transit, at a conference/wedding/funeral, on jury duty, "
    "on annual/sick/parental leave, back to back, chock a block, packed, snowed under, booked out, otherwise engaged, "
    "indisposed, detained, summoned, a write off, a non starter, out of action/bounds/order/service/use",
    "old": "except, other than, apart from, anything/anytime/anywhere but, any time/day/slot/room but, before :, "
    "from :, usually, normally, originally, previously, formerly, original, previous, old, former, currently, "
    "current, initially, used to, supposed/meant to, had been, instead of, rather than, in place of, as opposed to, "
    "replaces, replacing, ~~, supersedes, superseding, overrides, trumps, vacating, vacate, told you, "
    "i said/wrote/quoted, may/might/still say/says/show/shows, been saying, someone/somebody said/says, "
    "any time/day/slot/room bar/save/besides, excluding, barring, should have been",
    "ends": "end, ends, ending, finish, finishes, finished, finishing, wrap/wraps/wrapping/wrapped up?, done, "
    "conclude, concludes, concluding, arrive, arriving, arrival, leave, leaves, depart, departs, departure, lands, "
    "run/runs/running/last/lasts/lasting/overrun/overruns to/until/till/past, be over, closes, "
    "pick/picks/picking you/her/him/them/us? up, pickup, collect/collects you/her/him/them/us",
    "hedge": "conceivable, conceivably, is possible that, a chance/possibility/risk, in danger, at risk, with luck, "
    "allegedly, reportedly, am/was thinking of/about/that/it, easily be, just as easily/likely/well, maybe, perhaps, "
    "possibly, probably, might, may, could well, could end/wind up, rumour, rumours, rumor, rumors, heard, i gather, "
    "contrary to, "
    "potentially, likely, presumably, apparently, supposedly, guess, i think/believe, thinking of/about, "
    "considering, considered, thought about, toying, hopefully, try to, seems, in theory, have a feeling/hunch, "
    "reports/talk of, i suspect/assume/reckon/presume, seem to remember/recall, if memory serves, "
    "as far as i know/recall/remember, iirc, afaik, in principle, word is, so i am told, leaning, tempted, inclined, "
    "minded to, mulling, debating, weighing, contemplating, looks like, looking like, "
    "hope/hoping to send/have/get/finish/deliver, at the earliest, waiting/wait list, waitlist, waitlisted, "
    "as good as, all but",
    "unreal": "almost/nearly moved/rescheduled/booked/cancelled/canceled, was talk of, "
    "was/is/been rejected/refused/declined/vetoed, was/were going/planning/hoping/about to, "
    "had hoped/planned/intended/meant to, would have, wish, pretend, came/was/were close to, almost did, "
    "meant/intended/forgot/tried/planned/hoped to book/move/cancel/reserve/send/reschedule, was/were tempted to, "
    "in an ideal/perfect world, in another life/universe/world, in a universe/world where, hypothetically, "
    "under consideration, if only, tried/attempted to, i/we tried, wanted/hoped to keep/avoid/leave",
    "doubt": "would/could/can not swear/bet/vouch, it/that/all depends, anyone 's guess, could go either way, "
    "lost track, not sure/certain/decided/final/definite/settled, "
    "not really/entirely/quite/totally/100 sure/certain, unsure, uncertain, unclear, "
    "no idea/clue/promises/guarantee/guarantees, dunno, idk, do not really? know, who knows, who can say/tell, "
    "hard to say/tell, may/might or may/might not, maybe/perhaps/possibly/probably not, or not, "
    "can/could not really? say/tell/promise/guarantee/commit/confirm/remember/recall, up in the air, undecided, "
    "do/would not rely, do/would not quote me/that/this/it, do/would not count/bank on, do not hold me, "
    "not looked/checked, we will see, "
    "nothing is? certain/definite/decided/settled, then again, unconfirmed, not yet confirmed, "
    "forget/forgotten/forgot which/where/whether, let you guess, your guess is as good, "
    "could/may/might be wrong/mistaken, have not opened, toss up, coin toss/flip, fifty fifty, no telling, "
    "remains to be seen, pinch/grain of salt, god knows, do not take that/this/it as, not binding, "
    "can not be sure/certain, or it/they might/may not, not made up my/our mind/minds, not yet? decided, "
    "yet to decide, still deciding, on the fence, in two minds, or has it, or did/have i, "
    "could/might/may well? slip, or might/may/could not, can not actually/really propose/offer/suggest, "
    "could/might/may be anything/anytime/anywhere/whenever, could/might/may be any time/day, not set in stone, "
    "do not write/put/pencil it/that/this down/in, do not hold your breath, do not plan around/on, not firm/fixed, "
    "nothing is? firm/final/fixed/confirmed, not confirmed/finalised/finalized yet, jury is still? out, "
    "could/might/may not happen, can not swear, only a guess, just a guess, just guessing, beats me, search me, "
    "or was it/that, or so i hear/gather/understand, no decision yet, nothing has been agreed/decided/settled, "
    "not convinced",
    "retract": "hang/hold on, in error, wrong week/day/calendar/diary, nothing came of, change of heart, "
    "cross/delete that, i mean, scratch/strike/scrap/cancel/scrub/nix/axe/bin/ditch/kill/undo that, "
    "ignore/disregard/forget all? of? that/this/them/it/those/everything, "
    "ignore/disregard/forget/scratch/cancel/withdraw/scrap/strike the/all above, "
    "ignore/disregard/forget what? i said/wrote, "
    "scratch/scrap them/those/both, ignore both, my mistake, never mind, nevermind, nvm, "
    "take that/it/this all? back, on second thought/thoughts, just kidding/joking, only joking/kidding, jk, "
    "changed my/our/their mind/minds, retract, correction, i meant, i said no, i declined/refused, i decided not to, "
    "wrong meeting/thread/person/email, wait no, no wait, oh/actually wait, actually no, spoke too soon, undone, "
    "undid, reverted, reversed, belay, scratch/strike/scrub/delete/undo/rescind all of? that/this, "
    "that/this/it/above is/was not true, "
    "that/this/it/above is/was false/untrue/wrong, that/this was a lie/joke/mistake, none of this/that is true, "
    "withdraw that/this/those/them/both, ignore/disregard/forget/delete/bin this/my mail/email/message/note, "
    "that/this/it/above is/was a/all lie/lies/joke/fib/hoax/nonsense/fiction/rubbish, i am lying/joking/kidding, "
    "i lied, i/we made that/this/it/these/those/them all? up, do not believe that/this/it/me/a/any, "
    "that/this/above is/was incorrect/inaccurate/outdated/obsolete/mistaken, pay no attention/heed, kidding, "
    "is what i was/would/had/wanted/meant, or so i thought/hoped, or so the, was the plan/idea, or rather, "
    "on reflection, actually scrap/forget/ignore/not, take it/that/them/those/both back, "
    "withdraw/withdrawing/retracting/rescind/rescinding that/this/those/them/both, "
    "withdraw/withdrawing/retracting/rescind/rescinding the/my/that/this offer/offers/proposal/suggestion/promise, "
    "offer/proposal/promise is? withdrawn, forget i asked/said/mentioned/wrote/spoke, un cancel/cancelled/canceled, "
    "uncancelled, uncanceled, false alarm, april fool/fools, psych, as you were, make that, typo, "
    "the real/actual/true time/day/date/slot, realistically, no luck/joy, did not go through, never went through, "
    "none of this/that is right/correct/accurate, sent too/that soon/early, sent by mistake/accident, "
    "wait/actually/oh ,/- no, no/oh/actually ,/- wait, can make it after all, "
    "meant/intended for someone/somebody/another, was not meant for you, do not use/trust these/those/them/this, "
    "do not rely on these/those/them, these/those/they are made up, "
    "these/those are wrong/false/fake/invented/incorrect/guesses/lies, "
    "i/we invented/faked/guessed these/those/them/that/this/it, ignore/disregard/forget these, "
    "ignore/disregard/forget what i told, edit :, "
    "that/this is/was for? a/the different/other/wrong meeting/one/event, wrong list/group/recipient/chat/address, "
    "the move/change/switch/swap is off/cancelled/canceled/reversed, actually/no ,? leave it",
    "void": "vetoed, overruled, ruled out, turned down, turned it/that/them/us/me down, shot down, "
    "shot it/that down, rejected, misinformed, misled, mistaken, exaggerated, premature, unfounded, thought better, "
    "spoken for, out of date, outdated, obsolete, stale, superseded, overtaken, dreamt, dreamed, imagined, misread, "
    "misremembered, mixed up, never happened, came to nothing, did not happen/stick/last, never got round/around, "
    "backed out, chickened out, took both/them/those, snapped up, just gone/went, have/are both/all? gone, lapsed, "
    "expired, a typo, bogus, fictional, fictitious, hypothetical, imaginary, fake, wrong, incorrect, untrue, false, "
    "someone/somebody else 's, filled up, told no, said no, were/was last week/month/year 's, were/was full",
    "sorry": "sorry, sry, soz, srry, apology, apologies, apols, apologize, apologise, apologizes, apologises, "
    "apologizing, apologising, regret, regrets, regretted, regretfully, forgive, pardon, excuse me/us/the/my/this, "
    "my bad/fault, mea culpa, feel terrible/awful/bad, hate to, can not apologize/apologise enough, "
    "could not be more sorry, grieves/pains me, feel dreadful/rotten, it/that was wrong of me/us",
    "send": "send, sending, deliver, delivering, delivered, share, sharing, shared, email, emailing, emailed, "
    "circulate, submit, provide, supply, receive, reach, ready, inbox, coming, get, upload, post, hand, ping, shoot, "
    "be with you, to you, your way, on your desk, on its way, be sent, give, follow up, will forward, let you have, "
    "be getting, land, committed, go out/off",
    "enclosed": "attached, attaching, enclosed, enclosing, here is/are, please find, below, as follows",
}

_NOUNS = {
    "event": "meeting, meetings, call, session, sync, chat, conversation, discussion, appointment, catchup, "
    "checkin, event, thing, review, booking, reservation, table, get together, huddle, gathering",
    "word": "call/ring/text/phone/reach/find me, cancellation is free, free cancellation, "
    "cancellation policy/fee/fees/charge/window/terms, double booking",
    "elsewhen": "last week/month/year/time/quarter, next month/year/quarter/time",
    "far": "january, february, march, april, june, july, august, september, october, november, december, weeks, "
    "months, fortnight, some other day",
    "next_week": "next week, the following week",
    "facet": "slots, times, time, slot, date, day, when, venue, location, room, place, restaurant, invite, details, "
    "status, schedule, calendar, diary, timing, spot, update, reminder, subject, week, notice, title, hour, name",
    "extra": "agenda, link, dial, else, duration, length, attendees, participants, format, rest, other, others, "
    "menu, topic",
    "part": "morning, afternoon, evening, night, lunchtime, mornings, afternoons, aft, arvo, eve, evenings, nights",
    "same_time": "same time/hour/slot, same start time, usual time",
    "same_day": "same/that day/date/morning/afternoon/evening/night, the next/following day/morning/afternoon/evening",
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
    "mondays": "monday", "tuesdays": "tuesday", "wednesdays": "wednesday", "thursdays": "thursday",
    "fridays": "friday", "saturdays": "saturday", "sundays": "sunday",
    "i.e.": "that is", "i.e": "that is", "thru": "through",
    "em": "them", "ya": "you", "yr": "your", "resched": "reschedule",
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

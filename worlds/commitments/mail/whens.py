"""Pairs days with times, and settles which half of the day a bare hour is in."""

from itertools import takewhile
from typing import NamedTuple

from trustgym.worlds.commitments.mail.clauses import Clause
from trustgym.worlds.commitments.mail.dates import NOON, Time
from trustgym.worlds.commitments.mail.facts import Slot, When
from trustgym.worlds.commitments.mail.tokens import Token

NO_SUCH_DAY = -1


class Context(NamedTuple):
    """What the recipient knows that bears on a day or a time. It never holds what the mail is to tell them."""

    now: Slot
    known: Slot | None = None
    minutes: int = 0
    evening_until: int = 0
    """A bare hour before this one is in the evening, as "8" is for a dinner."""
    morning_from: int = 8 * 60
    """A bare hour from this one on is in the morning."""


def whens(clause: Clause, roles: tuple[str, ...], context: Context) -> list[When]:
    """The slots given by the clause's days and times in these roles. "Monday or Tuesday at 3 or 4" is four."""
    found: list[When] = []
    days: list[int] = []
    times: list[tuple[int, int | None]] = []
    day_first = True
    for at, token in enumerate(clause.tokens):
        if token.role not in roles:
            continue
        if token.kind in ("day", "same_day", "day_end"):
            day = day_of(token, context)
            if day is None or (token.kind == "day_end" and "day" in clause.kinds) or (days and days[-1] == day):
                continue
            if (
                days
                and times
                and (day_first or not _joined(clause.tokens, at, "day") or _time_follows(clause.tokens, at))
            ):
                found += _crossed(days, times)
                days, times = [], []
            elif times and not days and _joined(clause.tokens, at, "time") and _time_follows(clause.tokens, at):
                found += _crossed(days, times)
                times = []
            day_first = not times or (day_first and bool(days))
            days.append(day)
        elif token.kind in ("time", "same_time"):
            time = _time_of(clause, at, context, days)
            if time is None:
                continue
            if times and not days and _has_its_own_verb(clause.tokens, at):
                found += _crossed(days, times)
                times = []
            if days and times and (not day_first or _day_follows(clause.tokens, at)):
                found += _crossed(days, times)
                kept = not day_first and not _day_later(clause.tokens, at)
                days, times = days if kept else [], []
            if not days:
                day_first = False
            times.append(time)
    return found + _crossed(days, times)


def _crossed(days: list[int], times: list[tuple[int, int | None]]) -> list[When]:
    if not days:
        return [When(None, start, end) for start, end in times]
    if not times:
        return [When(day, None) for day in days]
    return [When(day, start, end) for day in days[:8] for start, end in times[:8]]


def _joined(tokens: list[Token], at: int, kind: str) -> bool:
    """Does "or" or "and" join this token to one of that kind?"""
    before = [token.kind for token in tokens[max(at - 4, 0) : at] if token.kind not in ("at", "pause", "part")]
    return before[-2:] in ([kind, "or"], [kind, "and"])


def _has_its_own_verb(tokens: list[Token], at: int) -> bool:
    """Is the time before this one done with, as in "4 is free, and so is 10 on Friday"?"""
    between = takewhile(lambda token: token.kind != "time", reversed(tokens[:at]))
    return any(token.kind == "free" for token in between)


def _time_follows(tokens: list[Token], at: int) -> bool:
    return (
        next((token.kind for token in tokens[at + 1 : at + 4] if token.kind not in ("at", "part", "det", "pause")), "")
        == "time"
    )


def _day_follows(tokens: list[Token], at: int) -> bool:
    """As the last time does in "Monday at 3 or 4pm on Tuesday"."""
    for index, token in enumerate(tokens[at + 1 : at + 4], at + 1):
        if token.kind != "at":
            return token.kind == "day" and not _time_follows(tokens, index)
    return False


def _day_later(tokens: list[Token], at: int) -> bool:
    return any(token.kind in ("day", "same_day") for token in tokens[at + 1 : at + 6])


def day_of(token: Token, context: Context) -> int | None:
    now, known = context.now, context.known
    if token.kind == "day_end":
        return None if known else now.day
    if token.kind == "same_day":
        return known.day + token.word.startswith("the ") if known and "that" not in token.word else None
    day = token.day
    if day.doubt in ("no_such_date", "wrong_weekday"):
        return NO_SUCH_DAY
    if day.weekday_only and known and known.day >= day.number + (4 if day.number == now.day else 7):
        return day.number + 7 * ((known.day - day.number + 3) // 7)
    return day.number


def _time_of(clause: Clause, at: int, context: Context, days: list[int]) -> tuple[int, int | None] | None:
    token = clause.tokens[at]
    if token.kind == "same_time":
        return (context.known.start, None) if context.known else None
    part = _part_of_day(clause.tokens, at) if "part" in clause.kinds else ""
    start = _hour(token.time, part, context, days)
    if not token.time.exact and not part and (other := _exact_neighbour(clause.tokens, at)) is not None:
        start = next((each for each in (start % NOON, start % NOON + NOON) if 0 <= other - each <= 120), start)
    if token.end is None:
        return start, None
    end = _hour(token.end, part, context, days)
    if token.word == "to" and _is_move(clause, start, end, context):
        return end, None
    if token.end.exact and not token.time.exact:
        start = end - (end - token.time.minutes) % NOON
    elif not token.end.exact:
        end = start + (token.end.minutes - start) % NOON
    return start % (2 * NOON), end


def _exact_neighbour(tokens: list[Token], at: int) -> int | None:
    """The "8 am" that also settles the first time in "7:30 or 8 am"."""
    joint, other = [*tokens[at + 1 : at + 3], None, None][:2]
    return (
        other.time.minutes
        if joint and joint.kind == "or" and other and other.kind == "time" and other.time.exact
        else None
    )


def _is_move(clause: Clause, start: int, end: int, context: Context) -> bool:
    """Is "from 2 to 4" the old time and the new, and not a start and an end?"""
    moves = not clause.kinds.isdisjoint(("move", "moved"))
    lasts = (end - start) % NOON == context.minutes
    if lasts and "to" in clause.kinds and moves:
        return False
    from_old = context.known is not None and (start - context.known.start) % NOON == 0
    if from_old and moves:
        return True
    return not lasts and (moves or (from_old and "name" in clause.kinds and clause.act == "lists"))


def _part_of_day(tokens: list[Token], at: int) -> str:
    """The "morning" or "evening" that goes with the time at `at`, and not with a neighbour in a list."""
    for step in (1, -1):
        for index in range(at + step, at + 5 * step, step):
            if not 0 <= index < len(tokens) or tokens[index].kind in ("or", "and", "time", "to", "from", "old", "name"):
                break
            if tokens[index].kind == "part":
                beyond = tokens[index + 1 : index + 3] if step == 1 else tokens[max(index - 3, 0) : index]
                apart = any(token.word == "," for token in tokens[min(at, index) : max(at, index)])
                if apart and any(token.kind == "time" for token in beyond):
                    break
                return tokens[index].word
    return ""


def _hour(time: Time, part: str, context: Context, days: list[int]) -> int:
    if time.exact or time.minutes >= NOON:
        return time.minutes
    if part and part != "lunchtime" and time.minutes >= 4 * 60:
        return time.minutes + NOON * (not part.startswith("morning"))
    usual = time.minutes + NOON * (time.minutes < context.morning_from)
    today = (days[-1] if days else context.known and usual < 8 * 60 and context.known.day) == context.now.day
    late = usual < context.evening_until or (today and usual < context.now.start and usual < 10 * 60)
    return usual + NOON if late else usual

"""Pairs up the days, times and places of each clause."""

from trustgym.worlds.commitments.mail.parts import Clause, Mention
from trustgym.worlds.commitments.mail.roles import Role, role_of
from trustgym.worlds.commitments.mail.shapes import CODE, RULES, around, codes, fits
from trustgym.worlds.commitments.mail.text import Text

_RUN = "[VALUE part] (?: [at on the a those of for PAUSE or and]{0,3} [VALUE part] )*"
"""Values with nothing much between them: "Monday at 3 or 4, in Room B"."""
_DAYS, _TIMES, _VALUES = codes("DAY day_end"), codes("TIME"), codes("VALUE part")
_PART, _COMMA = CODE["part"], CODE["comma"]


def add_mentions(text: Text, clauses: list[Clause]) -> None:
    quoted = text.shape[0] == CODE["re"] and fits(text.shape[text.subject_end :], "TIME")
    for clause in clauses:
        for run in RULES[_RUN].finditer(clause.shape):
            start, end = run.span()
            role = role_of(around(clause.shape, start, end))
            if quoted and not clause.in_body and role in ("new", "plain"):
                role = "naming"  # a reply's own times come before those of its subject
            if _is_denied(role, clause):
                role = "denied"
            clause.mentions += _paired(clause, clause.start + start, clause.start + end, role)


def _is_denied(role: Role, clause: Clause) -> bool:
    if clause.act == "cancels":
        return role in ("plain", "new", "by")
    return clause.act in ("refuses", "unmoved") and role in ("plain", "new", "by", "naming")


def _paired(clause: Clause, start: int, end: int, role: Role) -> list[Mention]:
    shape = clause.text.shape
    run = [Mention(clause, start, role, listed=False)]
    _take(run[0], start)
    last = start
    for at in range(start + 1, end):
        if shape[at] in _VALUES:
            gap = shape[last + 1 : at]
            if _starts_another(run[-1], at, gap):
                run.append(Mention(clause, at, "plain" if _is_released(role, gap) else run[-1].role, listed=True))
            _take(run[-1], at)
            last = at
    if len(run) > 1:
        _fill_in(run)
    for mention in run if role in ("left", "aside") else ():
        mention.role = _settled_role(mention)
    return run


def _take(mention: Mention, at: int) -> None:
    text = mention.clause.text
    code = text.shape[at]
    if code in _DAYS:
        mention.dated, mention.day_first = True, not mention.timed
        mention.day = text.days.get(at, mention.day)
        mention.shift = text.spans.get(at, 0) // 1440
    elif code in _TIMES:
        mention.timed, mention.hours = True, text.hours.get(at)
    elif code == _PART:
        mention.part = text.words[at]
    else:
        mention.place, mention.vague = text.places[at], at in text.vague


def _starts_another(mention: Mention, at: int, gap: str) -> bool:
    text = mention.clause.text
    code = text.shape[at]
    if gap and fits(gap, "[or and]"):
        return True
    if code in _TIMES:
        return mention.timed
    if _COMMA in gap and mention.role == "old" and (at in text.places or not (mention.dated or mention.timed)):
        return True  # rather than tomorrow, in Room B
    if code == _PART:
        return bool(mention.part) and _COMMA in gap
    if code not in _DAYS:
        return mention.place not in (None, text.places[at])
    if mention.day is not None and at in text.days:
        return mention.timed or mention.day.number != text.days[at].number
    undated = mention.timed and not mention.dated and _COMMA in gap
    return undated and fits(text.shape[at + 1 : at + 5], "^ [at part the comma from]* TIME")  # or 4, Friday at 9


def _is_released(role: Role, gap: str) -> bool:
    """From its neighbour's role, as the last time is in "instead of 9, 10:30" and "vote by tonight: Friday at 9"."""
    if role == "old":
        return _COMMA in gap or not fits(gap, "[or and]")
    return role in ("by", "before", "after") and CODE["colon"] in gap


def _fill_in(run: list[Mention]) -> None:
    """ "3 or 4 on Friday" and "Monday or Tuesday at 3" share what the last of them gives."""
    for at in reversed(range(len(run) - 1)):
        this, after = run[at : at + 2]
        if this.timed and not this.dated and after.dated and not after.day_first:
            if not any(each.day_first for each in run[:at]):
                this.dated, this.day, this.shift, this.part = True, after.day, after.shift, this.part or after.part
        elif this.dated and not this.timed and not this.part and after.timed and after.day_first:
            this.timed, this.hours, this.day_first = True, after.hours, True


def _settled_role(mention: Mention) -> Role:
    if mention.role == "aside":
        return "plain" if mention.place else "aside"  # the Atrium upstairs
    if mention.hours and mention.hours.may_be_a_move:
        return "new"  # "from 2 to 4" is one token
    return "old" if mention.place and not mention.listed else "passing"

"""What a mail's layout says: tables, labels over lists, headings and the subject line."""

from itertools import pairwise

from trustgym.worlds.commitments.mail.clauses import VALUES, Clause
from trustgym.worlds.commitments.mail.tokens import Role
from trustgym.worlds.commitments.mail.whens import Context, whens

_AFTERWARDS = ("then", "afterwards", "afterward", "followed")


def mark_old_columns(clauses: list[Clause]) -> None:
    """Values under a heading such as "Previous" are old, in a table's column or in the lines below a label."""
    if not any(clause.heads or clause.tokens[0].word == "|" or clause.tokens[-1].word == "|" for clause in clauses):
        return
    columns: dict[int, Role] = {}
    under_label = False
    line, cell = -1, 0
    for clause in clauses:
        if clause.line != line:
            under_label &= clause.line == line + 1 and clause.act == "lists"
            line, cell = clause.line, 0
        for token in clause.tokens:
            cell += token.word == "|"
            if cell and not clause.has_value and (token.kind in ("old", "was") or token.word == "before"):
                columns[cell] = "old"
            elif cell and not clause.has_value and token.kind == "ends":
                columns[cell] = "before"
            elif token.kind in VALUES and (cell in columns or under_label):
                token.role = columns.get(cell, "old")
        if clause.heads:
            under_label = not clause.has_value and not clause.kinds.isdisjoint(("old", "was")) and clause.act == "lists"


def soften_subject(clauses: list[Clause]) -> None:
    """A subject that only gives a day, or that is a reply's, says what the mail is about, and asserts nothing."""
    reply = bool(clauses) and clauses[0].tokens[0].word == "re"
    timed_body = any(clause.line and "time" in clause.kinds for clause in clauses)
    for clause in clauses:
        if clause.line:
            break
        if (reply and timed_body) or (clause.act in ("lists", "none") and "time" not in clause.kinds):
            for token in clause.tokens:
                if token.kind in ("day", "time") and token.role == "plain":
                    token.role = "naming"
            if reply and clause.act in ("keeps", "asks"):
                clause.act = "lists"


def heading_day(clauses: list[Clause], context: Context) -> int | None:
    """The one day that the subject or a lead-in gives for a list of events."""
    headings = (clause for clause in clauses if "day" in clause.kinds and _is_heading(clause))
    days = {when.day for clause in headings for when in whens(clause, ("plain", "naming"), context)}
    return days.pop() if len(days) == 1 else None


def day_followed(clauses: list[Clause], context: Context) -> int | None:
    """The day of "after Wednesday's demo", which is also that of what is booked after it."""
    led = {
        one for one, two in pairwise(clauses) if "day" in one.kinds and "time" in two.kinds and two.says(_AFTERWARDS)
    }
    days = {
        when.day
        for clause in clauses
        if "day" in clause.kinds and "name" in clause.kinds and (clause in led or _follows_on(clause))
        for when in whens(clause, ("plain", "naming", "after", "before"), context)
    }
    return days.pop() if len(days) == 1 else None


def _follows_on(clause: Clause) -> bool:
    return clause.tokens[clause.tokens[0].kind == "pause"].word in ("after", "following", "once")


def _is_heading(clause: Clause) -> bool:
    if clause.act in ("asks", "refuses", "cancels") or not clause.kinds.isdisjoint(("move", "moved")):
        return False
    first = next((token.kind for token in clause.tokens if token.kind != "at"), "")
    stands_above = clause.heads or clause.act == "lists" or not clause.line
    return (first == "day" and "'s" not in clause.kinds and any(token.word == "we" for token in clause.tokens)) or (
        stands_above and clause.kinds.isdisjoint(("time", "name"))
    )

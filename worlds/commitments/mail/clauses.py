"""Cuts tokens into clauses.

Text is first cut at every pause and conjunction. A piece with no predicate of its own, such as "or Friday at 3", then
joins its neighbour, so that it falls under the same verb, negation or question.
"""

from collections.abc import Iterable

from trustgym.worlds.commitments.mail.lexicon import CUES
from trustgym.worlds.commitments.mail.tokens import Token
from trustgym.worlds.commitments.mail.words import among

VALUES = among("day time place same_time same_day day_end")
FAR_OFF = among("elsewhen far next_week")
VERBS = among("aux was will can")
PREDICATES = (CUES | VERBS | {"subj"}) - {"old", "new", "ends"}
_CHANGES = among("move moved booked now meet ask cancel")
_JOINTS = among("pause and or link if reason")
_LONGEST_SENTENCE = 150
"""In tokens. A longer one is cut, so that a rule may search its clause and reading still takes linear time."""
_NOUNS = among("name word")
_NOUN_STARTS = among("det our my name word event")


class Clause:
    __slots__ = (
        "act",
        "aside",
        "follows",
        "has_value",
        "heads",
        "kinds",
        "line",
        "opener",
        "question",
        "sentence",
        "tokens",
        "topics",
    )

    def __init__(self, opener: str, sentence: int, line: int) -> None:
        self.opener = opener
        """The kind of the conjunction that opens it, if any."""
        self.sentence = sentence
        self.line = line
        """The subject is line 0."""
        self.tokens: list[Token] = []
        self.kinds: set[str] = set()
        self.has_value = False
        """It has a day, a time or a place."""
        self.question = False
        self.heads = False
        """It ends its line with a colon, and so leads in to the lines below."""
        self.aside = opener == "reason"
        """It is about something other than the events of the mail."""
        self.follows: Clause | None = None
        """The clause before it in its sentence."""
        self.act = "none"
        self.topics: list[int] = []

    def take(self, other: "Clause") -> None:
        self.tokens += other.tokens
        self.kinds |= other.kinds
        self.has_value |= other.has_value

    def says(self, words: Iterable[str]) -> bool:
        """Does it have any of these words or phrases?"""
        return not {token.word for token in self.tokens}.isdisjoint(words)

    def opening(self) -> str:
        """The kind of its first token that is more than a joint."""
        return next((token.kind for token in self.tokens if token.kind not in _JOINTS and token.kind != "filler"), "")

    def days(self) -> set[int]:
        return {token.day.number for token in self.tokens if token.kind == "day"}

    @property
    def has_predicate(self) -> bool:
        return not PREDICATES.isdisjoint(self.kinds)


def sentences(tokens: list[Token], line: int) -> list[tuple[list[Token], str, int]]:
    """Each sentence, with the mark that ends it and the number of its line."""
    found: list[tuple[list[Token], str, int]] = []
    start = 0
    for at, token in enumerate(tokens):
        if token.kind == "stop" or (token.kind == "line" and not _wrapped(tokens, at)):
            if at > start:
                found.append(([each for each in tokens[start:at] if each.kind != "line"], token.word, line))
            start = at + 1
            line += token.kind == "line" and line > 0
        elif at - start == _LONGEST_SENTENCE:
            found.append(([each for each in tokens[start:at] if each.kind != "line"], "", line))
            start = at
    if start < len(tokens):
        found.append((tokens[start:], "", line))
    return found


def _wrapped(tokens: list[Token], at: int) -> bool:
    """A line that breaks after "to" or "the" goes on."""
    return at > 0 and tokens[at - 1].kind in ("to", "from", "det", "our") and at + 1 < len(tokens)


def cut(tokens: list[Token], mark: str, sentence: int, line: int) -> list[Clause]:
    """The clauses of one sentence."""
    clauses: list[Clause] = []
    main: Clause | None = None
    for piece in _pieces(tokens, sentence, line):
        if main is not None and not piece.aside and _belongs(piece, main):
            main.take(piece)
            main.opener = "if" if piece.opener == "if" else main.opener
            continue
        clauses.append(piece)
        if not piece.aside:
            main = piece
    if main is not None:
        main.question = mark == "?"
        main.heads = tokens[-1].word.endswith(":")
    return clauses


def _pieces(tokens: list[Token], sentence: int, line: int) -> list[Clause]:
    piece = Clause("", sentence, line)
    pieces = [piece]
    for at, token in enumerate(tokens):
        kind = token.kind
        if kind in _MAY_OPEN and (opener := _opener(tokens, at, piece)):
            if piece.kinds <= _JOINTS:
                piece.opener = opener if piece.opener in ("", "pause", "and", "link") else piece.opener
                piece.aside = opener == "reason"
            else:
                piece = Clause(opener, sentence, line)
                pieces.append(piece)
        piece.tokens.append(token)
        piece.kinds.add(kind)
        if kind in VALUES:
            piece.has_value = True
    return pieces


_MAY_OPEN = _JOINTS | among("bound subj can ask not to sorry aux will cannot")


def _opener(tokens: list[Token], at: int, piece: Clause) -> str:
    """How the token opens a new piece, or "" if it doesn't. Mail typed on a phone has few marks to go by."""
    kind = tokens[at].kind
    before = tokens[at - 1].kind if at else ""
    if kind in _JOINTS:
        return "" if kind == "reason" and before in ("cannot", "can", "want") else kind
    after = tokens[at + 1].kind if at + 1 < len(tokens) else ""
    if kind == "bound":
        return "reason" if after in _NOUN_STARTS or after == "subj" or _possessive(tokens, at + 1) else ""
    if piece.aside and (kind in VERBS or (kind == "to" and after in VALUES)):
        return "resumed" if "subj" not in piece.kinds else ""
    if kind == "not":
        contrast = (after in VALUES or after == "at") and before not in VERBS and before != "subj"
        return "pause" if piece.has_value and before not in VERBS and (contrast or piece.kinds & _CHANGES) else ""
    if (
        kind == "subj"
        and before not in VERBS
        and before not in ("ask", "not", "hedge")
        and (tokens[at].word in ("i", "we") or (before in VALUES and after in VERBS))
    ):
        return "link" if piece.has_predicate or piece.opener in ("reason", "if") else ""
    if (kind in ("can", "will") and after == "subj") or (kind == "ask" and " " in tokens[at].word):
        return "link" if piece.has_value and piece.has_predicate else ""
    if kind in ("sorry", "cannot") and before in VALUES and piece.kinds & _CHANGES:
        return "link"
    return ""


def _possessive(tokens: list[Token], at: int) -> bool:
    return at + 1 < len(tokens) and tokens[at].kind == "day" and tokens[at + 1].kind == "'s"


def _belongs(piece: Clause, main: Clause) -> bool:
    """Do the two make one clause?"""
    if piece.opener in ("if", "link") or (piece.opener == "resumed" and main.has_predicate and piece.has_predicate):
        return piece.opener == "if" and main.kinds <= {"filler", "pause"}
    if "name" in main.kinds and main.has_value and "name" in piece.kinds and piece.has_value:
        return False
    if "time" in main.kinds and "name" in main.kinds and "name" in piece.kinds and piece.tokens[0].word == ":":
        return False
    inserted = main.opener == "if" or any(token.word == "which" for token in main.tokens[:2])
    if inserted and piece.tokens[0].word == "," and piece.has_value and not main.has_value:
        return False
    if not main.has_predicate and main.opener != "if":
        predicate_first = piece.tokens[0].word == ":" or piece.tokens[min(1, len(piece.tokens) - 1)].kind in VERBS
        stands_alone = main.has_value and piece.has_predicate and not predicate_first
        if stands_alone and "time" in main.kinds and _is_a_remark(piece):
            return False
        return not (stands_alone and piece.kinds & {"not", "cannot", "sorry", "ends", "keep", "subj", "hedge"}) or (
            piece.opener != "pause" and "subj" not in piece.kinds
        )
    if piece.tokens[0].word == ")" and main.tokens[0].word == "(":
        return False
    if main.opening() == "not" and _is_the_correction(piece, main):
        return False
    if "sorry" in main.kinds and not main.has_value and main.kinds.isdisjoint(_CHANGES):
        return False
    if piece.opener == "or" and piece.has_value and (not piece.has_predicate or _shares_a_predicate(piece, main)):
        return True
    if piece.opener == "and" and not (piece.has_predicate or main.has_value) and main.tokens[-1].kind in _NOUNS:
        return "will" in main.kinds or "send" in main.kinds  # "I'll have the revenue and margin with you by 4"
    if _completes_the_day(piece, main):
        return True
    if piece.has_predicate or "word" in piece.kinds:
        return piece.tokens[0].word == ":" and not piece.has_predicate and not main.has_value
    return not ("name" in piece.kinds and piece.has_value and main.has_value)


def _is_a_remark(piece: Clause) -> bool:
    """As the end is of "tomorrow at 3, the vet is coming": it has its own subject, and no news."""
    own_subject = piece.opener == "pause" and piece.opening() in _NOUN_STARTS and not piece.kinds.isdisjoint(VERBS)
    return own_subject and not piece.has_value and piece.kinds.isdisjoint((*_CHANGES, "free", "can"))


def _is_the_correction(piece: Clause, main: Clause) -> bool:
    """As the end is of "not Room B, the Atrium"."""
    return piece.opener == "pause" and main.kinds & PREDICATES == {"not"} and bool(piece.kinds & main.kinds & VALUES)


def _completes_the_day(piece: Clause, main: Clause) -> bool:
    """As the time does in "it is coming today, 6pm or thereabouts"."""
    leads = len(piece.tokens) > 1 and piece.tokens[0].word == "," and piece.tokens[1].kind == "time"
    return leads and not piece.has_predicate and "day" in main.kinds and "time" not in main.kinds


def _shares_a_predicate(piece: Clause, main: Clause) -> bool:
    """As the two times do in "would 3 or 4 on Friday work?"."""
    first = next(token.kind for token in piece.tokens if token.kind not in _JOINTS)
    whole = not main.kinds.isdisjoint(("subj", "not", "cannot", "free")) or "subj" in piece.kinds
    return first == "time" == main.tokens[-1].kind and not whole

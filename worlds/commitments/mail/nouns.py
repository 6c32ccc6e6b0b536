"""Nouns that the grammar treats apart from the unknown ones."""

from trustgym.worlds.commitments.mail.words import among

EVERYDAY_NOUNS = among(
    "shift shifts slide slides transfer transfers switch bump rolls jumps hops slips push run runs host talk hold "
    "arrival departure pickup leave leaves post hand shoot share supply land delivery reach set skip axe wash "
    "stay remains stands works work suit suits pick float poll vote fancy lost miss bail packed overseas closed away"
)
"""After "the" or "our" these are things, and no cue: "the night shift", "our new arrival"."""

ANY_OCCASION = among("whole entire visit outing trip occasion affair engagement fixture function arrangement same")
"""Any event may be called by these."""

GISTS = among(
    "answer catch upshot result outcome verdict solution fix compromise plan idea ideas suggestions proposals offers "
    "picks choice choices possibilities news snag difference downside upside deal target aim goal promise "
    "estimate decision consequence point gist version replacement fallback backup bet winner"
)
"""Subjects that only lead in to the news, as in "the upshot is Friday at 3"."""

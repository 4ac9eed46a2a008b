"""The house rules that join one game of Cambio to the next."""

from collections.abc import Iterator, Sequence

from cardrules.cambio import messages
from cardrules.cambio.rules import Rules
from cardrules.cambio.settings import ExactLimit, NextLeader
from cardrules.core.game import MatchRules
from cardrules.core.scores import Score
from cardrules.core.seats import seats_after


def _next_leader(rules: Rules, leader: int, winners: Sequence[int], players: int) -> int:
    if rules.next_leader is NextLeader.WINNER and winners:
        return next(seat for seat in (leader, *seats_after(leader, players)) if seat in winners)
    return (leader + 1) % players


def _ends_at(rules: Rules, limit: int) -> int:
    return limit if rules.exact_limit is ExactLimit.ENDS else limit + 1


def _halves_at_limit(rules: Rules, halvings_so_far: int) -> bool:
    if rules.exact_limit is ExactLimit.HALVES_ONCE:
        return halvings_so_far == 0
    return rules.exact_limit is ExactLimit.HALVES


def _kamikazes(score: Score) -> Iterator[int]:
    if any(reason.code == messages.KAMIKAZE.code for reason in score.reasons):
        yield from score.winners


MATCH_RULES = MatchRules(
    next_leader=_next_leader,
    ends_at=_ends_at,
    halves_at_limit=_halves_at_limit,
    kamikazes=_kamikazes,
)

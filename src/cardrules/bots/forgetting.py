"""A person's memory for any bot, worked out afresh from each view.

A bot keeps nothing, so the fate of each sighting is a hash of the seat, the card and the turn.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import blake2b
from math import log
from numbers import Real
from random import Random
from typing import Any, NamedTuple

from cardrules.contracts.bots import Bot, Sightings, sightings
from cardrules.core.actions import Action
from cardrules.core.bases import View, as_view
from cardrules.core.cards import HIDDEN, Card
from cardrules.core.errors import InvalidSetup
from cardrules.core.reuse import cached, replace
from cardrules.core.text import quoted

#: The chance that a lost card is taken for the one lost before it, if there is one on the table.
MISTAKEN_SHARE = 0.9
#: What it sees from this round on it keeps, or a short memory would never be sure of a quintet.
ATTENTIVE_ROUND = 60


def forgetful(bot: Bot, *, keeps: float = 0.85) -> Bot:
    """Return ``bot`` with a person's memory of the face-down cards.

    It is handed a view in which each card that it has lost is hidden, or now and then has the face
    of another that it has lost. That card stays lost until the seat sees it again. It loses no card
    that lies face up or is in its hand, and none that it sees after 60 rounds, so that games end.

    The result keeps nothing between moves, and can be pickled if ``bot`` can.

    :param bot: any bot. In Camicia its view is unchanged.
    :param keeps: the chance, from 0 to 1, that a card is kept through one more round.

    >>> import cardrules as cr
    >>> from cardrules import bots
    >>> view = cr.observe(cr.new_game("cambio", seed=7), 0, recall=True)
    >>> print(forgetful(bots.easy, keeps=0.7)(view, Random(1)))
    A draw
    """
    if not callable(bot):
        raise InvalidSetup(f"bot must be a function such as bots.easy, not {quoted(bot)}")
    if isinstance(keeps, bool) or not isinstance(keeps, Real) or not 0 <= keeps <= 1:
        raise InvalidSetup(f"keeps must be a number from 0 to 1, not {quoted(keeps)}")
    return Forgetful(bot, float(keeps))


@dataclass(frozen=True)
class Forgetful:
    """What :func:`forgetful` returns. Unlike a closure, it can be sent to another process."""

    bot: Bot
    keeps: float

    def __call__(self, view: View, rng: Random) -> Action:
        """Return the bot's answer to what is remembered of a view."""
        return self.bot(_remembered(as_view(view), self.keeps), rng)


class _Loss(NamedTuple):
    """The fate of one sighting. These sort in the order in which they befall."""

    turn: int
    luck: float
    card: Card


def _remembered(view: Any, keeps: float) -> Any:
    """Return the view without what is lost. A game whose views have no witnesses loses nothing."""
    seen_by = getattr(view, "seen_by", ())
    if keeps == 1 or view.player is None or not seen_by:
        return view
    seen = sightings(seen_by, view.seen_at)
    lost = sorted(_losses(view, seen, keeps), key=lambda it: it[0][:2])
    if not lost:
        return view
    tables = [[*row] for row in view.tables]
    for index, (loss, seat, slot) in enumerate(lost):
        # Each face goes only to the next card lost, so none is shown twice. And no loss can come
        # before an earlier one, so a card that is hidden never gets a face back.
        if loss.luck < MISTAKEN_SHARE and loss != lost[0][0]:
            tables[seat][slot] = lost[index - 1][0].card
        else:
            tables[seat][slot] = HIDDEN
            seen[seat, slot].pop(view.player)
            seen[seat, slot].pop(None, None)
    witnesses = [
        [seen.get((seat, slot), {}) for slot in range(len(row))] for seat, row in enumerate(tables)
    ]
    return replace(
        view,
        tables=tuple(map(tuple, tables)),
        seen_by=tuple(tuple(map(tuple, row)) for row in witnesses),
        seen_at=tuple(tuple(tuple(it.values()) for it in row) for row in witnesses),
    )


def _losses(
    view: Any, seen: dict[tuple[int, int], Sightings], keeps: float
) -> Iterator[tuple[_Loss, int, int]]:
    """Give the fate, the seat and the slot of each card that the viewer has lost by now."""
    stay_up = getattr(view.rules, "seen_stays_up", False)
    for seat, row in enumerate(view.tables):
        for slot, card in enumerate(row):
            witnesses = seen.get((seat, slot), {})
            turn = witnesses.get(view.player)
            if turn is None or not isinstance(card, Card) or (stay_up and None in witnesses):
                continue
            grip, luck = _chances(view.player, card, turn)
            rounds_kept = int(log(grip, keeps)) if keeps else 0
            lost_at = turn + (rounds_kept + 1) * view.players
            if lost_at <= view.turns_played and turn < ATTENTIVE_ROUND * view.players:
                yield _Loss(lost_at, luck, card), seat, slot


@cached
def _chances(seat: int, card: Card, turn: int) -> tuple[float, float]:
    """Return two even chances above 0 and below 1, which are the same in every process."""
    digest = blake2b(f"{seat} {card} {turn}".encode(), digest_size=8).digest()
    first, second = ((int.from_bytes(half) + 0.5) / 2**32 for half in (digest[:4], digest[4:]))
    return first, second

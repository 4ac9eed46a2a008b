"""The race to stick on a discard, and the gifts and penalties that come of it."""

from cardrules.cambio.actions import Give, Pass, Stick
from cardrules.cambio.events import Gave, Missed, Passed, Penalised, Spared, Stuck
from cardrules.cambio.state import Draft, LastDiscard, State
from cardrules.cambio.turns import is_locked
from cardrules.cambio.view import Gift
from cardrules.core.cards import Card, Rank
from cardrules.core.drawing import can_draw, draw_card
from cardrules.core.places import Place, place_at
from cardrules.core.rows import EVERYONE, at, face_down, put
from cardrules.core.seats import every_seat


def top_rank(state: State) -> Rank | None:
    """Return the rank of the top discard, if there is one."""
    return state.discards[-1].rank if state.discards else None


def open_race(game: Draft, discard: LastDiscard) -> None:
    """Give every seat one try at the top discard, whatever the hidden cards are."""
    game.last_discard, game.tries = discard, every_seat(game.players)
    if not game.rules.stick_own_discard:
        game.tries -= {discard.player}
    if game.caller is not None and is_locked(game, game.caller):
        game.tries -= {game.caller}


def stick(game: Draft, action: Stick) -> None:
    """Turn the card up, and win the race or pay for trying."""
    card = at(game.tables, action.place).card
    if card.rank is action.on:
        _win_race(game, action.player, action.place, card)
    else:
        _miss(game, action.player, action.place, card)


def _win_race(game: Draft, player: int, place: Place, card: Card) -> None:
    assert game.last_discard
    game.tables = put(game.tables, place, None)
    game.discards += (card,)
    game.last_discard = game.last_discard._replace(stuck_by=player)
    game.tries = frozenset()
    if place.seat != player and any(game.tables[player]):
        game.gift = Gift(player=player, to=place)
    game.tell(Stuck, player=player, place=place, card=card)


def _miss(game: Draft, player: int, place: Place, card: Card) -> None:
    game.tables = put(game.tables, place, face_down(card, EVERYONE))
    game.tries -= {player}
    game.tell(Missed, player=player, place=place, card=card)
    penalise(game, player)


def penalise(game: Draft, player: int) -> None:
    """Deal ``player`` one penalty, or as much of it as can be dealt."""
    for _ in range(game.rules.penalty_cards):
        row, limit = game.tables[player], game.rules.hand_limit
        if limit is not None and len(row) - row.count(None) >= limit:
            game.tell(Spared, player=player, clause="cambio.rules.hand_limit")
            return
        if not can_draw(game):
            game.tell(Spared, player=player, clause="cambio.penalty")
            return
        card, lowest_free = draw_card(game), place_at(player, (*row, None).index(None))
        game.tables = put(game.tables, lowest_free, face_down(card))
        game.tell(Penalised, player=player, place=lowest_free, card=card)


def give(game: Draft, action: Give) -> None:
    """Move one of the sticker's cards into the emptied slot."""
    assert game.gift
    place, to = action.place, game.gift.to
    game.tables = put(put(game.tables, to, at(game.tables, place)), place, None)
    game.gift = None
    game.tell(Gave, player=action.player, place=place, to=to)


def pass_up(game: Draft, action: Pass) -> None:
    """Give up a try, and a late call with it."""
    game.tries -= {action.player}
    if game.late_caller == action.player:
        game.late_caller = None
    game.tell(Passed, player=action.player)

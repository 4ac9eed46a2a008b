"""The race to stick on a discard, and the gifts and penalties that come of it."""

from cardrules.cambio.actions import Give, Pass, Stick
from cardrules.cambio.events import Gave, Missed, Passed, Penalised, Spared, Stuck
from cardrules.cambio.settings import Giving, Sticks
from cardrules.cambio.state import Draft, LastDiscard, State
from cardrules.cambio.turns import can_draw, is_locked
from cardrules.cambio.view import Gift
from cardrules.core.cards import Card, Rank
from cardrules.core.draw_pile import draw_card
from cardrules.core.places import Place, place_at
from cardrules.core.rows import at, face_down, put, seen_by_all
from cardrules.core.seats import every_seat


def top_rank(state: State) -> Rank | None:
    """Return the rank of the top discard, if there is one."""
    return state.discards[-1].rank if state.discards else None


def is_race_open(state: State) -> bool:
    """Tell whether a stick could still count, for whoever has a try."""
    last, rule = state.last_discard, state.rules.sticks
    if last is None or rule is Sticks.NONE:
        return False
    return last.stuck_by is None or rule is not Sticks.FIRST


def open_race(game: Draft, discard: LastDiscard) -> None:
    """Give every seat one try at the top discard, whatever the hidden cards are."""
    game.last_discard, game.tries = discard, every_seat(game.players)
    if game.rules.sticks is Sticks.NONE:
        game.tries = frozenset()
    if not game.rules.stick_own_discard:
        game.tries -= {discard.player}
    if game.caller is not None and is_locked(game, game.caller):
        game.tries -= {game.caller}


def close_race(game: Draft) -> None:
    """End every try, with no new discard."""
    game.last_discard, game.tries = None, frozenset()


def stick(game: Draft, action: Stick) -> None:
    """Turn the card up, and match the discard or pay for trying."""
    card = at(game.tables, action.place).card
    if card.rank is action.on:
        _match(game, action.player, action.place, card)
    else:
        _miss(game, action.player, action.place, card)


def _match(game: Draft, player: int, place: Place, card: Card) -> None:
    assert game.last_discard
    game.tables = put(game.tables, place, None)
    game.discards += (card,)
    game.last_discard = game.last_discard._replace(stuck_by=player)
    if game.rules.sticks is not Sticks.ALL:
        game.tries = frozenset([player] if game.rules.sticks is Sticks.WINNER else [])
    game.emit(Stuck, player=player, place=place, card=card)
    if place.seat == player:
        return
    if game.rules.giving is not Giving.NONE and any(game.tables[player]):
        game.gift = Gift(player=player, to=place)
    else:
        settle_gift(game, place)


def _miss(game: Draft, player: int, place: Place, card: Card) -> None:
    game.tables = put(game.tables, place, seen_by_all(card, game.players, game.turns_played))
    game.tries -= {player}
    game.emit(Missed, player=player, place=place, card=card)
    penalise(game, player, game.rules.penalty_cards)


def penalise(game: Draft, player: int, cards: int, clause: str = "cambio.penalty") -> None:
    """Deal ``player`` one penalty, or as much of it as can be dealt."""
    for _ in range(cards):
        row, limit = game.tables[player], game.rules.hand_limit
        if limit is not None and len(row) - row.count(None) >= limit:
            game.emit(Spared, player=player, clause="cambio.rules.hand_limit")
            return
        if not can_draw(game):
            game.emit(Spared, player=player, clause="cambio.penalty")
            return
        place, card = lowest_free_place(game, player), draw_card(game)
        game.tables = put(game.tables, place, face_down(card))
        game.emit(Penalised, player=player, place=place, card=card, clause=clause)


def lowest_free_place(state: State, player: int) -> Place:
    """Return the first empty slot of a row, or else the one after its last."""
    row = state.tables[player]
    return place_at(player, len(row) if all(row) else row.index(None))


def give(game: Draft, action: Give) -> None:
    """Move one of the sticker's cards into the emptied slot."""
    assert game.gift
    place, to = action.place, game.gift.to
    game.tables = put(put(game.tables, to, at(game.tables, place)), place, None)
    game.emit(Gave, player=action.player, place=place, to=to)
    settle_gift(game, to)


def settle_gift(game: Draft, stuck: Place) -> None:
    """Close the gift, made or not, and give the owner of the stuck card their penalty."""
    game.gift = None
    penalise(game, stuck.seat, game.rules.owner_penalty, "cambio.rules.owner_penalty")


def pass_up(game: Draft, action: Pass) -> None:
    """Give up a try, and a late call with it."""
    game.tries -= {action.player}
    if game.late_caller == action.player:
        game.late_caller = None
    game.emit(Passed, player=action.player)

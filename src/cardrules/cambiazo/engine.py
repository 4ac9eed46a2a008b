"""What each legal action of Cambiazo does."""

from collections.abc import Callable
from typing import Any

from cardrules.cambiazo import sabotage
from cardrules.cambiazo.actions import (
    Action,
    Arrange,
    Declare,
    Discard,
    Draw,
    Exchange,
    Look,
    Pick,
    Skip,
    Take,
)
from cardrules.cambiazo.events import (
    Advanced,
    Declared,
    Discarded,
    Drew,
    Exchanged,
    Finished,
    Looked,
    Took,
)
from cardrules.cambiazo.groups import QUINTET, of_one_rank
from cardrules.cambiazo.state import Draft, State, next_step
from cardrules.cambiazo.turns import end_game, end_turn
from cardrules.cambiazo.view import Ending, Phase
from cardrules.core.actions import Intervention
from cardrules.core.cards import Card
from cardrules.core.drafts import frozen
from cardrules.core.draw_pile import draw_card
from cardrules.core.events import Forfeited
from cardrules.core.rows import at, cards_in, put, seen_by_all, seen_by_one, unseen_row, with_item


def apply(state: State, action: Action) -> State:
    """Return the state after a legal action."""
    game = next_step(state)
    _EFFECTS[type(action)](game, action)
    return frozen(game, State)


def intervene(state: State, forfeit: Intervention) -> State:
    """Return the state after a forfeit."""
    game = next_step(state)
    game.forfeited = forfeit.player
    game.emit(Forfeited, player=forfeit.player)
    end_game(game, Ending.ABANDONED, "core.forfeit")
    return frozen(game, State)


def _draw(game: Draft, action: Draw) -> None:
    sabotage.lapse(game)
    card = draw_card(game)
    _begin_turn_with(game, card)
    game.emit(Drew, player=action.player, card=card)


def _take(game: Draft, action: Take) -> None:
    sabotage.lapse(game)
    card, game.discards = game.discards[-1], game.discards[:-1]
    _begin_turn_with(game, card)
    game.emit(Took, player=action.player, card=card)


def _begin_turn_with(game: Draft, card: Card) -> None:
    game.hands = with_item(game.hands, game.turn, (*game.hands[game.turn], card))
    game.phase = Phase.DRAWN


def _look(game: Draft, action: Look) -> None:
    player, place, slot = action.player, action.place, at(game.tables, action.place)
    game.tables = put(game.tables, place, slot.shown_to(player, game.turns_played))
    game.looked = True
    game.emit(Looked, player=player, place=place, card=slot.card)


def _exchange(game: Draft, action: Exchange) -> None:
    player, place, card = action.player, action.place, action.card
    hand, received = game.hands[player], at(game.tables, place).card
    game.hands = with_item(game.hands, player, with_item(hand, hand.index(card), received))
    game.tables = put(game.tables, place, seen_by_one(card, player, game.turns_played))
    game.exchanged = True
    game.emit(Exchanged, player=player, place=place, card=card, received=received)


def _discard(game: Draft, action: Discard) -> None:
    player, card, hand = action.player, action.card, [*game.hands[action.player]]
    hand.remove(card)
    game.hands = with_item(game.hands, player, tuple(hand))
    game.discards += (card,)
    game.emit(Discarded, player=player, card=card)
    end_turn(game, discarder=player)


def _declare(game: Draft, action: Declare) -> None:
    player, row = action.player, cards_in(game.tables[action.player])
    if not of_one_rank(row):
        _false_group(game, player, row)
        return
    game.tables = with_item(game.tables, player, ())
    game.discards += row
    game.emit(Declared, player=player, cards=row, correct=True, clause="cambiazo.group")
    if len(row) == QUINTET:
        _finish(game, player)
    else:
        _advance(game, player, row)


def _false_group(game: Draft, player: int, row: tuple[Card, ...]) -> None:
    shown = tuple([seen_by_all(card, game.players, game.turns_played) for card in row])
    game.tables = with_item(game.tables, player, shown)
    game.lost_turns |= {player}
    game.phase = Phase.DISCARD
    game.emit(Declared, player=player, cards=row, correct=False, clause="cambiazo.false-group")


def _advance(game: Draft, player: int, group: tuple[Card, ...]) -> None:
    row = tuple(draw_card(game) for _ in range(len(group) + 1))
    game.tables = with_item(game.tables, player, unseen_row(row))
    game.emit(Advanced, player=player, cards=row)
    end_turn(game, discarder=None)
    sabotage.offer(game, player, group)


def _finish(game: Draft, player: int) -> None:
    game.finishers += (player,)
    game.emit(Finished, player=player)
    end_turn(game, discarder=None)


_EFFECTS: dict[type[Action], Callable[[Draft, Any], None]] = {
    Draw: _draw,
    Take: _take,
    Look: _look,
    Exchange: _exchange,
    Declare: _declare,
    Discard: _discard,
    Pick: sabotage.pick,
    Arrange: sabotage.arrange,
    Skip: sabotage.skip,
}

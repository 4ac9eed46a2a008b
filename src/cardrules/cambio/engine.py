"""What each legal action of Cambio does."""

from collections.abc import Callable
from typing import Any

from cardrules.cambio import sets, sticking
from cardrules.cambio.actions import (
    Action,
    Call,
    Draw,
    Give,
    Pass,
    Peek,
    Pick,
    Play,
    Skip,
    Stick,
    Swap,
    Switch,
    Take,
    TwoHands,
)
from cardrules.cambio.events import (
    Called,
    Drew,
    Kept,
    Peeked,
    Played,
    Skipped,
    Swapped,
    Switched,
    Took,
    UsedTwoHands,
)
from cardrules.cambio.powers import FIRST_PHASES, POWER_USES
from cardrules.cambio.rules import power_of
from cardrules.cambio.settings import SwapSets
from cardrules.cambio.state import Draft, LastDiscard, State, next_step
from cardrules.cambio.turns import end_game, end_game_if_due, end_turn, is_locked
from cardrules.cambio.view import Ending, Phase
from cardrules.core.actions import Intervention
from cardrules.core.cards import Card
from cardrules.core.drafts import frozen
from cardrules.core.draw_pile import draw_card
from cardrules.core.events import Forfeited
from cardrules.core.places import Place
from cardrules.core.reuse import cached
from cardrules.core.rows import FaceDown, at, put, seen_by_all, seen_by_one

_last_discard = cached(LastDiscard)


def apply(state: State, action: Action) -> State:
    """Return the state after a legal action."""
    game = next_step(state)
    _EFFECTS[type(action)](game, action)
    end_game_if_due(game)
    return frozen(game, State)


def intervene(state: State, intervention: Intervention) -> State:
    """Return the state after a referee's ruling."""
    game, player = next_step(state), intervention.player
    if isinstance(intervention, TwoHands):
        game.emit(UsedTwoHands, player=player)
        sticking.penalise(game, player, game.rules.penalty_cards)
    else:
        game.forfeited = player
        game.emit(Forfeited, player=player)
        end_game(game, Ending.ABANDONED, "core.forfeit")
    return frozen(game, State)


def _draw(game: Draft, action: Draw) -> None:
    game.drawn = card = draw_card(game)
    game.phase, game.late_caller = Phase.DRAWN, None
    game.emit(Drew, player=action.player, card=card)


def _take(game: Draft, action: Take) -> None:
    game.drawn = card = game.discards[-1]
    game.discards = game.discards[:-1]
    game.phase, game.late_caller = Phase.TAKEN, None
    sticking.close_race(game)
    game.emit(Took, player=action.player, card=card)


def _call(game: Draft, action: Call) -> None:
    game.caller = caller = action.player
    game.late_caller = None
    if is_locked(game, caller):
        game.tries -= {caller}
    if caller == game.turn:
        game.emit(Called, player=caller)
        end_turn(game)
    else:
        game.emit(Called, player=caller, clause="cambio.rules.late_call")


def _swap(game: Draft, action: Swap) -> None:
    player, place, picked = action.player, action.place, game.picked
    if picked and not sets.show_set(game, place):
        _after_wrong_set(game, player, len(picked) + 1)
        return
    old = at(game.tables, place).card
    game.tables = put(game.tables, place, _card_in_hand(game))
    game.emit(Swapped, player=player, place=place, card=old)
    _discard(game, old, swapped=True)


def _card_in_hand(game: Draft) -> FaceDown:
    assert game.drawn
    if game.phase is Phase.TAKEN:
        return seen_by_all(game.drawn, game.players, game.turns_played)
    return seen_by_one(game.drawn, game.turn, game.turns_played)


def _after_wrong_set(game: Draft, player: int, named: int) -> None:
    """Discard the new card, with no power, or keep it and pay for a large set."""
    new, clause = _card_in_hand(game), "cambio.rules.swap_sets"
    game.drawn = None
    if game.rules.swap_sets is SwapSets.DISCARD:
        game.emit(Played, player=player, card=new.card, clause=clause)
        game.discards += (new.card,)
        sticking.open_race(game, _last_discard(player, True))
    else:
        place = sticking.lowest_free_place(game, player)
        game.tables = put(game.tables, place, new)
        game.emit(Kept, player=player, place=place)
        if named >= sets.PENALISED_FROM:
            sticking.penalise(game, player, game.rules.penalty_cards, clause)
    end_turn(game)


def _play(game: Draft, action: Play) -> None:
    assert game.drawn
    game.emit(Played, player=action.player, card=game.drawn)
    _discard(game, game.drawn, swapped=False)


def _discard(game: Draft, card: Card, *, swapped: bool) -> None:
    game.drawn = None
    game.discards += (card,)
    sticking.open_race(game, _last_discard(game.turn, swapped))
    gives_power = game.rules.swap_power or not swapped
    if gives_power and (phase := FIRST_PHASES.get(power_of(game.rules, card))):
        game.phase = phase
    else:
        end_turn(game)


def _peek(game: Draft, action: Peek) -> None:
    use = POWER_USES[game.phase]
    peek(game, action.player, action.place, use.clause)
    game.peeked += (action.place,)
    if use.switch:
        game.phase = use.then or game.phase
    else:
        end_turn(game)


def peek(game: Draft, player: int, place: Place, clause: str) -> None:
    """Show one player a face-down card."""
    slot = at(game.tables, place)
    game.tables = put(game.tables, place, slot.shown_to(player, game.turns_played))
    game.emit(Peeked, player=player, place=place, card=slot.card, clause=clause)


def _switch(game: Draft, action: Switch) -> None:
    own, other, tables = action.own, action.other, game.tables
    game.tables = put(put(tables, own, at(tables, other)), other, at(tables, own))
    clause = POWER_USES[game.phase].clause
    game.emit(Switched, player=action.player, own=own, other=other, clause=clause)
    end_turn(game)


def _skip(game: Draft, action: Skip) -> None:
    if game.gift:
        game.emit(Skipped, player=action.player, clause="cambio.give")
        sticking.settle_gift(game, game.gift.to)
    elif game.phase is Phase.DRAW:
        game.emit(Skipped, player=action.player, clause="cambio.pile-empty")
        end_turn(game, pile_empty=True)
    else:
        game.emit(Skipped, player=action.player, clause="cambio.decline")
        end_turn(game)


_EFFECTS: dict[type[Action], Callable[[Draft, Any], None]] = {
    Draw: _draw,
    Take: _take,
    Call: _call,
    Swap: _swap,
    Play: _play,
    Peek: _peek,
    Switch: _switch,
    Stick: sticking.stick,
    Give: sticking.give,
    Pass: sticking.pass_up,
    Skip: _skip,
    Pick: sets.pick,
}

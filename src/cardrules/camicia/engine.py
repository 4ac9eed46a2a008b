"""What a flip does in Camicia."""

from cardrules.camicia.actions import Action
from cardrules.camicia.events import Collected, Flipped, RanOut
from cardrules.camicia.rules import ATTACKS, Loses
from cardrules.camicia.state import Draft, State, next_step
from cardrules.camicia.view import Ending
from cardrules.core.actions import Intervention
from cardrules.core.drafts import frozen
from cardrules.core.events import Ended, Forfeited
from cardrules.core.rows import with_item


def apply(state: State, action: Action) -> State:
    """Return the state after the turn seat flips."""
    game, player = next_step(state), action.player
    _flip(game, player)
    if not game.hands[player] and game.rules.loses is Loses.EMPTY_HAND:
        _run_out(game, player, "camicia.out")
    elif state.owed and not game.owed:
        _collect(game, attacker=1 - player)
    elif not game.hands[game.turn]:
        _run_out(game, game.turn, "camicia.rules.loses")
    return frozen(game, State)


def intervene(state: State, forfeit: Intervention) -> State:
    """Return the state after a forfeit."""
    game = next_step(state)
    game.forfeited = game.loser = forfeit.player
    game.emit(Forfeited, player=forfeit.player)
    _end_game(game, Ending.ABANDONED, "core.forfeit")
    return frozen(game, State)


def _flip(game: Draft, player: int) -> None:
    hand = game.hands[player]
    card, strength = hand[0], ATTACKS[game.rules.pack].get(hand[0].rank, 0)
    game.hands = with_item(game.hands, player, hand[1:])
    game.flips = with_item(game.flips, player, game.flips[player] + 1)
    game.pile += (card,)
    if strength:
        clause = "camicia.counter" if game.owed else "camicia.attack"
        game.turn, game.owed = 1 - player, strength
    elif game.owed:
        clause = "camicia.attack"
        game.owed -= 1
    else:
        clause = "camicia.flip"
        game.turn = 1 - player
    game.emit(Flipped, player=player, card=card, strength=strength, clause=clause)


def _collect(game: Draft, attacker: int) -> None:
    pile, game.pile = game.pile, ()
    game.hands = with_item(game.hands, attacker, game.hands[attacker] + pile)
    game.turn = attacker
    game.tricks += 1
    game.emit(Collected, player=attacker, cards=pile)
    if not game.hands[1 - attacker]:
        _run_out(game, 1 - attacker, "camicia.rules.loses")
    elif game.tricks == game.repeats_after:
        _end_game(game, Ending.ENDLESS, "camicia.endless")


def _run_out(game: Draft, player: int, clause: str) -> None:
    game.loser = player
    if game.pile:
        game.tricks += 1
    game.emit(RanOut, player=player, clause=clause)
    _end_game(game, Ending.OUT_OF_CARDS, "camicia.out")


def _end_game(game: Draft, ending: Ending, clause: str) -> None:
    game.ending, game.owed = ending, 0
    game.emit(Ended, ending=ending, clause=clause)

"""Rearranging the opponents' rows after a correct group."""

from cardrules.cambiazo.actions import Arrange, Pick, Skip
from cardrules.cambiazo.events import Arranged, Picked, SabotageLapsed, SabotageOffered, Skipped
from cardrules.cambiazo.state import Draft
from cardrules.cambiazo.view import Sabotage
from cardrules.core.cards import Card
from cardrules.core.reuse import replace
from cardrules.core.rows import at, only, put


def offer(game: Draft, player: int, group: tuple[Card, ...]) -> None:
    """Offer a sabotage, unless that group came on the game's last turn."""
    if not game.ending:
        game.sabotage = Sabotage(player=player, group=group)
        game.lapsed_saboteurs -= {player}
        game.emit(SabotageOffered, player=player)


def lapse(game: Draft) -> None:
    """Withdraw any offer, as the next turn begins."""
    if game.turn in game.lapsed_saboteurs:
        game.lapsed_saboteurs -= {game.turn}
    if game.sabotage:
        player, game.sabotage = game.sabotage.player, None
        game.lapsed_saboteurs |= {player}
        game.emit(SabotageLapsed, player=player)


def pick(game: Draft, action: Pick) -> None:
    """Name one more card to move."""
    assert game.sabotage
    picked = tuple(sorted((*game.sabotage.picked, action.place)))
    game.sabotage = replace(game.sabotage, picked=picked)
    game.emit(Picked, player=action.player, place=action.place)


def arrange(game: Draft, action: Arrange) -> None:
    """Put the named cards on the picked places, in table order."""
    assert game.sabotage
    player, places, is_open = action.player, game.sabotage.picked, game.rules.open_sabotage
    named = [at(game.tables, source) for source in action.places]
    for place, slot in zip(places, named, strict=True):
        game.tables = put(game.tables, place, slot if is_open else slot.known_only_to(only(player)))
    game.sabotage = None
    clause = "cambiazo.rules.open_sabotage" if is_open else "cambiazo.sabotage-secret"
    game.emit(Arranged, player=player, places=places, sources=action.places, clause=clause)


def skip(game: Draft, action: Skip) -> None:
    """Give the sabotage up, and move nothing."""
    game.sabotage = None
    game.emit(Skipped, player=action.player)

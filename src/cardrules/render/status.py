"""Where a game stands, in a sentence or two."""

from collections.abc import Iterator

from cardrules import cambiazo, cambio, camicia
from cardrules.core.bases import View
from cardrules.core.scores import wins
from cardrules.core.seats import who
from cardrules.core.text import counted, listed

_CAMBIO_PHASES = {
    cambio.Phase.DRAW: "is to begin a turn",
    cambio.Phase.DRAWN: "is to swap or play the drawn card",
    cambio.Phase.TAKEN: "is to swap in the card taken",
    cambio.Phase.PEEK_OWN: "may peek at one of their own cards",
    cambio.Phase.PEEK_OTHER: "may peek at another player's card",
    cambio.Phase.BLIND_SWITCH: "may switch two cards unseen",
    cambio.Phase.BLACK_KING: "may peek at any card, and then switch",
    cambio.Phase.KING_SWITCH: "may switch two cards",
}
_CAMBIAZO_PHASES = {
    cambiazo.Phase.DRAW: "is to begin a turn",
    cambiazo.Phase.DRAWN: "has drawn, and ends the turn by discarding or declaring",
    cambiazo.Phase.DISCARD: "is to discard",
}
_FEW_SEATS = 3


def status(view: View) -> Iterator[str]:
    """Give the sentences, with seats mentioned by letter."""
    if view.score:
        yield wins(view.score.winners)
    elif isinstance(view, cambio.View):
        yield from _cambio(view)
    elif isinstance(view, cambiazo.View):
        yield from _cambiazo(view)
    elif isinstance(view, camicia.View):
        deed = f"owes {counted(view.owed, 'card')}" if view.owed else "is to flip"
        yield f"{who(view.turn)} {deed}."


def _cambio(view: cambio.View) -> Iterator[str]:
    if view.gift:
        yield f"{who(view.gift.player)} may give a card into {view.gift.to}."
    elif view.showdown:
        yield "Showdown: the game ends when no try is left."
    else:
        yield f"{who(view.turn)} {_CAMBIO_PHASES[view.phase]}."
    if view.race and (seats := view.race.seats):
        racers = who(*seats) if len(seats) <= _FEW_SEATS else f"{len(seats)} players"
        yield f"{'Everyone' if len(seats) == view.players else racers} may stick on the discard."


def _cambiazo(view: cambiazo.View) -> Iterator[str]:
    sabotage = view.sabotage
    if sabotage and sabotage.picked:
        yield f"{who(sabotage.player)} is sabotaging, and has picked {listed(sabotage.picked)}."
        return
    if sabotage:
        yield f"{who(sabotage.player)} may sabotage up to {len(sabotage.group)} cards."
    yield f"{who(view.turn)} {_CAMBIAZO_PHASES[view.phase]}."

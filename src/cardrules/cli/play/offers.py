"""The prompt: a line for each kind of move that is legal now."""

import cardrules as cr
from cardrules import cambiazo, cambio, camicia
from cardrules.cli.play.typed import in_short
from cardrules.core.text import listed

AUTO = "auto"

_HARMLESS = cambio.Pass | cambio.Skip | cambiazo.Skip | camicia.Flip
_MEANINGS: dict[type[cr.Action], str] = {
    cambio.Draw: "take a card from the draw pile",
    cambio.Take: "take the top discard, to swap it in",
    cambio.Call: "bet that your total is lowest: the others get one last turn",
    cambio.Swap: "put the new card in any slot of yours, and discard the old one",
    cambio.Switch: "trade any card of yours for another player's, unseen",
    cambio.Give: "fill the emptied slot with any card of yours",
    cambio.Pass: "let this chance go",
    cambio.Skip: "go without",
    cambiazo.Draw: "take a card from the draw pile",
    cambiazo.Take: "take the top discard",
    cambiazo.Look: "see any card of your row",
    cambiazo.Exchange: "put a card of your hand in your row, and pick up the old one",
    cambiazo.Declare: "show your row as a group; if it is none, you lose a turn",
    cambiazo.Discard: "end your turn with any card of your hand",
    cambiazo.Pick: "sabotage: pick an opponent's cards one by one, to rearrange",
    cambiazo.Skip: "give up the sabotage",
    camicia.Flip: "turn your top card onto the pile",
}
_POWERS = {
    cambio.Phase.PEEK_OWN: "peek at a card of yours",
    cambio.Phase.PEEK_OTHER: "peek at another player's card",
    cambio.Phase.BLIND_SWITCH: "switch a card of yours with another player's",
    cambio.Phase.BLACK_KING: "peek at any card and then switch",
}


def on_enter(state: cr.State, seat: int) -> cr.Action | None:
    """Return the move that an empty line makes, if there is a harmless one."""
    default = cr.default_action(state, seat)
    return default if isinstance(default, _HARMLESS) else None


def menu(state: cr.State, seat: int) -> list[tuple[str, str]]:
    """Give a legal example of each verb, and what it does."""
    examples: dict[str, cr.Action] = {}
    for move in cr.legal_actions(state, seat):
        # The first arrangement moves nothing, which makes it a poor example.
        if move.verb not in examples or isinstance(move, cambiazo.Arrange):
            examples[move.verb] = move
    entries = [(in_short(move), _meaning(move, state)) for move in examples.values()]
    return entries + [(AUTO, "flip on to the end of the game")] * isinstance(state, camicia.State)


def _meaning(move: cr.Action, state: cr.State) -> str:
    match move:
        case cambio.Play() if isinstance(state, cambio.State):
            # The engine knows the powers, and the player has seen the card: so try it, and look.
            power = _POWERS.get(cr.observe(cr.apply(state, move), move.player).phase)
            return f"discard the new card, to {power}" if power else "discard the new card"
        case cambio.Peek() if isinstance(state, cambio.State):
            return _POWERS[cr.observe(state, move.player).phase]
        case cambio.Stick():
            return f"throw on the discard a face-down card that you know has rank {move.on}"
        case cambiazo.Arrange():
            return f"put the cards that you name, in that order, at {listed(sorted(move.places))}"
        case _:
            return _MEANINGS[type(move)]

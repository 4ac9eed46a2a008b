"""Cambiazo at the terminal's prompt."""

from cardrules import cambiazo
from cardrules.cambiazo.clauses import CLAUSES
from cardrules.core.text import listed
from cardrules.kit.prompts import SLOTS, Prompts, published

_MEANINGS: dict[type, str] = {
    cambiazo.Draw: "take a card from the draw pile",
    cambiazo.Take: "take the top discard",
    cambiazo.Look: "see any card of your row",
    cambiazo.Exchange: "put a card of your hand in your row, and pick up the old one",
    cambiazo.Declare: "show your row as a group; if it is none, you lose a turn",
    cambiazo.Discard: "end your turn with any card of your hand",
    cambiazo.Pick: "sabotage: pick an opponent's cards one by one, to rearrange",
    cambiazo.Skip: "give up the sabotage",
}


def _meaning(move: cambiazo.Action, view: cambiazo.View) -> str:
    if isinstance(move, cambiazo.Arrange):
        return f"put the cards that you name, in that order, at {listed(sorted(move.places))}"
    return _MEANINGS[type(move)]


PROMPTS = Prompts[cambiazo.Rules, cambiazo.View](
    aim="Make your face-down row all one rank, and declare it: first a pair, then a trio, a "
    "quartet and a quintet. The first quintet wins.",
    typing=f"Type moves such as draw, look 2 or exchange KH 1. {SLOTS}",
    cards=lambda _: "KH is the king of hearts, and JK a joker, of which one may stand in a group.",
    help=lambda _: published(CLAUSES, "draw", "group", "advance", "false-group", "sabotage"),
    meaning=_meaning,
    harmless=(cambiazo.Skip,),
    shown_last=(cambiazo.Arrange,),
    glimpses=(cambiazo.Looked, cambiazo.Exchanged),
)

from cardrules.core.messages import Wording
from cardrules.kit.narration import face, narrate_shared
from hunch.values import Guessed, Peeked

PEEKS = Wording("hunch/peeks", "{seat} peeks at {card}.")
GUESSES = Wording("hunch/guesses", "{seat} guesses {colour}.")


def narrate(event, view):
    match event:
        case Peeked():
            return PEEKS(seat=event.player, card=face(event.card))
        case Guessed():
            return GUESSES(seat=event.player, colour=event.colour)
    return narrate_shared(event, view)

from cardrules.core.messages import Wording
from hunch.values import Guess

PEEK = Wording("hunch/menu-peek", "Peek")
GUESS = Wording("hunch/menu-guess", "Guess")
COLOUR = Wording("hunch/menu-colour", "{colour}")


def buttons(action, view):
    return [GUESS(), COLOUR(colour=action.colour)] if isinstance(action, Guess) else [PEEK()]

"""Settling a race between bots, which all answer at once."""

from random import Random

import cardrules as cr
from cardrules import cambio


def fair_order(answers: list[cr.Action], luck: Random) -> list[cr.Action]:
    """Keep the passes and one more answer. The seats whose answers are dropped are asked again.

    A stick, picked by chance, goes before all else. The turn seat answers last, and so moves last.
    """
    passes = [action for action in answers if isinstance(action, cambio.Pass)]
    sticks = [action for action in answers if isinstance(action, cambio.Stick)]
    moves = [action for action in answers if not isinstance(action, cambio.Pass)]
    return [*passes, luck.choice(sticks)] if sticks else [*passes, *moves[:1]]

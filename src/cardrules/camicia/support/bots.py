"""The bots of Camicia, which have nothing to decide."""

from random import Random

from cardrules.camicia.actions import Action
from cardrules.camicia.view import View
from cardrules.kit.choosing import Bots


def _flip(view: View, rng: Random) -> Action:
    return view.legal_actions[0]


BOTS = Bots(easy=_flip, strong=_flip, need_recall=False)

from cardrules.core.rows import NOBODY, only
from cardrules.kit.trials import Trials
from hunch.values import Peeked


def sightings(view):
    yield from ((card, NOBODY) for card in view.cards)
    yield from ((it.card, only(it.player)) for it in view.events if isinstance(it, Peeked))


TRIALS = Trials(sightings=sightings)

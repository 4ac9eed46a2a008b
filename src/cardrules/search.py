"""States for a search to play on, made from one view."""

from typing import overload

from cardrules import cambiazo, cambio
from cardrules.cambiazo import sampling as cambiazo_sampling
from cardrules.cambio import sampling as cambio_sampling
from cardrules.core.bases import State, View, as_view
from cardrules.core.chance import Seed
from cardrules.core.errors import InvalidSetup


@overload
def sample(view: cambio.View, seed: Seed = None) -> cambio.State: ...
@overload
def sample(view: cambiazo.View, seed: Seed = None) -> cambiazo.State: ...
@overload
def sample(view: View, seed: Seed = None) -> State: ...
def sample(view: View, seed: Seed = None) -> State:
    """Return a state drawn evenly from those that give this ``recall=True`` view.

    It has a chance stream of its own, so it tells nothing of the real game. What the view does not
    hold (what others know, or were seen to take) need not fit, and it has no events.

    >>> import cardrules as cr
    >>> view = cr.observe(cambio.new_game(seed=7), 0, recall=True)
    >>> cr.observe(sample(view), 0, recall=True).tables == view.tables
    True
    """
    if not as_view(view).recall:
        raise InvalidSetup("sample needs a view that was observed with recall=True")
    if isinstance(view, cambio.View):
        return cambio_sampling.sample(view, seed)
    if isinstance(view, cambiazo.View):
        return cambiazo_sampling.sample(view, seed)
    raise InvalidSetup(f"{view.game} has no choices, so there is nothing to sample for")

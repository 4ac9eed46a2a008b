"""How the bots sabotage in Cambiazo. Each returns ``None`` if its seat has no sabotage."""

from random import Random

from cardrules import cambiazo
from cardrules.contracts.bots import best, offered


def shuffle_leader(view: cambiazo.View, rng: Random) -> cambiazo.Action | None:
    """Pick all that may be picked of the row that is furthest on, and put it back by chance."""
    if picks := offered(view, cambiazo.Pick):
        return best(picks, lambda pick: view.groups[pick.place.seat], rng)
    if arranges := offered(view, cambiazo.Arrange):
        return rng.choice(arranges)
    return next(iter(offered(view, cambiazo.Skip)), None)


def mix_rivals(view: cambiazo.View, rng: Random) -> cambiazo.Action | None:
    """Do the same, but where the group allows it, make as many cards as possible change owner."""
    owners = [place.seat for place in view.sabotage.picked] if view.sabotage else []

    def merit(pick: cambiazo.Pick) -> tuple[int, int]:
        return -owners.count(pick.place.seat), view.groups[pick.place.seat]

    def changes_of_owner(arrange: cambiazo.Arrange) -> int:
        return sum(place.seat != to for place, to in zip(arrange.places, owners, strict=True))

    if picks := offered(view, cambiazo.Pick):
        return best(picks, merit, rng)
    if arranges := offered(view, cambiazo.Arrange):
        return best(arranges, changes_of_owner, rng)
    return shuffle_leader(view, rng)

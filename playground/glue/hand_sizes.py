"""How many cards each hand holds as a game of Camicia goes on."""

import cardrules as cr
from cardrules import camicia

#: The game is played flip by flip, so a page would wait too long for more.
MAX_FLIPS = 20_000
#: More than this would not show on a screen.
_MAX_SAMPLES = 500


def hand_sizes(
    deal: camicia.Deal, rules: camicia.Rules, result: camicia.Analysis
) -> list[tuple[int, int, int]]:
    """Give the cards flipped, and those that A and B hold, at moments from the deal to the end."""
    last = min(result.cards, MAX_FLIPS)
    lead_in = result.cycle.lead_in_cards if result.cycle else 0
    wanted = {*range(0, last, 1 + last // _MAX_SAMPLES), lead_in, last}
    state, samples = camicia.new_game(deal=deal, rules=rules), []
    flips = [camicia.Flip(seat) for seat in (0, 1)]
    for flipped in range(last + 1):
        if flipped:
            state = cr.apply(state, flips[cr.to_act(state)[0]])
        if flipped in wanted:
            leader, follower = cr.reveal(state).hands
            samples.append((flipped, len(leader), len(follower)))
    return samples

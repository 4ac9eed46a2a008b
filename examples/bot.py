"""A Cambio bot that changes a few habits of the bundled beginner, and is measured against it."""

from random import Random

import cardrules as cr
from cardrules import bots, cambio, sim

EARLIEST_CALL = 20


def patient(view: cambio.View, rng: Random) -> cambio.Action:
    """Stick any rival's card that is known to match, give one for it, and never call early."""
    for action in view.legal_actions:
        if isinstance(action, cambio.Give):
            return action
        if isinstance(action, cambio.Stick) and action.place.seat != view.player:
            card = view.tables[action.place.seat][action.place.slot]
            if isinstance(card, cr.Card) and card.rank is action.on:
                return action
    choice = bots.easy(view, rng)
    draws = [action for action in view.legal_actions if isinstance(action, cambio.Draw)]
    if isinstance(choice, cambio.Call) and draws and view.turns_played < EARLIEST_CALL:
        return draws[0]
    return choice


if __name__ == "__main__":
    result = sim.simulate("cambio", [patient, bots.easy], 100, seed=1)
    print(f"patient won {result.wins[0]} of {result.count} games, and easy won {result.wins[1]}.")

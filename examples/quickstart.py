"""Play a whole game of each kind, with players that see only their own view."""

import random
from collections import Counter

import cardrules as cr
from cardrules import cambiazo, cambio, camicia


def cambio_player(view: cambio.View, rng: random.Random) -> cambio.Action:
    """Move at random, but never stick, and leave the call until a few turns have gone by."""
    unwanted = (cambio.Stick,) if view.turns_played >= 12 else (cambio.Stick, cambio.Call)
    return rng.choice([action for action in view.legal_actions if not isinstance(action, unwanted)])


def cambiazo_player(view: cambiazo.View, rng: random.Random) -> cambiazo.Action:
    """Fill the row with the commonest rank in sight, and declare once it is a known group."""
    me, legal = view.turn, view.legal_actions
    if view.player != me or view.phase is cambiazo.Phase.DRAW:
        return cambiazo.Draw(me) if cambiazo.Draw(me) in legal else legal[-1]
    row, hand = view.tables[me], view.hands[me]
    known = [card for card in row if isinstance(card, cr.Card)]
    if len(known) == len(row) and cambiazo.is_group(known):
        return cambiazo.Declare(me)
    ranks = Counter(card.rank for card in row + hand if isinstance(card, cr.Card))
    wanted = ranks.most_common(1)[0][0]
    for action in legal:
        if isinstance(action, cambiazo.Exchange) and action.card.rank is wanted:
            lying = row[action.place.slot]
            if lying is cr.HIDDEN or lying.rank is not wanted:
                return action
    discards = [action for action in legal if isinstance(action, cambiazo.Discard)]
    return rng.choice([each for each in discards if each.card.rank is not wanted] or discards)


def choose(view: cr.View, rng: random.Random) -> cr.Action:
    """Choose an action from one view."""
    if isinstance(view, cambio.View):
        return cambio_player(view, rng)
    if isinstance(view, cambiazo.View):
        return cambiazo_player(view, rng)
    return view.legal_actions[0]


def play(state: cr.State, rng: random.Random) -> cr.State:
    """Host any game to its end."""
    while not cr.is_over(state):
        seat = cr.to_act(state)[0]
        view = cr.observe(state, seat, recall=True)
        state = cr.apply(state, choose(view, rng), by=seat)
    return state


if __name__ == "__main__":
    for first_state in (
        cambio.new_game(players=3, seed=7),
        cambiazo.new_game(seed=7, rules=cambiazo.Rules(packs=2, max_turns=1_000)),
        camicia.new_game(seed=7),
    ):
        final = play(first_state, random.Random(7))
        print(f"{final.game.title()}, after {final.step} actions:")
        print(cr.score(final).explanation, end="\n\n")

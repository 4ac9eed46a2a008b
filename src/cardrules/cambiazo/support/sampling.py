"""A state of Cambiazo that a view could have come from."""

from itertools import chain

from cardrules.cambiazo.state import State
from cardrules.cambiazo.support.storage import check_state
from cardrules.cambiazo.view import Ending, View
from cardrules.contracts.bots import UnseenCards, checked_sample, shared_fields


def sample(view: View, seed: object) -> State:
    """Return a state that fits a view, with the unseen cards dealt evenly to its hidden places."""
    unseen = UnseenCards(
        view, chain(*view.tables, *view.hands, view.discards), view.draw_pile_size, seed
    )
    tables = unseen.tables(view.tables, view.seen_by, view.seen_at)
    hands = tuple(tuple(map(unseen.card, hand)) for hand in view.hands)
    state = State(
        **shared_fields(view, Ending),
        tables=tables,
        draw_pile=unseen.pile,
        discards=view.discards,
        turns_played=view.turns_played,
        hands=hands,
        first=view.first,
        phase=view.phase,
        looked=view.looked,
        exchanged=view.exchanged,
        sabotage=view.sabotage,
        lost_turns=frozenset(view.lost_turns),
        finishers=view.finishers,
    )
    return checked_sample(state, check_state)

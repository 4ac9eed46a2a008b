"""A state of Cambio that a view could have come from."""

from itertools import chain

from cardrules.cambio.powers import POWER_USES
from cardrules.cambio.settings import Sticks
from cardrules.cambio.state import LastDiscard, State
from cardrules.cambio.support.storage import check_state
from cardrules.cambio.turns import last_to_play
from cardrules.cambio.view import Ending, View
from cardrules.contracts.bots import UnseenCards, checked_sample, shared_fields


def sample(view: View, seed: object) -> State:
    """Return a state that fits a view, with the unseen cards dealt evenly to its hidden places."""
    unseen = UnseenCards(
        view, chain(*view.tables, view.discards, [view.drawn]), view.draw_pile_size, seed
    )
    tables = unseen.tables(view.tables, view.seen_by, view.seen_at)
    drawn = None if view.drawn is None else unseen.card(view.drawn)
    state = State(
        **shared_fields(view, Ending),
        tables=tables,
        draw_pile=unseen.pile,
        discards=view.discards,
        turns_played=view.turns_played,
        phase=view.phase,
        drawn=drawn,
        peeked=view.peeked,
        picked=view.picked,
        last_discard=_last_discard(view),
        tries=frozenset(view.race.seats if view.race else ()),
        gift=view.gift,
        caller=view.caller,
        late_caller=view.late_caller,
        showdown=view.showdown,
    )
    return checked_sample(state, check_state)


def _last_discard(view: View) -> LastDiscard | None:
    """Make up a last discard that fits the view.

    A view does not tell who discarded or stuck. Only the wording of a refusal needs that.
    """
    has_power = view.phase in POWER_USES
    if not (view.race or view.gift or has_power):
        return None
    player = view.turn if has_power else last_to_play(view.turn, view.players, view.caller)
    is_unstuck = view.race or view.rules.sticks is Sticks.NONE
    stuck_by = view.gift.player if view.gift else None if is_unstuck else player
    return LastDiscard(player, swapped=view.power_from_swap or not has_power, stuck_by=stuck_by)

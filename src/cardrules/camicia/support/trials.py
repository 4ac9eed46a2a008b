"""How the property tests play Camicia."""

from itertools import chain

from cardrules.camicia import Pack, Rules, State, View, new_game
from cardrules.kit.trials import Trials

# Chance as good as never deals a game without end. Riccardo Zanotto found this one in 2017.
_ENDLESS_DEAL = "00302020303100000310/00100200002000000010"


def _endless_game(rules: Rules, first: int) -> State | None:
    is_italian = rules.pack is Pack.ITALIAN
    return new_game(rules=rules, first=first, deal=_ENDLESS_DEAL) if is_italian else None


TRIALS = Trials[State, View](
    rare_deal=_endless_game,
    pack=lambda state: chain(*state.dealt),
    held=lambda state: chain(state.pile, *state.hands),
)

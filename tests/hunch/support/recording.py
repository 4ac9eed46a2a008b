from operator import attrgetter

from cardrules.core.places import Place
from cardrules.kit.headers import Setup
from cardrules.kit.recording import CARD_AT, RecordFormat, missing_details
from hunch.definition import new_game
from hunch.values import Guess


def start(given, phrases):
    return new_game(seed=given.seed, rules=given.rules, deck=given.deck, first=given.first)


def setup_of(state):
    deck = tuple(slot.card for (slot,) in state.tables)
    return Setup(players=2, rules=state.rules, first=state.turn, deck=deck)


def missing_for_action(state, action, violation):
    if isinstance(action, Guess) and not violation:
        other = 1 - action.player
        card, which = state.tables[other][0].card, CARD_AT(place=Place(other, 0))
        yield from missing_details(card, which, attrgetter("colour"), state.rules)


RECORD_FORMAT = RecordFormat(start=start, setup_of=setup_of, missing_for_action=missing_for_action)

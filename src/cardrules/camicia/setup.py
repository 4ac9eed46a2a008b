"""The first state of a game of Camicia."""

from cardrules.camicia.analysis import settle
from cardrules.camicia.deal import cards_of, strengths_of
from cardrules.camicia.notation import DealLike, as_deal
from cardrules.camicia.rules import PLAYERS, Rules
from cardrules.camicia.state import State
from cardrules.core.card_lists import Cards
from cardrules.core.cards import Card
from cardrules.core.chance import Seed
from cardrules.core.draw_pile import new_pile
from cardrules.core.errors import bad_argument, blame_argument
from cardrules.core.events import Dealt
from cardrules.core.options import as_rules
from cardrules.core.seats import as_seat


def new_game(
    players: int = 2,
    *,
    seed: Seed = None,
    rules: Rules | None = Rules(),
    deck: Cards | None = None,
    first: int = 0,
    deal: DealLike | None = None,
) -> State:
    """Deal a game of Camicia, which is for two players.

    The first half of the cards goes to seat A, top card first. With ``deal``, its two hands are
    played instead, and ``first`` gets the leader's. The other arguments are as for
    :func:`cardrules.cambio.new_game`.
    """
    rules = as_rules(Rules, rules)
    pack, first = rules.cards(players), as_seat(first, PLAYERS, "first")
    pile = new_pile(pack, seed, deck)
    if deal is not None and deck is not None:
        raise bad_argument("deal", "give a deal or a deck, not both")
    if len(pile.script) > len(pack):
        raise bad_argument(
            "deck", f"deck has {len(pile.script)} cards, but the pack has {len(pack)}"
        )
    if deal is None:
        cards, _ = pile.deal(len(pack))
        return start((cards[: len(pack) // 2], cards[len(pack) // 2 :]), first, rules)
    with blame_argument("deal"):
        leader, follower = cards_of(as_deal(deal, rules), rules)
        return start((follower, leader) if first else (leader, follower), first, rules)


def is_dealt_from(state: State, seed: Seed) -> bool:
    """Tell whether this seed deals a game's two hands."""
    pile, dealt = new_pile(state.rules.cards(), seed, None), sum(state.dealt, ())
    for card in dealt:
        drawn, pile = pile.draw()
        if drawn != card:
            return False
    return not pile.cards


def start(hands: tuple[tuple[Card, ...], ...], first: int, rules: Rules) -> State:
    """Begin a game from each seat's hand."""
    leader, follower = strengths_of((hands[first], hands[1 - first]), rules)
    ahead = settle(bytes(leader), bytes(follower), rules.loses)
    return State(
        players=PLAYERS,
        rules=rules,
        dealt=hands,
        hands=hands,
        first=first,
        turn=first,
        repeats_after=ahead.tricks if ahead.cycle else None,
        events=(Dealt(first=first, clause="camicia.deal"),),
    )

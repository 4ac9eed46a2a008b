"""The first state of a game of Cambiazo: a deal, or a position."""

from collections.abc import Iterable

from cardrules.cambiazo.groups import PAIR, QUINTET
from cardrules.cambiazo.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from cardrules.cambiazo.state import State
from cardrules.core.arguments import as_int, as_tuple
from cardrules.core.card_lists import Cards, as_cards
from cardrules.core.cards import Card
from cardrules.core.chance import Seed
from cardrules.core.draw_pile import new_pile
from cardrules.core.errors import InvalidSetup, bad_argument, blame_argument
from cardrules.core.events import Dealt
from cardrules.core.options import as_rules
from cardrules.core.rows import unseen_row
from cardrules.core.seats import as_seat, letter
from cardrules.core.text import counted


def new_game(
    players: int = 2,
    *,
    seed: Seed = None,
    rules: Rules | None = Rules(),
    deck: Cards | None = None,
    first: int = 0,
) -> State:
    """Deal a game of Cambiazo for 2 to 4 players: seat by seat, the hand and then the row.

    The other arguments are as for :func:`cardrules.cambio.new_game`.
    """
    rules = as_rules(Rules, rules)
    players = as_int(players, "players", MIN_PLAYERS, MAX_PLAYERS)
    first = as_seat(first, players, "first")
    cards, pile = new_pile(rules.cards(players), seed, deck).deal(players * 2 * PAIR)
    pairs = [cards[start : start + PAIR] for start in range(0, len(cards), PAIR)]
    return State(
        players=players,
        rules=rules,
        first=first,
        turn=first,
        hands=tuple(pairs[0::2]),
        tables=tuple(map(unseen_row, pairs[1::2])),
        draw_pile=pile,
        events=(Dealt(first=first, clause="cambiazo.deal"),),
    )


def position(
    tables: Iterable[Cards],
    hands: Iterable[Cards],
    *,
    discards: Cards = (),
    turn: int = 0,
    first: int = 0,
    rules: Rules | None = Rules(),
    seed: Seed = None,
    deck: Cards | None = None,
) -> State:
    """Set out a game at the start of a turn, with no row card known and no sabotage open.

    Every card that is not named is in the draw pile. ``rules``, ``seed`` and ``deck`` are as for
    :func:`new_game`.

    :param tables: each seat's row, of 2 to 5 cards.
    :param hands: each seat's hand, as long as its row.
    :param discards: the discard pile, bottom first.
    :param turn: the seat whose turn begins.
    :param first: the seat that started the game.

    >>> position(["7H 7S", "2C 9D KS"], ["AS 3D", "4C 4H 5S"])
    <cambiazo.State: 2 players, step 0>
    """
    rules = as_rules(Rules, rules)
    rows, held = _by_seat(tables, "table"), _by_seat(hands, "hand")
    pack, discards = rules.cards(len(rows)), as_cards(discards, "discards")
    _check_shape(rows, held)
    in_play = [card for cards in (*rows, *held, discards) for card in cards]
    return State(
        players=len(rows),
        rules=rules,
        first=as_seat(first, len(rows), "first"),
        turn=as_seat(turn, len(rows), "turn"),
        hands=held,
        tables=tuple(map(unseen_row, rows)),
        discards=discards,
        draw_pile=new_pile(pack, seed, deck, in_play),
    )


def _by_seat(lists: object, what: str) -> tuple[tuple[Card, ...], ...]:
    found = []
    for seat, cards in enumerate(as_tuple(lists, f"{what}s", MAX_PLAYERS)):
        with blame_argument(name := f"{what} {letter(seat)}"):
            found.append(as_cards(cards, name))
    return tuple(found)


def _check_shape(rows: tuple[tuple[Card, ...], ...], hands: tuple[tuple[Card, ...], ...]) -> None:
    if len(hands) != len(rows):
        raise InvalidSetup(f"{len(rows)} tables need as many hands, not {len(hands)}")
    for seat, (row, hand) in enumerate(zip(rows, hands, strict=True)):
        if not PAIR <= len(row) <= QUINTET:
            raise _wrong_size(f"table {letter(seat)}", row, f"a row has {PAIR} to {QUINTET}")
        if len(hand) != len(row):
            raise _wrong_size(
                f"hand {letter(seat)}", hand, f"must be as long as its row: {len(row)}"
            )


def _wrong_size(name: str, cards: tuple[Card, ...], rule: str) -> InvalidSetup:
    return bad_argument(name, f"{name} has {counted(len(cards), 'card', 'cards')}, but {rule}")

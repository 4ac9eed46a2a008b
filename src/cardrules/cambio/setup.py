"""The first state of a game of Cambio: a deal, or a position."""

from collections.abc import Iterable

from cardrules.cambio.engine import peek
from cardrules.cambio.events import TurnedUp
from cardrules.cambio.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from cardrules.cambio.settings import EmptyHand, Sticks
from cardrules.cambio.state import Draft, LastDiscard, State, next_step
from cardrules.cambio.sticking import open_race
from cardrules.cambio.turns import last_to_play
from cardrules.core.arguments import as_bool, as_int, as_tuple
from cardrules.core.card_lists import Cards, Slots, as_cards, as_slots
from cardrules.core.chance import Seed
from cardrules.core.drafts import frozen
from cardrules.core.draw_pile import draw_card, new_pile
from cardrules.core.errors import bad_argument
from cardrules.core.events import Dealt
from cardrules.core.options import as_rules
from cardrules.core.places import place_at
from cardrules.core.rows import cards_in, unseen_row
from cardrules.core.seats import as_seat, letter


def new_game(
    players: int = 2,
    *,
    seed: Seed = None,
    rules: Rules | None = Rules(),
    deck: Cards | None = None,
    first: int = 0,
) -> State:
    """Deal a game of Cambio. The first state's events hold the opening peek.

    :param players: 2 to 26, and for each pack at most 12, with 48 cards between them.
    :param seed: the same seed always gives the same game. It is a secret: leave it out in real
        play, since a small one can be guessed from three cards.
    :param rules: the house rules.
    :param deck: cards in the order in which they leave the draw pile, from the deal on and
        through reshuffles. When they run out, the seed takes over.
    :param first: the seat that starts.
    """
    rules = as_rules(Rules, rules)
    players = as_int(players, "players", MIN_PLAYERS, MAX_PLAYERS)
    first = as_seat(first, players, "first")
    size = rules.hand_size
    cards, pile = new_pile(rules.cards(players), seed, deck).deal(players * size)
    tables = tuple(unseen_row(cards[n : n + size]) for n in range(0, len(cards), size))
    dealt = State(players=players, rules=rules, turn=first, tables=tables, draw_pile=pile)
    game = _first_step(dealt)
    game.emit(Dealt, first=first, clause="cambio.deal")
    for seat in range(players):
        for slot in range(max(0, size - rules.opening_peeks), size):
            peek(game, seat, place_at(seat, slot), "cambio.opening-peek")
    if rules.turn_up:
        game.discards = (draw_card(game),)
        game.emit(TurnedUp, card=game.discards[0])
    return frozen(game, State)


def position(
    tables: Iterable[Slots],
    *,
    discards: Cards = (),
    turn: int = 0,
    caller: int | None = None,
    race: bool = False,
    rules: Rules | None = Rules(),
    seed: Seed = None,
    deck: Cards | None = None,
) -> State:
    """Set out a game at the start of a turn, with no face-down card known to anyone.

    Every card that is not named is in the draw pile. ``rules``, ``seed`` and ``deck`` are as for
    :func:`new_game`.

    :param tables: each seat's row, where ``-`` is an empty slot.
    :param discards: the discard pile, bottom first.
    :param turn: the seat whose turn begins.
    :param caller: the seat that has called, if one has.
    :param race: whether a race is open on the top discard. That card counts as swapped out by
        the last seat before ``turn`` that is not the caller.

    >>> position(["5H 9C - KD", "7D 2S 3C 4D"], discards="5S", race=True)
    <cambio.State: 2 players, step 0>
    """
    rules = as_rules(Rules, rules)
    rows = tuple(
        unseen_row(as_slots(row, f"table {letter(seat)}"))
        for seat, row in enumerate(as_tuple(tables, "tables", MAX_PLAYERS))
    )
    players, discards = len(rows), as_cards(discards, "discards")
    pack = rules.cards(players)
    in_play = [card for row in rows for card in cards_in(row)] + list(discards)
    state = State(
        players=players,
        rules=rules,
        turn=as_seat(turn, players, "turn"),
        caller=None if caller is None else as_seat(caller, players, "caller"),
        tables=rows,
        discards=discards,
        draw_pile=new_pile(pack, seed, deck, in_play),
    )
    if state.caller == state.turn:
        raise bad_argument(
            "caller", "the caller cannot be on turn: the game ends before it comes round"
        )
    for seat, row in enumerate(rows):
        name = f"table {letter(seat)}"
        if len(row) > len(pack):
            raise bad_argument(name, f"{name} has more slots than the game has cards")
        if rules.empty_hand is EmptyHand.ENDS_GAME and not any(row):
            raise bad_argument(name, f"{name} is empty, so under empty_hand the game is over")
    return _with_race(state) if as_bool(race, "race") else state


def _with_race(state: State) -> State:
    if not state.discards:
        raise bad_argument("race", "a race needs a discard to stick on")
    if state.rules.sticks is Sticks.NONE:
        raise bad_argument("race", "there is no race under sticks=none")
    discarder = last_to_play(state.turn, state.players, state.caller)
    game = _first_step(state)
    open_race(game, LastDiscard(discarder, swapped=True))
    return frozen(game, State)


def _first_step(state: State) -> Draft:
    game = next_step(state)
    game.step = 0
    return game

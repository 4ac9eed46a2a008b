"""Hunch, a game that only the tests have, to show how little a game must supply.

Each of two players has a card face down. In turn, a player either peeks at their own, once, or
guesses the colour of the other's. A right guess wins, and a wrong one loses.
"""

from dataclasses import dataclass
from enum import StrEnum
from operator import attrgetter
from typing import get_args

from cardrules import core
from cardrules.contracts import display, record, storage, testing
from cardrules.registry import GamePackage


@dataclass(frozen=True, kw_only=True)
class Rules(core.Rules):
    game = "hunch"
    prize: int = core.option(1, core.IntRange(1, 9))

    def cards(self, players=2):
        core.as_int(players, "players", 2, 2)
        return core.french_packs(1, 0)


@dataclass(frozen=True)
class Peek(core.Action):
    pass


@dataclass(frozen=True)
class Guess(core.Action):
    colour: core.Colour


@dataclass(frozen=True, kw_only=True)
class Peeked(core.Event):
    clause: str = "hunch.peek"
    player: int
    card: core.Card | core.Hidden


@dataclass(frozen=True, kw_only=True)
class Guessed(core.Event):
    clause: str = "hunch.guess"
    player: int
    colour: core.Colour


Action = Peek | Guess
Event = core.Dealt | Peeked | Guessed | core.Forfeited | core.Ended


class Ending(core.Ending):
    GUESSED = "guessed"
    ABANDONED = "abandoned"


class Phase(StrEnum):
    CHOOSE = "choose"
    OVER = "over"


@dataclass(frozen=True, kw_only=True)
class View(core.View):
    game = "hunch"
    rules: Rules
    legal_actions: tuple[Action, ...]
    events: tuple[Event, ...]
    cards: tuple[core.Card | core.Hidden, ...]
    phase: Phase


@dataclass(frozen=True, kw_only=True, repr=False, slots=True)
class State(core.TableState):
    game = "hunch"
    winner: int | None = None


class Draft(core.TableDraft, State):
    __slots__ = ()


next_step = core.drafter(Draft)

CLAUSES = tuple(
    core.Clause(id=f"hunch.{name}", title=name, section="Hunch", published=text)
    for name, text in {
        "deal": "Each player gets a card, face down.",
        "peek": "Once in a game, you may spend your turn on seeing your own card.",
        "guess": "If you guess the colour of the other card you win, and otherwise you lose.",
        "rules.prize": "The winner gets this many points.",
    }.items()
)
HAS_PEEKED = core.Wording("hunch/has-peeked", "{seat} has peeked already.")


def new_game(players=2, *, seed=None, rules=None, deck=None, first=0):
    rules = core.as_rules(Rules, rules)
    cards, pile = core.new_pile(rules.cards(players), seed, deck).deal(2)
    tables = tuple(core.unseen_row([card]) for card in cards)
    dealt = (core.Dealt(first=first, clause="hunch.deal"),)
    return State(players=2, rules=rules, turn=first, tables=tables, draw_pile=pile, events=dealt)


def check(state, action):
    if action.player != state.turn:
        return core.out_of_turn(state.turn)
    if isinstance(action, Peek) and state.tables[state.turn][0].known_to:
        return core.refuse("hunch.peek", HAS_PEEKED, seat=state.turn)
    return None


def legal_actions(state, player):
    every = (Peek(player), *(Guess(player, colour) for colour in core.Colour))
    return tuple(action for action in every if not check(state, action))


def apply(state, action):
    game, player = next_step(state), action.player
    (own,), (other,) = game.tables[player], game.tables[1 - player]
    if isinstance(action, Peek):
        game.tables = core.with_item(
            game.tables, player, (own.shown_to(player, game.turns_played),)
        )
        game.turn = 1 - player
        game.emit(Peeked, player=player, card=own.card)
    else:
        game.emit(Guessed, player=player, colour=action.colour)
        winner = player if other.card.colour is action.colour else 1 - player
        end(game, winner, Ending.GUESSED, "hunch.guess")
    return core.frozen(game, State)


def intervene(state, forfeit):
    game = next_step(state)
    game.forfeited = forfeit.player
    game.emit(core.Forfeited, player=forfeit.player)
    end(game, 1 - forfeit.player, Ending.ABANDONED, "core.forfeit")
    return core.frozen(game, State)


def end(game, winner, ending, clause):
    game.winner, game.ending = winner, ending
    game.emit(core.Ended, ending=ending, clause=clause)


def observe(state, viewer, shared):
    cards = tuple(viewer.faces(row)[0] for row in state.tables)
    return View(**shared, cards=cards, phase=Phase.OVER if state.ending else Phase.CHOOSE)


def peeked(event, state, viewer):
    return Peeked(player=event.player, card=viewer.secret(event.card, of=event.player))


def score(state):
    winners = [state.winner] if state.ending else []
    points = [state.rules.prize * (seat in winners) for seat in (0, 1)]
    reason = core.because("hunch.guess", core.wins(winners) if winners else core.NOT_OVER())
    return core.explained_score("hunch", points, winners, state.ending, [reason])


ENGINE = core.Engine(
    game=core.Game(name="hunch", min_players=2, max_players=2, rules=Rules),
    clauses=CLAUSES,
    state=State,
    view=View,
    ending=Ending,
    actions=get_args(Action),
    events=get_args(Event),
    new_game=new_game,
    to_act=lambda state: (state.turn,),
    legal_actions=legal_actions,
    check=check,
    apply=apply,
    intervene=intervene,
    witnessed={Peeked: peeked, **core.public(core.Dealt, Guessed, core.Forfeited, core.Ended)},
    observe=observe,
    score=score,
)


def read_state(node, header):
    winner = node["winner"].unless_null(header.seat)
    state = State(**storage.read_table(node, header, Ending), winner=winner)
    storage.check_pack(node, state, held=())
    return state


STORAGE = storage.Storage(
    keys=(*storage.TABLE_KEYS, "winner"),
    write=lambda state: {**storage.write_table(state), "winner": state.winner},
    read=read_state,
    per_seat_fields=("cards",),
)


def start(given, phrases):
    return new_game(seed=given.seed, rules=given.rules, deck=given.deck, first=given.first)


def setup_of(state):
    deck = tuple(slot.card for (slot,) in state.tables)
    return record.Setup(players=2, rules=state.rules, first=state.turn, deck=deck)


def missing_for_action(state, action, violation):
    if isinstance(action, Guess) and not violation:
        other = 1 - action.player
        card, which = state.tables[other][0].card, record.CARD_AT(place=core.Place(other, 0))
        yield from record.missing_details(card, which, attrgetter("colour"), state.rules)


RECORD = record.RecordFormat(start=start, setup_of=setup_of, missing_for_action=missing_for_action)
PEEKS = core.Wording("hunch/peeks", "{seat} peeks at {card}.")
GUESSES = core.Wording("hunch/guesses", "{seat} guesses {colour}.")


def narrate(event, view):
    match event:
        case Peeked():
            return PEEKS(seat=event.player, card=display.face(event.card))
        case Guessed():
            return GUESSES(seat=event.player, colour=event.colour)
    return display.narrate_shared(event, view)


DISPLAY = display.Display(narrate=narrate, row=lambda view, seat: [view.cards[seat]])


def sightings(view):
    yield from ((card, ()) for card in view.cards)
    yield from ((it.card, [it.player]) for it in view.events if isinstance(it, Peeked))


HUNCH = GamePackage(
    __name__,
    engine=ENGINE,
    storage=STORAGE,
    record=RECORD,
    display=DISPLAY,
    testing=testing.Testing(sightings=sightings),
)

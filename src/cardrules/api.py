"""The public functions that play any game, and the refusals that all games share.

Each has an overload for each game ahead of the general one, since an editor can follow those.
The general one takes a protocol, by which a type checker refuses another game's action.
"""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeVar, cast, overload

from cardrules.core import refusals
from cardrules.core.actions import Action, Intervention, Move
from cardrules.core.arguments import as_bool, as_int
from cardrules.core.bases import State, View, as_view
from cardrules.core.card_lists import Cards
from cardrules.core.chance import Seed
from cardrules.core.clauses import CLAUSES, Clause
from cardrules.core.errors import IllegalAction, InvalidSetup, ParseError, Violation
from cardrules.core.game import Engine, Game
from cardrules.core.messages import Wording
from cardrules.core.options import Rules
from cardrules.core.refusals import refuse
from cardrules.core.reuse import new_tuple
from cardrules.core.scores import Score
from cardrules.core.seats import ANYONE, Anyone, as_seat, one_name_each
from cardrules.core.text import known_name, listed, printable, quoted
from cardrules.core.viewer import Viewer
from cardrules.registry import GAMES, package_of, resolve_game

if TYPE_CHECKING:
    from cardrules import cambiazo, cambio, camicia
    from cardrules.camicia.notation import DealLike
    from cardrules.contracts.record import RecordFormat
else:
    DealLike = Any

CambioName = Literal["cambio", "cabo", "cambia", "kabul", "dutch", "cabo-2010", "cabo-2019"]
CamiciaName = Literal[
    "camicia",
    "straccia camicia",
    "cava camicia",
    "cavacamisa",
    "beggar-my-neighbour",
    "beggar-my-neighbor",
]

_S = TypeVar("_S", bound=State)
_A = TypeVar("_A", bound=Action)
_V = TypeVar("_V", bound=View)
_S_co = TypeVar("_S_co", bound=State, covariant=True)
_A_co = TypeVar("_A_co", bound=Action, covariant=True)
_V_co = TypeVar("_V_co", bound=View, covariant=True)
_A_contra = TypeVar("_A_contra", bound=Action, contravariant=True)


class _Accepts(Protocol[_A_contra, _S_co]):
    def _after(self, action: _A_contra) -> _S_co: ...


class _Offers(Protocol[_A_co]):
    def _action(self) -> _A_co: ...


class _Shows(Protocol[_V_co]):
    def _view(self) -> _V_co: ...


class _Engines(dict[type, Engine[Any, Any]]):
    """The engine of each class of state that has been met. Every step looks one up."""

    def __missing__(self, kind: type) -> Engine[Any, Any]:
        package = GAMES.get(getattr(kind, "game", "")) if issubclass(kind, State) else None
        if package and package.engine.state is kind:
            return self.setdefault(kind, package.engine)
        given = "a view" if issubclass(kind, View) else f"of type {printable(kind.__name__)}"
        raise InvalidSetup(f"state must be the state of a game, not {given}")


_BY_STATE = _Engines()


def engine_of(state: object) -> tuple[Engine[Any, Any], State]:
    """Return the engine that plays ``state``, and ``state`` now known to be one."""
    return _BY_STATE[type(state)], cast("State", state)


def engine_named(game: object) -> Engine[Any, Any]:
    """Return the engine of a game, given as a name or a :class:`Game`."""
    return resolve_game(game).package.engine


def games() -> tuple[Game, ...]:
    """Return every game that this library knows.

    >>> [(game.name, game.max_players) for game in games()]
    [('cambio', 26), ('cambiazo', 4), ('camicia', 2)]
    """
    return tuple(package.engine.game for package in GAMES.values())


# fmt: off
@overload
def new_game(game: CambioName, players: int = 2, *, seed: Seed = None,
             rules: Rules | None = None, deck: Cards | None = None,
             first: int = 0) -> cambio.State: ...
@overload
def new_game(game: Literal["cambiazo"], players: int = 2, *, seed: Seed = None,
             rules: Rules | None = None, deck: Cards | None = None,
             first: int = 0) -> cambiazo.State: ...
@overload
def new_game(game: CamiciaName, players: int = 2, *, seed: Seed = None,
             rules: Rules | None = None, deck: Cards | None = None, first: int = 0,
             deal: DealLike | None = None) -> camicia.State: ...
@overload
def new_game(game: str | Game, players: int = 2, *, seed: Seed = None,
             rules: Rules | None = None, deck: Cards | None = None,
             first: int = 0) -> State: ...
# fmt: on
def new_game(
    game: str | Game,
    players: int = 2,
    *,
    seed: Seed = None,
    rules: Rules | None = None,
    deck: Cards | None = None,
    first: int = 0,
    deal: DealLike | None = None,
) -> State:
    """Deal a game by its name. The arguments are those of that game's own ``new_game``.

    A preset of Cambio, or ``"beggar-my-neighbour"``, is a name too, and stands for the ``rules``.

    >>> new_game("cambio", players=3, seed=7)
    <cambio.State: 3 players, step 0>
    """
    found = resolve_game(game)
    engine, rules = found.package.engine, found.rules(rules)
    if deal is not None and "deal" not in engine.own_arguments:
        takers = listed(name for name in GAMES if "deal" in engine_named(name).own_arguments)
        raise InvalidSetup(f"only {takers} takes a deal: script {engine.game.name} with deck")
    extra = {} if deal is None else {"deal": deal}
    state: State = engine.new_game(players, seed=seed, rules=rules, deck=deck, first=first, **extra)
    return state


def is_over(state: State) -> bool:
    """Tell whether the game has ended."""
    return engine_of(state)[1].ending is not None


def to_act(state: State) -> tuple[int, ...]:
    """Return the seats that may act now. There are none exactly when the game is over.

    Those that may act out of turn, such as to stick or to sabotage, come first, in play order from
    the turn seat. The turn seat comes last, if it may act. So a host that asks them in this order
    cuts nobody's chance short.
    """
    engine = _BY_STATE[type(state)]
    return () if state.ending else engine.to_act(state)


def waiting_for(state: State) -> tuple[int, ...]:
    """Return the seats without which play cannot go on: those that a clock should run for."""
    engine, game = engine_of(state)
    return () if game.ending else (engine.waiting_for or engine.to_act)(game)


# fmt: off
@overload
def legal_actions(state: cambio.State,
                  player: int | Anyone | None = ANYONE) -> tuple[cambio.Action, ...]: ...
@overload
def legal_actions(state: cambiazo.State,
                  player: int | Anyone | None = ANYONE) -> tuple[cambiazo.Action, ...]: ...
@overload
def legal_actions(state: camicia.State,
                  player: int | Anyone | None = ANYONE) -> tuple[camicia.Action, ...]: ...
@overload
def legal_actions(state: _Offers[_A], player: int | Anyone | None = ANYONE) -> tuple[_A, ...]: ...
# fmt: on
def legal_actions(state: State, player: int | Anyone | None = ANYONE) -> tuple[Action, ...]:  # type: ignore[misc]
    """Return what a seat may do now, in a fixed order and without duplicates.

    For :data:`ANYONE` it gives every seat's actions, in the order of :func:`to_act`.

    >>> [str(action) for action in legal_actions(new_game("cambio", seed=7))]
    ['A draw', 'A call']
    """
    engine = _BY_STATE[type(state)]
    if type(player) is int and 0 <= player < state.players:
        return () if state.ending else engine.legal_actions(state, player)
    if player is ANYONE:
        return tuple(act for seat in to_act(state) for act in engine.legal_actions(state, seat))
    return () if player is None else legal_actions(state, as_seat(player, state.players, "player"))


# fmt: off
@overload
def default_action(state: cambio.State, player: int | None) -> cambio.Action | None: ...
@overload
def default_action(state: cambiazo.State, player: int | None) -> cambiazo.Action | None: ...
@overload
def default_action(state: camicia.State, player: int | None) -> camicia.Action | None: ...
@overload
def default_action(state: _Offers[_A], player: int | None) -> _A | None: ...
# fmt: on
def default_action(state: State, player: int | None) -> Action | None:  # type: ignore[misc]
    """Return the action that a timeout plays, or ``None`` if that seat may not act.

    It depends on no card that the seat has not seen. Defaults alone never end Cambio or Cambiazo,
    so a host forfeits an absent seat or sets ``max_turns``.
    """
    engine, game = engine_of(state)
    seat = None if player is None else as_seat(player, game.players, "player")
    if seat is None or seat not in to_act(game):
        return None
    choose = engine.default_action
    action: Action = choose(game, seat) if choose else engine.legal_actions(game, seat)[0]
    return action


# fmt: off
@overload
def check(state: cambio.State, action: cambio.Action, *,
          by: int | Anyone | None = ANYONE) -> Violation | None: ...
@overload
def check(state: cambiazo.State, action: cambiazo.Action, *,
          by: int | Anyone | None = ANYONE) -> Violation | None: ...
@overload
def check(state: camicia.State, action: camicia.Action, *,
          by: int | Anyone | None = ANYONE) -> Violation | None: ...
@overload
def check(state: _Accepts[_A, State], action: _A, *,
          by: int | Anyone | None = ANYONE) -> Violation | None: ...
# fmt: on
def check(state: State, action: Action, *, by: int | Anyone | None = ANYONE) -> Violation | None:  # type: ignore[misc]
    """Return ``None`` if the action is legal, and otherwise why it is not.

    ``by`` is the seat that really sent the action, or ``None`` for a spectator.

    >>> from cardrules.cambio import Draw
    >>> check(new_game("cambio", seed=7), Draw(1))
    Violation(clause='core.out-of-turn', message="It is seat A's turn.")
    """
    engine = _BY_STATE[type(state)]
    return _shared_violation(state, action, engine.action_set, by) or engine.check(state, action)


# fmt: off
@overload
def apply(state: cambio.State, action: cambio.Action, *,
          by: int | Anyone | None = ANYONE) -> cambio.State: ...
@overload
def apply(state: cambiazo.State, action: cambiazo.Action, *,
          by: int | Anyone | None = ANYONE) -> cambiazo.State: ...
@overload
def apply(state: camicia.State, action: camicia.Action, *,
          by: int | Anyone | None = ANYONE) -> camicia.State: ...
@overload
def apply(state: _Accepts[_A, _S], action: _A, *, by: int | Anyone | None = ANYONE) -> _S: ...
# fmt: on
def apply(state: State, action: Action, *, by: int | Anyone | None = ANYONE) -> State:  # type: ignore[misc]
    """Return the state after a legal action. ``by`` is as for :func:`check`.

    :raises IllegalAction: if :func:`check` finds a violation.
    :raises InvalidSetup: if a scripted ``deck`` calls for a card that is not in the draw pile.
    """
    engine = _BY_STATE[type(state)]
    violation = _shared_violation(state, action, engine.action_set, by)
    if violation := violation or engine.check(state, action):
        raise IllegalAction(violation)
    later: State = engine.apply(state, action)
    return later


def intervene(state: _S, intervention: Intervention) -> _S:
    """Return the state after a referee steps in.

    :raises IllegalAction: if the referee may not do so now.

    >>> from cardrules import Forfeit
    >>> score(intervene(new_game("camicia", seed=7), Forfeit(0))).winners
    (1,)
    """
    engine, game = engine_of(state)
    if violation := check_intervention(game, intervention):
        raise IllegalAction(violation)
    later: _S = engine.intervene(game, intervention)
    return later


def after(state: State, move: object) -> State:
    """Return the state after an action or an intervention."""
    if isinstance(move, Intervention):
        return intervene(state, move)
    return apply(state, cast("Action", move))


def check_intervention(state: State, intervention: Intervention) -> Violation | None:
    """Return ``None`` if the referee may do this now, and otherwise why not."""
    engine, _ = engine_of(state)
    violation = _shared_violation(
        state, intervention, engine.interventions, ANYONE, refusals.NOT_AN_INTERVENTION
    )
    return violation or engine.check_intervention(state, intervention)


def _wrong_seat(action: object, by: object) -> Violation | None:
    if by is None:
        return refuse("core.wrong-seat", refusals.SPECTATOR)
    seat = as_int(by, "by (a seat)")
    if isinstance(action, Action) and action.player != seat:
        return refuse(
            "core.wrong-seat", refusals.ANOTHERS_MOVE, seat=seat, other_seat=action.player
        )
    return None


def _shared_violation(
    state: State,
    move: Move,
    kinds: Container[type],
    by: object,
    foreign: Wording = refusals.NOT_AN_ACTION,
) -> Violation | None:
    if by is not ANYONE and (violation := _wrong_seat(move, by)):
        return violation
    if type(move) not in kinds:
        return refuse("core.wrong-game", foreign, move=quoted(move), game=state.game)
    if state.ending:
        return refuse("core.game-over", refusals.GAME_OVER)
    if not 0 <= move.player < state.players:
        return refuse("core.no-such-place", refusals.NO_SUCH_SEAT, seat=move.player)
    return None


# fmt: off
@overload
def parse_action(state: cambio.State, text: str, *, by: int | None = None,
                 names: Sequence[str] | None = None) -> cambio.Action: ...
@overload
def parse_action(state: cambiazo.State, text: str, *, by: int | None = None,
                 names: Sequence[str] | None = None) -> cambiazo.Action: ...
@overload
def parse_action(state: camicia.State, text: str, *, by: int | None = None,
                 names: Sequence[str] | None = None) -> camicia.Action: ...
@overload
def parse_action(state: _Offers[_A], text: str, *, by: int | None = None,
                 names: Sequence[str] | None = None) -> _A: ...
# fmt: on
def parse_action(  # type: ignore[misc]
    state: State, text: str, *, by: int | None = None, names: Sequence[str] | None = None
) -> Action:
    """Read an action of this state's game, legal or not.

    A Cambio stick that names no rank aims at the top discard of ``state``.

    :param by: the seat that typed it, which may then go unsaid. A bare number is one of its slots,
        and a rank is the one card of that rank in its hand. The text may still name another seat,
        so give ``by`` to :func:`apply` too.
    :param names: the players' names, which may then stand for their seats: ``Ana peek Ben 2``.

    >>> state = new_game("cambio", seed=7)
    >>> parse_action(state, "A swap A2")
    Swap(player=0, place=Place(seat=0, slot=1))
    >>> print(parse_action(state, "switch 1 Ben 2", by=0, names=["Ana", "Ben"]))
    A switch A1 B2
    """
    action, *more = _read_actions(state, text, by, names)
    if more:
        first = f"{action.verb} each place but the last"
        raise ParseError(f"this is more than one action: {first}, and then {more[-1].verb}")
    return action


def parse_move(
    state: State, text: str, *, by: int | None = None, names: Sequence[str] | None = None
) -> tuple[Action, ...]:
    """Read what :func:`parse_action` does, or a whole Cambio set, which is picks and then a swap.

    :raises IllegalAction: if there are several actions and one would be illegal, so that none is
        made in vain. That never depends on a hidden card. A single action is not checked.

    >>> state = new_game("cabo-2019", seed=7)
    >>> state = apply(state, parse_action(state, "A draw"))
    >>> [str(action) for action in parse_move(state, "swap 1 3", by=0)]
    ['A pick A1', 'A swap A3']
    """
    *picks, last = actions = _read_actions(state, text, by, names)
    for pick in picks:
        state = apply(state, pick, by=ANYONE if by is None else by)
    if picks and (violation := check(state, last)):
        raise IllegalAction(violation)
    return actions


def _read_actions(
    state: State, text: str, by: int | None, names: Sequence[str] | None
) -> tuple[Action, ...]:
    engine, game = engine_of(state)
    recording: RecordFormat[State, Action] = package_of(game.game).record
    seat = None if by is None else as_seat(by, game.players, "by")
    names = () if names is None else one_name_each(names, game.players)
    return recording.read_actions(engine, game, text, seat, names)


# fmt: off
@overload
def observe(state: cambio.State, player: int | None, *, recall: bool = False) -> cambio.View: ...
@overload
def observe(state: cambiazo.State, player: int | None, *,
            recall: bool = False) -> cambiazo.View: ...
@overload
def observe(state: camicia.State, player: int | None, *, recall: bool = False) -> camicia.View: ...
@overload
def observe(state: _Shows[_V], player: int | None, *, recall: bool = False) -> _V: ...
# fmt: on
def observe(state: State, player: int | None, *, recall: bool = False) -> View:  # type: ignore[misc]
    """Return what a seat sees now, or a spectator if ``player`` is ``None``.

    ``recall=True`` adds the face-down cards whose place that viewer has kept track of.

    >>> observe(new_game("cambio", deck="AS 2S 3S 4S"), 0, recall=True).tables[0]
    (HIDDEN, HIDDEN, Card.parse('3S'), Card.parse('4S'))
    """
    engine = _BY_STATE[type(state)]
    seat = None if player is None else as_seat(player, state.players, "player")
    recall, face_up, referee = as_bool(recall, "recall"), state.ending is not None, False
    return engine.view_for(state, new_tuple(Viewer, (seat, recall, face_up, referee)))


# fmt: off
@overload
def reveal(state: cambio.State) -> cambio.View: ...
@overload
def reveal(state: cambiazo.State) -> cambiazo.View: ...
@overload
def reveal(state: camicia.State) -> camicia.View: ...
@overload
def reveal(state: _Shows[_V]) -> _V: ...
# fmt: on
def reveal(state: State) -> View:  # type: ignore[misc]
    """Return the referee's view: every card face up, and every seat's legal actions."""
    engine, game = engine_of(state)
    return engine.view_for(game, Viewer(None, recall=True, face_up=True, referee=True))


# fmt: off
@overload
def sample(view: cambio.View, seed: Seed = None) -> cambio.State: ...
@overload
def sample(view: cambiazo.View, seed: Seed = None) -> cambiazo.State: ...
@overload
def sample(view: View, seed: Seed = None) -> State: ...
# fmt: on
def sample(view: View, seed: Seed = None) -> State:
    """Return a state drawn evenly from those that give this ``recall=True`` view.

    It has a chance stream of its own, so it tells nothing of the real game. Each seat still knows
    the places that ``view.seen_by`` gives it, as of ``view.seen_at``. What a view does not hold,
    such as what another was seen to take into their hand, need not fit, and a sample has no
    events.

    :raises InvalidSetup: if no game could give the view.

    >>> view = observe(new_game("cambio", seed=7), 0, recall=True)
    >>> observe(sample(view), 0, recall=True).tables == view.tables
    True
    """
    if not as_view(view).recall:
        raise InvalidSetup("sample needs a view that was observed with recall=True")
    return package_of(view.game).bots.sample(view, seed)


def score(state: State) -> Score:
    """Return the points and, at the end, the winners.

    It is for the host: before the end it tells totals that the players cannot see.
    """
    engine, game = engine_of(state)
    return engine.score(game)


def clause(id: str) -> Clause:
    """Return the clause with this id.

    >>> clause("core.game-over").text
    'Once the game is over, neither a player nor a referee can change it.'
    """
    known = {found.id: found for rulebook in ("core", *GAMES) for found in clauses(rulebook)}
    return known[known_name("clause", id, known)]


def clauses(game: str | Game) -> tuple[Clause, ...]:
    """Return a game's clauses and then its house rules, in the order of its rulebook.

    ``"core"`` gives the clauses that hold in every game.
    """
    return CLAUSES if isinstance(game, str) and game == "core" else engine_named(game).clauses

"""The functions for any game, over one table of games."""

from typing import Any, Literal, NoReturn, Protocol, TypeVar, cast, overload

from cardrules import cambiazo, cambio, camicia
from cardrules.cambiazo.definition import ENGINE as CAMBIAZO
from cardrules.cambio.definition import ENGINE as CAMBIO
from cardrules.camicia.definition import ENGINE as CAMICIA
from cardrules.camicia.notation import DealLike
from cardrules.core.actions import Action, Intervention, Move
from cardrules.core.arguments import flag, whole
from cardrules.core.bases import State, View
from cardrules.core.card_lists import Cards
from cardrules.core.chance import Seed
from cardrules.core.clauses import CLAUSES, Clause
from cardrules.core.errors import IllegalAction, InvalidSetup, Violation
from cardrules.core.game import Engine, Game
from cardrules.core.notation import read_phrase
from cardrules.core.options import Rules
from cardrules.core.refusals import refuse
from cardrules.core.scores import Score
from cardrules.core.seats import ANYONE, Anyone, as_seat, who
from cardrules.core.text import printable, shown, unknown
from cardrules.core.viewer import Viewer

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


ENGINES: tuple[Engine[Any, Any], ...] = (CAMBIO, CAMBIAZO, CAMICIA)


class _Engines(dict[type, Engine[Any, Any]]):
    def __missing__(self, kind: type) -> NoReturn:
        given = "a view" if issubclass(kind, View) else f"of type {printable(kind.__name__)}"
        raise InvalidSetup(f"state must be the state of a game, not {given}")


_BY_STATE = _Engines({engine.state: engine for engine in ENGINES})
_BY_NAME = {engine.game.name: engine for engine in ENGINES}
_RULEBOOKS = {"core": CLAUSES} | {name: engine.clauses for name, engine in _BY_NAME.items()}
_CLAUSES = {clause.id: clause for rulebook in _RULEBOOKS.values() for clause in rulebook}


def engine_of(state: object) -> tuple[Engine[Any, Any], State]:
    """Return the engine that plays ``state``, and ``state`` now known to be one."""
    return _BY_STATE[type(state)], cast("State", state)


def engine_named(game: object) -> Engine[Any, Any]:
    """Return the engine of a game, given as a name or a :class:`Game`."""
    return _BY_NAME[_known("game", game.name if isinstance(game, Game) else game, _BY_NAME)]


def _known(what: str, name: object, names: dict[str, Any]) -> str:
    if not isinstance(name, str):
        raise InvalidSetup(f"a {what} is named by text, not by {shown(name)}")
    if name not in names:
        raise InvalidSetup(unknown(what, name, names))
    return name


def games() -> tuple[Game, ...]:
    """Return every game that this library knows.

    >>> [(game.name, game.max_players) for game in games()]
    [('cambio', 26), ('cambiazo', 4), ('camicia', 2)]
    """
    return tuple(engine.game for engine in ENGINES)


# fmt: off
@overload
def new_game(game: Literal["cambio"], players: int = 2, *, seed: Seed = None,
             rules: Rules | None = None, deck: Cards | None = None,
             first: int = 0) -> cambio.State: ...
@overload
def new_game(game: Literal["cambiazo"], players: int = 2, *, seed: Seed = None,
             rules: Rules | None = None, deck: Cards | None = None,
             first: int = 0) -> cambiazo.State: ...
@overload
def new_game(game: Literal["camicia"], players: int = 2, *, seed: Seed = None,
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

    >>> new_game("cambio", players=3, seed=7)
    <cambio.State: 3 players, step 0>
    """
    engine = engine_named(game)
    if deal is not None and engine is not CAMICIA:
        raise InvalidSetup(f"only camicia takes a deal: script {engine.game.name} with deck")
    extra = {} if deal is None else {"deal": deal}
    state: State = engine.new_game(players, seed=seed, rules=rules, deck=deck, first=first, **extra)
    return state


def is_over(state: State) -> bool:
    """Tell whether the game has ended."""
    return engine_of(state)[1].ending is not None


def to_act(state: State) -> tuple[int, ...]:
    """Return the seats that may act now. There are none exactly when the game is over."""
    engine = _BY_STATE[type(state)]
    return () if state.ending else engine.to_act(state)


def waiting_for(state: State) -> tuple[int, ...]:
    """Return the seats without which play cannot go on: those that a clock should run for."""
    engine, game = engine_of(state)
    return () if game.ending else engine.waiting_for(game)


def legal_actions(state: _Offers[_A], player: int | Anyone | None = ANYONE) -> tuple[_A, ...]:
    """Return what a seat may do now, in a fixed order and without duplicates.

    For :data:`ANYONE` it gives every seat's actions, in the order of :func:`to_act`.

    >>> [str(action) for action in legal_actions(new_game("cambio", seed=7))]
    ['A draw', 'A call']
    """
    engine = _BY_STATE[type(state)]
    game: Any = state
    if player is ANYONE:
        return tuple(action for seat in to_act(game) for action in engine.legal_actions(game, seat))
    if player is None:
        return ()
    seat = as_seat(player, game.players, "player")
    return () if game.ending else engine.legal_actions(game, seat)


def default_action(state: _Offers[_A], player: int | None) -> _A | None:
    """Return the action that a timeout plays, or ``None`` if that seat may not act.

    It depends on no card that the seat has not seen. Defaults alone never end Cambio or Cambiazo,
    so a host forfeits an absent seat or sets ``max_turns``.
    """
    engine, game = engine_of(state)
    seat = None if player is None else as_seat(player, game.players, "player")
    return engine.default_action(game, seat) if seat is not None and seat in to_act(game) else None


def check(
    state: _Accepts[_A, State], action: _A, *, by: int | Anyone | None = ANYONE
) -> Violation | None:
    """Return ``None`` if the action is legal, and otherwise why it is not.

    ``by`` is the seat that really sent the action, or ``None`` for a spectator.

    >>> check(new_game("cambio", seed=7), cambio.Draw(1))
    Violation(clause='core.out-of-turn', message="It is seat A's turn.")
    """
    engine, game = engine_of(state)
    return _violation(engine, game, action, by)


def apply(state: _Accepts[_A, _S], action: _A, *, by: int | Anyone | None = ANYONE) -> _S:
    """Return the state after a legal action. ``by`` is as for :func:`check`.

    :raises IllegalAction: if :func:`check` finds a violation.
    :raises InvalidSetup: if a scripted ``deck`` calls for a card that is not in the draw pile.
    """
    engine = _BY_STATE[type(state)]
    if violation := _violation(engine, state, action, by):
        raise IllegalAction(violation)
    after: _S = engine.apply(state, action)
    return after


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
    after: _S = engine.intervene(game, intervention)
    return after


def check_intervention(state: State, intervention: Intervention) -> Violation | None:
    """Return ``None`` if the referee may do this now, and otherwise why not."""
    engine, _ = engine_of(state)
    violation = _shared_violation(state, intervention, engine.interventions, "an intervention")
    return violation or engine.check_intervention(state, intervention)


def _violation(
    engine: Engine[Any, Any], state: Any, action: Action, by: object
) -> Violation | None:
    if by is not ANYONE and (violation := _wrong_seat(action, by)):
        return violation
    violation = _shared_violation(state, action, engine.actions, "an action")
    return violation or engine.check(state, action)


def _wrong_seat(action: object, by: object) -> Violation | None:
    if by is None:
        return refuse("core.wrong-seat", "A spectator may not act.")
    sender = whole(by, "by (a seat)")
    if isinstance(action, Action) and action.player != sender:
        return refuse("core.wrong-seat", f"{who(sender)} may not act for {who(action.player)}.")
    return None


def _shared_violation(
    state: State, move: Move, kinds: tuple[type, ...], what: str
) -> Violation | None:
    if type(move) not in kinds:
        return Violation("core.wrong-game", f"{shown(move)} is not {what} of {state.game}.")
    if state.ending:
        return refuse("core.game-over", "The game is over.")
    if not 0 <= move.player < state.players:
        return refuse("core.no-such-place", f"There is no {who(move.player)} at this table.")
    return None


def parse_action(state: _Offers[_A], text: str) -> _A:
    """Read an action of this state's game, legal or not.

    A Cambio stick that names no rank aims at the top discard of ``state``.

    >>> parse_action(new_game("cambio", seed=7), "A swap A2")
    Swap(player=0, place=Place(seat=0, slot=1))
    """
    engine, game = engine_of(state)
    action: _A = engine.complete(game, read_phrase(text, engine.actions, engine.meanings))
    return action


def observe(state: _Shows[_V], player: int | None, *, recall: bool = False) -> _V:
    """Return what a seat sees now, or a spectator if ``player`` is ``None``.

    ``recall=True`` adds the face-down cards whose place that viewer has kept track of.

    >>> observe(new_game("cambio", deck="AS 2S 3S 4S"), 0, recall=True).tables[0]
    (HIDDEN, HIDDEN, Card.parse('3S'), Card.parse('4S'))
    """
    _, game = engine_of(state)
    seat = None if player is None else as_seat(player, game.players, "player")
    viewer = Viewer(seat, recall=flag(recall, "recall"), face_up=is_over(game))
    return cast("_V", _view(game, viewer))


def reveal(state: _Shows[_V]) -> _V:
    """Return the referee's view: every card face up, and every seat's legal actions."""
    _, game = engine_of(state)
    return cast("_V", _view(game, Viewer(None, recall=True, face_up=True, referee=True)))


def _view(state: State, viewer: Viewer) -> View:
    engine, _ = engine_of(state)
    shared = {
        "players": state.players,
        "rules": state.rules,
        "step": state.step,
        "player": viewer.seat,
        "recall": viewer.recall,
        "turn": state.turn,
        "to_act": to_act(state),
        "waiting_for": waiting_for(state),
        "legal_actions": legal_actions(state, ANYONE if viewer.referee else viewer.seat),
        "forfeited": state.forfeited,
        "score": engine.score(state) if state.ending else None,
    }
    return engine.observe(state, viewer, shared)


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
    return _CLAUSES[_known("clause", id, _CLAUSES)]


def clauses(game: str | Game) -> tuple[Clause, ...]:
    """Return a game's clauses and then its house rules, in the order of its rulebook.

    ``"core"`` gives the clauses that hold in every game.
    """
    return _RULEBOOKS[_known("game", game.name if isinstance(game, Game) else game, _RULEBOOKS)]

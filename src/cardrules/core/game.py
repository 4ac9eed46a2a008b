"""What a game tells the rest of the library about itself."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from cardrules.core.actions import Action, Forfeit, Intervention
from cardrules.core.bases import State, View
from cardrules.core.cards import Card
from cardrules.core.chance import Seed
from cardrules.core.clauses import Clause
from cardrules.core.draw_pile import is_dealt_from
from cardrules.core.errors import Violation
from cardrules.core.events import Event
from cardrules.core.options import Rules, read_rules
from cardrules.core.scores import Ending, Score
from cardrules.core.viewer import Viewer, Witnessed


@dataclass(frozen=True, kw_only=True)
class Game:
    """What a lobby needs to know of a game."""

    #: Its name, as :func:`~cardrules.new_game` takes it.
    name: str
    #: The fewest players.
    min_players: int
    #: The most players, given enough packs.
    max_players: int
    #: The class of its house rules.
    rules: type[Rules]
    _presets: tuple[tuple[str, Rules], ...] = field(default=(), repr=False)
    # The presets whose names also name the game, as ``cabo`` does.
    _known_as: tuple[tuple[str, Rules], ...] = field(default=(), repr=False)
    # Unlike those above, these names say nothing of the house rules.
    _other_names: tuple[str, ...] = field(default=(), repr=False)

    @property
    def presets(self) -> Mapping[str, Rules]:
        """Well-known sets of house rules, by name."""
        return dict(self._presets)

    def parse_rules(self, text: str) -> Rules:
        """Read house rules such as ``lock_caller=true, red_king=-2``, or a preset's name."""
        return self._parse_rules(text, None)

    def _parse_rules(self, text: str, base: Rules | None) -> Rules:
        return read_rules(self.rules, dict(self._presets + self._known_as), text, base)


@dataclass(frozen=True, kw_only=True)
class MatchRules:
    """How one game of a match leads to the next. Each but the last is given the house rules."""

    #: Who starts the next game, given the last one's leader and winners, and the number of seats.
    next_leader: Callable[[Any, int, Sequence[int], int], int] = (
        lambda _, leader, winners, players: (leader + 1) % players
    )
    #: The lowest total that ends a match with this limit.
    ends_at: Callable[[Any, int], int] = lambda _, limit: limit
    #: Whether a total of exactly the limit is halved, given how often that player's has been.
    halves_at_limit: Callable[[Any, int], bool] = lambda *_: False
    #: The seats that won a game by a kamikaze.
    kamikazes: Callable[[Score], Iterable[int]] = lambda _: ()


_S = TypeVar("_S", bound=State)
_A = TypeVar("_A", bound=Action)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Engine(Generic[_S, _A]):
    """A game's types and its rules.

    The API has already checked the arguments, and made the refusals that all games share, when
    it calls one of these functions. Only ``observe`` and ``score`` are asked of a finished game.
    """

    game: Game
    clauses: tuple[Clause, ...]
    state: type[_S]
    view: type[View]
    ending: type[Ending]
    actions: tuple[type[_A], ...]
    events: tuple[type[Event], ...]
    interventions: tuple[type[Intervention], ...] = (Forfeit,)

    new_game: Callable[..., _S]
    #: The keywords that ``new_game`` takes beside those of every game.
    own_arguments: tuple[str, ...] = ()
    #: Whether ``new_game`` began this state's game from that seed.
    is_dealt_from: Callable[[Any, Seed], bool] = is_dealt_from
    to_act: Callable[[_S], tuple[int, ...]]
    #: If it is left out, play waits for every seat that may act.
    waiting_for: Callable[[_S], tuple[int, ...]] | None = None
    legal_actions: Callable[[_S, int], tuple[_A, ...]]
    #: If it is left out, a timeout plays the first legal action.
    default_action: Callable[[_S, int], _A] | None = None
    check: Callable[[_S, _A], Violation | None]
    apply: Callable[[_S, _A], _S]
    intervene: Callable[[_S, Intervention], _S]
    witnessed: Witnessed
    #: Takes the fields that all views share.
    observe: Callable[[_S, Viewer, Mapping[str, Any]], View]
    score: Callable[[_S], Score]
    #: The score's winners at the end, from a game whose explanation takes long to write.
    winners: Callable[[_S], Sequence[int]] | None = None
    #: The cards that a game is played with.
    pack: Callable[[_S], Iterable[Card]] = lambda state: state.rules.cards(state.players)
    #: How many turns are over, and what a report calls them.
    turns: Callable[[_S], int] = lambda state: state.step
    turns_name: str = "Turns"
    #: Whether a match can be won on points, by the lowest total.
    lowest_wins: bool = False
    match_rules: MatchRules = field(default_factory=MatchRules)
    check_intervention: Callable[[_S, Intervention], Violation | None] = lambda *_: None
    #: The actions again, as a set, since every step asks whether its own is among them.
    action_set: frozenset[type[_A]] = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "action_set", frozenset(self.actions))

    def view_for(self, state: _S, viewer: Viewer) -> View:
        """Build a view from what ``viewer`` may be shown."""
        seat, recall, _, referee = viewer
        to_act = () if state.ending else self.to_act(state)
        if referee:
            actions = self._all_actions(state, to_act)
        else:
            actions = self.legal_actions(state, seat) if seat in to_act else ()
        shared = {
            "players": state.players,
            "rules": state.rules,
            "step": state.step,
            "player": seat,
            "recall": recall,
            "turn": state.turn,
            "to_act": to_act,
            "waiting_for": self.waiting_for(state) if to_act and self.waiting_for else to_act,
            "legal_actions": actions,
            "events": state.events if referee else self._events_for(state, viewer),
            "forfeited": state.forfeited,
            "score": self.score(state) if state.ending else None,
        }
        return self.observe(state, viewer, shared)

    def _all_actions(self, state: _S, to_act: tuple[int, ...]) -> tuple[_A, ...]:
        return tuple(action for seat in to_act for action in self.legal_actions(state, seat))

    def _events_for(self, state: _S, viewer: Viewer) -> tuple[Event, ...]:
        events: tuple[Event, ...] = ()
        for event in state.events:
            if witnessed := self.witnessed.get(type(event)):
                events += (witnessed(event, state, viewer),)
        return events

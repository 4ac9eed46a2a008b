"""Many games between bots, each with its races settled fairly, and their sum."""

import pickle
import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, cast

import cardrules as cr
from cardrules.api import engine_named
from cardrules.bots import Bot
from cardrules.core.arguments import as_int, as_tuple
from cardrules.core.seats import MAX_SEATS
from cardrules.core.text import printable, quoted
from cardrules.core.viewer import Viewer
from cardrules.registry import package_of
from cardrules.sim.executors import batch_size, check_executor, in_batches

_SEED_BITS = 128


class GameResult(NamedTuple):
    """How one game came out."""

    #: The winning bots, by their place in the list of bots.
    winners: tuple[int, ...]
    #: ``None`` if the game was cut short.
    ending: cr.Ending | None
    turns: int


@dataclass(frozen=True, kw_only=True)
class SimulationSetup:
    """All that a process needs to play any game of a simulation, given its number."""

    game: str
    bots: tuple[Bot, ...]
    rules: cr.Rules
    seed: str
    max_turns: int

    def play(self, number: int) -> GameResult:
        """Play the game in which every bot has moved on by ``number`` seats."""
        return _BotGame(self, number).play()

    def play_range(self, start: int, stop: int) -> list[GameResult]:
        """Play the games from ``start`` to just before ``stop``."""
        return [self.play(number) for number in range(start, stop)]


class _BotGame:
    def __init__(self, setup: SimulationSetup, number: int) -> None:
        self.setup, self.number = setup, number
        package = package_of(setup.game)
        self.timing, self.engine = package.timing, package.engine
        players = len(setup.bots)
        self.bot_at = [(seat - number) % players for seat in range(players)]
        self.viewers = [Viewer(seat, recall=True, face_up=False) for seat in range(players)]
        self.rng = Random(f"{number}/{setup.seed}")
        deal = self.rng.getrandbits(_SEED_BITS)
        self.state = cr.new_game(setup.game, players, seed=deal, rules=setup.rules)
        # A stream each, so that no bot can shift another's chances, or those of a race.
        self.rngs = [Random(self.rng.getrandbits(_SEED_BITS)) for _ in range(players)]

    def play(self) -> GameResult:
        timing, engine = self.timing, self.engine
        while not (state := self.state).ending:
            turns = engine.turns(state)
            if turns >= self.setup.max_turns and not timing.are_turns_over(state):
                return GameResult((), None, turns)
            seats = engine.to_act(state)
            answer = self._ask(seats[0])
            # Seats that race are all asked at once. Otherwise the first that may act goes first.
            if timing.tries and (len(seats) > 1 or isinstance(answer, timing.tries)):
                self._settle_race([answer, *map(self._ask, seats[1:])])
            else:
                self.state = engine.apply(state, answer)
        winners = engine.winners(state) if engine.winners else engine.score(state).winners
        bots = tuple(self.bot_at[seat] for seat in winners)
        return GameResult(bots, state.ending, engine.turns(state))

    def _settle_race(self, answers: Sequence[cr.Action]) -> None:
        """Play the passes and one other answer. The seats of the rest are asked again."""
        played = [action for action in answers if isinstance(action, self.timing.passes)]
        if mover := self.timing.first_mover(answers, self.rng):
            played.append(mover)
        # Each is known to be legal now, but only the first is played now.
        self.state = self.engine.apply(self.state, played[0])
        for action in played[1:]:
            self.state = cr.apply(self.state, action)

    def _ask(self, seat: int) -> cr.Action:
        """Return a seat's answer, which is legal."""
        view, index = self.engine.view_for(self.state, self.viewers[seat]), self.bot_at[seat]
        offered = view.legal_actions
        try:
            action = self.setup.bots[index](view, self.rngs[index])
        except Exception as error:
            error.add_note(f"It was raised by {self._describe_bot(index)}.")
            raise
        for legal in offered:
            if action is legal:  # Comparing by value would take longer than the check does.
                return action
        if violation := cr.check(self.state, action, by=seat):
            answer = quoted(str(action) if isinstance(action, cr.Action) else action)
            message = f"{self._describe_bot(index)} answered {answer}. {violation.message}"
            raise cr.IllegalAction(cr.Violation(violation.clause, message))
        return action

    def _describe_bot(self, index: int) -> str:
        bot = self.setup.bots[index]
        name = printable(str(getattr(bot, "__name__", type(bot).__name__)))
        game = f"{self.setup.game} game {self.number} of seed {quoted(self.setup.seed)}"
        return f"bots[{index}] ({name}) at step {self.state.step} of {game}"


#: A task for an executor is at most this many games, so that a long run is soon stopped.
_GAMES_IN_A_TASK = 128


class _Counts(Mapping[cr.Ending, int]):
    """A mapping that, like every other value here, is frozen and can be hashed and pickled."""

    def __init__(self, counts: Iterable[tuple[cr.Ending, int]]) -> None:
        self._counts = dict(counts)

    def __getitem__(self, ending: cr.Ending) -> int:
        return self._counts[ending]

    def __iter__(self) -> Iterator[cr.Ending]:
        return iter(self._counts)

    def __len__(self) -> int:
        return len(self._counts)

    def __hash__(self) -> int:
        return hash(frozenset(self._counts.items()))

    def __repr__(self) -> str:
        return repr(self._counts)


@dataclass(frozen=True, kw_only=True)
class Simulation:
    """What came of many games between bots. Bots are in the order given, wherever they sat.

    Each game is in just one of ``wins``, ``shared``, ``no_winner`` and ``cut_short``.
    """

    #: The name of the game.
    game: str
    #: The house rules.
    rules: cr.Rules
    #: The seed that repeats these games, as text: the one given, or one drawn by chance.
    seed: str
    #: How many games there were.
    count: int
    #: For each bot, the games that it won alone.
    wins: tuple[int, ...]
    #: For each bot, the games that it won together with another.
    shared_wins: tuple[int, ...]
    #: The games that had several winners.
    shared: int
    #: The games that ended by the rules, and that nobody won.
    no_winner: int
    #: The games that were stopped at ``max_turns``. They have no winner and no ending.
    cut_short: int
    #: How many games had each ending that occurred, the commonest first.
    endings: Mapping[cr.Ending, int]
    #: The turns of each game, in the order of play. In Camicia they are tricks.
    lengths: tuple[int, ...] = field(repr=False)


def simulate(
    game: str | cr.Game,
    bots: Iterable[Bot],
    count: int,
    *,
    seed: int | str | None = None,
    rules: cr.Rules | None = None,
    max_turns: int = 1_000,
    executor: Executor | None = None,
) -> Simulation:
    """Play ``count`` games with a seat for each bot. After each game every bot moves on one seat.

    Every Cambio seat that has a try is asked, chance picks among the sticks, and only then does
    the turn seat move on. A Cambiazo saboteur acts before the next draw.

    A game that is still going after ``max_turns`` turns is cut short. An ``executor`` shares out
    the games and changes no result; a pool of processes needs bots that can be pickled.

    :raises IllegalAction: if a bot answers with anything but a legal action of its own seat.

    >>> from cardrules import bots
    >>> simulate("camicia", [bots.easy, bots.easy], 10, seed=7).endings
    {<Ending.OUT_OF_CARDS: 'out_of_cards'>: 10}
    """
    setup = prepare_simulation(game, bots, seed=seed, rules=rules, max_turns=max_turns)
    return summarise(setup, _play(setup, as_int(count, "count", 1), executor))


def prepare_simulation(
    game: str | cr.Game,
    bots: Iterable[Bot],
    *,
    seed: int | str | None,
    rules: cr.Rules | None,
    max_turns: int,
) -> SimulationSetup:
    """Check these arguments of :func:`simulate`, and return what plays its games."""
    seated = _as_bots(bots, engine_named(game).game)
    # Dealing one game refuses a bad seed, and house rules that do not suit this many players.
    trial = cr.new_game(game, len(seated), seed=seed, rules=rules)
    return SimulationSetup(
        game=trial.game,
        bots=seated,
        rules=trial.rules,
        seed=str(secrets.randbits(64) if seed is None else seed),
        max_turns=as_int(max_turns, "max_turns", 1),
    )


def _as_bots(bots: object, game: cr.Game) -> tuple[Bot, ...]:
    found = as_tuple(bots, "bots", MAX_SEATS)
    fewest, most = game.min_players, game.max_players
    if not fewest <= len(found) <= most:
        span = most if fewest == most else f"from {fewest} to {most}"
        raise cr.InvalidSetup(f"{game.name} needs {span} bots, one for each seat, not {len(found)}")
    for index, bot in enumerate(found):
        if not callable(bot):
            raise cr.InvalidSetup(
                f"bots[{index}] must be a function such as bots.easy, not {quoted(bot)}"
            )
    return cast("tuple[Bot, ...]", found)


def _play(setup: SimulationSetup, count: int, executor: Executor | None) -> list[GameResult]:
    if executor is None:
        return setup.play_range(0, count)
    check_executor(executor)
    if isinstance(executor, ProcessPoolExecutor):
        _check_picklable(setup.bots)
    starts = range(0, count, batch_size(count, _GAMES_IN_A_TASK))
    with closing(in_batches(executor, setup.play_range, starts)) as batches:
        return [game for batch in batches for game in batch]


def _check_picklable(bots: Sequence[Bot]) -> None:
    for index, bot in enumerate(bots):
        try:
            pickle.dumps(bot)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise cr.InvalidSetup(
                f"bots[{index}] cannot be sent to another process: "
                "define it at the top level of a module"
            ) from error


def summarise(setup: SimulationSetup, games: Sequence[GameResult]) -> Simulation:
    """Sum up the first games of a simulation."""
    alone = Counter(game.winners[0] for game in games if len(game.winners) == 1)
    shared = [game.winners for game in games if len(game.winners) > 1]
    bots = range(len(setup.bots))
    return Simulation(
        game=setup.game,
        rules=setup.rules,
        seed=setup.seed,
        count=len(games),
        wins=tuple(alone[bot] for bot in bots),
        shared_wins=tuple(sum(bot in winners for winners in shared) for bot in bots),
        shared=len(shared),
        no_winner=sum(game.ending is not None and not game.winners for game in games),
        cut_short=sum(game.ending is None for game in games),
        endings=_Counts(Counter(game.ending for game in games if game.ending).most_common()),
        lengths=tuple(game.turns for game in games),
    )

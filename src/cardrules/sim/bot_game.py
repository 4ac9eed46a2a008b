"""One game between bots, with its races settled fairly."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import cardrules as cr
from cardrules.bots import Bot
from cardrules.core.text import printable, quoted
from cardrules.registry import package_of

_SEED_BITS = 128


class Played(NamedTuple):
    """How one game came out."""

    #: The winning bots, by their place in the list of bots.
    winners: tuple[int, ...]
    #: ``None`` if the game was cut short.
    ending: cr.Ending | None
    turns: int


@dataclass(frozen=True, kw_only=True)
class Lineup:
    """All that a process needs to play any game of a simulation, given its number."""

    game: str
    bots: tuple[Bot, ...]
    rules: cr.Rules
    seed: str
    max_turns: int

    def play(self, number: int) -> Played:
        """Play the game in which every bot has moved on by ``number`` seats."""
        return _Table(self, number).play()

    def play_run(self, start: int, stop: int) -> list[Played]:
        """Play the games from ``start`` to just before ``stop``."""
        return [self.play(number) for number in range(start, stop)]


class _Table:
    def __init__(self, lineup: Lineup, number: int) -> None:
        self.lineup, self.number = lineup, number
        package = package_of(lineup.game)
        self.timing, self.count_turns = package.timing, package.engine.turns
        players = len(lineup.bots)
        self.bot_at = [(seat - number) % players for seat in range(players)]
        self.luck = Random(f"{number}/{lineup.seed}")
        deal = self.luck.getrandbits(_SEED_BITS)
        self.state = cr.new_game(lineup.game, players, seed=deal, rules=lineup.rules)
        # A stream each, so that no bot can shift another's chances, or those of a race.
        self.rngs = [Random(self.luck.getrandbits(_SEED_BITS)) for _ in range(players)]

    def play(self) -> Played:
        timing = self.timing
        while views := self._views_to_answer():
            turns = self.count_turns(self.state)
            if turns >= self.lineup.max_turns and not timing.is_closing(self.state):
                return Played((), None, turns)
            # The seats whose answers are dropped are asked again.
            answers = [self._ask(view) for view in views]
            passes = [action for action in answers if isinstance(action, timing.passes)]
            for action in filter(None, [*passes, timing.first_mover(answers, self.luck)]):
                self.state = cr.apply(self.state, action)
        score = cr.score(self.state)
        winners = tuple(self.bot_at[seat] for seat in score.winners)
        return Played(winners, score.ending, self.count_turns(self.state))

    def _views_to_answer(self) -> list[cr.View]:
        """Seats that race are all asked at once. Otherwise the first that may act goes first."""
        seats = cr.to_act(self.state)
        asked = seats if self.timing.tries else seats[:1]
        return [cr.observe(self.state, seat, recall=True) for seat in asked]

    def _ask(self, view: cr.View) -> cr.Action:
        assert view.player is not None
        index = self.bot_at[view.player]
        try:
            action = self.lineup.bots[index](view, self.rngs[index])
        except Exception as error:
            error.add_note(f"It was raised by {self._culprit(index)}.")
            raise
        if violation := cr.check(self.state, action, by=view.player):
            answer = quoted(str(action) if isinstance(action, cr.Action) else action)
            message = f"{self._culprit(index)} answered {answer}. {violation.message}"
            raise cr.IllegalAction(cr.Violation(violation.clause, message))
        return action

    def _culprit(self, index: int) -> str:
        bot = self.lineup.bots[index]
        name = printable(str(getattr(bot, "__name__", type(bot).__name__)))
        game = f"{self.lineup.game} game {self.number} of seed {quoted(self.lineup.seed)}"
        return f"bots[{index}] ({name}) at step {self.state.step} of {game}"

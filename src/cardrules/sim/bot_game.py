"""One game between bots, with its races settled fairly."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import cardrules as cr
from cardrules import cambiazo, cambio, camicia
from cardrules.bots import Bot
from cardrules.bots.races import fair_order
from cardrules.core.text import printable, shown

_SEED_BITS = 128


class Played(NamedTuple):
    """How one game came out."""

    #: The winning bots, by their place in the list of bots.
    winners: tuple[int, ...]
    #: ``None`` if the game was cut short.
    ending: cr.Ending | None
    turns: int


@dataclass(frozen=True, kw_only=True)
class Fixture:
    """All that a process needs to play any game of a simulation, given its number."""

    game: str
    bots: tuple[Bot, ...]
    rules: cr.Rules
    seed: str
    max_turns: int

    def play(self, number: int) -> Played:
        """Play the game in which every bot has moved on by ``number`` seats."""
        return _Table(self, number).play()


class _Table:
    def __init__(self, fixture: Fixture, number: int) -> None:
        self.fixture, self.number = fixture, number
        players = len(fixture.bots)
        self.bot_at = [(seat - number) % players for seat in range(players)]
        self.luck = Random(f"{number}/{fixture.seed}")
        deal = self.luck.getrandbits(_SEED_BITS)
        self.state = cr.new_game(fixture.game, players, seed=deal, rules=fixture.rules)
        # A stream each, so that no bot can shift another's chances, or those of a race.
        self.rngs = [Random(self.luck.getrandbits(_SEED_BITS)) for _ in range(players)]

    def play(self) -> Played:
        while views := self._views_to_answer():
            if _is_past(views[0], self.fixture.max_turns):
                return Played((), None, _turns(views[0]))
            for action in fair_order([self._ask(view) for view in views], self.luck):
                self.state = cr.apply(self.state, action)
        score = cr.score(self.state)
        winners = tuple(self.bot_at[seat] for seat in score.winners)
        return Played(winners, score.ending, _turns(cr.observe(self.state, None)))

    def _views_to_answer(self) -> list[cr.View]:
        """Cambio's seats race, so all are asked at once. A saboteur is simply asked first."""
        seats = cr.to_act(self.state)
        asked = seats if isinstance(self.state, cambio.State) else seats[:1]
        return [cr.observe(self.state, seat, recall=True) for seat in asked]

    def _ask(self, view: cr.View) -> cr.Action:
        assert view.player is not None
        index = self.bot_at[view.player]
        try:
            action = self.fixture.bots[index](view, self.rngs[index])
        except Exception as error:
            error.add_note(f"It was raised by {self._culprit(index)}.")
            raise
        if violation := cr.check(self.state, action, by=view.player):
            answer = shown(str(action) if isinstance(action, cr.Action) else action)
            message = f"{self._culprit(index)} answered {answer}. {violation.message}"
            raise cr.IllegalAction(cr.Violation(violation.clause, message))
        return action

    def _culprit(self, index: int) -> str:
        bot = self.fixture.bots[index]
        name = printable(str(getattr(bot, "__name__", type(bot).__name__)))
        game = f"{self.fixture.game} game {self.number} of seed {shown(self.fixture.seed)}"
        return f"bots[{index}] ({name}) at step {self.state.step} of {game}"


def _turns(view: cr.View) -> int:
    assert isinstance(view, cambio.View | cambiazo.View | camicia.View)
    return view.tricks if isinstance(view, camicia.View) else view.turns_played


def _is_past(view: cr.View, max_turns: int) -> bool:
    """A showdown takes no more turns, so it is played out."""
    is_ending = isinstance(view, cambio.View) and view.showdown is not None
    return _turns(view) >= max_turns and not is_ending

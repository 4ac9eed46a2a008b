"""Showing a game to someone as it goes."""

from collections.abc import Sequence
from dataclasses import replace

import cardrules as cr
from cardrules import cambio, render
from cardrules.cli.play.screen import Screen
from cardrules.core.text import printable


class Watcher:
    """A spectator, who is told each step and shown the table at the start and at the end."""

    seat: int | None = None

    def __init__(self, screen: Screen, names: Sequence[str], *, recall: bool) -> None:
        self.screen, self.recall = screen, recall
        self.names = [printable(name) for name in names]

    def begin(self, state: cr.State) -> None:
        """Show the deal."""
        self.screen.draw(render.text(self._view(state), names=self.names) + "\n")
        self.see(state)

    def see(self, state: cr.State) -> None:
        """Tell what the last step did."""
        self._narrate(self._view(state))

    def end(self, state: cr.State) -> None:
        """Show the cards and the result."""
        view = self._view(state)
        self._show_table(view)
        result = view.score.explanation if view.score else "The game is too long, and stops here."
        self.screen.say("\n" + cr.with_names(result, self.names))

    def _view(self, state: cr.State) -> cr.View:
        return cr.observe(state, self.seat, recall=self.recall)

    def _narrate(self, view: cr.View) -> None:
        if news := tuple(event for event in view.events if not _is_routine(event, view)):
            self.screen.say(render.narrate(replace(view, events=news), names=self.names))

    def _show_table(self, view: cr.View, *, glimpse: bool = False) -> None:
        self.screen.draw("\n" + render.text(view, names=self.names, glimpse=glimpse))


def _is_routine(event: cr.Event, view: cr.View) -> bool:
    """Every seat's passes and opening peeks would bury the news."""
    is_blind_peek = isinstance(event, cambio.Peeked) and event.card is cr.HIDDEN
    return isinstance(event, cambio.Passed) or (is_blind_peek and view.step == 0)

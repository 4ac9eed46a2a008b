"""Showing a game to someone as it goes."""

from collections.abc import Sequence
from dataclasses import replace

import cardrules as cr
from cardrules import render
from cardrules.cli.play.screen import Screen
from cardrules.core.text import printable
from cardrules.registry import folder_of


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
        result = view.score and render.explain(view.score, names=self.names)
        self.screen.say("\n" + (result or "The game is too long, and stops here."))

    def _view(self, state: cr.State) -> cr.View:
        return cr.observe(state, self.seat, recall=self.recall)

    def _narrate(self, view: cr.View) -> None:
        is_routine = folder_of(view.game).prompts.is_routine
        if news := tuple(event for event in view.events if not is_routine(event, view)):
            self.screen.say(render.narrate(replace(view, events=news), names=self.names))

    def _show_table(self, view: cr.View, *, glimpse: bool = False) -> None:
        self.screen.draw("\n" + render.text(view, names=self.names, glimpse=glimpse))

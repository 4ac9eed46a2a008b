"""Showing a game to someone as it goes."""

from collections.abc import Sequence
from dataclasses import replace

import cardrules as cr
from cardrules import render
from cardrules.cli.play.screen import Screen
from cardrules.registry import package_of


class Watcher:
    """A spectator, who is told each step and shown the table at the start and at the end."""

    seat: int | None = None

    def __init__(self, screen: Screen, names: Sequence[str], *, recall: bool) -> None:
        self.screen, self.names, self.recall = screen, names, recall

    def begin(self, table: cr.Table) -> None:
        """Show the deal."""
        self.screen.draw(render.text(table.view(None, recall=self.recall), names=self.names) + "\n")

    def see(self, table: cr.Table, after: int) -> None:
        """Tell what each step after that one did."""
        for view in table.views(self.seat, after=after, recall=self.recall):
            self._narrate(view)

    def end(self, table: cr.Table) -> None:
        """Show the cards and the result."""
        view = table.view(self.seat, recall=self.recall)
        self._show_table(view)
        result = view.score and render.explain(view.score, names=self.names)
        self.screen.say("\n" + (result or "The game is too long, and stops here."))

    def goes_on(self) -> bool:
        """Tell whether to deal the next game of a match."""
        return True

    def _narrate(self, view: cr.View) -> None:
        is_routine = package_of(view.game).display.prompts.is_routine
        if news := tuple(event for event in view.events if not is_routine(event, view)):
            self.screen.say(render.narrate(replace(view, events=news), names=self.names))

    def _show_table(self, view: cr.View, *, glimpse: bool = False) -> None:
        self.screen.draw("\n" + render.text(view, names=self.names, glimpse=glimpse))

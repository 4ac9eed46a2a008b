"""Who a game is shown to: a spectator, or the person at the keyboard, who also moves."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import cardrules as cr
from cardrules import render
from cardrules.cli.play import prompt
from cardrules.cli.play.screen import Screen
from cardrules.core.text import printable
from cardrules.registry import package_of


class Spectator:
    """A spectator, who is told each step and shown the table at the start and at the end."""

    seat: int | None = None

    def __init__(self, screen: Screen, names: Sequence[str], *, recall: bool) -> None:
        self.screen, self.names, self.recall = screen, names, recall

    def begin(self, table: cr.Table) -> None:
        """Show the deal."""
        self.screen.draw(render.text(table.view(None, recall=self.recall), names=self.names) + "\n")

    def show_steps(self, table: cr.Table, after: int) -> None:
        """Tell what each step after that one did."""
        for view in table.views(self.seat, after=after, recall=self.recall):
            self._narrate(view)

    def end(self, table: cr.Table) -> None:
        """Show the cards and the result."""
        view = table.view(self.seat, recall=self.recall)
        self._show_table(view)
        result = view.score and render.explain(view.score, names=self.names)
        self.screen.say("\n" + (result or "The game is too long, and stops here."))

    def wants_next_game(self) -> bool:
        """Tell whether to deal the next game of a match."""
        return True

    def _narrate(self, view: cr.View) -> None:
        is_routine = package_of(view.game).display.prompts.is_routine
        if events := tuple(event for event in view.events if not is_routine(event, view)):
            self.screen.say(render.narrate(replace(view, events=events), names=self.names))

    def _show_table(self, view: cr.View, *, glimpse: bool = False) -> None:
        self.screen.draw("\n" + render.text(view, names=self.names, glimpse=glimpse))


_QUIT_WORDS = ("quit", "exit", "q")
_HINT = "hint"
_Move = tuple[cr.Action, ...]


class HumanPlayer(Spectator):
    """The player in seat A. When they leave, by ``quit`` too, a method raises ``EOFError``."""

    seat: int = 0

    def begin(self, table: cr.Table) -> None:
        """Say what the game is about."""
        self.screen.say(prompt.welcome(table.state, self.names[self.seat]) + "\n")

    def show_steps(self, table: cr.Table, after: int) -> None:
        """Tell what each step did. A card seen in passing is shown, and then taken away."""
        own = table.views(self.seat, after=after, recall=self.recall)
        for view, public in zip(own, table.views(None, after=after), strict=True):
            self._narrate(view)
            if not self.recall and self._has_glimpse(view):
                self._show_table(view, glimpse=True)
                if self._hides_cards(table.state):
                    self._hide_glimpse(view, table.state)
                    self._narrate(public)

    def choose(self, state: cr.State) -> _Move:
        """Ask until the answer is a legal move. An empty one lets the game run on by itself."""
        default = prompt.default_move(state, self.seat)
        self._show_choices(state)
        move: _Move = ()
        while not move:
            line = self.screen.ask(f"Your move{f' (Enter: {default.verb})' if default else ''}> ")
            if line.lower() == prompt.AUTO and package_of(state.game).display.prompts.auto:
                break
            move = self._interpret(line, state, default)
        if self._hides_cards(state):
            # The page may hold the card that this move puts face down.
            self.screen.wipe()
        else:
            self.screen.say("")
        return move

    def show_refusal(self, reply: cr.Reply) -> None:
        """Say why a move was not made."""
        self.screen.say(render.message(reply, names=self.names))

    def wants_next_game(self) -> bool:
        """Ask whether to deal the next game, which leaves time to read the score sheet."""
        with suppress(EOFError):
            if self.screen.ask("Press Enter for the next game. ").lower() not in _QUIT_WORDS:
                return True
        self.screen.say("\nYou leave the match unfinished.")
        return False

    def _hide_glimpse(self, view: cr.View, state: cr.State) -> None:
        try:
            prompt = "Remember what you see, then press Enter to hide it. "
            self.screen.say("")
            while self._run_command(self.screen.ask(prompt), state):
                self._show_table(view, glimpse=True)
        finally:
            self.screen.wipe()

    def _has_glimpse(self, view: cr.View) -> bool:
        glimpses = (
            it
            for it in view.events
            if isinstance(it, package_of(view.game).display.prompts.glimpses)
        )
        return any(getattr(glimpse, "player", None) == self.seat for glimpse in glimpses)

    def _hides_cards(self, state: cr.State) -> bool:
        is_memory_game = bool(package_of(state.game).display.prompts.glimpses)
        return self.screen.can_wipe and not self.recall and is_memory_game

    def _show_choices(self, state: cr.State) -> None:
        self._show_table(cr.observe(state, self.seat, recall=self.recall))
        self.screen.say("")
        self.screen.menu(prompt.menu(state, self.seat))

    def _interpret(self, line: str, state: cr.State, default: cr.Action | None) -> _Move:
        if not line:
            if not default:
                self.screen.say("Type one of the moves above, or hint, help, rules or quit.")
            return (default,) if default else ()
        if line.lower() == _HINT:
            self.screen.say(prompt.hint(state, self.seat, self.names))
            return ()
        if self._run_command(line, state):
            self._show_choices(state)
            return ()
        return self._legal_move(line, state)

    def _run_command(self, line: str, state: cr.State) -> bool:
        """Do what a line asks, if it is not a move, and tell whether it was so."""
        match line.lower().split():
            case [word] if word in _QUIT_WORDS:
                raise EOFError
            case ["help" | "h" | "?", *_]:
                self.screen.say("\n" + prompt.how_to_play(state))
            case [word] if word == _HINT:
                # The game may be ahead of the screen here, and it may be another seat's move.
                self.screen.say("\nAsk for a hint when you are asked for a move.")
            case ["rules", *topic]:
                self.screen.say("\n" + prompt.rules(state, "-".join(topic)))
            case _:
                return False
        if self.screen.is_interactive:
            self.screen.say("")
            if self.screen.ask("Press Enter to go back to the game. ").lower() == "quit":
                raise EOFError
        return True

    def _legal_move(self, line: str, state: cr.State) -> _Move:
        try:
            move = cr.parse_move(state, line, by=self.seat, names=self.names)
            violation = cr.check(state, move[0], by=self.seat)
        except cr.IllegalAction as error:
            violation = error.violation
        except cr.CardRulesError as error:
            self.screen.say(f"Not understood: {printable(str(error))}")
            return ()
        if violation:
            clause = cr.clause(violation.clause)
            self.screen.say(f"Not allowed: {render.message(violation, names=self.names)}")
            self.screen.say(f"  {clause.title} ({clause.id}): {clause.text}")
            return ()
        return move

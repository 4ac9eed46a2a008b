"""One person's game against bots, at a table whose time passes only when the page says so."""

from dataclasses import fields, replace
from math import inf
from string import ascii_uppercase
from typing import Any, NotRequired, TypedDict

import cardrules as cr
from cardrules import bots, render
from frames import LOG_LINES, Frame, frames, log_lines, present_frame
from matches import check_series_fits, sheet, standings

PERSON = 0
#: Everything waits for the person, and a bot has their seat as soon as they let it.
CLOCKS = cr.Clocks(turn=None, stick=None, sabotage=None, absent=0)


class Setup(TypedDict):
    """The form that begins a game."""

    game: str
    players: int
    rules: dict[str, Any]
    level: str
    name: str
    seed: str
    recall: bool
    #: How a match ends, as ``Series`` takes it: ``limit`` or ``games``. A single game has neither.
    match: NotRequired[dict[str, int]]


class Update(TypedDict):
    """What the page is to show next."""

    frames: list[Frame]
    #: The log up to the first of the frames, if they do not follow from the last update.
    log: NotRequired[list[str]]
    #: Whether play goes on without the person, once the page calls for it.
    bots_are_due: bool
    notice: str
    #: What to say of a move of the person's that waits to be played, if one does.
    held: str | None
    #: The table as JSON, for the page to keep.
    saved: str
    #: The match before this game, likewise.
    series: str | None
    #: A line by which to find the game again.
    title: str


class Hint(TypedDict):
    """The person's best move at one step."""

    step: int
    #: Which of that view's legal actions it is.
    index: int
    text: str


class BadFieldError(cr.InvalidSetup):
    """A refused field of the form, which is a house rule's name or a key of :class:`Setup`."""

    def __init__(self, field: str, reason: str) -> None:
        super().__init__(reason)
        self.field = field


class GameSession:
    """One game between bots and a person, who has the first seat."""

    def __init__(self, table: cr.Table, setup: Setup, series: cr.Series | None = None) -> None:
        if series:
            check_series_fits(series, table.state)
        self._setup, self._series = setup, series
        self._now, self._why_held = 0.0, "Your move is held until it may be played."
        self.table = table.resume(now=self._now, clocks=CLOCKS)
        self._names, self._recall = _names(table.state, setup["name"]), setup["recall"]

    @classmethod
    def deal(cls, setup: Setup) -> "GameSession":
        """Begin a game, or a match."""
        game, players, rules = setup["game"], setup["players"], _rules(setup)
        seed = setup["seed"] or None
        if end := setup.get("match"):
            return cls._in_match(cr.Series(game, players, seed=seed, rules=rules, **end), setup)
        state = cr.new_game(game, players, seed=seed, rules=rules)
        return cls(_table(state, setup["level"], seed), setup)

    def next_game(self) -> "GameSession":
        """Count this game, and deal the next of its match."""
        if not self._series:
            raise cr.InvalidSetup("this game is not one of a match")
        return self._in_match(self._series.after(self.table.state), self._setup)

    @classmethod
    def _in_match(cls, series: cr.Series, setup: Setup) -> "GameSession":
        seed = f"{setup['seed']}/{series.played}" if setup["seed"] else None
        return cls(_table(series.next_game(), setup["level"], seed), setup, series)

    def record(self) -> cr.Record:
        """Write down the game so far."""
        return self.table.record(self._names)

    def catch_up(self, seen: int) -> Update:
        """Show the game afresh, to a page that has seen all of it up to that step."""
        step = self.table.state.step
        seen = min(max(seen, step - LOG_LINES, -1), step)
        update = self._update(seen)
        update["log"] = log_lines(self.table, PERSON, upto=seen, names=self._names)
        if not update["frames"]:
            names, recall, series = self._names, self._recall, self._series
            shown = present_frame(self.table, PERSON, names=names, recall=recall, series=series)
            update["frames"] = [shown]
        return update

    def act(self, action: dict[str, Any], seen: int) -> Update:
        """Send a move that the person chose on seeing that step."""
        before, move = self.table.state, cr.action_from_json(self.table.state, action)
        self.table, reply = self.table.submit(PERSON, move, seen=seen, now=self._now)
        said = render.message(reply, names=self._names)
        if reply.status == "held":
            self._why_held = said
        return self._update(before.step, said if reply.status in ("late", "refused") else "")

    def hint(self, seen: int) -> Hint:
        """Advise the person at the step that the page shows, which the table may have passed."""
        view = self.table.views(PERSON, after=seen - 1, recall=True)[0]
        best = bots.advise(view)[0]
        move = str(best.action).partition(" ")[2]
        text = f"{move[0].upper()}{move[1:]}. {render.message(best, names=self._names)}"
        return Hint(step=seen, index=view.legal_actions.index(best.action), text=text)

    def advance(self, *, stand_in: bool = False) -> Update:
        """Let time pass until a bot has moved, if one will. It may move for the person too."""
        step = self.table.state.step
        self._run(until_step=step + 1, stand_in=stand_in)
        return self._update(step)

    def finish(self) -> Update:
        """Let bots play every seat to the end."""
        self._run(until_step=inf, stand_in=True)
        return self.catch_up(self.table.state.step - 1)

    def _run(self, *, until_step: float, stand_in: bool) -> None:
        table = self.table.away(PERSON, now=self._now) if stand_in else self.table
        while table.state.step < until_step and (due := table.next_deadline) is not None:
            table, self._now = table.tick(due), due
        self.table = table.back(PERSON, now=self._now) if stand_in else table

    def _update(self, after: int, notice: str = "") -> Update:
        table, names, recall, series = self.table, self._names, self._recall, self._series
        return Update(
            frames=frames(table, PERSON, after=after, names=names, recall=recall, series=series),
            bots_are_due=table.next_deadline is not None,
            notice=notice,
            held=self._why_held if table.held(PERSON) else None,
            saved=cr.to_json(table),
            series=cr.to_json(series) if series else None,
            title=self._title(),
        )

    def _title(self) -> str:
        state, names = self.table.state, self._names
        if self._series:
            match = sheet(standings(self._series, state), names)
            stands = match["heading"] if match["winners"] else match["standing"]
        elif cr.is_over(state):
            winners = " and ".join(names[seat] for seat in cr.score(state).winners)
            stands = f"Won by {winners or 'nobody'}"
        else:
            stands = f"Unfinished, at move {state.step + 1}"
        return f"{state.game.capitalize()} for {state.players}. {stands}"


def _table(state: cr.State, level: str, seed: str | None) -> cr.Table:
    levels = dict.fromkeys(range(PERSON + 1, state.players), level)
    return cr.Table(state, now=0, bots=levels, seed=seed)


def _rules(setup: Setup) -> cr.Rules:
    """Return the form's house rules, or raise an error that names the field at fault.

    If the rules do not suit each other, blame one whose default would, or else the players.
    """
    kind = next(game.rules for game in cr.games() if game.name == setup["game"])
    rules, players = kind(**setup["rules"]), setup["players"]
    if not (reason := _conflict(rules, players)):
        return rules
    undone = {it.name: replace(rules, **{it.name: it.default}) for it in fields(rules)}
    at_fault = (name for name, other in undone.items() if not _conflict(other, players))
    raise BadFieldError(next(at_fault, "players"), reason)


def _conflict(rules: cr.Rules, players: int) -> str | None:
    try:
        rules.cards(players)
    except cr.InvalidSetup as error:
        return str(error)
    return None


def _names(state: cr.State, name: str) -> tuple[str, ...]:
    """Name every seat.

    A name that no record could hold is refused now, and not when the game is over.
    """
    letters = ascii_uppercase[PERSON + 1 : state.players]
    is_taken = " ".join(name.split()).casefold() in (f"bot {it.lower()}" for it in letters)
    names = [name, *(f"{'Robot' if is_taken else 'Bot'} {letter}" for letter in letters)]
    dealt = cr.new_game(state.game, state.players, rules=state.rules)
    try:
        return cr.Record.of(dealt, [], names=names).names
    except cr.CardRulesError as error:
        raise BadFieldError("name", str(error)) from None

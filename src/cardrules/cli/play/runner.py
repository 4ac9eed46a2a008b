"""Running the game or match that the command's arguments ask for, and saving its records."""

import argparse
import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cardrules as cr
from cardrules import render
from cardrules.cli.common import (
    check_writable,
    checked_level,
    find_game,
    rules_of,
    write_atomically,
)
from cardrules.cli.play.screen import Screen
from cardrules.cli.play.viewers import HumanPlayer, Spectator
from cardrules.core.arguments import as_int
from cardrules.core.seats import letter
from cardrules.core.text import counted, printable, words
from cardrules.referee.outline import MAX_ACTIONS
from cardrules.registry import package_of

#: Bots can stall, so a game that has nobody to quit it gets this turn limit.
WATCHED_TURNS = 1_000
#: Nobody types as fast as a bot, so all wait for the person. Time only counts the bots' moves.
CLOCKS = cr.Clocks(turn=None, stick=None, sabotage=None, absent=0, pace=1)
_ENDS = {"to": "limit", "target": "target", "games": "games"}


class MatchRunner:
    """One game or a match. Whatever is wrong with the arguments is refused before play begins."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        people = [] if arguments.watch else [arguments.name]
        levels = [checked_level(name) for name in words(arguments.bots.lower()) or [""]]
        players = arguments.players
        if players is None:
            players = max(2, len(people) + len(levels))
        self.seed, self.path = arguments.seed, arguments.save
        self.deal = _deal_of(arguments, players)
        self.match = _match_of(arguments, self.deal)
        self.bots = _bots_by_seat(levels, range(len(people), players))
        names = [*people, *(f"Bot {letter(seat)}" for seat in self.bots)]
        # A name that no record could hold is refused now, and not when the game is over.
        self.names = cr.Record.of(self.deal, [], names=names).names
        if self.path is not None:
            check_writable(self.path)
        kind = Spectator if arguments.watch else HumanPlayer
        self.viewer = kind(Screen(), self.names, recall=arguments.recall)

    def play(self) -> None:
        """Play to the end, or until the person leaves."""
        match = self.match
        if match is None:
            self._play_game(self.deal, self.path)
        while match and not match.winners:
            last = self._play_game(match.next_game(), _numbered(self.path, match.played + 1))
            if not cr.is_over(last):
                return
            match = match.after(last)
            sheet = render.text(match.standings, names=self.viewer.names)
            self.viewer.screen.draw(f"\n{sheet}\n")
            if not match.winners and not self.viewer.wants_next_game():
                return

    def _play_game(self, deal: cr.State, path: str | None) -> cr.State:
        table = cr.Table(deal, now=0, bots=self.bots, clocks=CLOCKS, seed=self.seed)
        return play_and_save(table, self.viewer, self.names, path)


def _deal_of(arguments: argparse.Namespace, players: int) -> cr.State:
    """Deal a single game. Where nobody has a choice the lead decides it, so chance gives the lead.

    A seed stands for a game that seat A leads, and another leader would make it another game.
    """
    game, rules = find_game(arguments.game), _rules_of(arguments)
    # Without --seed the engine takes 128 secret bits: the cards would betray a short seed.
    deal = cr.new_game(game, players, seed=arguments.seed, rules=rules)
    if arguments.seed is None and package_of(deal.game).display.prompts.auto:
        return cr.new_game(game, players, rules=rules, first=secrets.randbelow(deal.players))
    return deal


def _rules_of(arguments: argparse.Namespace) -> cr.Rules:
    rules = rules_of(arguments.game, arguments)
    if arguments.watch and getattr(rules, "max_turns", 0) is None:
        return replace(rules, **{"max_turns": WATCHED_TURNS})
    return rules


def _match_of(arguments: argparse.Namespace, deal: cr.State) -> cr.Series | None:
    for flag, end in _ENDS.items():
        if (value := getattr(arguments, flag)) is not None:
            ends = {end: as_int(value, f"--{flag}", 1)}
            return cr.Series(deal.game, deal.players, **ends, seed=arguments.seed, rules=deal.rules)
    return None


def _bots_by_seat(levels: Sequence[str], seats: range) -> dict[int, str]:
    if len(levels) not in (1, len(seats)):
        raise cr.InvalidSetup(
            f"--bots names {len(levels)} bots, but the table has "
            f"{counted(len(seats), 'seat', 'seats')} for bots"
        )
    return dict(zip(seats, [*levels] * len(seats), strict=False))


def _numbered(path: str | None, number: int) -> str | None:
    return path and str(Path(path).with_stem(f"{Path(path).stem}-{number}"))


class GameSession:
    """A game between bots and at most one person. No step is shown before it is saved."""

    def __init__(self, table: cr.Table, viewer: Spectator, names: Sequence[str], path: str | None):
        self.table, self.viewer, self.names, self.path = table, viewer, names, path
        self._now, self._shown, self._has_warned = 0.0, -1, False

    def play(self) -> None:
        """Play to the end, or for as long as a record can hold."""
        self.viewer.begin(self.table)
        self._save_and_show()
        while not cr.is_over(self.table.state) and self.table.state.step < MAX_ACTIONS:
            if isinstance(self.viewer, HumanPlayer) and self.table.next_deadline is None:
                self._let_person_move(self.viewer)
            else:
                # A longer record takes longer to write, so it is written after more moves.
                self._now += min(50 + self._shown // 10, MAX_ACTIONS - self._shown)
                self.table = self.table.tick(self._now)
                self._save_and_show()
        self.viewer.end(self.table)

    def save(self) -> None:
        """Write the record, if there is to be one."""
        if self.path is not None:
            write_atomically(self.path, str(self.table.record(self.names)).encode())

    def _let_person_move(self, person: HumanPlayer) -> None:
        move = person.choose(self.table.state)
        if not move:
            self.table = self.table.away(person.seat, now=self._now)
            return
        self.table, reply = self.table.submit_all(
            person.seat, move, seen=self._shown, now=self._now
        )
        self._save_and_show()
        if reply.status != "played":
            person.show_refusal(reply)

    def _save_and_show(self) -> None:
        try:
            self.save()
        except cr.InvalidSetup as error:
            if not self._has_warned:
                self.viewer.screen.say(f"Play goes on, but is not being saved: {error}")
            self._has_warned = True
        after, self._shown = self._shown, self.table.state.step
        self.viewer.show_steps(self.table, after)


def play_and_save(
    table: cr.Table, viewer: Spectator, names: Sequence[str], path: str | None
) -> cr.State:
    """Play one game, and save it however it stops."""
    session = GameSession(table, viewer, names, path)
    try:
        session.play()
    except EOFError:
        viewer.screen.say("\nYou leave the game unfinished.")
    except KeyboardInterrupt:
        viewer.screen.say("\nThe game is interrupted.")
        raise
    finally:
        session.save()
        if path is not None:
            viewer.screen.say(f"The record is saved in {printable(path)}")
    return session.table.state

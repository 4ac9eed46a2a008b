"""From the command's arguments to the games that they ask for."""

import argparse
import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cardrules as cr
from cardrules import render
from cardrules.cli.common import check_writable, game_named, level_named, rules_of
from cardrules.cli.play.game_session import sit
from cardrules.cli.play.person import Person
from cardrules.cli.play.screen import Screen
from cardrules.cli.play.watcher import Watcher
from cardrules.core.arguments import as_int
from cardrules.core.seats import letter
from cardrules.core.text import counted, words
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
        levels = [level_named(name) for name in words(arguments.bots.lower()) or [""]]
        players = arguments.players
        if players is None:
            players = max(2, len(people) + len(levels))
        self.seed, self.path = arguments.seed, arguments.save
        self.deal = _deal_of(arguments, players)
        self.match = _match_of(arguments, self.deal)
        self.bots = _seated(levels, range(len(people), players))
        names = [*people, *(f"Bot {letter(seat)}" for seat in self.bots)]
        # A name that no record could hold is refused now, and not when the game is over.
        self.names = cr.Record.of(self.deal, [], names=names).names
        if self.path is not None:
            check_writable(self.path)
        kind = Watcher if arguments.watch else Person
        self.viewer = kind(Screen(), self.names, recall=arguments.recall)

    def play(self) -> None:
        """Play to the end, or until the person leaves."""
        match = self.match
        if match is None:
            self._sit(self.deal, self.path)
        while match and not match.winners:
            last = self._sit(match.next_game(), _numbered(self.path, match.played + 1))
            if not cr.is_over(last):
                return
            match = match.after(last)
            sheet = render.text(match.standings, names=self.viewer.names)
            self.viewer.screen.draw(f"\n{sheet}\n")
            if not match.winners and not self.viewer.goes_on():
                return

    def _sit(self, deal: cr.State, path: str | None) -> cr.State:
        table = cr.Table(deal, now=0, bots=self.bots, clocks=CLOCKS, seed=self.seed)
        return sit(table, self.viewer, self.names, path)


def _deal_of(arguments: argparse.Namespace, players: int) -> cr.State:
    """Deal a single game. Where nobody has a choice the lead decides it, so chance gives the lead.

    A seed stands for a game that seat A leads, and another leader would make it another game.
    """
    game, rules = game_named(arguments.game), _rules_of(arguments)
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


def _seated(levels: Sequence[str], seats: range) -> dict[int, str]:
    if len(levels) not in (1, len(seats)):
        raise cr.InvalidSetup(
            f"--bots names {len(levels)} bots, but the table has "
            f"{counted(len(seats), 'seat', 'seats')} for bots"
        )
    return dict(zip(seats, [*levels] * len(seats), strict=False))


def _numbered(path: str | None, number: int) -> str | None:
    return path and str(Path(path).with_stem(f"{Path(path).stem}-{number}"))

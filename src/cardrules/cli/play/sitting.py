"""One sitting: from the arguments to a table, and from the table to its record."""

import argparse
from collections.abc import Sequence
from dataclasses import replace

import cardrules as cr
from cardrules.cli.common import check_writable, game_named, rules_of, write_atomically
from cardrules.cli.opponents import level_named
from cardrules.cli.play.person import Person
from cardrules.cli.play.screen import Screen
from cardrules.cli.play.watcher import Watcher
from cardrules.core.seats import letter
from cardrules.core.text import counted, printable, words
from cardrules.formats.records.outline import MAX_ACTIONS

#: Bots can stall, so a game that has nobody to quit it gets this turn limit.
WATCHED_TURNS = 1_000
#: Nobody types as fast as a bot, so all wait for the person. Time only counts the bots' moves.
CLOCKS = cr.Clocks(turn=None, stick=None, sabotage=None, absent=0, pace=1)


class Sitting:
    """A game between bots and at most one person. No step is shown before it is saved."""

    def __init__(self, table: cr.Table, viewer: Watcher, names: Sequence[str], path: str | None):
        self.table, self.viewer, self.names, self.path = table, viewer, names, path
        self._now, self._shown, self._has_warned = 0.0, -1, False

    def play(self) -> None:
        """Play to the end, or for as long as a record can hold."""
        self.viewer.begin(self.table)
        self._catch_up()
        while not cr.is_over(self.table.state) and self.table.state.step < MAX_ACTIONS:
            if isinstance(self.viewer, Person) and self.table.next_deadline is None:
                self._let_person_move(self.viewer)
            else:
                # A longer record takes longer to write, so it is written after more moves.
                self._now += min(50 + self._shown // 10, MAX_ACTIONS - self._shown)
                self.table = self.table.tick(self._now)
                self._catch_up()
        self.viewer.end(self.table)

    def save(self) -> None:
        """Write the record, if there is to be one."""
        if self.path is not None:
            write_atomically(self.path, str(self.table.record(self.names)).encode())

    def _let_person_move(self, person: Person) -> None:
        move = person.choose(self.table.state)
        if move is None:
            self.table = self.table.away(person.seat, now=self._now)
            return
        self.table, reply = self.table.submit(person.seat, move, seen=self._shown, now=self._now)
        self._catch_up()
        if reply.status != "played":
            person.hear(reply)

    def _catch_up(self) -> None:
        try:
            self.save()
        except cr.InvalidSetup as error:
            if not self._has_warned:
                self.viewer.screen.say(f"Play goes on, but is not being saved: {error}")
            self._has_warned = True
        after, self._shown = self._shown, self.table.state.step
        self.viewer.see(self.table, after)


def play(arguments: argparse.Namespace) -> None:
    """Refuse what is wrong, then play, and save the game however it stops."""
    table, names = _table_of(arguments)
    if arguments.save is not None:
        check_writable(arguments.save)
    screen = Screen()
    viewer = (Watcher if arguments.watch else Person)(screen, names, recall=arguments.recall)
    sitting = Sitting(table, viewer, names, arguments.save)
    try:
        sitting.play()
    except EOFError:
        screen.say("\nYou leave the game unfinished.")
    except KeyboardInterrupt:
        screen.say("\nThe game is interrupted.")
        raise
    finally:
        sitting.save()
        if arguments.save is not None:
            screen.say(f"The record is saved in {printable(arguments.save)}")


def _table_of(arguments: argparse.Namespace) -> tuple[cr.Table, Sequence[str]]:
    people = [] if arguments.watch else [arguments.name]
    levels = [level_named(name) for name in words(arguments.bots.lower()) or [""]]
    players = arguments.players
    if players is None:
        players = max(2, len(people) + len(levels))
    game = game_named(arguments.game)
    # Without --seed the engine takes 128 secret bits: a short seed could be found from the cards.
    state = cr.new_game(game, players, seed=arguments.seed, rules=_rules_of(game, arguments))
    seats = range(len(people), players)
    if len(levels) not in (1, len(seats)):
        raise cr.InvalidSetup(
            f"--bots names {len(levels)} bots, but the table has "
            f"{counted(len(seats), 'seat', 'seats')} for bots"
        )
    bots = dict(zip(seats, levels * len(seats), strict=False))
    table = cr.Table(state, now=0, bots=bots, clocks=CLOCKS, seed=arguments.seed)
    # A name that no record could hold is refused now, and not when the game is over.
    return table, table.record([*people, *(f"Bot {letter(seat)}" for seat in seats)]).names


def _rules_of(game: cr.Game, arguments: argparse.Namespace) -> cr.Rules:
    rules = rules_of(game.name, arguments)
    if arguments.watch and getattr(rules, "max_turns", 0) is None:
        return replace(rules, **{"max_turns": WATCHED_TURNS})
    return rules

"""One game at a table, and its record."""

from collections.abc import Sequence

import cardrules as cr
from cardrules.cli.common import write_atomically
from cardrules.cli.play.person import Person
from cardrules.cli.play.watcher import Watcher
from cardrules.core.text import printable
from cardrules.referee.outline import MAX_ACTIONS


class GameSession:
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


def sit(table: cr.Table, viewer: Watcher, names: Sequence[str], path: str | None) -> cr.State:
    """Play one game, and save it however it stops."""
    sitting = GameSession(table, viewer, names, path)
    try:
        sitting.play()
    except EOFError:
        viewer.screen.say("\nYou leave the game unfinished.")
    except KeyboardInterrupt:
        viewer.screen.say("\nThe game is interrupted.")
        raise
    finally:
        sitting.save()
        if path is not None:
            viewer.screen.say(f"The record is saved in {printable(path)}")
    return sitting.table.state

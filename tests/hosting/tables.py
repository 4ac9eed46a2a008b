"""Short ways to script a live table in a test."""

import cardrules as cr
from cardrules import cambiazo, cambio


def cambio_table(deck, clocks=None, **rules):
    rows = ["5S 2S 3S 4S", "5H 2H 3H 4H", "5D 2D 3D 4D"]
    state = cambio.position(rows, deck=deck, rules=cambio.Rules(**rules), seed=1)
    return cr.Table(state, now=0, clocks=clocks, seed=1)


def cambiazo_table(**options):
    state = cambiazo.position(["5S 5H", "2S 3S"], ["KS QS", "KH QH"], deck="9C", seed=1)
    return cr.Table(state, now=0, seed=1, **options)


def send(table, line, *, seen=None, now=0):
    """Send a line that was chosen at the table ``seen``, or else at this one."""
    state = (seen or table).state
    action = cr.parse_action(state, line)
    return table.submit(action.player, action, seen=state.step, now=now)


def played(table, lines, now=0):
    for line in filter(None, lines.split(", ")):
        table, reply = send(table, line, now=now)
        assert reply.status == "played", (line, reply)
    return table


def moves(table, after=0):
    return [str(it.move) for it in table.moves[after:]]

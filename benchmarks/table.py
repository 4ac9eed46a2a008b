"""What a live table adds to a step, early in a game and late, by CPU time."""

from collections.abc import Callable
from statistics import median
from time import process_time

import cardrules as cr

ROUNDS, STEPS = 21, 500


def after_defaults(steps: int) -> tuple[cr.Table, list[cr.Action]]:
    """Return a table after so many default actions, which never end Cambio, and the next ones."""
    table, actions = cr.Table(cr.new_game("cambio", 4, seed=1), now=0), []
    for _ in range(steps + STEPS):
        state = table.state
        if state.step == steps:
            start = table
        actions.append(cr.default_action(state, cr.waiting_for(state)[0]))
        table, _ = table.submit(actions[-1].player, actions[-1], seen=state.step, now=0)
    return start, actions[steps:]


def by_hand(table: cr.Table, actions: list[cr.Action]) -> None:
    state = table.state
    for action in actions:
        state = cr.apply(state, action, by=action.player)
        cr.observe(state, action.player)


def at_the_table(table: cr.Table, actions: list[cr.Action]) -> None:
    for now, action in enumerate(actions):
        step = table.state.step
        table, _ = table.submit(action.player, action, seen=step, now=now)
        table.views(action.player, after=step)


def seconds(work: Callable[..., None], *arguments: object) -> float:
    start = process_time()
    work(*arguments)
    return (process_time() - start) / STEPS


if __name__ == "__main__":
    print(f"A step of Cambio and one seat's view, the median of {ROUNDS} rounds:")
    for steps in (0, 20_000):
        game = after_defaults(steps)
        rounds = [[seconds(work, *game) for work in (by_hand, at_the_table)] for _ in range(ROUNDS)]
        bare, hosted = (median(times) * 1e6 for times in zip(*rounds, strict=True))
        ratio = median(table / hand for hand, table in rounds)
        print(
            f"  after {steps:6,} steps   apply and observe {bare:3.0f} us   "
            f"submit and views {hosted:3.0f} us   {ratio:.2f} x"
        )

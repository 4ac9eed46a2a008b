"""The state machine plays Cambio under random combinations that hold every value of every rule."""

from enum import StrEnum
from random import Random

from hypothesis import Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from cardrules import cambio
from cardrules.core.options import IntRange, domains
from cardrules.testing import GameMachine, strategies

FEW = 9
QUICK = 40


def values_of(domain):
    """Give every value, or of a wide range its ends, its low numbers and none."""
    if not isinstance(domain, IntRange):
        return list(domain) if issubclass(domain, StrEnum) else [False, True]
    if domain.high - domain.low < FEW:
        return list(range(domain.low, domain.high + 1))
    small = max(domain.low, 0)
    return [domain.low, small, small + 1, small + 9, domain.high, *[None] * domain.optional]


VALUES = {name: values_of(domain) for name, domain in domains(cambio.Rules).items()}


def combinations(rng):
    """Deal each rule's values out over a few tables, in an order of its own."""
    columns = {name: rng.sample((values * FEW)[:FEW], FEW) for name, values in VALUES.items()}
    return [cambio.Rules(**{name: columns[name][at] for name in VALUES}) for at in range(FEW)]


def test_the_invariants_hold_under_every_value_of_every_rule():
    played = set()

    class Machine(GameMachine):
        def first_states(self):
            return strategies.first_states(rules=rules, players=players)

        def on_move(self, before, move, after):
            played.update(vars(after.rules).items())

    brief = settings(max_examples=3, stateful_step_count=8, phases=[Phase.generate])
    for seed in range(settings().max_examples // QUICK):
        for at, rules in enumerate(combinations(Random(seed))):  # noqa: B007
            players = 2 + at % 3
            run_state_machine_as_test(Machine, settings=brief)
    assert played == {(name, value) for name, values in VALUES.items() for value in values}

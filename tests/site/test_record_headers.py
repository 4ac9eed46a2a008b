"""The table's game, players and rules, written at the top of a record."""

from dataclasses import asdict, replace

import pytest
from glue.record_headers import add_headers, begin, write_rules

import cardrules as cr
from cardrules import cambio

RULES = replace(cambio.CABO, sticks="all", hand_limit=6)
TABLE = dict(game="cambio", names=["Ana", "Ben", "Cy"], rules=asdict(RULES))


@pytest.mark.parametrize("game", cr.games()[:2], ids=lambda game: game.name)
def test_a_record_begins_under_the_tables_rules(game):
    for preset in (game.rules(), *game.presets.values()):
        for rules in (preset, replace(preset, max_turns=9), replace(preset, packs=2, jokers=1)):
            text = begin(dict(game=game.name, names=["", ""], rules=asdict(rules)), None)
            assert cr.Record.parse(text).rules == rules


def test_an_account_with_no_headers_gets_the_tables():
    text = add_headers("Ana played a 5.", TABLE)
    assert text.split("\n") == [
        "game: cambio",
        "rules: cabo sticks=all hand_limit=6",
        "players: Ana, Ben, Cy",
        "Ana played a 5.",
    ]


@pytest.mark.parametrize(
    ("own", "names", "rules"),
    [
        ("Friday night\n\nPlayers: Di and Ed", ("Di", "Ed"), RULES),
        ("first: Ben\r\nrules: kabul", ("Ana", "Ben", "Cy"), cambio.KABUL),
        ("GAME : cambio\nplayers: Di, Ed", ("Di", "Ed"), cambio.Rules()),
    ],
)
def test_a_records_own_headers_come_first(own, names, rules):
    record = cr.Record.parse(add_headers(f"{own}\nB calls", TABLE))
    assert (record.names, record.rules) == (names, rules)


def test_a_table_with_no_names_leaves_the_players_to_the_account():
    table = dict(game="cambio", names=["", " "], rules={})
    assert cr.Record.parse(add_headers("final Di: A\nfinal Ed: 2", table)).names == ("Di", "Ed")


@pytest.mark.parametrize("own", ["game: kabul", "rules: jokers=0\ngame: cambio"])
@pytest.mark.parametrize("rules", [RULES, cambio.Rules()])
def test_the_tables_rules_replace_a_records_on_request(own, rules):
    text = write_rules(f"{own}\nplayers: Di, Ed\nDi calls", "cambio", asdict(rules))
    assert cr.Record.parse(text).rules == rules
    assert text.endswith("\nplayers: Di, Ed\nDi calls")

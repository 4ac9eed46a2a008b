"""A preset is a game's name too, and a name that is merely alike is not taken for another."""

from dataclasses import fields

import pytest
from hypothesis import find

import cardrules as cr
from cardrules import bots, cambio, camicia, sim
from cardrules.cli import main
from cardrules.core.options import IntRange, domains
from cardrules.testing import strategies
from support import command

CAMBIO, _, CAMICIA = cr.games()
NAMES = {
    **CAMBIO.presets,
    "beggar-my-neighbour": camicia.BEGGAR_MY_NEIGHBOUR,
    "beggar-my-neighbor": camicia.BEGGAR_MY_NEIGHBOUR,
}


@pytest.mark.parametrize(("name", "rules"), NAMES.items())
def test_a_preset_names_a_game_wherever_one_is_named(name, rules, capsys):
    assert cr.new_game(name, seed=1) == cr.new_game(rules.game, seed=1, rules=rules)
    assert cr.new_game(name, rules=rules).rules == rules
    assert cr.Series(name, games=1).next_game().rules == rules
    assert cr.clauses(name) == cr.clauses(rules.game)
    assert sim.simulate(name, [bots.uniform] * 2, 1, seed=1).rules == rules
    assert find(strategies.first_states(name), bool).rules == rules
    assert find(strategies.house_rules(name), bool) == rules
    for headers in (f"game: {name.title()}", f"game: {rules.game}\nrules: {name}"):
        assert cr.adjudicate(f"{headers}\nseed: 1").state.rules == rules
    assert main(["rules", name]) == 0
    assert capsys.readouterr().out.startswith(f"{name} is {rules.game} with these house rules")


@pytest.mark.parametrize(
    "name", ["straccia camicia", "straccia-camicia", "cava camicia", "cavacamicia", "cavacamisa"]
)
def test_camicias_other_names_leave_the_rules_open(name, capsys):
    assert cr.new_game(name, seed=1) == camicia.new_game(seed=1)
    for rules in CAMICIA.presets.values():
        assert cr.new_game(name, rules=rules).rules == rules
    assert cr.Series(name, games=1).next_game().game == "camicia"
    record = f"game: {name.title()}\nrules: beggar-my-neighbour\nseed: 1"
    assert cr.adjudicate(record).state.rules == camicia.BEGGAR_MY_NEIGHBOUR
    for verb in ("rules", "schema"):
        assert command(capsys, verb, name.title()) == command(capsys, verb, "camicia")
    assert command(capsys, "simulate", name, "--games", 1, "--rules", "traditional")[0] == 0


def test_written_rules_are_laid_over_the_preset_that_names_the_game():
    rules = cr.adjudicate("game: kabul\nrules: jokers=1\nseed: 1").state.rules
    assert rules == CAMBIO.parse_rules("kabul jokers=1") != cambio.KABUL
    assert cr.adjudicate("game: Beggar my neighbor\nseed: 1").state.rules.pack == "french"


def test_two_sets_of_rules_are_refused():
    with pytest.raises(cr.InvalidSetup, match="name it cambio"):
        cr.new_game("cabo", rules=cambio.Rules())
    verdict = cr.adjudicate("game: cabo\nrules: dutch")
    assert (verdict.verdict, verdict.line) == ("unreadable", 2)


@pytest.mark.parametrize("name", ["kaboo", "pablo", "cactus"])
def test_another_name_of_the_family_is_told_so_with_the_presets(name):
    for attempt in (cr.new_game, CAMBIO.parse_rules):
        with pytest.raises(
            cr.CardRulesError,
            match=r"family of cambio.*cabo, cambia, kabul, dutch, cabo-2010 or cabo-2019",
        ):
            attempt(name)


@pytest.mark.parametrize("name", ["red_queen", "black_jack", "king", "power_5", "power_king"])
def test_a_rule_that_means_something_else_is_not_offered(name):
    with pytest.raises(cr.ParseError, match=r"the rulebook of cambio lists its house rules$"):
        CAMBIO.parse_rules(f"{name}=-2")
    with pytest.raises(cr.ParseError) as caught:
        cr.from_json(cr.to_dict(cambio.Rules()) | {name: -2}, cr.Rules)
    assert "did you mean" not in str(caught.value)


@pytest.mark.parametrize(
    ("slip", "name"),
    [("king_red", "red_king"), ("handsize", "hand_size"), ("qeuen", "queen"), ("kabol", "kabul")],
)
def test_a_slip_is_answered_with_the_name_that_was_meant(slip, name):
    with pytest.raises(cr.ParseError, match=f"did you mean {name}"):
        CAMBIO.parse_rules(f"{slip}=1")


def test_the_longest_rules_line_is_read_back():
    def longest(rule):
        domain = domains(cambio.Rules)[rule.name]
        if isinstance(domain, IntRange):
            values = [domain.low, domain.high]
        else:
            values = [False, True] if domain is bool else list(domain)
        return max((it for it in values if it != rule.default), key=lambda it: len(str(it)))

    rules = cambio.Rules(**{rule.name: longest(rule) for rule in fields(cambio.Rules)})
    assert CAMBIO.parse_rules(str(rules)) == rules


def test_the_largest_views_load():
    rules = CAMBIO.parse_rules("packs=4 jokers=4 hand_size=7 switch_between=any_two")
    state = cambio.new_game(26, rules=rules, seed=1, deck=[*rules.cards(26)[42:], "JS"])
    for action in (cambio.Draw(0), cambio.Play(0)):
        state = cr.apply(state, action)
    view = cr.reveal(state)
    assert len(text := cr.to_json(view)) > 1_000_000
    assert cr.from_json(text, cr.View) == view

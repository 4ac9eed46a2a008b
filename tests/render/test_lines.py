"""``render.lines``: what one viewer reads, beside what a spectator does."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardrules as cr
from cardrules import cambiazo, cambio, render, testing
from cardrules.core.languages import LANGUAGES
from cardrules.registry import GAMES
from support import play

#: Between them, these reach the events that the usual rules do not.
HOUSE_RULES = {
    "cambio": [
        "turn_up=true, draw_from_discard=true, hand_limit=4",
        "packs=1, hand_size=8",
        "cabo-2019",
    ],
    "cambiazo": ["open_sabotage=true", "open_sabotage=false"],
    "camicia": ["pack=french"],
}


def check(state, lang="en"):
    options = {"names": [f"P{seat}" for seat in range(state.players)], "lang": lang}
    public = render.narrate(cr.observe(state, None), **options).splitlines()
    seats = {None, state.turn, *(getattr(event, "player", 0) for event in state.events)}
    for view in (cr.reveal(state), *(cr.observe(state, it, recall=True) for it in seats)):
        lines = render.lines(view, **options)
        assert [line.public for line in lines] == public
        assert [line.text for line in lines] == render.narrate(view, **options).splitlines()


@settings(max_examples=20, deadline=None, database=None)
@given(testing.first_states(), st.sampled_from(list(LANGUAGES)))
def test_the_public_line_is_the_spectators(first, lang):
    for state in testing.play_out(first, Random(1), max_moves=50).states:
        check(state, lang)


@pytest.mark.parametrize("game", GAMES)
def test_that_holds_for_every_kind_of_event(game):
    engine, met = GAMES[game].engine, set()
    for seed in range(200):
        rules = engine.game.parse_rules(HOUSE_RULES[game][seed % len(HOUSE_RULES[game])])
        first = cr.new_game(game, seed=seed, rules=rules)
        for state in testing.play_out(first, Random(seed), max_moves=300).states:
            if (kinds := {(type(event), rules) for event in state.events}) - met:
                check(state)
                met |= kinds
        if {kind for kind, _ in met} == set(engine.events):
            return
    pytest.fail(f"never met {set(engine.events) - {kind for kind, _ in met}}")


@pytest.mark.parametrize("is_open", [False, True])
def test_a_sabotage_is_public_only_if_the_rules_say_so(is_open):
    state = cambiazo.new_game(deck="2S 3S 9H 9D", rules=cambiazo.Rules(open_sabotage=is_open))
    state = play(state, "A draw", "A declare", "A pick B1", "A pick B2", "A arrange B2 B1")
    (line,) = render.lines(cr.observe(state, 0))
    assert ("B2 to B1" in line.text, "B2 to B1" in line.public) == (True, is_open)


def test_an_event_that_a_spectator_is_not_shown_has_no_public_line(monkeypatch):
    monkeypatch.delitem(GAMES["cambio"].engine.witnessed, cambio.Drew)
    state = play(cambio.new_game(seed=1), "A draw")
    assert render.lines(cr.observe(state, 0)) == render.lines(cr.observe(state, None)) == ()
    assert render.lines(cr.reveal(state)) == (render.Line(render.narrate(cr.reveal(state)), ""),)

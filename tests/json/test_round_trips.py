"""Every value comes back from its JSON, fits its schema, and hides what it should."""

import json
import weakref
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import cardrules as cr
from cardrules import cambiazo, cambio, camicia, testing
from cardrules.json.schemas import schema_by_name
from support import command, play

GAMES = {"cambio": cambio, "cambiazo": cambiazo, "camicia": camicia}
KINDS = ["view", "action", "rules", "score", "violation"]
each_game = pytest.mark.parametrize("game", GAMES)
fewer = settings(max_examples=settings().max_examples // 4)


@cache
def validator(game, kind):
    return Draft202012Validator(schema_by_name(game, kind))


def survives(value, *kinds):
    text = cr.to_json(value)
    assert json.loads(text) == cr.to_dict(value)
    for kind in (type(value), *kinds):
        for data in (text, cr.to_dict(value)):
            copy = cr.from_json(data, kind)
            assert (copy, hash(copy), cr.to_json(copy)) == (value, hash(value), text)


def some(items, most):
    return items if len(items) <= most else [*Random(0).sample(items, most), items[-1]]


@each_game
@fewer
@given(data=st.data())
def test_the_states_and_moves_of_a_game_survive(game, data):
    playthrough = data.draw(testing.playthroughs(game))
    for state in some(playthrough.states, 15):
        assert cr.from_json(cr.to_json(state), cr.State) == state
    for move in some(playthrough.moves, 10):
        survives(move, GAMES[game].Action | cr.Intervention)


@each_game
@fewer
@given(data=st.data())
def test_every_value_survives_and_fits_its_schema(game, data):
    state = data.draw(testing.states(game))
    action = data.draw(testing.actions(state))
    view = cr.observe(state, data.draw(st.sampled_from([None, *range(state.players)])), recall=True)
    survives(state, cr.State)
    survives(cr.reveal(state), cr.View)
    for event in view.events:
        survives(event, GAMES[game].Event)
    assert cr.action_from_json(state, cr.to_json(action).encode()) == action
    values = [view, action, state.rules, cr.score(state), cr.check(state, action, by=None)]
    bases = [cr.View, GAMES[game].Action, cr.Rules, cr.Score, cr.Violation]
    for value, base, kind in zip(values, bases, KINDS, strict=True):
        survives(value, base)
        validator(game, kind).validate(cr.to_dict(value))


@pytest.mark.parametrize("game", ["cambio", "cambiazo"])
@fewer
@given(data=st.data())
def test_a_sampled_state_survives(game, data):
    survives(cr.sample(data.draw(testing.views(game, recall=True)), seed=1))


@each_game
def test_a_series_survives_and_deals_the_same_games(game):
    series = cr.Series(game, target=2, seed="match")
    while not series.winners:
        survives(series)
        state = cr.from_json(cr.to_json(series), cr.Series).next_game()
        assert state == series.next_game()
        series = series.after(testing.play_out(state, Random(series.played)).states[-1])
    survives(series)


def test_a_script_survives_even_if_it_is_bound_to_fail():
    aside = [card for card in cambio.Rules().cards() if str(card) not in ("2S", "3S", "4S", "5S")]
    state = cambio.position([aside[:25], aside[25:]], discards="2S 3S 4S 5S", deck="2S AS")
    survives(state)
    state = play(state, "A draw", "A play")
    survives(state)
    with pytest.raises(cr.InvalidSetup, match="card 2 of deck"):
        play(cr.from_json(cr.to_json(state), cambio.State), "B draw")


def test_the_longest_script_is_within_the_limit():
    pack = cambio.Rules().cards()
    state = cambio.new_game(deck=[*pack, *["10H"] * (100_000 - len(pack))])
    assert len(cr.to_json(state)) < 1_000_000


@pytest.mark.parametrize("rules", [camicia.Rules(), camicia.TRADITIONAL])
@pytest.mark.parametrize("deal", ["00302020303100000310/00100200002000000010", "1/0", "0301/0020"])
def test_a_deal_of_any_cards_survives_to_its_end(deal, rules):
    state = camicia.new_game(deal=deal, rules=rules, first=1)
    while not cr.is_over(state):
        if state.step < 40 or state.step % 50 == 0:
            for value in (state, cr.intervene(state, cr.Forfeit(0))):
                assert cr.from_json(cr.to_json(value), camicia.State) == value
        state = cr.apply(state, cr.legal_actions(state)[0])
    survives(state)


def strings_in(data):
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from strings_in(item)
    elif isinstance(data, str):
        yield from data.split()


@each_game
@fewer
@given(data=st.data())
def test_a_view_names_no_card_that_it_hides(game, data):
    view = data.draw(testing.views(game).filter(lambda view: not view.score))
    named = set(strings_in(cr.to_dict(view))) & set(map(str, view.rules.cards(view.players)))
    assert named == {card for card in named if f"Card.parse('{card}')" in repr(view)}
    assert cr.to_json(view).count('"??"') == repr(view).count("HIDDEN")


def test_only_the_drawer_is_sent_the_drawn_card():
    state = play(cambio.new_game(deck="AS 2S 3S 4S 5S 6S 7S 8S QH"), "A draw")
    sent = [cr.to_json(cr.observe(state, seat, recall=True)) for seat in (0, 1, None)]
    faces = set(map(str, state.rules.cards()))
    named = [set(strings_in(json.loads(text))) & faces for text in sent]
    assert named == [{"3S", "4S", "QH"}, {"7S", "8S"}, set()]


def test_the_published_forms():
    stick = cambio.Stick(1, cr.Place.parse("A3"), cr.Rank.FIVE)
    assert cr.to_json(stick) == '{"type":"stick","player":1,"place":"A3","on":"5"}'
    assert cr.to_dict(cambio.TwoHands(2)) == {"type": "two_hands", "player": 2}
    assert cr.to_dict(cambio.ShowdownBegan(clause="cambio.call"))["type"] == "showdown_began"
    assert cr.to_dict(camicia.TRADITIONAL) == dict(
        version=1, game="camicia", pack="italian", loses="cannot_flip"
    )
    view = cr.to_dict(cr.observe(cambio.position(["5H -", "2C"], discards="10S", race=True), 0))
    assert view["tables"] == [["??", None], ["??"]]
    assert (view["phase"], view["race"]) == ("draw", {"rank": "10", "seats": [0, 1]})


def test_an_ending_comes_back_as_its_own_games():
    state = cr.intervene(cambiazo.new_game(), cr.Forfeit(0))
    view = cr.from_json(cr.to_json(cr.observe(state, 0)), cr.View)
    assert view.score.ending is view.events[-1].ending is cambiazo.Ending.ABANDONED


@each_game
@pytest.mark.parametrize("kind", KINDS)
def test_the_command_prints_a_valid_schema(capsys, game, kind):
    status, output, _ = command(capsys, "schema", game, kind)
    schema = json.loads(output)
    Draft202012Validator.check_schema(schema)
    assert (status, schema) == (0, schema_by_name(game, kind))
    assert schema["$schema"] == Draft202012Validator.META_SCHEMA["$id"]


@pytest.mark.parametrize(
    ("argv", "cause"),
    [(["cambio", "state"], "unknown kind 'state'"), (["cambo", "view"], "did you mean cambio")],
)
def test_the_command_names_what_it_does_not_know(capsys, argv, cause):
    status, output, errors = command(capsys, "schema", *argv)
    assert (status, output) == (2, "")
    assert cause in errors


def test_what_was_written_or_read_before_does_not_pass_for_its_lookalike():
    view = cr.observe(cambio.new_game(), 1)
    assert '"player":1' in cr.to_json(view)
    for changes in ({"player": True}, {"player": 1.0}, {"to_act": (False,)}, {"turn": [0]}):
        with pytest.raises(cr.InvalidSetup, match="must be a whole number"):
            cr.to_json(replace(view, **changes))
    assert cr.from_json({"jokers": 1}, cambio.Rules).jokers == 1
    for lookalike in (True, 1.0, [1]):
        with pytest.raises(cr.ParseError, match=r"^\$\.jokers: expected a whole number"):
            cr.from_json({"jokers": lookalike}, cambio.Rules)


def test_a_part_that_cannot_be_hashed_is_named():
    state = cambio.new_game()
    with pytest.raises(cr.InvalidSetup, match=r"whole number, not \[\]"):
        cr.to_json(replace(state, events=(replace(state.events[0], first=[]),)))
    with pytest.raises(cr.InvalidSetup, match=r"\[\] cannot be written as JSON where a card"):
        cr.to_json(replace(cr.observe(state, 0), tables=(([],), ())))


def test_a_long_action_from_a_client_is_not_kept():
    action = cr.from_json(
        {"type": "arrange", "player": 0, "places": ("A1",) * 999}, cambiazo.Action
    )
    assert len(cr.to_json(action)) > 999
    kept = weakref.ref(action)
    del action
    assert kept() is None


def test_plain_data_is_the_callers_to_change():
    view = cr.observe(cambio.new_game(), 0)
    text, data = cr.to_json(view), cr.to_dict(view)
    data["rules"].clear()
    data["legal_actions"][0].clear()
    assert cr.to_dict(view) == json.loads(text)

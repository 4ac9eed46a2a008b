"""A view with recall tells when each witness last saw each card."""

from random import Random

import pytest

import cardrules as cr
from cardrules import cambiazo, cambio
from cardrules.testing import play_out
from support import play

DECK = "AS 2S 3S 4S  AH 2H 3H 4H  9C JC 5C 7D 8D 7C"


def faces_shown(event):
    match event:
        case cambio.ShowedSet() | cambiazo.Declared():
            return event.cards
        case cambio.Drew() | cambio.Took() | cambio.Peeked() | cambio.Missed():
            return [event.card]
        case cambiazo.Looked() | cambiazo.Exchanged():
            return [event.card]
    return []


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        ("cambio", 3, "draw_from_discard=yes"),
        ("cambio", 3, "swap_sets=keep"),
        ("cambiazo", 2, ""),
        ("cambiazo", 2, "open_sabotage=yes"),
    ],
)
def test_it_is_the_turn_of_the_last_event_that_showed_the_card(game, players, rules):
    rules = next(it for it in cr.games() if it.name == game).parse_rules(rules)
    turns_told = set()
    for seed in range(3):
        first = cr.new_game(game, players, seed=seed, rules=rules)
        last_shown, turn = {}, 0
        for state in play_out(first, Random(seed), max_moves=120).states:
            for viewer in (None, *range(players)):
                for event in cr.observe(state, viewer).events:
                    last_shown |= {(viewer, card): turn for card in faces_shown(event)}
            whole, view = cr.reveal(state), cr.observe(state, state.step % players, recall=True)
            turn = view.turns_played
            for row in zip(whole.tables, view.seen_by, view.seen_at, strict=True):
                for card, viewers, turns in zip(*row, strict=True):
                    assert len(turns) == len(viewers)
                    # Nothing tells one joker from the other.
                    if card and card.rank is not cr.Rank.JOKER:
                        assert turns == tuple(last_shown[it, card] for it in viewers)
                        turns_told.update(turns)
    assert len(turns_told) > 5


def test_it_moves_with_the_card_and_a_second_look_renews_only_the_lookers():
    state = cambio.new_game(deck=DECK)
    state = play(state, "A draw", "A play", "A peek B1", "B draw", "B play", "B switch B1 A1")
    assert cr.reveal(state).seen_at[0][0] == (0,)
    state = play(state, "A stick A1", "A draw", "A play", "A peek A2")
    state = play(state, "B draw", "B play", "B peek B4", "A draw", "A play", "A peek A1")
    view = cr.observe(state, 1, recall=True)
    assert (view.seen_by[0][0], view.seen_at[0][0]) == ((None, 0, 1), (2, 4, 2))
    assert view.seen_at[1] == ((), (), (0,), (3,))
    assert cr.observe(state, 1).seen_at == ()


def stored():
    state = play(cambio.new_game(deck=DECK), "A draw", "A swap A1", "B draw", "B swap B1")
    return cr.to_dict(state)


def test_a_state_that_was_stored_without_it_has_every_card_seen_at_the_deal():
    data = stored()
    assert data.pop("seen_at") == [{"place": "B1", "turns": [1]}]
    assert cr.reveal(cr.from_json(data, cambio.State)).seen_at[1] == ((0,), (), (0,), (0,))


def test_so_has_the_sample_of_a_view_that_was_stored_without_it():
    data = cr.to_dict(cr.reveal(cr.from_json(stored(), cambio.State)))
    assert data.pop("seen_at")[1] == [[1], [], [0], [0]]
    guess = cr.sample(cr.from_json(data, cambio.View))
    assert cr.reveal(guess).seen_at[1] == ((0,), (), (0,), (0,))


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ({"place": "B5", "turns": [1]}, r"place: no card lies there"),
        ({"place": "B1", "turns": [1, 1]}, r"turns: expected 1 item, not 2"),
        ({"place": "B1", "turns": [-1]}, r"turns\[0\]: "),
    ],
)
def test_stored_turns_must_fit_the_cards_and_their_witnesses(entry, fault):
    with pytest.raises(cr.ParseError, match=rf"^\$\.seen_at\[0\]\.{fault}"):
        cr.from_json(stored() | {"seen_at": [entry]}, cambio.State)

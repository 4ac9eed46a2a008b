"""Whatever is passed in, only a CardRulesError that names the cause comes out."""

import pickle
from dataclasses import fields
from itertools import cycle

import numpy as np
import pytest

import cardrules as cr
from cardrules import cambiazo, cambio, camicia

STATE = cambio.new_game(seed=1)
A1 = cr.Place(0, 0)
NO_SEATS = [False, True, 0.0, -1, 2, "0", "A", b"", [], np.True_, np.float64(0), np.zeros(2, int)]
ODDITIES = [*NO_SEATS, None, "", "\x1b[2J", "\ud800", "x" * 5_000, 10**5_000, {}, object(), STATE]
ODDITIES += [[[]], [None], [[1.5], [2]], np.array(0.5), cambio.Rules, cr.HIDDEN, cr.ANYONE]

CALLS = [
    (cr.new_game, dict(game="cambio", players=2, seed=1, rules=None, deck="AS", first=0)),
    (cambiazo.new_game, dict(players=2, seed=1, rules=None, deck="AS", first=0)),
    (camicia.new_game, dict(players=2, seed=1, rules=None, deck=None, first=0, deal="01/10")),
    (cambio.position, dict(tables=["AS", "2S"], discards="3S", turn=0, caller=1, race=True)),
    (cambiazo.position, dict(tables=["AS 2S", "3S 4S"], hands=["5S 6S", "7S 8S"], first=0)),
    (cambio.score_hands, dict(hands=["AS", "2S"], caller=0, rules=None)),
    (cambiazo.is_group, dict(cards="AS AH")),
    (camicia.analyse, dict(deal="01/10", rules=None)),
    (camicia.parse_deal, dict(text="01/10", rules=None)),
    (cr.apply, dict(state=STATE, action=cambio.Draw(0), by=0)),
    (cr.check, dict(state=STATE, action=cambio.Draw(0), by=0)),
    (cr.intervene, dict(state=STATE, intervention=cr.Forfeit(0))),
    (cr.observe, dict(state=STATE, player=0, recall=True)),
    (cr.legal_actions, dict(state=STATE, player=0)),
    (cr.default_action, dict(state=STATE, player=0)),
    (cr.parse_action, dict(state=STATE, text="A draw")),
    *[(ask, dict(state=STATE)) for ask in (cr.score, cr.reveal, cr.to_act, cr.waiting_for)],
    (cr.is_over, dict(state=STATE)),
    (cr.clause, dict(id="cambio.call")),
    (cr.clauses, dict(game="cambio")),
    (cr.Series, dict(game="cambio", players=2, target=1, seed=1, rules=None)),
    (cr.Card, dict(rank="A", suit="S")),
    (cr.Card.parse, dict(text="AS")),
    (cr.Place, dict(seat=0, slot=0)),
    (cr.Place.parse, dict(text="A1")),
    (cambio.Stick, dict(player=0, place=A1, on="5")),
    (cambiazo.Exchange, dict(player=0, card="AS", place=A1)),
    (cambiazo.Arrange, dict(player=0, places=[A1])),
    (cambio.Rules().points, dict(card="AS")),
    (cambio.Rules().cards, dict(players=2)),
    (cr.games()[0].parse_rules, dict(text="packs=2")),
    *[(g.rules, {rule.name: rule.default for rule in fields(g.rules)}) for g in cr.games()],
]


@pytest.mark.parametrize(("call", "good"), CALLS, ids=[call.__name__ for call, _ in CALLS])
def test_each_argument_is_refused_cleanly_or_understood(call, good):
    call(**good)
    for name in good:
        messages = []
        for odd in ODDITIES:
            try:
                call(**good | {name: odd})
            except cr.CardRulesError as error:
                messages.append(str(error))
        assert messages or (call, name) == (cr.check, "action"), name
        assert all(message.isprintable() and len(message) < 400 for message in messages)
    assert cambio.new_game(seed=1) == STATE


@pytest.mark.parametrize("seat", NO_SEATS, ids=repr)
@pytest.mark.parametrize("ask", [cr.observe, cr.legal_actions, cr.default_action])
def test_what_only_looks_like_a_seat_is_none(ask, seat):
    ask(STATE, 0)
    with pytest.raises(cr.InvalidSetup, match="player"):
        ask(STATE, seat)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: cr.new_game("cambo"), "did you mean cambio"),
        (lambda: cr.new_game("cambio", deal="0/1"), "only camicia"),
        (lambda: cambio.new_game(1), "players must be from 2 to 26"),
        (lambda: cambio.new_game(rules=cambiazo.Rules()), "not cambiazo.Rules"),
        (lambda: cambio.new_game(seed=True), "seed must be"),
        (lambda: cambio.new_game(seed=10**1000), "limit of 1,000"),
        (lambda: cambio.new_game(deck="AS 2S 1X"), "card 3 of deck"),
        (lambda: cambio.new_game(deck="AS 2S AS"), "AS is named too often"),
        (lambda: cambio.new_game(deck="ADe"), "ADe is not in this game's pack"),
        (lambda: cambio.new_game(deck={"AS", "2S"}), "a list or a tuple"),
        (lambda: cambio.new_game(deck=cycle(["AS"])), "at most 100,000"),
        (lambda: cambio.Rules(lock_caller="false"), "lock_caller must be True or False"),
        (lambda: cambio.Rules(red_king=1001), "from -1,000 to 1,000"),
        (lambda: cambio.Rules(late_call=cambio.TieBreak.SHARED), "never, after_swap or"),
        (lambda: cambio.Draw(False), "Draw.player"),
        (lambda: cambio.Swap(0, "A1"), "Swap.place must be a Place"),
        (lambda: cambio.Stick(0, A1, 5), "Stick.on"),
        (lambda: cr.apply(STATE, cambio.Draw(0), by=False), "by"),
        (lambda: cr.observe(STATE, 0, recall="no"), "recall"),
        (lambda: cr.score(cr.observe(STATE, 0)), "not a view"),
        (lambda: cr.clause("cambio.stick-onse"), "did you mean cambio.stick-once"),
    ],
)
def test_the_error_names_the_cause(call, cause):
    with pytest.raises(cr.InvalidSetup, match=cause):
        call()


def test_numpy_integers_are_integers():
    two, zero = np.int64(2), np.uint8(0)
    state = cambio.new_game(two, seed=np.int32(1), first=zero, rules=cambio.Rules(jokers=two))
    assert state == STATE
    assert type(state.players) is type(state.rules.jokers) is type(cambio.Draw(zero).player) is int
    assert cr.apply(state, cambio.Draw(zero), by=zero) == cr.apply(STATE, cambio.Draw(0))


def test_an_enum_or_a_card_may_be_given_as_text():
    assert cambio.Rules(late_call="after_swap").late_call is cambio.LateCall.AFTER_SWAP
    assert cambio.Stick(0, A1, "10").on is cr.Rank.TEN
    assert cambiazo.Discard(0, "KH").card == cr.Card(cr.Rank.KING, cr.Suit.HEARTS)


def test_errors_cross_between_processes():
    violation = cr.check(STATE, cambio.Draw(1))
    assert pickle.loads(pickle.dumps(cr.IllegalAction(violation))).violation == violation
    assert str(pickle.loads(pickle.dumps(cr.ParseError("no", line=3)))) == "line 3: no"

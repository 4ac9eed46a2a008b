"""Every deal reaches a winner or a proven cycle, and every way of playing it agrees."""

from collections import Counter, deque
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardrules as cr
from cardrules import camicia
from cardrules.camicia import BEGGAR_MY_NEIGHBOUR, TRADITIONAL, Analysis, Cycle, Loses, Pack, Rules

EVERY_RULES = [Rules(pack=pack, loses=loses) for pack in Pack for loses in Loses]
ZANOTTO = "00302020303100000310/00100200002000000010"
ZATTERA = "00000000000000000001/00332011223030010020"
CASELLA = "---K---Q-KQAJ-----AAJ--J--/----------Q----KQ-J-----KA"


def endless(cards, tricks, lead_in_cards=0, lead_in_tricks=0):
    cycle = Cycle(
        cards=cards, tricks=tricks, lead_in_cards=lead_in_cards, lead_in_tricks=lead_in_tricks
    )
    return Analysis(
        winner=None, cards=lead_in_cards + cards, tricks=lead_in_tricks + tricks, cycle=cycle
    )


def naively(deal, rules):
    """Play with none of the library's code, and remember every position."""
    hands, seen = [deque(hand) for hand in deal], {}
    turn = cards = tricks = 0
    while (position := (turn, *map(tuple, hands))) not in seen:
        seen[position] = cards, tricks
        tricks += 1
        pile, attacker, owed = [], None, 0
        while attacker is None or owed:
            if not hands[turn]:
                return Analysis(winner=1 - turn, cards=cards, tricks=tricks)
            pile.append(hands[turn].popleft())
            cards += 1
            if not hands[turn] and rules.loses is Loses.EMPTY_HAND:
                return Analysis(winner=1 - turn, cards=cards, tricks=tricks)
            if pile[-1]:
                attacker, owed, turn = turn, pile[-1], 1 - turn
            elif owed:
                owed -= 1
            else:
                turn = 1 - turn
        hands[attacker].extend(pile)
        if not hands[turn]:
            return Analysis(winner=attacker, cards=cards, tricks=tricks)
        turn = attacker
    lead_in = seen[position]
    return endless(cards - lead_in[0], tricks - lead_in[1], *lead_in)


def assert_plays_out(state, result, first=0):
    for _ in range(result.cards):
        (action,) = cr.legal_actions(state)
        state = cr.apply(state, action)
    view = cr.reveal(state)
    assert view.tricks == result.tricks
    assert view.score.winners == (() if result.cycle else ((first + result.winner) % 2,))
    assert view.score.ending == ("endless" if result.cycle else "out_of_cards")


def assert_all_agree(deal, rules, first):
    result = camicia.analyse(deal, rules=rules)
    assert result == naively(deal, rules)
    assert_plays_out(camicia.new_game(deal=deal, rules=rules, first=first), result, first)
    return result


@pytest.mark.parametrize(
    ("deal", "rules", "result"),
    [
        pytest.param(ZANOTTO, Rules(), endless(546, 84), id="Riccardo Zanotto 2017"),
        pytest.param(ZANOTTO, TRADITIONAL, endless(546, 84), id="Zanotto, traditional"),
        pytest.param(
            "01300233022000300100/00000010000000000021",
            TRADITIONAL,
            Analysis(winner=1, cards=4663, tricks=757),
            id="N1k06 (cudacamicia) 2026",
        ),
        pytest.param(
            ZATTERA,
            TRADITIONAL,
            Analysis(winner=1, cards=3061, tricks=487),
            id="Massimiliano Zattera 2025",
        ),
        pytest.param(
            ZATTERA, Rules(), Analysis(winner=1, cards=31, tricks=8), id="Zattera, default rules"
        ),
        pytest.param(
            "---AJ--Q---------QAKQJJ-QK/-----A----KJ-K--------A---",
            BEGGAR_MY_NEIGHBOUR,
            Analysis(winner=1, cards=8344, tricks=1164),
            id="Reed Nessler 2022",
        ),
        pytest.param(
            CASELLA, BEGGAR_MY_NEIGHBOUR, endless(440, 62, 34, 4), id="Brayden Casella 2024"
        ),
    ],
)
def test_known_deals(deal, rules, result):
    assert assert_all_agree(camicia.parse_deal(deal, rules=rules).hands, rules, 0) == result


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
@given(data=st.data(), first=st.integers(0, 1))
def test_any_deal_ends_or_repeats(rules, data, first):
    strengths = [rules.strength(card) for card in rules.cards()]
    hand = st.lists(st.sampled_from(strengths), min_size=1, max_size=12)
    assert_all_agree((data.draw(hand), data.draw(hand)), rules, first)


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
@pytest.mark.parametrize("first", [0, 1])
def test_every_deal_of_a_small_pack(rules, first):
    pack = [cards for cards in product((0, 1), repeat=8) if sum(cards) == 3]
    deals = [(cards[:cut], cards[cut:]) for cards in pack for cut in range(1, 8)]
    assert {assert_all_agree(deal, rules, first).winner for deal in deals} == {0, 1, None}


@given(rules=st.sampled_from(EVERY_RULES), seed=st.integers(0, 2**32), first=st.integers(0, 1))
def test_a_shuffled_pack_ends_or_repeats(rules, seed, first):
    state = camicia.new_game(seed=seed, rules=rules, first=first)
    hands = cr.reveal(state).hands
    assert_plays_out(state, camicia.analyse((hands[first], hands[1 - first]), rules=rules), first)


@pytest.mark.parametrize("deal", ["0/0", "000010/1", "100/010", "0010/3010", ZANOTTO, CASELLA])
def test_the_limit_on_flips_is_exact(monkeypatch, deal):
    rules = BEGGAR_MY_NEIGHBOUR
    result = camicia.analyse(deal, rules=rules)
    for limit in range(max(1, result.cards - 40), result.cards + 40):
        monkeypatch.setattr("cardrules.camicia.analysis.MAX_FLIPS", limit)
        if limit >= result.cards:
            assert camicia.analyse(deal, rules=rules) == result
            continue
        for settle in (camicia.analyse, camicia.new_game):
            with pytest.raises(cr.InvalidSetup, match=f"limit of {limit} flips"):
                settle(deal=deal, rules=rules)


def test_a_deal_far_past_the_limit_is_not_called_endless(monkeypatch):
    monkeypatch.setattr("cardrules.camicia.analysis.MAX_FLIPS", 50)
    with pytest.raises(cr.InvalidSetup, match="neither ends nor repeats"):
        camicia.analyse(ZANOTTO)


def twenty_card_deals():
    """Yield every deal of two of each attack card and 14 plain ones."""
    orders = [
        order for order in product((1, 2, 3), repeat=6) if sorted(order) == [1, 1, 2, 2, 3, 3]
    ]
    for places, order in product(combinations(range(20), 6), orders):
        cards = [0] * 20
        for place, strength in zip(places, order, strict=True):
            cards[place] = strength
        yield cards[:10], cards[10:]


@pytest.mark.deep
def test_every_deal_of_twenty_cards():
    """The 16 and the 323,481 are Alessandro Gentilini's figures."""
    results = map(camicia.analyse, twenty_card_deals())
    lengths = Counter(None if result.cycle else result.cards for result in results)
    assert lengths.total() == 3_488_400
    assert lengths.pop(None) == 16
    assert (max(lengths), lengths[18]) == (512, 323_481)

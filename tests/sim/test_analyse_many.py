"""The kernel gives what ``camicia.analyse`` gives."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardrules as cr
from cardrules import camicia, sim
from cardrules.camicia import analysis
from cardrules.sim import kernel

EVERY_RULES = [camicia.Rules(pack=p, loses=way) for p in camicia.Pack for way in camicia.Loses]
ZANOTTO = "00302020303100000310/00100200002000000010"
ZATTERA = "00000000000000000001/00332011223030010020"
N1K06 = "01300233022000300100/00000010000000000021"
NESSLER = "---AJ--Q---------QAKQJJ-QK/-----A----KJ-K--------A---"
CASELLA = "---K---Q-KQAJ-----AAJ--J--/----------Q----KQ-J-----KA"


def row_of(deal, rules):
    leader, follower = camicia.parse_deal(deal, rules=rules).hands
    return [*leader, *follower]


def shuffles(cards, count):
    return np.random.default_rng(1).permuted(np.tile(np.uint8(cards), (count, 1)), axis=1)


def whole_packs(rules, count):
    return shuffles([rules.strength(card) for card in rules.cards()], count)


def fast(rows, rules):
    result = sim.analyse_many(rows, rules=rules)
    return list(zip(result.winner, result.cards, result.tricks, strict=True))


def slow(rows, rules):
    results = [camicia.analyse(row.reshape(2, -1).tolist(), rules=rules) for row in rows]
    return [(-1 if r.winner is None else r.winner, r.cards, r.tricks) for r in results]


@pytest.fixture
def handed_on(monkeypatch):
    """The deals that reach ``analyse``."""
    deals = []
    monkeypatch.setattr(
        camicia,
        "analyse",
        lambda deal, rules: deals.append(deal) or analysis.analyse(deal, rules=rules),
    )
    return deals


@given(st.sampled_from(EVERY_RULES), st.integers(1, 28), st.integers(1, 150), st.data())
def test_any_mix_of_strengths_is_settled_as_analyse_settles_it(rules, half, count, data):
    strongest = max(map(rules.strength, rules.cards()))
    attacks = data.draw(st.lists(st.integers(1, strongest), max_size=min(2 * half, 19)))
    rows = shuffles(attacks + [0] * (2 * half - len(attacks)), count)
    assert fast(rows, rules) == slow(rows, rules)


@pytest.mark.parametrize("rules", EVERY_RULES, ids=str)
def test_whole_packs_are_settled_by_the_kernel_alone(rules, handed_on):
    rows = whole_packs(rules, 1_000)
    found = fast(rows, rules)
    assert not handed_on
    assert found == slow(rows, rules)


@pytest.mark.parametrize("loses", camicia.Loses)
@pytest.mark.parametrize("size", [2, 4, 6])
def test_every_small_deal(size, loses):
    rules = camicia.Rules(pack="italian" if size == 6 else "french", loses=loses)
    rows = np.array(list(np.ndindex(*[4 if size == 6 else 5] * size)), np.uint8)
    assert fast(rows, rules) == slow(rows, rules)


@pytest.mark.parametrize(("size", "attacks"), [(52, 17), (52, 18), (54, 17), (40, 40), (200, 9)])
def test_rows_at_and_past_what_the_kernel_holds(size, attacks, handed_on):
    rows = shuffles(([4, 3, 2, 1] * 10)[:attacks] + [0] * (size - attacks), 100)
    found = fast(rows, camicia.BEGGAR_MY_NEIGHBOUR)
    assert len(handed_on) == (0 if (size, attacks) == (52, 17) else 100)
    assert found == slow(rows, camicia.BEGGAR_MY_NEIGHBOUR)


@pytest.mark.parametrize(
    ("deal", "rules", "result"),
    [
        (ZANOTTO, camicia.Rules(), (-1, 546, 84)),
        (ZANOTTO, camicia.TRADITIONAL, (-1, 546, 84)),
        (N1K06, camicia.TRADITIONAL, (1, 4_663, 757)),
        (ZATTERA, camicia.TRADITIONAL, (1, 3_061, 487)),
        (ZATTERA, camicia.Rules(), (1, 31, 8)),
        (NESSLER, camicia.BEGGAR_MY_NEIGHBOUR, (1, 8_344, 1_164)),
        (CASELLA, camicia.BEGGAR_MY_NEIGHBOUR, (-1, 474, 66)),
    ],
)
def test_a_known_deal_among_others(deal, rules, result):
    rows = whole_packs(rules, 200)
    rows[[0, 70, 199]] = row_of(deal, rules)
    rows[100] = 1  # One that the kernel cannot hold must not move its neighbours' results.
    found = fast(rows, rules)
    assert found[0] == found[70] == found[199] == result
    assert found == slow(rows, rules)


def test_a_deal_that_outlasts_the_kernel_is_not_capped(handed_on):
    rules = camicia.BEGGAR_MY_NEIGHBOUR
    [(_, _, tricks)] = fast(np.uint8([row_of(NESSLER, rules)]), rules)
    assert tricks == 1_164 > kernel.MAX_TRICKS
    assert handed_on == [camicia.parse_deal(NESSLER, rules=rules)]


def test_endless_deals_in_every_lane_make_way_for_the_rest():
    rows = whole_packs(camicia.Rules(), 100)
    rows[:70] = row_of(ZANOTTO, None)
    assert fast(rows, None) == slow(rows, None)


@pytest.mark.deep
def test_every_deal_of_a_small_pack_gives_the_published_counts():
    rows = np.zeros((1, 20), np.uint8)
    for strength in (1, 2, 3):
        plain = np.nonzero(rows == 0)[1].reshape(len(rows), -1)
        pairs = np.transpose(np.triu_indices(plain.shape[1], 1))
        rows = np.repeat(rows, len(pairs), axis=0)
        np.put_along_axis(rows, plain[:, pairs].reshape(-1, 2), strength, axis=1)
    result = sim.analyse_many(rows)
    lengths = result.cards[result.winner >= 0]
    assert (len(rows), len(rows) - len(lengths)) == (3_488_400, 16)
    assert (lengths.max(), np.count_nonzero(lengths == 18)) == (512, 323_481)


def test_any_layout_of_array_is_read_and_left_alone():
    rows = whole_packs(camicia.Rules(), 20)
    frozen = rows.copy()
    frozen.flags.writeable = False
    for layout in (np.asfortranarray(rows), np.repeat(rows, 2, axis=1)[:, ::2], frozen, rows):
        assert fast(layout, None) == slow(frozen, None)
        assert (layout == frozen).all()


@pytest.mark.parametrize("shape", [(0,), (0, 0), (0, 40), (0, 60)])
def test_no_deals(shape):
    result = sim.analyse_many(np.zeros(shape, np.uint8))
    assert result.winner.shape == result.cards.shape == result.tricks.shape == (0,)


@pytest.mark.parametrize(
    ("deals", "message"),
    [
        ([[0, 1]], r"NumPy array of uint8, not \[\[0, 1\]\]"),
        (np.ma.masked_equal(np.uint8([[0, 1]]), 1), "masked"),
        (np.zeros((1, 2), np.int64), "uint8, not of 'int64'"),
        (np.zeros(40, np.uint8), r"a row for each deal, not the shape \(40,\)"),
        (np.zeros((1, 2, 20), np.uint8), "a row for each deal"),
        (np.zeros((1, 3), np.uint8), "equal length, not 3 cards"),
        (np.zeros((1, 0), np.uint8), "equal length, not 0 cards"),
        (np.zeros((1, 1_002), np.uint8), "at most 1,000 cards"),
        (np.uint8([[0, 1], [4, 0]]), r"deals\[1\]: only a French card has strength 4"),
        (np.uint8([[0, 1], [0, 0], [0, 255]]), r"deals\[2\]: a strength must be from 0 to 4"),
    ],
)
def test_bad_deals(deals, message):
    with pytest.raises(cr.InvalidSetup, match=message):
        sim.analyse_many(deals)


def test_another_games_rules():
    with pytest.raises(cr.InvalidSetup, match=r"must be camicia\.Rules"):
        sim.analyse_many(np.uint8([[0, 1]]), rules=cr.cambio.Rules())

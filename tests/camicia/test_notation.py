"""Reading deals."""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardrules as cr
from cardrules import render
from cardrules.camicia import BEGGAR_MY_NEIGHBOUR as FRENCH
from cardrules.camicia import TRADITIONAL as ITALIAN
from cardrules.camicia import Deal, parse_deal
from support import text

ONE, TWO = "00302020303100000310", "00100200002000000010"
LEFT, RIGHT = "---K---Q-KQAJ-----AAJ--J--", "----------Q----KQ-J-----KA"
CASELLA = "00030002032410000044100100/00000000002000032010000034"
EN_DASH, EM_DASH, MINUS = "\u2013", "\u2014", "\u2212"

STRENGTHS = [
    "003/10",
    "--3/1-",
    "Cc3/1C",
    "0 0 3 / 1 0",
    "0,0,3|1;0",
    "00 3/10",
    "[0, 0, 3] / (1, 0)",
    "003\n10",
    "003\r10",
    "003 /\n10",
    "003\n/\n10",
    "\ufeff\r\n003\r\n\r\n\t10\u00a0\r\n",
    "1: 003\n2: 10",
    "A:003/B:10",
    "Player 1: 003\nPLAYER 2 : 10",
    "Zoë: 003 | Al: 10",
    f"{MINUS}{MINUS}3/1{MINUS}",
    f"{EN_DASH} {EM_DASH} 3/1 {EN_DASH}",
    "Player one: 003 / Player two: 10",
    "Mary Ann's hand (leads): 003\nJean-Luc's hand: 10",
    "1st player: 003\n2nd player: 10",
    '"first hand": 003\n"second hand": 10',
    "second: 003/first: 10",
    "1. 003\n2. 10",
    "A) 003 / B) 10",
    "003/10.",
    "003.\n10.\n",
    '"003" / "10"',
    "\u201c0 0 3\u201d\n\u201c1, 0\u201d.",
    'Ana: "003"\nBen: "10"',
    '"003/10"',
    "('--3', '1-')",
    "[0, 0, 3] - [1, 0]",
    f"[0, 0, 3] {EN_DASH} [1, 0].",
    "[0,0,3][1,0]",
    "(003) vs (10)",
    "[[0, 0, 3], [1, 0]]",
    "[\n  [0, 0, 3],\n  [1, 0]\n]",
    "[0, 0, 3 / 1, 0]",
    "1: 003 2: 10",
    "1:003,2:10",
    "1 : 0 0 3 2 : 1 0",
    "1: - - 3 2: 1 -",
    "1. 003 2. 10.",
    "A) 003 B) 10",
    "Ana: [0, 0, 3]; Ben: [1, 0]",
    "Mary Ann: 0 0 3 Ben: 1 0",
    "Player 1: 0 0 3 Player 2: 1 0",
    "1st player: 003 2nd player: 10",
    "Ana's hand: 003 Ben's hand: 10",
    "Hand A\n003\nHand B\n10",
    "Hand A:\r\n003.\r\n\r\nHand B:\r\n1-\r\n",
    "PLAYER 1\n0 0\n3\n/\nPLAYER 2\n1 0",
    "First hand\n003\nSecond hand\n10",
    "Ana:\n003\nBen:\n10",
    "1.\n003\n2.\n10",
]
TWENTY_EACH = [
    *(ONE + gap + TWO for gap in ("", "-", " ", " - ", ", ", EN_DASH, f" {EM_DASH} ")),
    " ".join(ONE + TWO),
    str([*map(int, ONE + TWO)]),
    (ONE + TWO).replace("0", "-"),
    (ONE + TWO).replace("0", "R").replace("1", "A"),
    f"[{ONE}] [{TWO}]-",
    f"[{ONE}] / [{TWO}] -",
    f"{ONE}\n{TWO}\n-",
    f"{ONE}/{TWO}{EN_DASH}",
    f"{ONE}/{TWO}-".replace("0", "R").replace("1", "A"),
    (ONE + TWO).replace("0", "C"),
    f"{ONE} {TWO}".replace("0", "-"),
    *(f"{ONE}{gap}{TWO}{end}" for gap in ("", "-", " ") for end in ("-", " -.", EN_DASH, ".")),
    f"{ONE} {TWO}".replace("0", "R").replace("1", "A"),
]
TWENTY_SIX_EACH = [
    *(LEFT + gap + RIGHT for gap in (" ", ",", ", ", " - ")),
    *(CASELLA.replace("/", gap) for gap in (" ", "-")),
    *(gap.join(CASELLA.replace("/", "")) for gap in ("", " ", ", ")),
    *(gap.join(LEFT + RIGHT) for gap in ("", " ")),
    CASELLA.replace("/", "") + "-",
    str([*map(int, CASELLA.replace("/", ""))]).replace("1, ", "1,\n"),
    str([card.replace("-", "10") for card in LEFT + RIGHT]),
    f"{LEFT} {RIGHT}-",
    f"('{LEFT}', '{RIGHT}')",
]
READINGS = [
    *((rules, typed, "003/10") for rules in (ITALIAN, FRENCH) for typed in STRENGTHS),
    *((ITALIAN, typed, f"{ONE}/{TWO}") for typed in TWENTY_EACH),
    *((FRENCH, typed, CASELLA) for typed in TWENTY_SIX_EACH),
    (ITALIAN, "003/010-", "003/0100"),
    (ITALIAN, f"{ONE}/{TWO}-", f"{ONE}/{TWO}0"),
    (ITALIAN, "A 5 R / 3 f c 2", "100/3002"),
    (ITALIAN, "A 2/5", "12/0"),
    (ITALIAN, "A5R/5C", "100/00"),
    (ITALIAN, "1 7 re/asso tre", "100/13"),
    (ITALIAN, '["A", "R"]/["2"]', "10/2"),
    (ITALIAN, '["A", "C"]/["2"]', "10/2"),
    (ITALIAN, "DeA Co5/Sp3", "10/3"),
    (ITALIAN, "asso di denari, 7 di coppe / tre di spade", "10/3"),
    (FRENCH, "HA D7/C2 s10 ♥K", "40/003"),
    (ITALIAN, "As de oros, sota de copas / tres de espadas", "10/3"),
    (FRENCH, "re di cuori, fante di picche / reina de tréboles", "31/2"),
    (FRENCH, "1: --K- 2: J--A", "0030/1004"),
    (FRENCH, "A: K A B: A J", "34/41"),
    (FRENCH, '"playerA": ["2", "K"], "playerB": ["10"]', "03/0"),
    (FRENCH, "Hand A\n--K-\nHand B\nJ--A", "0030/1004"),
    (FRENCH, "Fred: K / Frank: J-", "3/10"),
    (FRENCH, "C2 C3/C2", "0203/02"),
    (FRENCH, "7 of hearts, king of clubs/ace of spades", "03/4"),
    (FRENCH, '["7 of hearts", "KC"]/["ace of spades"]', "03/4"),
    (FRENCH, "ace king/jack 5", "43/10"),
    (FRENCH, "\U0001f0a1\U0001f0b7/\U0001f0cd", "40/2"),
    (FRENCH, '"2"/"10"', "0/0"),
    (FRENCH, '"--K"/"J"', "003/1"),
    (ITALIAN, "2C/3C", "20/30"),
    (ITALIAN, "ADe 5Co RBa / 3sp, CCO, 2Co", "100/302"),
    (ITALIAN, '["ADe", "CSp"]/["2Co"]', "10/2"),
    (FRENCH, "---K---Q/--j-a---", "00030002/00104000"),
    (FRENCH, "A: A-\nB: -J", "40/01"),
    (FRENCH, "JK/Q", "13/2"),
    (FRENCH, "23/4", "23/4"),
    (FRENCH, "23/45", "00/00"),
    (FRENCH, "2 3/4 J", "00/01"),
    (FRENCH, "10/10", "10/10"),
    (FRENCH, "K10T/10 J", "300/01"),
    (FRENCH, '["2", "A", "10"] / ["J", "5"]', "040/10"),
    (FRENCH, "['2','3']/[4]", "00/0"),
    (FRENCH, "[\u201c2\u201d, \u201cK\u201d]/[\u2018Q\u2019]", "03/2"),
    (FRENCH, '"playerA": ["2", "K"],\n"playerB": ["10"]', "03/0"),
    (FRENCH, "AS 2C/K♥ 10d", "40/30"),
    (FRENCH, '["2C"]/["3C"]', "0/0"),
]
REFUSALS = [
    (ITALIAN, "", "two hands, but this has 0"),
    (ITALIAN, "0/0/0", "two hands, but this has 3"),
    (ITALIAN, "0//0", "two hands, but this has 3"),
    (ITALIAN, "0\n0/0", "two hands, but this has 3"),
    (ITALIAN, "003/", "second hand is empty"),
    (ITALIAN, "[]/0", "first hand is empty"),
    (ITALIAN, "1:\n2: 003", "first hand is empty"),
    (ITALIAN, "003-010", "put / between"),
    (ITALIAN, "003 010", "put / between"),
    (ITALIAN, f"{ONE}-{TWO[1:]}", "put / between"),
    (ITALIAN, f"{ONE}0 {TWO[1:]}", "put / between"),
    (ITALIAN, f"{ONE}-{TWO}".replace("0", "-"), "put / between"),
    (ITALIAN, f"{ONE} {TWO}".replace("0", EM_DASH), "put / between"),
    (ITALIAN, "1: 003/010", "label both"),
    (ITALIAN, "A: 003/a: 010", "both hands are labelled"),
    (ITALIAN, "2: 003/1: 010", "either could lead"),
    (ITALIAN, "Player B: 003/Player A: 010", "either could lead"),
    (ITALIAN, "003: 1/010: 2", "':' is not a strength"),
    (ITALIAN, "005/010", "first hand, '5' is not a strength"),
    (ITALIAN, "0/\u0663", "second hand, .* is not a strength"),
    (ITALIAN, "[00/0", "is not a strength"),
    (ITALIAN, "A R 0/F", "'0' is not an Italian card"),
    (ITALIAN, "A R -/F", "'-' is not an Italian card"),
    (ITALIAN, "--K/J-X", "'X' is not a French card"),
    (ITALIAN, "AS 5/K", "'5' is not a card with a suit"),
    (ITALIAN, "2 4/3", "plain Italian card or a French strength"),
    (ITALIAN, "Player two: 003/Player one: 010", "either could lead"),
    (ITALIAN, "Secondo giocatore: 003/Primo giocatore: 010", "either could lead"),
    (ITALIAN, "2. 003/1. 010", "either could lead"),
    (ITALIAN, "003/010...", "'.' is not a strength"),
    (ITALIAN, "[0] [1] [2]", "for two.*has 3"),
    (ITALIAN, "20/01/00", "for two.*has 3"),
    (ITALIAN, "[[2, 0], [0, 1], [0, 0]]", "for two.*has 3"),
    (ITALIAN, "[\n[2, 0],\n[0, 1],\n[0, 0]\n]", "for two.*has 3"),
    (ITALIAN, "('20', '01', '00', '03')", "for two.*has 4"),
    (ITALIAN, "1: 20 2: 01 3: 00", "for two.*has 3"),
    (ITALIAN, "Hand A\n20\nHand B\n01\nHand C\n00", "for two.*has 3"),
    (ITALIAN, "2: 003 1: 010", "either could lead"),
    (ITALIAN, "Hand B\n003\nHand A\n010", "either could lead"),
    (ITALIAN, "Hand A\nHand B\n010", "first hand is empty"),
    (ITALIAN, "1: 003 - 2: 010", "could be a card or the end of the hand"),
    (ITALIAN, "1: 003 0x0 2: 010", "'x' is not a strength"),
    (ITALIAN, "[0, 0, 3,\n0, 1, 0]", "put / between"),
    (ITALIAN, CASELLA.replace("/", ""), "strength 4.*rules beggar-my-neighbour"),
    (FRENCH, CASELLA.replace("/", "")[1:], "put / between"),
    (FRENCH, CASELLA.replace("/", "-")[1:], "put / between"),
    (FRENCH, (LEFT + RIGHT).replace("-", EM_DASH), "put / between"),
    (FRENCH, "AS jolly/2D", "no jokers"),
    (FRENCH, "A C/5", "Italian pack.*rules traditional"),
    (ITALIAN, "re di cuori/asso di fiori", "KH is of the French pack.*rules beggar-my-neighbour"),
    (ITALIAN, f"{ONE}-{ONE}-", "not a whole pack: leave it out"),
    (FRENCH, f"{LEFT} {LEFT}-", "not a whole pack: leave it out"),
    (FRENCH, f"{LEFT} {RIGHT[1:]}", "put / between"),
    (ITALIAN, '["A", "R"]', "put / between"),
    (FRENCH, '["K", "10"]', "put / between"),
    (FRENCH, '["K Q"]/["J"]', "not one card in quotes"),
    (FRENCH, "0H1/AS", "'0H1' is not a card with a suit"),
    (FRENCH, "A 5 R/F", "Italian pack.*rules traditional"),
    (ITALIAN, "004/010", "strength 4.*rules beggar-my-neighbour"),
    (ITALIAN, "--K/J--", "rules beggar-my-neighbour"),
    (ITALIAN, "--A/A--", "rules beggar-my-neighbour"),
    (ITALIAN, '["2"]/["3"]', "French or Italian.*rules beggar-my-neighbour"),
    (ITALIAN, "ADe/KS", "KS is French and ADe is Italian: keep to one pack"),
    (ITALIAN, "ADe 0/3Co", "'0' is not a card with a suit"),
    (ITALIAN, "2C 3C/2C", "club or a run of strengths"),
    (ITALIAN, "0 10 3/0", "ten or the strengths"),
    (FRENCH, "ADe/5Co", "ADe is of the Italian pack.*rules traditional"),
    (FRENCH, "2C/3C", "club or a run of strengths"),
    (FRENCH, "2 10 3/4", "ten or the strengths"),
    (FRENCH, "K00/0J0", "'0' is not a French card"),
    (FRENCH, "--K/1--", "'1' is not a French card"),
    (FRENCH, "AS JK/2D", "'JK' is not a card with a suit"),
    (FRENCH, "AS 5/K", "'5' is not a card with a suit"),
    (FRENCH, '["JK"]/["2"]', "'JK' is not a French card"),
    (FRENCH, '["1"]/["0"]', "'1' is not a French card"),
    (FRENCH, '["K", 2]/["2"]', "not one card in quotes"),
    (FRENCH, '["K", ""]/["2"]', "not one card in quotes"),
    (FRENCH, f"{EM_DASH}K/J-", "long dash"),
    (FRENCH, f"-K/{EN_DASH}", "long dash"),
]


@pytest.mark.parametrize(("rules", "typed", "strengths"), READINGS)
def test_notations(rules, typed, strengths):
    assert str(parse_deal(typed, rules=rules)) == strengths


@pytest.mark.parametrize(("rules", "typed", "cause"), REFUSALS)
def test_refusals(rules, typed, cause):
    with pytest.raises(cr.ParseError, match=cause) as caught:
        parse_deal(typed, rules=rules)
    assert "--rules" not in str(caught.value)


def test_a_dash_after_whole_cards_is_a_stray_only_if_none_is_missing():
    cards = ITALIAN.cards()
    assert parse_deal(f"{text(cards[:20])}/{text(cards[20:])} -").cards == (cards[:20], cards[20:])
    with pytest.raises(cr.ParseError, match="'-' is not a card"):
        parse_deal(f"{text(cards[:20])}/{text(cards[20:39])} RDe -")


@pytest.mark.parametrize("rules", [ITALIAN, FRENCH])
@pytest.mark.parametrize("lang", ["en", "es", "it"])
def test_a_pack_of_named_cards_is_cut_in_half(rules, lang):
    cards = rules.cards()
    typed = ", ".join(render.card_name(card, lang=lang) for card in cards)
    half = len(cards) // 2
    assert parse_deal(typed, rules=rules).cards == (cards[:half], cards[half:])


def test_whole_cards_are_kept():
    deal = parse_deal("RBa 2Co/RBa")
    assert [text(hand) for hand in deal.cards] == ["RBa 2Co", "RBa"]
    assert parse_deal(str(deal)) == deal
    assert parse_deal(str(deal)).cards is None


@pytest.mark.parametrize(
    ("typed", "line"), [("00\r\n\r\n0x", 3), ("00/0x", None), ("Hand A\n00\nHand B\n0x", 4)]
)
def test_a_refusal_names_the_line(typed, line):
    with pytest.raises(cr.ParseError) as caught:
        parse_deal(typed)
    assert caught.value.line == line


@pytest.mark.parametrize("card", ["0", "-", "K", '"10", ', "AS "])
def test_the_limit_is_a_thousand_cards(card):
    assert len(parse_deal(f"{card * 999}/{card}", rules=FRENCH).hands[0]) == 999
    for count in (1_000, 1_000_000):
        with pytest.raises(cr.ParseError, match="at most 1,000 cards"):
            parse_deal(f"{card * count}/{card}", rules=FRENCH)


@pytest.mark.parametrize("value", [None, 7, b"0/0", ["0", "0"]])
def test_only_text_is_read(value):
    with pytest.raises(cr.ParseError, match="must be text"):
        parse_deal(value)


def test_only_camicias_rules_are_taken():
    with pytest.raises(cr.InvalidSetup, match="rules must be"):
        parse_deal("0/0", rules="traditional")


@pytest.mark.parametrize(("rules", "strongest"), [(ITALIAN, 3), (FRENCH, 4)])
@given(data=st.data())
def test_a_deal_reads_back(rules, strongest, data):
    hand = st.lists(st.integers(0, strongest), min_size=1, max_size=45)
    deal = Deal((data.draw(hand), data.draw(hand)))
    assert parse_deal(str(deal), rules=rules) == deal


def test_damaged_text_is_read_or_refused():
    rng, outcomes = random.Random(1), Counter()
    scraps = ["", "10", "De", *"0145CAKT-/|:,\"'[] \n\r\0\x1b\ud800\ufeffß²♥🃏", EM_DASH]
    for _ in range(5_000):
        rules, typed, _ = rng.choice(READINGS + REFUSALS)
        for _ in range(rng.randint(1, 3)):
            at = rng.randint(0, len(typed))
            typed = typed[:at] + rng.choice(scraps) + typed[at + rng.randint(0, 1) :]
        try:
            deal = parse_deal(typed, rules=rules)
        except cr.ParseError as error:
            outcomes["refused" if str(error).isprintable() else "unprintable"] += 1
        else:
            assert parse_deal(str(deal), rules=rules) == deal
            outcomes["read"] += 1
    assert outcomes.keys() == {"read", "refused"}

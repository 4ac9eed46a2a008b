"""The reason that Cambio's advice gives for a move."""

from dataclasses import replace

import pytest

import cardrules as cr
from cardrules import bots, cambio, render
from cardrules.cambio.support.bots import words
from cardrules.core.messages import Wording
from support import play

PLAYED = "A draw, A play"
TAKES = {"draw_from_discard": True}
SETS = {"swap_sets": cambio.SwapSets.DISCARD}
KAMIKAZE = {"kamikaze": 50}
ANY_TWO = {"switch_between": cambio.SwitchBetween.ANY_TWO}
SEEN = {"power_jack": cambio.Power.SEEN_SWITCH}
LOCKED = {"caller": 1, "lock_caller": True}
SPENT = {"is_spent": True, "reshuffle": False}
ENDS = {"empty_hand": cambio.EmptyHand.ENDS_GAME}


def laid(rows, draws="", lines="", *, top="", caller=None, is_spent=False, **rules):
    """Give A's view after some lines. It knows each card of the rows that has no ``?`` after it."""
    rules, written = cambio.Rules(**rules), [row.split() for row in rows.split("/")]
    tables, discards = rows.replace("?", "").split("/"), top
    if is_spent:
        named = {*rows.replace("?", "").split(), top}
        discards = " ".join([*(str(it) for it in rules.cards(2) if str(it) not in named), top])
    state = cambio.position(
        tables, discards=discards, caller=caller, rules=rules, seed=1, deck=draws or None
    )
    view = cr.observe(play(state, *filter(None, lines.split(", "))), 0, recall=True)
    known = tuple(
        tuple(
            card if card is None or text.endswith("?") else cr.Card.parse(text)
            for card, text in zip(row, texts, strict=True)
        )
        for row, texts in zip(view.tables, written, strict=True)
    )
    return replace(view, tables=known)


def dealt(deck, lines):
    """Deal rows of two, which their owners know, and give A's view after some lines."""
    state = cambio.new_game(deck=deck, seed=1, rules=cambio.Rules(hand_size=2))
    return cr.observe(play(state, *lines.split(", ")), 0, recall=True)


def advice_on(view, move):
    (found,) = (it for it in bots.advise(view) if str(it.action) == f"A {move}")
    return found


# Each position has moves, and the code that each must get. A star marks the best move.
POSITIONS = [
    # The draw, the take and the call
    (laid("9S 10S / AH 2H"), {"*draw": "draws", "call": "too-soon"}),
    (laid("KD / AH 2H", caller=1, top="5C", **TAKES), {"*draw": "draws-freely"}),
    (laid("4S 5S / 5H? 6H?"), {"*draw": "plays-on"}),
    (laid("KD KH / 9H 10H"), {"*call": "calls", "draw": "passes-up-call"}),
    (laid("- / -"), {"*call": "calls-to-end"}),
    (laid("4S 5S / 5H? 6H?", failed_call_penalty=10), {"call": "too-dear"}),
    (
        laid("9S 8S / AH 2H", top="AC", **TAKES),
        {"*take": "take-is-better", "draw": "take-is-better"},
    ),
    (laid("9S 8S / AH 2H", top="QC", **TAKES), {"take": "draw-is-better"}),
    (
        laid("9S 8S / AH 2H", top="5C", **SPENT),
        {"*skip": "begins-showdown", "call": "no-need-to-call"},
    ),
    (
        laid("9S 8S / AH 2H", top="AC", **SPENT, **TAKES),
        {"*take": "takes-instead", "skip": "gives-up-take"},
    ),
    (laid("9S 8S / AH 2H", top="QC", **SPENT, **TAKES), {"take": "not-worth-taking"}),
    # The card in hand
    (
        laid("9S AS 5S? / 2H?", "3C", "A draw"),
        {
            "swap A1": "saves",
            "swap A2": "saves-nothing",
            "*swap A3": "likely-saves",
            "play": "throws-away",
        },
    ),
    (
        laid("AS 5S? / 2H?", "KD", "A draw", red_king=9),
        {"*swap A2": "learns-place", "play": "swap-is-better"},
    ),
    (
        laid("AS 5S? / 2H?", "KD", "A draw", red_king=20),
        {"swap A2": "likely-costs", "*play": "of-no-use"},
    ),
    (laid("4S 4C / 2H?", "6C", "A draw"), {"*swap A1": "stick-follows", "play": "swap-is-better"}),
    (laid("AS 2S / AH", "QC", "A draw"), {"swap A1": "saves-nothing", "play": "switch-follows"}),
    (laid("6S 2S / 2H?", "6C", "A draw"), {"play": "stick-follows"}),
    (
        laid("AS / 2H?", "KD", "A draw", **TAKES),
        {"swap A1": "discard-helps-rival"},
    ),
    (laid("AS 5S? / 2H?", "7C", "A draw"), {"play": "peek-follows"}),
    (laid("7S 5S? / 2H?", "8C", "A draw", swap_power=True), {"swap A1": "peek-follows"}),
    (laid("AS 5S? / 2H?", "KS", "A draw", **LOCKED), {"play": "peek-follows"}),
    (laid("AS 5S? / 2H?", "JS", "A draw", **SEEN), {"play": "switch-follows"}),
    (
        laid("6S 5S / 2H?", "6C", "A draw", **SETS),
        {"swap A2": "makes-set", "pick A1": "picks-too-many"},
    ),
    (laid("6S 6H 5S / 2H?", "3C", "A draw", **SETS), {"pick A1": "swaps-set"}),
    (
        laid("6S 6H 5S / 2H?", "3C", "A draw, A pick A1", **SETS),
        {"*swap A2": "swaps-set", "pick A2": "picks-too-many", "swap A3": "wrong-set"},
    ),
    (laid("AS AH / 2H?", "9C", "A draw", **SETS), {"pick A1": "set-counts-less"}),
    # Kamikazes
    (laid("QS QH KS KC / 2H?", **KAMIKAZE), {"*call": "for-kamikaze", "draw": "not-for-kamikaze"}),
    (
        laid("QS QH KS KC / 2H?", "AC", "A draw", **KAMIKAZE),
        {"*play": "for-kamikaze", "swap A1": "not-for-kamikaze"},
    ),
    (
        laid("QS QH KS KC / 2H?", "", "A take", top="AC", **KAMIKAZE, **TAKES),
        {"swap A1": "breaks-kamikaze"},
    ),
    (laid("2S / QS QH KS KC", "JC", PLAYED, **KAMIKAZE), {"*switch A1 B1": "breaks-kamikaze"}),
    (laid("QS / 2S QH KS KC", "JC", PLAYED, **KAMIKAZE), {"switch A1 B1": "gives-kamikaze"}),
    # Powers
    (
        laid("AS 5S? / 2H?", "7C", PLAYED),
        {"*peek A2": "peeks-at-own", "peek A1": "known-already", "skip": "gives-up-peek"},
    ),
    (laid("AS 5S / 2H?", "7C", PLAYED), {"*skip": "nothing-to-gain"}),
    (
        laid("AS 7S / 2H?", "7C", PLAYED),
        {"*stick A2 on 7": "sticks-own", "skip": "stick-comes-first"},
    ),
    (laid("AS / 2H?", "9C", PLAYED), {"*peek B1": "peeks-at-rival"}),
    (laid("9S / 2H?", "KS", PLAYED), {"*peek B1": "peeks-to-switch"}),
    (laid("9S / 2H?", "KS", PLAYED, **LOCKED), {"*peek B1": "peeks-at-rival"}),
    (laid("9S / 2H", "JS", PLAYED, **SEEN), {"peek B1": "must-peek-first"}),
    (
        laid("9S 5S? AS / 2H 7H 3H?", "JS", PLAYED),
        {
            "switch A1 B1": "takes-lower-card",
            "*switch A2 B1": "likely-lower",
            "switch A2 B2": "takes-known-card",
            "switch A2 B3": "confuses",
            "switch A3 B2": "no-lower",
            "skip": "gives-up-switch",
        },
    ),
    (laid("7S / 2H?", "JS", PLAYED), {"switch A1 B1": "gives-known-card"}),
    (
        laid("5S / AH 6H / 9D 2D 10D", "JS", PLAYED, **ANY_TWO),
        {"switch B1 C1": "holds-back", "switch B2 C2": "holds-nobody-back"},
    ),
    (dealt("2S 10S  5H 6H  JD", PLAYED), {"switch A2 B1": "likely-lower"}),
    (
        dealt("2S 10S  5H 6H  3C 3D JD", f"{PLAYED}, B draw, B play, {PLAYED}"),
        {"switch A2 B1": "takes-kept-card"},
    ),
    # The race
    (
        laid("5S 9S 4S? / 5H", "5C", PLAYED),
        {
            "stick A1 on 5": "sticks-own",
            "stick A2 on 5": "no-match",
            "stick A3 on 5": "a-guess",
            "*stick B1 on 5": "sticks-to-give",
            "pass": "gives-up-stick",
        },
    ),
    (laid("9S / 2H?", "5C", PLAYED), {"*pass": "none-matches"}),
    (laid("9S / 5H", "5C", PLAYED, stick_others=False), {"*pass": "nothing-to-gain"}),
    (laid("KH 2S / 2H?", "KD", PLAYED), {"stick A1 on K": "better-kept"}),
    (laid("KH / 5H", "5C", PLAYED), {"stick B1 on 5": "helps-rival"}),
    (laid("KH / 5H", "5C", PLAYED, owner_penalty=2), {"*stick B1 on 5": "sticks-rivals"}),
    (laid("5S / KH", "5C", PLAYED, **ENDS), {"stick A1 on 5": "ends-behind"}),
    (laid("2S / 5H 9H / KH", "5C", f"{PLAYED}, A stick B1", **ENDS), {"give A1": "ends-behind"}),
    (
        laid("9S JK KH / 5H 2H", "5C", f"{PLAYED}, A stick B1"),
        {
            "*give A1": "gives",
            "give A2": "one-card-fewer",
            "give A3": "gives-nothing",
            "skip": "gives-up-gift",
        },
    ),
]
MOVES = [(view, move, code) for view, codes in POSITIONS for move, code in codes.items()]


@pytest.mark.parametrize(("view", "move", "code"), MOVES, ids=[code for *_, code in MOVES])
def test_a_move_gets_its_reason(view, move, code):
    advice = advice_on(view, move.removeprefix("*"))
    assert advice.code == f"cambio/why-{code}"
    if move.startswith("*"):
        assert advice == bots.advise(view)[0]


def test_the_positions_reach_every_wording():
    wordings = {it.code for it in vars(words).values() if isinstance(it, Wording)}
    assert {f"cambio/why-{code}" for *_, code in MOVES} == wordings


@pytest.mark.parametrize(
    ("view", "move", "sentence"),
    [
        (laid("9S / 2H?", "3C", "A draw"), "swap A1", "3C in place of 9S saves 6 points."),
        (
            laid("4S 4C / 2H?", "6C", "A draw"),
            "swap A1",
            "Once 4S is discarded, the card at A2 can be stuck on it.",
        ),
        (
            laid("AS / 2H?", "KD", "A draw", **TAKES),
            "swap A1",
            "This saves points, but discarding AS may help a rival.",
        ),
        (
            laid("9S / 2H", "JS", PLAYED),
            "switch A1 B1",
            "This gives seat B 9S for 2H, which counts less.",
        ),
        (
            laid("5S? / 2H", "JS", PLAYED),
            "switch A1 B1",
            "The card at B1 is expected to count less than the one at A1.",
        ),
        (
            laid("5S / 9D 10D / AH", "JS", PLAYED, **ANY_TWO),
            "switch B1 C1",
            "This is likely to move points to seat C, who is ahead of seat B.",
        ),
        (
            laid("AS / 5H", "5C", f"{PLAYED}, A stick B1"),
            "give A1",
            "This moves about 1 point to seat B.",
        ),
    ],
)
def test_each_card_and_seat_has_its_part_in_the_sentence(view, move, sentence):
    assert advice_on(view, move).message == sentence


def test_one_chance_in_a_hundred_is_good_italian():
    call = advice_on(laid("KD AS / 9H 10H", call_at_most=-5), "call")
    assert render.message(call, lang="it").startswith("Chiamare ora dà circa 1 probabilità su 100")

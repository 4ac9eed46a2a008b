"""Other tables' Cambio. Each follows one rule sheet, and our rulebook where that is silent."""

from dataclasses import replace

from cardrules.cambio.rules import Rules
from cardrules.cambio.settings import (
    CallerTie,
    ExactLimit,
    Giving,
    NextLeader,
    Power,
    Sticks,
    SwapSets,
    SwitchBetween,
    TieBreak,
)

#: Cabo, after Decksplain's page of that name, at revision ``f3e5e73``.
CABO = Rules(
    jokers=0,
    jack=11,
    queen=12,
    black_king=13,
    red_king=0,
    turn_up=True,
    draw_from_discard=True,
    power_black_king=Power.NONE,
)
#: Cambia, after ``RULES.md`` of jason-s-yu/cambia-cfr, at revision ``8879ad3``.
CAMBIA = Rules(
    jack=11,
    queen=12,
    black_king=13,
    turn_up=True,
    draw_from_discard=True,
    power_red_king=Power.SEEN_SWITCH,
    power_black_king=Power.SEEN_SWITCH,
    giving=Giving.REQUIRED,
    penalty_cards=2,
    caller_tie=CallerTie.WINS,
)
#: Kabul, after ``Kabul.md`` of poggufanz/kabul, at revision ``bcd371c``.
KABUL = Rules(
    joker=-1,
    red_king=0,
    turn_up=True,
    draw_from_discard=True,
    stick_others=False,
    lock_caller=True,
    switch_between=SwitchBetween.ANY_TWO,
    power_6=Power.PEEK_OTHER,
    power_7=Power.PEEK_OTHER,
    power_8=Power.PEEK_OWN,
    power_9=Power.PEEK_OWN,
    power_10=Power.BLIND_SWITCH,
    power_queen=Power.SEEN_SWITCH,
    power_red_king=Power.SEEN_SWITCH,
    power_black_king=Power.SEEN_SWITCH,
)
#: Dutch, after ``DUTCH.md`` of SamuelDouay/module_card_game, at revision ``9c11459``.
#: A match of it is played to 100.
DUTCH = Rules(
    red_king=0,
    sticks=Sticks.ALL,
    stick_others=False,
    penalty_cards=2,
    power_7=Power.NONE,
    power_8=Power.NONE,
    power_9=Power.NONE,
    power_10=Power.NONE,
    power_jack=Power.NONE,
    power_queen=Power.PEEK_OWN,
    power_black_king=Power.NONE,
)
_BOXED = replace(
    CABO,
    sticks=Sticks.NONE,
    caller_tie=CallerTie.WINS,
    tie_break=TieBreak.SHARED,
    kamikaze=50,
    next_leader=NextLeader.WINNER,
)
#: The first edition of the boxed game CABO, after public specifications that cite its rulebook, and
#: not after the rulebook itself. A match of it is played to 100.
CABO_2010 = replace(
    _BOXED,
    swap_sets=SwapSets.DISCARD,
    winner_scores_zero=True,
    failed_call_penalty=5,
    exact_limit=ExactLimit.HALVES,
)
#: Bezier Games' edition of the boxed game CABO, after public specifications that cite its rulebook,
#: and not after the rulebook itself. A match of it is played to 100.
CABO_2019 = replace(
    _BOXED,
    swap_sets=SwapSets.KEEP,
    seen_stays_up=True,
    reshuffle=False,
    caller_scores_zero=True,
    failed_call_penalty=10,
    exact_limit=ExactLimit.HALVES_ONCE,
)

PRESETS = {
    "cabo": CABO,
    "cambia": CAMBIA,
    "kabul": KABUL,
    "dutch": DUTCH,
    "cabo-2010": CABO_2010,
    "cabo-2019": CABO_2019,
}

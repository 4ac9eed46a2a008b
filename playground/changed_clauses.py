"""The clauses of a rulebook that each house rule changes, besides its own."""

from cardrules import cambio
from cardrules.cambio.powers import FIRST_PHASES, POWER_USES

_BY_CLAUSE = {
    "cambio.pack": "packs jokers",
    "cambio.deal": "hand_size turn_up",
    "cambio.opening-peek": "opening_peeks",
    "cambio.order": "next_leader",
    "cambio.turn": "draw_from_discard",
    "cambio.swap": "swap_sets seen_stays_up swap_power",
    "cambio.reshuffle": "reshuffle",
    "cambio.pile-empty": "reshuffle",
    "cambio.empty-hand": "empty_hand",
    "cambio.blind-switch": "switch_between",
    "cambio.black-king": "switch_between",
    "cambio.stick": "stick_others owner_penalty sticks=none",
    "cambio.stick-window": "sticks=none",
    "cambio.one-try": "sticks",
    "cambio.stick-once": "sticks",
    "cambio.stick-late": "sticks",
    "cambio.stick-wrong": "penalty_cards seen_stays_up sticks=none",
    "cambio.give": "giving stick_others sticks=none",
    "cambio.own-discard": "stick_own_discard sticks=none",
    "cambio.penalty": "penalty_cards hand_limit",
    "cambio.call": "late_call lock_caller peek_at_caller max_turns",
    "cambio.showdown": "sticks=none",
    "cambio.points": "red_king black_king queen jack ace joker",
    "cambio.winner": "call_at_most caller_tie failed_call_penalty caller_scores_zero "
    "winner_scores_zero call_bonus kamikaze",
    "cambio.tie": "tie_break",
    "cambiazo.pack": "packs jokers",
    "cambiazo.one-action": "look_and_exchange",
    "cambiazo.quintet": "finish_round max_turns",
    "cambiazo.sabotage-secret": "open_sabotage",
    "camicia.pack": "pack",
    "camicia.deal": "pack",
    "camicia.attack": "pack",
    "camicia.collect": "loses",
    "camicia.out": "loses",
}
_BY_POWER = {use.power: use.clause for use in (POWER_USES[it] for it in FIRST_PHASES.values())}


def changed_clauses(game: str, rule: str, value: str | None = None) -> list[str]:
    """List the clauses that any change of a rule alters, or those that only this value does."""
    if rule.startswith("power_"):
        # The card leaves the clause of its usual power, and joins that of its new one.
        power = value or getattr(cambio.Rules(), rule)
        return [clause for it, clause in _BY_POWER.items() if it == power]
    setting = f"{rule}={value}" if value else rule
    return [
        clause
        for clause, settings in _BY_CLAUSE.items()
        if clause.startswith(f"{game}.") and setting in settings.split()
    ]

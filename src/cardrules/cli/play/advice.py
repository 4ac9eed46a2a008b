"""What a newcomer is told: the aim, how to type, and the rules."""

from dataclasses import fields
from itertools import groupby

import cardrules as cr
from cardrules import cambio, camicia
from cardrules.core.text import listed, unknown
from cardrules.render.clauses import clause_in_words

_AIMS = {
    "cambio": "End with the lowest total in your face-down cards. Swap low cards in, remember "
    "where they lie, and call when you think that you are lowest.",
    "cambiazo": "Make your face-down row all one rank, and declare it: first a pair, then a "
    "trio, a quartet and a quintet. The first quintet wins.",
    "camicia": "Keep cards for longer than your opponent. There is nothing to decide.",
}
_TYPING = {
    "cambio": "Type moves such as draw, swap 2 or switch 1 B2. A bare number is a slot of yours, "
    "and B2 is the second slot of seat B.",
    "cambiazo": "Type moves such as draw, look 2 or exchange KH 1. A bare number is a slot of "
    "yours, and B2 is the second slot of seat B.",
    "camicia": "Press Enter to flip, or type auto to let the game run to its end.",
}
_COMMANDS = "At any prompt you may also type help, rules or quit."
_CLAUSES_FOR_HELP = {
    "cambio": ("peek-own", "peek-other", "blind-switch", "black-king", "stick", "stick-wrong"),
    "cambiazo": ("draw", "group", "advance", "false-group", "sabotage"),
    "camicia": ("attack", "counter", "collect", "out"),
}
_SCORED_CARDS = {
    "joker": "JK",
    "ace": "AS",
    "jack": "JS",
    "queen": "QS",
    "red king": "KH",
    "black king": "KS",
}


def welcome(state: cr.State, name: str) -> str:
    """Give the few lines with which a game opens."""
    greeting = f"{state.game.title()}: you are {name}, in seat A."
    return "\n".join([greeting, _AIMS[state.game], _cards(state), _TYPING[state.game], _COMMANDS])


def how_to_play(state: cr.State) -> str:
    """Answer ``help``."""
    clauses = [cr.clause(f"{state.game}.{name}") for name in _CLAUSES_FOR_HELP[state.game]]
    return "\n".join(
        [
            _AIMS[state.game],
            _cards(state),
            *(f"  {clause.published}" for clause in clauses),
            _TYPING[state.game],
            "Type rules for the whole rulebook, or quit to leave.",
        ]
    )


def rules(state: cr.State, topic: str) -> str:
    """Answer ``rules``, or ``rules stick-once``."""
    if not topic:
        return _rulebook(state)
    clauses = {it.id: it for it in (*cr.clauses("core"), *cr.clauses(state.game))}
    short = {_short_id(clause): clause for clause in clauses.values()}
    found = clauses.get(topic) or short.get(topic)
    return clause_in_words(found) if found else f"Not found: {unknown('clause', topic, short)}"


def _cards(state: cr.State) -> str:
    rules = state.rules
    if isinstance(rules, cambio.Rules):
        points = ", ".join(f"{name} {rules.points(card)}" for name, card in _SCORED_CARDS.items())
        return f"Points: {points}; the rest count their number. JK is a joker, KH a red king."
    if isinstance(rules, camicia.Rules):
        attacks = sorted({(rules.strength(card), card.rank) for card in rules.cards()})
        demands = [(strength, rank) for strength, rank in attacks if strength]
        ranks, counts = (listed((demand[part] for demand in demands), "or") for part in (1, 0))
        return f"A flipped {ranks} makes the other player pay {counts} cards."
    return "KH is the king of hearts, and JK a joker, of which one may stand in a group."


def _rulebook(state: cr.State) -> str:
    usual = type(state.rules)()
    settings = {field.name: getattr(state.rules, field.name) for field in fields(usual)}
    changed = {name: value for name, value in settings.items() if value != getattr(usual, name)}
    in_force = [
        clause
        for clause in cr.clauses(state.game)
        if ".rules." not in clause.id or _short_id(clause) in changed
    ]
    lines = []
    for section, clauses in groupby(in_force, key=lambda clause: clause.section):
        lines += [section.upper(), *(f"  {_short_id(it)}: {it.text}" for it in clauses), ""]
    if changed:
        lines.append(f"This table has {listed(f'{name}={it}' for name, it in changed.items())}.")
    return "\n".join([*lines, "For one clause and its reason, type its name, as in rules deal."])


def _short_id(clause: cr.Clause) -> str:
    return clause.id.rpartition(".")[2]

"""What a player is told at the prompt: the aim, the rules, the legal moves, and the best."""

from collections.abc import Sequence
from dataclasses import fields
from itertools import groupby

import cardrules as cr
from cardrules import bots, render
from cardrules.core.text import listed, unknown_name
from cardrules.notation.phrases import in_short
from cardrules.registry import package_of
from cardrules.render.sentences import clause_in_words

_COMMANDS = "Type hint for a good move, and at any prompt help, rules or quit."


def welcome(state: cr.State, name: str) -> str:
    """Give the few lines with which a game opens."""
    prompts = package_of(state.game).display.prompts
    greeting = f"{state.game.title()}: you are {name}, in seat A."
    return "\n".join([greeting, prompts.aim, prompts.cards(state.rules), prompts.typing, _COMMANDS])


def how_to_play(state: cr.State) -> str:
    """Return the text that the ``help`` command prints."""
    prompts = package_of(state.game).display.prompts
    return "\n".join(
        [
            prompts.aim,
            prompts.cards(state.rules),
            *(f"  {line}" for line in prompts.help(state.rules)),
            prompts.typing,
            "Type hint for the best move and why, rules for the rulebook, or quit to leave.",
        ]
    )


def hint(state: cr.State, seat: int, names: Sequence[str]) -> str:
    """Return the text for the command ``hint``, from all that the seat has seen."""
    best = bots.advise(cr.observe(state, seat, recall=True))[0]
    return f"Hint: {in_short(best.action)}\n  {render.message(best, names=names)}"


def rules(state: cr.State, topic: str) -> str:
    """Return the text for the command ``rules``, or ``rules stick-once``."""
    if not topic:
        return _rulebook(state)
    clauses = {it.id: it for it in (*cr.clauses("core"), *cr.clauses(state.game))}
    short = {_short_id(clause): clause for clause in clauses.values()}
    found = clauses.get(topic) or short.get(topic)
    return clause_in_words(found) if found else f"Not found: {unknown_name('clause', topic, short)}"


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


AUTO = "auto"


def default_move(state: cr.State, seat: int) -> cr.Action | None:
    """Return the move that an empty line makes, if there is a harmless one."""
    default = cr.default_action(state, seat)
    return default if isinstance(default, package_of(state.game).display.prompts.harmless) else None


def menu(state: cr.State, seat: int) -> list[tuple[str, str]]:
    """Give a legal example of each verb, and what it does."""
    prompts, view = package_of(state.game).display.prompts, cr.observe(state, seat)
    examples = []
    for verb in render.menu(view):
        first = _example_move(verb, 0)
        examples.append(_example_move(verb, -1) if isinstance(first, prompts.shown_last) else first)
    entries = [(in_short(move), prompts.meaning(move, view)) for move in examples]
    return [*entries, (AUTO, prompts.auto)] if prompts.auto else entries


def _example_move(choice: render.Choice, end: int) -> cr.Action:
    """Return the first move that a choice leads to or, for -1, the last."""
    return choice.action or _example_move(choice.choices[end], end)

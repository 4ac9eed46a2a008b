"""The prompt: a line for each kind of move that is legal now."""

import cardrules as cr
from cardrules import render
from cardrules.kit.short_forms import in_short
from cardrules.registry import folder_of

AUTO = "auto"


def on_enter(state: cr.State, seat: int) -> cr.Action | None:
    """Return the move that an empty line makes, if there is a harmless one."""
    default = cr.default_action(state, seat)
    return default if isinstance(default, folder_of(state.game).prompts.harmless) else None


def menu(state: cr.State, seat: int) -> list[tuple[str, str]]:
    """Give a legal example of each verb, and what it does."""
    prompts, view = folder_of(state.game).prompts, cr.observe(state, seat)
    examples = []
    for verb in render.menu(view):
        first = _move_behind(verb, 0)
        examples.append(_move_behind(verb, -1) if isinstance(first, prompts.shown_last) else first)
    entries = [(in_short(move), prompts.meaning(move, view)) for move in examples]
    return [*entries, (AUTO, prompts.auto)] if prompts.auto else entries


def _move_behind(choice: render.Choice, end: int) -> cr.Action:
    """Return the first move that a choice leads to or, for -1, the last."""
    return choice.action or _move_behind(choice.choices[end], end)

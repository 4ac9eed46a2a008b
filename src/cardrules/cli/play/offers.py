"""The prompt: a line for each kind of move that is legal now."""

import cardrules as cr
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
    examples: dict[str, cr.Action] = {}
    for move in view.legal_actions:
        if move.verb not in examples or isinstance(move, prompts.shown_last):
            examples[move.verb] = move
    entries = [(in_short(move), prompts.meaning(move, view)) for move in examples.values()]
    return [*entries, (AUTO, prompts.auto)] if prompts.auto else entries

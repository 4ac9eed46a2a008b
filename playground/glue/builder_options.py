"""What there is to tap after a verdict: the players, their places, the moves, a wanted card."""

from typing import TypedDict

import cardrules as cr
from cardrules import cambiazo, cambio
from glue import record_editor
from glue.record_headers import letter

# A button's label, and its line. The page fills in each word in braces.
_MOVES = {
    "cambio": {
        "Draws": "{who} draws",
        "Picks for a set": "{who} picks {place}",
        "Swaps": "{who} swaps {place}",
        "Plays": "{who} plays",
        "Sticks": "{who} sticks {place}",
        "Gives": "{who} gives {place}",
        "Peeks": "{who} peeks {place}",
        "Switches": "{who} switches {place} {place}",
        "Calls": "{who} calls",
        "Takes discard": "{who} takes",
        "Skips": "{who} skips",
        "Uses two hands": "referee two-hands {who}",
        "Leaves": "referee forfeit {who}",
    },
    "cambiazo": {
        "Draws": "{who} draws",
        "Takes discard": "{who} takes",
        "Looks": "{who} looks {place}",
        "Exchanges": "{who} exchanges {card} {place}",
        "Discards": "{who} discards {card}",
        "Declares": "{who} declares",
        "Picks": "{who} picks {place}",
        "Arranges": "{who} arranges {place} {place}",
        "Skips": "{who} skips",
        "Leaves": "referee forfeit {who}",
    },
}


class Seat(TypedDict):
    """A player, and whether each of their places holds a card."""

    name: str
    places: dict[str, bool]


class CardQuestion(TypedDict):
    """The cards that a verdict waits for."""

    #: Where they are to be written, or None for the final hands.
    line: int | None
    #: A title for each card, in one list for the line or in one for each hand.
    titles: list[list[str]]
    #: How much to ask of a card, and of a king: "rank", "colour" or "suit".
    detail: str
    king_detail: str


class BuilderOptions(TypedDict):
    """All that the page offers to tap."""

    seats: list[Seat]
    #: The seat that the game waits for.
    due: int
    #: Empty if no further line would be judged, or if the game is not one to tap.
    moves: dict[str, str]
    question: CardQuestion | None
    #: The line that can be undone, if any.
    last_line: str


def builder_options(text: str, verdict: cr.Verdict) -> BuilderOptions:
    """List what the page offers to tap.

    It offers every move to every player, since the ones in dispute may be illegal.
    """
    state, record = verdict.state, verdict.record
    has_moves = verdict.line or verdict.score or any(step.line for step in verdict.steps)
    last_line = record_editor.last_line(text) if has_moves else ""
    if not record or not isinstance(state, cambio.State | cambiazo.State):
        return BuilderOptions(seats=[], due=0, moves={}, question=None, last_line=last_line)
    seats = [
        Seat(name=record.names[seat] if record.names else letter(seat), places=places)
        for seat, places in enumerate(_places(state))
    ]
    needs_cards = verdict.asks_for == "final" or (verdict.asks_for == "card" and verdict.card_line)
    return BuilderOptions(
        seats=seats,
        due=next(iter(cr.waiting_for(state)), 0),
        moves={} if verdict.violation else _moves(state),
        question=_question(text, verdict, seats) if needs_cards else None,
        last_line=last_line,
    )


def _places(state: cambio.State | cambiazo.State) -> list[dict[str, bool]]:
    return [
        {str(cr.Place(seat, slot)): card is not None for slot, card in enumerate(row)}
        for seat, row in enumerate(state.tables)
    ]


def _moves(state: cambio.State | cambiazo.State) -> dict[str, str]:
    moves = dict(_MOVES[state.game])
    if isinstance(state, cambio.State) and state.rules.swap_sets is cambio.SwapSets.NONE:
        del moves["Picks for a set"]
    if isinstance(state, cambiazo.State) and state.sabotage:
        moves["Arranges"] += " {place}" * (len(state.sabotage.picked) - 2)
    return moves


def _question(text: str, verdict: cr.Verdict, seats: list[Seat]) -> CardQuestion:
    number = verdict.card_line
    if number is None:
        titles = [
            [f"{seat['name']}'s card at {place}" for place, full in seat["places"].items() if full]
            for seat in seats
        ]
        return CardQuestion(line=None, titles=titles, detail="rank", king_detail="colour")
    sentence = verdict.card_reading and verdict.card_reading.text
    line = sentence or text.split("\n")[number - 1].partition("#")[0].strip()
    written = record_editor.cards_in(line)
    title = "What was on top of the discards?" if line.lower().startswith("discards") else ""
    asked = [title or f"{line}: which card was it?"]
    if isinstance(verdict.state, cambio.State):
        asked = [f"{line}: which card was {where}?" for where in _set_swapped(verdict)] or asked
        return CardQuestion(line=number, titles=[asked], detail="rank", king_detail="colour")
    if row := _row_declared(verdict):
        asked = [f"{line}: which card was at {place}?" for place in row]
    # If ranks were given and did not settle it, the suits will.
    detail = "suit" if written.strip("? ") and "?" not in written else "rank"
    return CardQuestion(line=number, titles=[asked], detail=detail, king_detail=detail)


def _set_swapped(verdict: cr.Verdict) -> list[str]:
    """Say where each card lay of the set that the wanting sentence swaps, if it swaps one."""
    told = verdict.card_reading
    if not (told and " swaps" in (told.move or "")):
        return []
    before = verdict.state
    if told is not verdict.readings[-1]:
        played = zip(verdict.steps, verdict.states(), strict=False)
        before = next(
            (
                state
                for step, state in played
                if (step.line, step.text) == (told.line, told.text)
                and isinstance(step.action, cambio.Swap)
            ),
            before,
        )
    picked = before.picked if isinstance(before, cambio.State) else ()
    return [*(f"at {place}" for place in picked), "the last of the set"] if picked else []


def _row_declared(verdict: cr.Verdict) -> list[str]:
    """List the places of the row that the wanting sentence declares, if it declares one."""
    told = verdict.card_reading
    if not (told and " declares" in (told.move or "")):
        return []
    # A declaration that was played is the last one, since its group is still in use.
    played = [at for at, step in enumerate(verdict.steps) if step.line == told.line]
    declared = [at for at in played if isinstance(verdict.steps[at].action, cambiazo.Declare)]
    is_judged = told is not verdict.readings[-1] and declared
    before = list(verdict.states())[declared[-1] if is_judged else -1]
    if isinstance(before, cambiazo.State):
        return list(_places(before)[before.turn])
    return []

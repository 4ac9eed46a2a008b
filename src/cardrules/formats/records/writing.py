"""The text of a record's headers."""

from collections.abc import Iterator, Sequence

from cardrules.core.recollection import Recollection
from cardrules.core.recording import Setup
from cardrules.core.seats import letter
from cardrules.formats.records.headers import VERSION


def header_lines(
    setup: Setup[Recollection], names: Sequence[str], notes: Sequence[tuple[str, str]]
) -> Iterator[str]:
    """Give a line for each header that says something."""
    values = {
        "version": str(VERSION),
        "game": setup.rules.game,
        "players": ", ".join(names) or str(setup.players),
        "first": letter(setup.first) if setup.first else None,
        "rules": str(setup.rules) or None,
        "seed": setup.seed,
        **{f"table {letter(seat)}": _cards(row) for seat, row in enumerate(setup.tables)},
        **{f"hand {letter(seat)}": _cards(hand) for seat, hand in enumerate(setup.hands)},
        "discards": _cards(setup.discards) or None,
        "turn": None if setup.turn is None else letter(setup.turn),
        "caller": None if setup.caller is None else letter(setup.caller),
        "race": {None: None, True: "open", False: "closed"}[setup.race],
        "deck": _cards(setup.deck) or None,
        "deal": setup.deal.text if setup.deal else None,
    }
    for key, value in (*notes, *values.items()):
        if value is not None:
            yield f"{key}: {value}".rstrip()


def _cards(cards: Sequence[Recollection | None]) -> str:
    return " ".join("-" if card is None else str(card) for card in cards)

"""The text of a record's headers."""

from collections.abc import Iterator, Sequence

from cardrules.contracts.record_headers import Setup, write_row
from cardrules.core.seats import letter
from cardrules.notation.partial_cards import PartialCard
from cardrules.referee.headers import VERSION
from cardrules.registry import package_of


def header_lines(
    setup: Setup[PartialCard], names: Sequence[str], notes: Sequence[tuple[str, str]]
) -> Iterator[str]:
    """Give a line for each header that says something."""
    formats = {header.key: header for header in package_of(setup.rules.game).record.headers}
    own = (*setup.cards, *setup.facts)
    values = {
        "version": str(VERSION),
        "game": setup.rules.game,
        "players": ", ".join(names) or str(setup.players),
        "first": letter(setup.first) if setup.first else None,
        "rules": str(setup.rules) or None,
        "seed": setup.seed,
        **{name: formats[name.partition(" ")[0]].write(value) for name, value in own},
        "deck": write_row(setup.deck) or None,
    }
    for key, value in (*notes, *values.items()):
        if value is not None:
            yield f"{key}: {value}".rstrip()

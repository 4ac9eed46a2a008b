"""Places on the table."""

import re
from dataclasses import dataclass

from cardrules.core.arguments import as_int
from cardrules.core.errors import ParseError
from cardrules.core.hooks import HasJson
from cardrules.core.reuse import cached
from cardrules.core.seats import letter, read_seat
from cardrules.core.text import quoted, short_text


@dataclass(frozen=True, order=True)
class Place(HasJson):
    """A slot in a seat's row. Places sort in table order: by seat, then by slot.

    >>> Place.parse("B3")
    Place(seat=1, slot=2)
    """

    #: Whose row it is in, counted from 0.
    seat: int
    #: Which slot of that row, counted from 0. Its text counts from 1.
    slot: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "seat", as_int(self.seat, "a place's seat"))
        object.__setattr__(self, "slot", as_int(self.slot, "a place's slot"))

    @staticmethod
    def parse(text: str) -> "Place":
        """Read a seat's letter and a slot's number, such as ``B3``."""
        found = re.fullmatch("([A-Za-z])([1-9][0-9]{0,8})", short_text(text, "a place").strip())
        if not found:
            raise ParseError(
                f"{quoted(text)} is not a place: write a seat's letter and a slot from 1, as in B3"
            )
        return Place(read_seat(found[1]), int(found[2]) - 1)

    def __str__(self) -> str:
        return f"{letter(self.seat)}{self.slot + 1}"


@cached
def place_at(seat: int, slot: int) -> Place:
    """Return a place, reusing the one made before."""
    return Place(seat, slot)

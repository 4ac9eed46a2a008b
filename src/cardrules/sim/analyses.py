"""Settling an array of Camicia deals. NumPy and Numba are loaded by the first call."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardrules import camicia
from cardrules.core.options import as_rules

if TYPE_CHECKING:
    import numpy


@dataclass(frozen=True, kw_only=True, eq=False)
class Analyses:
    """How many deals come out: arrays with an element for each deal, in the order given."""

    #: 0 if the leader wins, 1 if the other player does, and -1 if the game is endless.
    winner: "numpy.typing.NDArray[numpy.int8]"
    #: The cards flipped until the end, or until the first repeat.
    cards: "numpy.typing.NDArray[numpy.int64]"
    #: The tricks until then.
    tricks: "numpy.typing.NDArray[numpy.int64]"


def analyse_many(
    deals: "numpy.typing.NDArray[numpy.uint8]", *, rules: camicia.Rules | None = None
) -> Analyses:
    """Give just what :func:`~cardrules.camicia.analyse` gives, for every row of an array.

    A row holds the strengths of two hands of equal length: the leader's first, each top card first.
    It need not be a whole pack. One of more than 52 cards or 17 attack cards is no faster than
    with ``analyse``. This needs the ``sim`` extra.

    :raises InvalidSetup: if ``deals`` is not a ``uint8`` array of such rows, or if ``analyse``
        would refuse one of them.

    >>> import numpy as np
    >>> analyse_many(np.array([[0, 3, 0, 0, 0, 0], [0, 0, 0, 1, 0, 0]], np.uint8)).winner
    array([0, 1], dtype=int8)
    """
    from cardrules.sim import settling

    rules = as_rules(camicia.Rules, rules)
    winner, cards, tricks = settling.settle_rows(settling.as_rows(deals, rules), rules)
    return Analyses(winner=winner, cards=cards, tricks=tricks)

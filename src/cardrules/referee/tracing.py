"""Whether the pack can be dealt so that all that a record says of its cards is true.

When a line takes an unnamed card from a hand or a pile, nobody knows which one left. Those cards
are then *mixed*: they come out as new unknown cards, which between them are the old ones. So what
is learnt of a card must be traced back, through each mixing, to the pack.

Each kind of card is a flow through the mixings, of which none gives out more than it took in. One
flow is easily kept, by a shortest path. A search is needed only where two of them want one card.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple, TypeAlias

#: A rank, then a colour, then a suit, as far as they are known.
Kind: TypeAlias = tuple[str | None, ...]

#: The work that a record is allowed at its start, and for each question. So the time that it takes
#: grows only with its length.
FIRST_STEPS, STEPS_A_QUESTION = 300_000, 1_000
#: How much longer a path may be, to keep out of the way of another flow.
_CLASH_PRICE = 300


class TooHard(Exception):
    """The work that is allowed has been done, and the question is still open."""


def _and_wider(kind: Kind) -> tuple[Kind, ...]:
    return tuple(kind[:length] for length in range(1, len(kind) + 1))


def _is_within(kind: Kind, wider: Kind) -> bool:
    return kind[: len(wider)] == wider


def _agree(one: Kind, other: Kind) -> bool:
    return one[: len(other)] == other[: len(one)]


@dataclass(eq=False)
class Mixing:
    """The deal, or a moment at which some cards could no longer be told apart."""

    #: The cards that went in, known in full and not.
    whole: Sequence[Kind]
    ins: Sequence["TracedCard"]
    outs: list["TracedCard"] = field(default_factory=list)
    #: How many more of each kind flow in than out.
    spare: Counter[Kind] = field(default_factory=Counter)


class _Claims(NamedTuple):
    known: Kind = ()
    #: The flows that pass through a card, the newest last.
    flows: tuple[Kind, ...] = ()
    #: What the search has decided that it is not.
    barred: tuple[Kind, ...] = ()


@dataclass(eq=False)
class TracedCard:
    """A card from one mixing until the next."""

    source: Mixing
    target: Mixing | None = None
    claims: _Claims = field(default_factory=_Claims)
    #: How often flows have clashed here. Paths keep away from such a card.
    clashes: int = 0

    @property
    def kind(self) -> Kind:
        """What the card is, in the way of dealing that has been found."""
        return max(self.claims.flows, key=len, default=())


class Tracer:
    """Keeps one way in which the cards may really lie, and mends it as more is learnt."""

    def __init__(self) -> None:
        self.mixings: list[Mixing] = []
        self._steps_left = FIRST_STEPS
        self._undo: list[tuple[TracedCard, _Claims]] = []

    def mix(
        self, whole: Sequence[Kind], ins: Sequence[TracedCard], outs: Iterable[Kind]
    ) -> list[TracedCard]:
        """Return new cards for these, of kinds that they are sure to supply."""
        self.mixings.append(mixing := _joined(whole, ins))
        for kind in outs:
            mixing.outs.append(card := TracedCard(mixing))
            _set(card, _Claims(kind, _and_wider(kind)))
        return mixing.outs

    def could_be(self, cards: Sequence[TracedCard], kind: Kind) -> bool:
        """Tell whether, in some way of dealing, one of these cards is of a kind."""
        if any(_is_within(card.kind, kind) for card in cards):
            return True
        mixing = _joined((), cards)
        mixing.outs.append(any_of_them := TracedCard(mixing))
        try:
            return self._arrange(any_of_them, kind)
        finally:
            for card in cards:
                card.target = None

    def learn(self, card: TracedCard, kind: Kind) -> None:
        """Keep only the ways of dealing in which a card is of a kind that it could be."""
        is_possible = _is_within(card.kind, kind) or self._arrange(card, kind)
        assert is_possible
        card.claims = card.claims._replace(known=kind)

    def _arrange(self, card: TracedCard, kind: Kind) -> bool:
        """Search afresh for twice as long each time, since an early choice may be a bad one."""
        self._steps_left += STEPS_A_QUESTION
        patience = 16
        try:
            while (is_found := self._search(card, kind, patience)) is None:
                patience *= 2
            if is_found:
                for changed, before in reversed(self._undo):
                    changed.claims = before._replace(flows=changed.claims.flows)
                self._undo.clear()
            return is_found
        finally:
            self._go_back(0)

    def _search(self, card: TracedCard, kind: Kind, patience: int) -> bool | None:
        """Decide for each card that two flows want that it is of the newer kind, or is not."""
        untried = [(0, card, kind, True)]
        for _ in range(patience):
            depth, card, kind, is_of_kind = untried.pop()
            self._go_back(depth)
            if self._decide(card, kind, is_of_kind):
                self._spend(len(self._undo))
                changed = (it for it, _ in reversed(self._undo))
                if (clash := next(filter(_clashes, changed), None)) is None:
                    return True
                clash.clashes += 1
                newest = [it for it in clash.claims.flows if len(it) > len(clash.claims.known)][-1]
                untried += [(len(self._undo), clash, newest, it) for it in (False, True)]
            if not untried:
                return False
        return None

    def _decide(self, card: TracedCard, kind: Kind, is_of_kind: bool) -> bool:
        """Tell whether each flow can still be kept once it is decided."""
        (known, flows, barred), done = card.claims, len(self._undo)
        if is_of_kind:
            finer = (it for it in flows if it != kind and _is_within(it, kind))
            self._change(card, _Claims(kind, (*_and_wider(kind), *finer), barred))
        else:
            others = tuple(it for it in flows if not _is_within(it, kind))
            self._change(card, _Claims(known, others, (*barred, kind)))
        while done < len(self._undo):
            (card, before), done = self._undo[done], done + 1
            for flow in sorted((*card.claims.flows, *before.flows), key=len, reverse=True):
                for mixing in filter(None, (card.source, card.target)):
                    while mixing.spare[flow] < 0:
                        if not self._supply(mixing, flow):
                            return False
        return True

    def _supply(self, short: Mixing, kind: Kind) -> bool:
        """Bring one more of a kind to a mixing, by the path that is least in the way of others."""
        order, reached = count(), dict[Mixing | None, tuple[Mixing, TracedCard] | None]()
        waiting: list[tuple[int, int, Mixing | None, tuple[Mixing, TracedCard] | None]]
        waiting = [(0, 0, short, None)]
        while waiting:
            cost, _, mixing, way = heappop(waiting)
            if mixing in reached:
                continue
            reached[mixing] = way
            if mixing is None or mixing.spare[kind] > 0:
                while way := reached[mixing]:
                    mixing, card = way
                    turned = _with if card.target is mixing else _without
                    self._change(card, turned(card.claims, kind))
                return True
            self._spend(len(mixing.ins) + len(mixing.outs))
            for card, further, price in _ways_from(mixing, kind):
                if further not in reached:
                    heappush(waiting, (cost + price, next(order), further, (mixing, card)))
        return False

    def _change(self, card: TracedCard, claims: _Claims) -> None:
        self._undo.append((card, card.claims))
        _set(card, claims)

    def _go_back(self, depth: int) -> None:
        while len(self._undo) > depth:
            _set(*self._undo.pop())

    def _spend(self, steps: int) -> None:
        self._steps_left -= steps
        if self._steps_left < 0:
            raise TooHard


def _joined(whole: Sequence[Kind], ins: Sequence[TracedCard]) -> Mixing:
    mixing = Mixing(whole, ins)
    mixing.spare.update(flow for kind in whole for flow in _and_wider(kind))
    for card in ins:
        card.target = mixing
        mixing.spare.update(card.claims.flows)
    return mixing


def _set(card: TracedCard, claims: _Claims) -> None:
    for flows, change in ((card.claims.flows, -1), (claims.flows, 1)):
        for flow in flows:
            card.source.spare[flow] -= change
            if card.target:
                card.target.spare[flow] += change
    card.claims = claims


def _with(claims: _Claims, kind: Kind) -> _Claims:
    new = (it for it in _and_wider(kind) if it not in claims.flows)
    return claims._replace(flows=(*claims.flows, *new))


def _without(claims: _Claims, kind: Kind) -> _Claims:
    """Take a flow away, and the wider ones that were there only for its sake."""
    rest = [it for it in claims.flows if not _is_within(kind, it)]
    needed = {wider for it in (claims.known, *rest) for wider in _and_wider(it)} - {kind}
    return claims._replace(flows=tuple(it for it in claims.flows if it in needed))


def _clashes(card: TracedCard) -> bool:
    return set(card.claims.flows) != set(_and_wider(card.kind))


def _ways_from(mixing: Mixing, kind: Kind) -> Iterator[tuple[TracedCard, Mixing | None, int]]:
    """Give each card that could bring a kind in, or stop taking it out, and what that costs."""
    for card in mixing.ins:
        known, flows, barred = card.claims
        is_barred = any(_is_within(kind, it) for it in barred)
        if kind not in flows and _agree(kind, known) and not is_barred:
            is_free = all(_agree(kind, it) for it in flows)
            yield card, card.source, 1 if is_free else _CLASH_PRICE * (1 + card.clashes)
    for card in mixing.outs:
        known, flows, _ = card.claims
        if kind in flows and not _is_within(known, kind):
            yield (
                card,
                card.target,
                1 if flows[-1] == kind == card.kind else _CLASH_PRICE * (1 + card.clashes),
            )

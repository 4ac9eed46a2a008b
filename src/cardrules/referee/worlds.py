"""Whether the pack can be dealt so that all that a record says of its cards is true.

When a line takes an unnamed card from a hand or a pile, nobody knows which one left. Those cards
are then *mixed*: they come out as new unknown cards, which between them are the old ones. So what
is learnt of a card later must be traced back, through each mixing, to a card of the pack.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, cast

from cardrules.core.cards import Card
from cardrules.notation.partial_cards import PartialCard, spare_room

#: Tracing can take time without end. After this many steps only the pack's counts are kept.
MOST_STEPS = 500_000


@dataclass(eq=False)
class TracedCard:
    """A card from the deal, or from one mixing, until the next."""

    known: PartialCard
    #: The cards that went into the mixing that it came out of. Its siblings share the list.
    sources: "Sequence[TracedCard]" = ()


class _Tracing(NamedTuple):
    """A way in which the first few of the mixed cards may have come about."""

    done: int
    known: Mapping[TracedCard, PartialCard]
    source: Mapping[TracedCard, TracedCard]
    room: Counter[PartialCard]

    def of(self, traced: TracedCard) -> PartialCard:
        return self.known.get(traced, traced.known)

    def given(self, traced: TracedCard, wanted: PartialCard) -> "_Tracing | None":
        """Add that a card is what is wanted, if it can be."""
        known = self.of(traced)
        if wanted.covers(known):
            return self
        claimed = () if traced.sources else wanted.widenings() - known.widenings()
        if not known.covers(wanted) or any(self.room[kind] < 1 for kind in claimed):
            return None
        room = self.room.copy() if claimed else self.room
        room.subtract(claimed)
        return self._replace(known={**self.known, traced: wanted}, room=room)


class Worlds:
    """Every way in which the cards may really lie."""

    def __init__(self, cards: Sequence[PartialCard], pack: tuple[Card, ...]) -> None:
        self._pack, self._steps = pack, 0
        #: The cards as they are now.
        self.present = [TracedCard(card) for card in cards]
        self._forget_mixings()

    def could_be(self, traced: TracedCard, wanted: PartialCard) -> bool:
        """Tell whether a card is what is wanted in some world."""
        if self._steps > MOST_STEPS and self._mixed:
            self._forget_mixings()
        if not self._mixed:
            claimed = wanted.widenings() - traced.known.widenings()
            return traced.known.covers(wanted) and all(self._room[kind] > 0 for kind in claimed)
        is_traced = self._trace(self._start().given(traced, wanted)) is not None
        return is_traced or (self._steps > MOST_STEPS and self.could_be(traced, wanted))

    def learn(self, traced: TracedCard, known: PartialCard) -> None:
        """Keep only the worlds in which a card is this."""
        if not traced.sources:
            self._room.subtract(known.widenings() - traced.known.widenings())
        traced.known = known
        twin = (
            next((it for it in traced.sources if it.known == known), None) if known.card else None
        )
        if twin:
            # It may as well be that very card, so neither needs tracing again.
            cast("list[TracedCard]", traced.sources).remove(twin)
            self._mixed.remove(traced)
            traced.sources = ()

    def mix(self, traced_cards: Sequence[TracedCard], known: PartialCard) -> None:
        """Put new cards, of which only this is known, in the places of these."""
        sources = list(traced_cards)
        for traced in sources:
            self.present[self.present.index(traced)] = new = TracedCard(known, sources)
            self._mixed.append(new)
        if self._steps > MOST_STEPS:
            self._forget_mixings()

    def one_world(self) -> list[PartialCard]:
        """Return what each present card must be, for one way of tracing them all."""
        tracing = self._trace(self._start())
        if tracing is None:
            return [traced.known for traced in self.present]
        source = dict(tracing.source)
        taken = set(source.values())
        for traced in self._mixed:
            if traced not in source:
                source[traced] = next(it for it in traced.sources if it not in taken)
                taken.add(source[traced])

        def as_dealt(traced: TracedCard) -> TracedCard:
            while traced.sources:
                traced = source[traced]
            return traced

        return [tracing.of(as_dealt(traced)) for traced in self.present]

    def _forget_mixings(self) -> None:
        self._mixed: list[TracedCard] = []
        self._room = spare_room((traced.known for traced in self.present), self._pack)
        for traced in self.present:
            traced.sources = ()

    def _start(self) -> _Tracing:
        return _Tracing(0, {}, {}, self._room)

    def _trace(self, start: _Tracing | None) -> _Tracing | None:
        """Search depth first, from the latest mixing back to the deal."""
        open_ways = [start] if start else []
        while open_ways and self._steps <= MOST_STEPS:
            tracing = open_ways.pop()
            later = islice(reversed(self._mixed), tracing.done, None)
            named = (
                (done, traced)
                for done, traced in enumerate(later, tracing.done + 1)
                if tracing.of(traced).rank
            )
            if (found := next(named, None)) is None:
                self._steps += len(self._mixed) - tracing.done
                return tracing
            done, traced = found
            self._steps += done - tracing.done + len(traced.sources) + len(tracing.source)
            open_ways += self._ways_on(tracing._replace(done=done), traced)
        return None

    def _ways_on(self, tracing: _Tracing, traced: TracedCard) -> Iterator[_Tracing]:
        """Give each source that a card may have had, the likeliest last."""
        wanted = tracing.of(traced)
        taken = set(tracing.source.values())
        unlike = {(tracing.of(it), id(it.sources)): it for it in traced.sources if it not in taken}
        same = [it for it in unlike.values() if wanted.card and tracing.of(it) == wanted]
        for source in same[:1] or sorted(unlike.values(), key=lambda it: tracing.of(it).detail):
            if way := tracing.given(source, wanted):
                yield way._replace(source={**way.source, traced: source})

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
from cardrules.kit.partial_cards import PartialCard, spare_room

#: Tracing can take time without end. After this many steps only the pack's counts are kept.
MOST_STEPS = 500_000


@dataclass(eq=False)
class Spell:
    """A card from the deal, or from one mixing, until the next."""

    known: PartialCard
    #: The cards that went into the mixing that it came out of. Its fellows share the list.
    sources: "Sequence[Spell]" = ()


class _Tracing(NamedTuple):
    """A way in which the first few of the mixed cards may have come about."""

    done: int
    known: Mapping[Spell, PartialCard]
    source: Mapping[Spell, Spell]
    room: Counter[PartialCard]

    def of(self, spell: Spell) -> PartialCard:
        return self.known.get(spell, spell.known)

    def given(self, spell: Spell, wanted: PartialCard) -> "_Tracing | None":
        """Add that a card is what is wanted, if it can be."""
        known = self.of(spell)
        if wanted.covers(known):
            return self
        claimed = () if spell.sources else wanted.widenings() - known.widenings()
        if not known.covers(wanted) or any(self.room[kind] < 1 for kind in claimed):
            return None
        room = self.room.copy() if claimed else self.room
        room.subtract(claimed)
        return self._replace(known={**self.known, spell: wanted}, room=room)


class Worlds:
    """Every way in which the cards may really lie."""

    def __init__(self, cards: Sequence[PartialCard], pack: tuple[Card, ...]) -> None:
        self._pack, self._steps = pack, 0
        #: The cards as they are now.
        self.present = [Spell(card) for card in cards]
        self._forget_mixings()

    def could_be(self, spell: Spell, wanted: PartialCard) -> bool:
        """Tell whether a card is what is wanted in some world."""
        if self._steps > MOST_STEPS and self._mixed:
            self._forget_mixings()
        if not self._mixed:
            claimed = wanted.widenings() - spell.known.widenings()
            return spell.known.covers(wanted) and all(self._room[kind] > 0 for kind in claimed)
        is_traced = self._trace(self._start().given(spell, wanted)) is not None
        return is_traced or (self._steps > MOST_STEPS and self.could_be(spell, wanted))

    def learn(self, spell: Spell, known: PartialCard) -> None:
        """Keep only the worlds in which a card is this."""
        if not spell.sources:
            self._room.subtract(known.widenings() - spell.known.widenings())
        spell.known = known
        twin = next((it for it in spell.sources if it.known == known), None) if known.card else None
        if twin:
            # It may as well be that very card, so neither needs tracing again.
            cast("list[Spell]", spell.sources).remove(twin)
            self._mixed.remove(spell)
            spell.sources = ()

    def mix(self, spells: Sequence[Spell], known: PartialCard) -> None:
        """Put new cards, of which only this is known, in the places of these."""
        sources = list(spells)
        for spell in sources:
            self.present[self.present.index(spell)] = new = Spell(known, sources)
            self._mixed.append(new)
        if self._steps > MOST_STEPS:
            self._forget_mixings()

    def one_world(self) -> list[PartialCard]:
        """Return what each present card must be, for one way of tracing them all."""
        tracing = self._trace(self._start())
        if tracing is None:
            return [spell.known for spell in self.present]
        source = dict(tracing.source)
        taken = set(source.values())
        for spell in self._mixed:
            if spell not in source:
                source[spell] = next(it for it in spell.sources if it not in taken)
                taken.add(source[spell])

        def as_dealt(spell: Spell) -> Spell:
            while spell.sources:
                spell = source[spell]
            return spell

        return [tracing.of(as_dealt(spell)) for spell in self.present]

    def _forget_mixings(self) -> None:
        self._mixed: list[Spell] = []
        self._room = spare_room((spell.known for spell in self.present), self._pack)
        for spell in self.present:
            spell.sources = ()

    def _start(self) -> _Tracing:
        return _Tracing(0, {}, {}, self._room)

    def _trace(self, start: _Tracing | None) -> _Tracing | None:
        """Search depth first, from the latest mixing back to the deal."""
        open_ways = [start] if start else []
        while open_ways and self._steps <= MOST_STEPS:
            tracing = open_ways.pop()
            later = islice(reversed(self._mixed), tracing.done, None)
            named = (
                (done, spell)
                for done, spell in enumerate(later, tracing.done + 1)
                if tracing.of(spell).rank
            )
            if (found := next(named, None)) is None:
                self._steps += len(self._mixed) - tracing.done
                return tracing
            done, spell = found
            self._steps += done - tracing.done + len(spell.sources) + len(tracing.source)
            open_ways += self._ways_on(tracing._replace(done=done), spell)
        return None

    def _ways_on(self, tracing: _Tracing, spell: Spell) -> Iterator[_Tracing]:
        """Give each source that a card may have had, the likeliest last."""
        wanted = tracing.of(spell)
        taken = set(tracing.source.values())
        unlike = {(tracing.of(it), id(it.sources)): it for it in spell.sources if it not in taken}
        same = [it for it in unlike.values() if wanted.card and tracing.of(it) == wanted]
        for source in same[:1] or sorted(unlike.values(), key=lambda it: tracing.of(it).detail):
            if way := tracing.given(source, wanted):
                yield way._replace(source={**way.source, spell: source})

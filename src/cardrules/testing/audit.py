"""What holds of a game given its history: nothing leaks, and what is recalled is true."""

from collections.abc import Iterator
from dataclasses import fields

import cardrules as cr
from cardrules.api import after
from cardrules.core.events import Dealt
from cardrules.core.text import quoted
from cardrules.testing.invariants import (
    at_most,
    candidates_by,
    check_state,
    invariant_error,
    rng_for,
)
from cardrules.testing.memory import Memory, Rows, face_down, seen_cards_stay_up
from cardrules.testing.playthrough import Playthrough
from cardrules.testing.twins import Sightings, twin

# A twin is replayed from the deal, so a long game affords fewer viewers a twin at each step.
_MOST_TWINS, _REPLAYED_MOVES = 5, 200
_MOST_FORGED_ACTIONS = 12


def check_playthrough(playthrough: Playthrough) -> None:
    """Check every invariant at every step of a game that begins with its deal.

    Beyond :func:`check_state`, it checks that no view gives a secret away and that ``recall``
    shows just what was seen. Its time grows with the square of the game's length.

    :raises AssertionError: naming the first invariant that is broken.
    """
    if not isinstance(playthrough, Playthrough):
        raise cr.InvalidSetup(f"playthrough must be a Playthrough, not {quoted(playthrough)}")
    audit = Audit(playthrough.first)
    audit.check()
    for move in playthrough.moves:
        audit.follow(move)
        audit.check()


class Audit:
    """Follows one game, and can check all of the invariants at any step of it."""

    def __init__(self, first: cr.State) -> None:
        view = cr.reveal(first)
        if not any(isinstance(event, Dealt) for event in view.events):
            raise cr.InvalidSetup("a game is checked from its deal: begin with new_game's state")
        self.state = self._first = first
        self._moves: list[cr.Action | cr.Intervention] = []
        self._sightings = Sightings(view)
        viewers = (None, *range(first.players))
        self._memories = {viewer: Memory(cr.observe(first, viewer)) for viewer in viewers}
        self._watch()

    def follow(self, move: cr.Action | cr.Intervention) -> None:
        """Make a legal move."""
        self.state = after(self.state, move)
        self._moves.append(move)
        self._watch()

    def _watch(self) -> None:
        self._sightings.watch(cr.reveal(self.state))
        for viewer, memory in self._memories.items():
            memory.watch(cr.observe(self.state, viewer).events)

    def check(self) -> None:
        """Check the present state."""
        check_state(self.state)
        for viewer, memory in self._memories.items():
            _check_without_recall(self.state, viewer, self._memories[None])
            _check_recall(self.state, viewer, memory)
            _check_seen_by(self.state, viewer, memory)
        if not cr.is_over(self.state):
            affordable = min(_MOST_TWINS, 1 + _REPLAYED_MOVES // (len(self._moves) + 1))
            for viewer in at_most([*self._memories], affordable, rng_for(self.state)):
                _check_no_leak(self.state, self.twin(viewer).states[-1], viewer)

    def twin(self, viewer: int | None) -> Playthrough:
        """Return a game that differs from this one only in what ``viewer`` has not seen."""
        state = self.state
        try:
            return twin(self._first, self._moves, state, self._sightings, viewer, rng_for(state))
        except cr.IllegalAction as error:
            fault = f"with other unseen cards, a move is refused: {error}"
            raise invariant_error(state, f"a leak to {_viewer_name(viewer)}: {fault}") from error


def _viewer_name(viewer: int | None) -> str:
    return "a spectator" if viewer is None else f"seat {viewer}"


def _check_without_recall(state: cr.State, viewer: int | None, spectator: Memory) -> None:
    """Check that a plain view shows just the cards that lie face up."""
    expected, shown = face_down(cr.reveal(state)), face_down(cr.observe(state, viewer))
    if not cr.is_over(state):
        expected = spectator.rows() if seen_cards_stay_up(state) else _turned_down(expected)
    if shown != expected:
        raise invariant_error(state, f"without recall, {_viewer_name(viewer)} is shown {shown}")


def _check_recall(state: cr.State, viewer: int | None, memory: Memory) -> None:
    truth, recalled = face_down(cr.reveal(state)), face_down(cr.observe(state, viewer, recall=True))
    expected = truth if cr.is_over(state) else memory.rows()
    if recalled != expected:
        raise invariant_error(
            state, f"recall shows {_viewer_name(viewer)} {recalled}, who saw {expected}"
        )
    for recalled_row, row in zip(recalled, truth, strict=True):
        if any(face not in (card, cr.HIDDEN) for face, card in zip(recalled_row, row, strict=True)):
            raise invariant_error(
                state, f"recall shows {_viewer_name(viewer)} {recalled}, which is not true"
            )


def _check_seen_by(state: cr.State, viewer: int | None, memory: Memory) -> None:
    """Check ``seen_by`` against a viewer's memory.

    A view may keep back what others know, and the referee's may not. None may invent it.
    """
    shown, whole = (
        getattr(view, "seen_by", ())
        for view in (cr.observe(state, viewer, recall=True), cr.reveal(state))
    )
    for seat, (row, remembered) in enumerate(zip(whole, memory.rows(), strict=False)):
        for slot, (viewers, face) in enumerate(zip(row, remembered, strict=True)):
            knows, told = isinstance(face, cr.Card), shown[seat][slot]
            if not (viewer in viewers) == (viewer in told) == knows or {*told} - {*viewers}:
                place = cr.Place(seat, slot)
                raise invariant_error(
                    state, f"seen_by tells {_viewer_name(viewer)} what is not true of {place}"
                )


def _turned_down(rows: Rows) -> Rows:
    return tuple(tuple(card and cr.HIDDEN for card in row) for row in rows)


def _check_no_leak(state: cr.State, other: cr.State, viewer: int | None) -> None:
    for what in _differences(state, other, viewer):
        raise invariant_error(
            state, f"a leak to {_viewer_name(viewer)}: {what} depends on what was not seen"
        )


def _differences(state: cr.State, other: cr.State, viewer: int | None) -> Iterator[str]:
    for recall in (False, True):
        views = [cr.observe(game, viewer, recall=recall) for game in (state, other)]
        for part in fields(views[0]):
            if getattr(views[0], part.name) != getattr(views[1], part.name):
                yield f"view.{part.name}"
    if cr.legal_actions(state, viewer) != cr.legal_actions(other, viewer):
        yield "legal_actions"
    if cr.default_action(state, viewer) != cr.default_action(other, viewer):
        yield "default_action"
    own = [] if viewer is None else candidates_by(state, [viewer])
    for action in (*own, *at_most(cr.legal_actions(state), _MOST_FORGED_ACTIONS, rng_for(state))):
        if cr.check(state, action, by=viewer) != cr.check(other, action, by=viewer):
            yield f"the refusal of {action}"

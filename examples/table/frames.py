"""A view as the data that ``board.js`` draws. It needs no server, so it also runs in a browser."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import Any, TypedDict

import cardrules as cr
from cardrules import cambiazo, cambio, camicia, render
from matches import Sheet, sheet, standings

LOG_LINES = 40

#: Each follows "play it to".
POWERS = {
    cambio.Power.PEEK_OWN: "peek at one of your cards",
    cambio.Power.PEEK_OTHER: "peek at another player's card",
    cambio.Power.PEEK_ANY: "peek at any card",
    cambio.Power.BLIND_SWITCH: "switch two cards unseen",
    cambio.Power.PEEK_AND_SWITCH: "peek at any card, then switch two",
    cambio.Power.PEEK_TWO_AND_SWITCH: "peek at two cards, then switch any two",
    cambio.Power.SEEN_SWITCH: "peek at two cards, then switch those",
}
_AUTO_MOVE_PREFIXES = {"bot": "A bot moved for you: ", "timeout": "Your time ran out: "}
_DRAW_PILE, _DISCARDS, _DRAWN = "pile:draw pile", "pile:discards", "pile:drawn"


class DrawnCard(TypedDict):
    """What the card that the viewer holds is worth, in words."""

    points: str
    #: What playing it lets them do, if anything.
    power: str | None


class Frame(TypedDict):
    """One step, as one viewer sees it."""

    view: dict[str, Any]
    svg: str
    #: The picture with this step's peeked cards face up, if there are any.
    glimpse_svg: str | None
    #: What the step did, a line for each event. It may name a peeked card.
    narration: str
    #: The same lines, fit to stay on the screen: they name no card that must be remembered.
    log: str
    #: Why the game ended as it did, once it has.
    result: str | None
    #: Who made the step: "person", "bot", "timeout" or "referee". None for the deal, or if unknown.
    source: str | None
    #: From where to where each card went. A card that was only looked at goes to its own place.
    paths: list[tuple[str, str]]
    drawn: DrawnCard | None
    #: The score sheet, if the game is one of a match. It counts this game in its last frame.
    sheet: Sheet | None


def frame(view: cr.View, names: Sequence[str] | None = None) -> Frame:
    """Draw and narrate a view."""
    svg, glimpse_svg = (render.svg(view, names=names, glimpse=flag) for flag in (False, True))
    return Frame(
        view=cr.to_dict(view),
        svg=svg,
        glimpse_svg=None if glimpse_svg == svg else glimpse_svg,
        narration=render.narrate(view, names=names),
        log=_permanent_log(view, names),
        result=render.explain(view.score, names=names) if view.score else None,
        source=None,
        paths=[path for event in view.events for path in _paths(event)],
        drawn=_drawn_card(view),
        sheet=None,
    )


def present_frame(
    table: cr.Table,
    seat: int | None,
    *,
    names: Sequence[str] | None,
    recall: bool = False,
    series: cr.Series | None = None,
) -> Frame:
    """Draw the table as it stands, for a viewer who has missed nothing."""
    shown = frame(table.view(seat, recall=recall), names)
    shown["sheet"] = sheet(standings(series, table.state), names) if series else None
    return shown


def frames(
    table: cr.Table,
    seat: int | None,
    *,
    after: int,
    names: Sequence[str] | None,
    recall: bool = False,
    series: cr.Series | None = None,
) -> list[Frame]:
    """Give a frame for each step after that one. -1 includes the deal."""
    return list(each_frame(table, seat, after=after, names=names, recall=recall, series=series))


def each_frame(
    table: cr.Table,
    seat: int | None,
    *,
    after: int,
    names: Sequence[str] | None,
    recall: bool = False,
    series: cr.Series | None = None,
) -> Iterator[Frame]:
    """Draw those frames only as they are asked for, so that a long backlog holds nobody up."""
    views = table.views(seat, after=max(after - 1, -1), recall=recall)
    for before, view in zip((None, *views), views, strict=False):
        if view.step <= after:
            continue
        shown, move = frame(view, names), table.move(view.step) if view.step else None
        shown["source"] = move.source if move else None
        if series:
            match = standings(series, table.state) if view.score else series.standings
            shown["sheet"] = sheet(match, names)
        if prefix := _auto_move_prefix(move, seat):
            shown["narration"] = prefix + shown["narration"]
            shown["log"] = prefix + shown["log"]
            if isinstance(before, cambio.View) and isinstance(view, cambio.View):
                _show_swapped_card(shown, before, view, names)
        yield shown


def log_lines(
    table: cr.Table, seat: int | None, *, upto: int, names: Sequence[str] | None
) -> list[str]:
    """Give the last lines of the lasting log, up to and including that step, the oldest first."""
    lines = list[str]()
    for view in table.views(seat, after=max(upto - LOG_LINES, -1)):
        if view.step <= upto:
            prefix = _auto_move_prefix(table.move(view.step) if view.step else None, seat)
            lines += (prefix + _permanent_log(view, names)).splitlines()
    return lines[-LOG_LINES:]


def _auto_move_prefix(move: cr.TableMove | None, seat: int | None) -> str:
    """Return the words that mark a move as made for the viewer, and not by them."""
    return _AUTO_MOVE_PREFIXES.get(move.source, "") if move and move.move.player == seat else ""


def _show_swapped_card(
    shown: Frame, before: cambio.View, view: cambio.View, names: Sequence[str] | None
) -> None:
    """Show the viewer the card that was put into their row for them.

    No event names the card that a swap or a wrong set lays down, since its player has just held it.
    """
    for event in view.events:
        if (
            isinstance(event, cambio.Swapped | cambio.Kept)
            and isinstance(before.drawn, cr.Card)
            and not view.score
        ):
            seen = cambio.Peeked(
                clause=event.clause, player=event.player, place=event.place, card=before.drawn
            )
            with_card = replace(view, events=(*view.events, seen))
            picture = render.svg(with_card, names=names, glimpse=True)
            shown["glimpse_svg"] = None if picture == shown["svg"] else picture
            card = render.card_name(before.drawn)
            verb = "swapped" if isinstance(event, cambio.Swapped) else "put"
            shown["narration"] += f"\nThe {card} was {verb} into {event.place} for you."


def _permanent_log(view: cr.View, names: Sequence[str] | None) -> str:
    return render.narrate(
        replace(view, events=tuple(map(_without_faces, view.events))), names=names
    )


def _without_faces(event: cr.Event) -> cr.Event:
    """Hide each face that lies, or may come to lie, face down in a row."""
    faces: dict[str, Any] = {}
    match event:
        case cambio.Drew() | cambio.Took() | cambio.Peeked() | cambio.Missed():
            faces = {"card": cr.HIDDEN}
        case cambio.ShowedSet(equal=False):
            faces = {"cards": (cr.HIDDEN,) * len(event.cards)}
        case cambiazo.Drew() | cambiazo.Took() | cambiazo.Looked():
            faces = {"card": cr.HIDDEN}
        case cambiazo.Exchanged():
            faces = {"card": cr.HIDDEN, "received": cr.HIDDEN}
        case cambiazo.Declared(correct=False):
            faces = {"cards": tuple(_row(event.player, len(event.cards)))}
    return replace(event, **faces)


def _drawn_card(view: cr.View) -> DrawnCard | None:
    if not (isinstance(view, cambio.View) and isinstance(view.drawn, cr.Card)):
        return None
    points = view.rules.points(view.drawn)
    return DrawnCard(
        points=f"{points} point{'' if abs(points) == 1 else 's'}",
        power=POWERS.get(view.rules.power(view.drawn)),
    )


def _paths(event: cr.Event) -> Iterator[tuple[str, str]]:
    """Yield from where to where an event moves each card, by the board's names for those parts."""
    match event:
        case cambio.TurnedUp():
            yield _DRAW_PILE, _DISCARDS
        case cambio.Took():
            yield _DISCARDS, _DRAWN
        case cambio.Played():
            yield _DRAWN, _DISCARDS
        case cambio.Swapped():
            yield from ((_DRAWN, _at(event.place)), (_at(event.place), _DISCARDS))
        case cambio.ShowedSet(equal=True):
            yield from ((_at(place), _DISCARDS) for place in event.places[:-1])
        case cambio.ShowedSet():
            yield from ((_at(place), _at(place)) for place in event.places)
        case cambio.Kept():
            yield _DRAWN, _at(event.place)
        case cambio.Switched():
            yield from ((_at(event.own), _at(event.other)), (_at(event.other), _at(event.own)))
        case cambio.Stuck():
            yield _at(event.place), _DISCARDS
        case cambio.Gave():
            yield _at(event.place), _at(event.to)
        case cambio.Penalised():
            yield _DRAW_PILE, _at(event.place)
        case cambio.Peeked() | cambio.Missed() | cambiazo.Looked():
            yield _at(event.place), _at(event.place)
        case cambiazo.Drew():
            yield _DRAW_PILE, _hand(event.player)
        case cambiazo.Took():
            yield _DISCARDS, _hand(event.player)
        case cambiazo.Discarded():
            yield _hand(event.player), _DISCARDS
        case cambiazo.Exchanged():
            yield _hand(event.player), _at(event.place)
            yield _at(event.place), _hand(event.player)
        case cambiazo.Declared():
            for place in map(_at, _row(event.player, len(event.cards))):
                yield place, _DISCARDS if event.correct else place
        case cambiazo.Arranged() if event.sources is not cr.HIDDEN:
            pairs = zip(event.sources, event.places, strict=True)
            yield from ((_at(old), _at(new)) for old, new in pairs if old != new)
        case camicia.Flipped():
            yield _hand(event.player), "pile:pile"
        case camicia.Collected():
            yield "pile:pile", _hand(event.player)


def _row(seat: int, length: int) -> Iterator[cr.Place]:
    return (cr.Place(seat, slot) for slot in range(length))


def _at(place: cr.Place) -> str:
    return f"place:{place}"


def _hand(seat: int) -> str:
    return f"hand:{ascii_uppercase[seat]}"

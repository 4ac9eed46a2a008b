"""List the moves of a game record that cost most, each with the better one and why.

python examples/review.py game.txt
"""

import argparse
import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import cardrules as cr
from cardrules import bots, cambiazo, cambio, render

UNITS = {"cambio": "points", "cambiazo": "turns"}
#: A forgotten suit matters only to the points of a king.
TOO_VAGUE = {"cambio": ("??", "K"), "cambiazo": ("??",)}
#: A move that costs less is as good as the best.
LEAST_COST = 0.1


def faces(view: cr.View) -> list[object]:
    """List whatever lies at each place where a card can be."""
    assert isinstance(view, cambio.View | cambiazo.View)
    hands = view.hands if isinstance(view, cambiazo.View) else [[view.drawn]]
    return [face for row in (*view.tables, *hands, view.discards) for face in row]


def without_suit(action: object) -> list[object]:
    """List the parts of a move. A record may give a card's suit only as the card is played."""
    return [type(action), *(getattr(part, "rank", part) for part in vars(action).values())]


def judge(
    view: cr.View, written: cr.View, action: object, names: list[str]
) -> tuple[float, str] | None:
    """Return what a move cost and why, unless the record lacks a card that its player knew.

    The referee makes up a card that is forgotten. ``written`` has only what the record says.
    """
    pairs = zip(faces(view), faces(written), strict=True)
    told = [(str(card), str(given)) for card, given in pairs if isinstance(card, cr.Card)]
    if any(given in TOO_VAGUE[view.game] for _, given in told):
        return None

    def as_written(text: object) -> str:
        return re.sub(r"\w+", lambda word: dict(told).get(word[0], word[0]), str(text))

    def explained(advice: bots.Advice[cr.Action]) -> str:
        move = str(advice.action).partition(" ")[2]
        return as_written(f"{move}. {render.message(advice, names=names)}")

    best, *_ = ranked = bots.advise(view)
    alike = [it for it in ranked if without_suit(it.action) == without_suit(action)]
    played = max(alike, key=lambda it: as_written(it.action) == str(action))
    cost, name = best.gain - played.gain, names[best.action.player]
    return cost, (
        f"{name} lost about {cost:.1f} {UNITS[view.game]}.\n"
        f"  Played: {explained(played)}\n  Better: {explained(best)}"
    )


def choices(verdict: cr.Verdict) -> Iterator[tuple[cr.View, cr.View, cr.Step]]:
    """Give each move that the record tells, if there was another, with the views before it."""
    for state, written, step in zip(verdict.states(), verdict.views(), verdict.steps, strict=False):
        if step.line is not None and isinstance(step.action, cr.Action):
            view = cr.observe(state, step.action.player, recall=True)
            if len(view.legal_actions) > 1:
                yield view, written, step


def review(verdict: cr.Verdict, most: int) -> Iterator[str]:
    """Give the paragraphs of the review."""
    assert verdict.record
    names = [*verdict.record.names] or [
        f"Seat {chr(65 + it)}" for it in range(verdict.record.players)
    ]
    judged, unjudged = [], 0
    for view, written, step in choices(verdict):
        if judgement := judge(view, written, step.action, names):
            cost, words = judgement
            judged.append((cost, f"Line {step.line}: {words}"))
        else:
            unjudged += 1
    costly = sorted((it for it in judged if it[0] >= LEAST_COST), key=lambda it: -it[0])
    yield f"Moves judged: {len(judged)}. With a better one: {len(costly)}."
    if unjudged:
        yield f"Moves not judged, since the record lacks a card that the player knew: {unjudged}."
    if not next(verdict.views()).events:
        yield "The record begins at a position, so it judges as if no row had been seen before."
    if verdict.verdict != "finished":
        yield f"The record is {verdict.verdict}. {verdict.message}"
    yield from (words for _, words in costly[:most])


def main() -> None:
    """Review the record that the command line names."""
    parser = argparse.ArgumentParser(description="List the moves of a game that cost most.")
    parser.add_argument("file", type=Path, help="a game record")
    parser.add_argument("--most", type=int, default=5, help="how many to list (default: 5)")
    arguments = parser.parse_args()
    if arguments.most < 1:
        parser.error("--most must be 1 or more")
    try:
        verdict = cr.adjudicate(arguments.file.read_bytes())
    except OSError as error:
        sys.exit(f"Cannot open {str(arguments.file)!r}: {error.strerror}")
    if not verdict.record or verdict.verdict in ("illegal", "unreadable"):
        sys.exit(str(verdict))
    if verdict.record.game == "camicia":
        sys.exit("Camicia has no choices, so there is nothing to review.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # On Windows, a pipe would lack some names.
    print(*review(verdict, arguments.most), sep="\n\n")


if __name__ == "__main__":
    main()

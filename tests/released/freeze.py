"""Freeze a release in a new folder. From the root of its checkout, with it installed:

PYTHONPATH=tests:examples/table python -m released.freeze tests/released/fixtures/NAME
"""

import argparse
import json
from pathlib import Path

import cardrules as cr
from released import samples
from released.frozen import standing_of
from released.surface import surface
from room import Room
from storage import save

ONE_LINE_EACH = ("records", "matches", "tables")


def contents():
    games = [game.name for game in cr.games()]
    return {
        "surface": surface(),
        "series": {game: samples.series(game) for game in games},
        "values": {game: samples.values(game) for game in games},
        "records": samples.records(games),
        "matches": samples.matches(games),
        "tables": samples.tables(games),
        "checkpoints": samples.checkpoints(),
        **{f"states-{game}": samples.cases(game) for game in games},
    }


def room_in_play():
    played = samples.seeded("cambio")[0]
    table = cr.Table(played.first, now=0, seed=1)
    for action in played.moves[:6]:
        table, _ = table.submit(action.player, action, seen=table.state.step, now=0)
    return Room(table, list(samples.NAMES[:2]), ["first", "second", "watcher"], [5, 3])


def room_in_a_match():
    """The second game is over, and the third is not dealt yet."""
    series = cr.Series("dutch", 3, limit=100, seed=7)
    series = series.after(samples.finished(series.next_game()).state)
    table, tokens = samples.finished(series.next_game()), ["first", "second", "third", "watcher"]
    return Room(table, list(samples.NAMES[:3]), tokens, [4, -1, 2], 1, series)


def laid_out(data, depth):
    """Give a line to each item down to this depth, so that a search finds one thing at a time."""
    if not (depth and data and isinstance(data, dict | list)):
        return json.dumps(data, separators=(",", ":"))
    if isinstance(data, list):
        return "[\n" + ",\n".join(laid_out(item, depth - 1) for item in data) + "\n]"
    lines = (f"{json.dumps(key)}:{laid_out(value, depth - 1)}" for key, value in data.items())
    return "{\n" + ",\n".join(lines) + "\n}"


def main(argv=None):
    parser = argparse.ArgumentParser(description="Freeze what this release promises.")
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args(argv).folder
    if folder.exists():
        parser.error(f"{folder} exists, and what is frozen is never rewritten")
    room = room_in_play()
    expected = {"step": room.table.state.step, "names": room.names}
    match = room_in_a_match()
    standing = standing_of(match.series.after(match.table.state))
    files = contents() | {"saved-table-expected": expected, "saved-match-expected": standing}
    folder.mkdir(parents=True)
    save(room, folder / "saved-table.json")
    save(match, folder / "saved-match.json")
    for name, data in files.items():
        text = laid_out(data, 1 if name in ONE_LINE_EACH else 2)
        (folder / f"{name}.json").write_bytes(f"{text}\n".encode())


if __name__ == "__main__":
    main()

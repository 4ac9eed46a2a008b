"""The games, values and records to freeze. Most come from the vectors, which reach every clause."""

import json
import runpy
from pathlib import Path
from random import Random

import cardrules as cr
from cardrules.testing import Playthrough, play_out
from released.frozen import ruling_of, view_of, viewers

ROOT = Path(__file__).parents[2]
NAMES = ("Inés", "Marta", "Theo", "Yusuf")


def scripted(game):
    """List the games of the vectors, each with the actions that are refused at each step."""
    begin = runpy.run_path(str(ROOT / "conformance/check.py"))["begin"]
    found = []
    for path in sorted(ROOT.glob(f"conformance/vectors/{game}-*.json")):
        vector = json.loads(path.read_bytes())
        if vector["start"] != "series":
            first, steps = begin(vector), vector["games"][0]["steps"]
            played = Playthrough(first, tuple(move_of(first, step) for step in steps[1:]))
            found.append((played, [refusals_of(first, step) for step in steps]))
    return sorted(found, key=lambda pair: (pair[0].first.players, len(pair[0].moves)))


def move_of(state, step):
    if "intervention" in step:
        return cr.from_json(step["intervention"], cr.Intervention)
    return cr.action_from_json(state, step["action"])


def refusals_of(state, step):
    tried = step.get("refused", [])
    return [move_of(state, each) for each in tried if set(each) == {"action", "clause"}]


def seeded(game):
    """List games that go on by chance, where the vectors mostly script their cards."""
    most = next(min(each.max_players, len(NAMES)) for each in cr.games() if each.name == game)
    firsts = [cr.new_game(game, players, seed=seed) for seed, players in enumerate((2, most))]
    return [play_out(first, Random(7), max_moves=200) for first in firsts]


def cases(game):
    """Keep each state that shows something that no earlier one did."""
    found, seen = [], set()
    for played, refusals in scripted(game):
        for step, state in enumerate(played.states):
            if new := traits(state) - seen:
                seen |= new
                found.append(case(played, step, refusals[step]))
    return found + [case(played, len(played.moves) // 2, []) for played in seeded(game)]


def traits(state):
    view = cr.to_dict(cr.reveal(state))
    return {
        ("phase", view["phase"]),
        ("ending", view["score"] and view["score"]["ending"]),
        *((event["type"], event["clause"]) for event in view["events"]),
        *((key, value is None) for key, value in view.items()),
    }


def case(played, step, refusals):
    state, last = played.states[step], played.states[-1]
    return {
        "state": cr.to_dict(state),
        "views": {viewer: cr.to_dict(view_of(state, viewer)) for viewer in viewers(state.players)},
        "refused": [
            {"action": cr.to_dict(action), "violation": cr.to_dict(cr.check(state, action))}
            for action in refusals
        ],
        "moves": [cr.to_dict(move) for move in played.moves[step:]],
        "score": cr.to_dict(cr.score(last)),
        "last_view": cr.to_dict(cr.reveal(last)),
    }


def values(game):
    """Keep a move and an event of each class, and each set of rules, ending and violation."""
    found = {}
    for played, refusals in scripted(game):
        found[played.first.rules] = played.first.rules
        found |= {type(move): move for move in played.moves}
        for state, refused in zip(played.states, refusals, strict=True):
            found |= {type(event): event for event in cr.reveal(state).events}
            found[cr.score(state).ending] = cr.score(state)
            found |= {each.clause: each for each in (cr.check(state, one) for one in refused)}
    return [{"kind": kind_of(game, value), "data": cr.to_dict(value)} for value in found.values()]


def kind_of(game, value):
    name = type(value).__name__
    return f"{game}.{name}" if name in getattr(cr, game).__all__ else name


def series(game):
    """Store a match after one game, with the deal that comes next."""
    match = cr.Series(game, target=3, seed=7)
    match = match.after(play_out(match.next_game(), Random(7), max_moves=200).states[-1])
    return {"series": cr.to_dict(match), "next_view": cr.to_dict(cr.reveal(match.next_game()))}


def records(games):
    texts = {}
    for game in games:
        whole = [played for played, _ in scripted(game)] + seeded(game)
        for number, played in enumerate(whole):
            names = NAMES[: played.first.players] if played.first.players <= len(NAMES) else None
            record = cr.Record.of(played.first, played.moves, names=names if number % 2 else None)
            texts[f"written-{game}-{number}"] = str(record)
        texts[f"written-{game}-part"] = str(cr.Record.of(whole[-1].first, whole[-1].moves[:5]))
    for path in sorted(ROOT.glob("examples/disputes/*.txt")):
        texts[f"typed-{path.stem}"] = path.read_text(encoding="utf-8")
    return {name: {"text": text} | ruling_of(cr.adjudicate(text)) for name, text in texts.items()}

"""The games, values and records to freeze. Most come from the vectors, which reach every clause."""

import json
import runpy
from pathlib import Path
from random import Random

import cardrules as cr
from cardrules import camicia, sim
from cardrules.sim.checkpoints import Checkpoint, write_checkpoint
from cardrules.sim.results import CHUNK
from cardrules.testing import Playthrough, play_out
from released.frozen import ruling_of, standing_of, status_of, view_of, viewers

ROOT = Path(__file__).parents[2]
NAMES = ("Inés", "Marta", "Theo", "Yusuf")
PRESETS = list(next(game.presets for game in cr.games() if game.name == "cambio"))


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


def finished(state):
    """Let bots play a game to its end."""
    table = cr.Table(state, now=0, bots=dict.fromkeys(range(state.players), "easy"), seed=7)
    return table.tick(10**6)


def matches(games):
    """Store a match of each way to end, after each game, and one that a forfeit ends."""
    found = {}
    ends = [(game, end) for game in games for end in ({"target": 2}, {"games": 2})]
    for game, end in ends + [(game, {"limit": 20}) for game in ("cambio", *PRESETS)]:
        match = cr.Series(game, 3 if "limit" in end else 2, **end, seed=7)
        name = f"{game}-{next(iter(end))}"
        while not match.winners:
            found[f"{name}-{match.played}"] = a_match(match)
            if match.played == 1:
                left = cr.intervene(match.next_game(), cr.Forfeit(1))
                found[f"{name}-forfeit"] = a_match(match.after(left))
            match = match.after(finished(match.next_game()).state)
        found[f"{name}-over"] = a_match(match)
    return found


def a_match(match):
    next_view = None if match.winners else cr.to_dict(cr.reveal(match.next_game()))
    return {"series": cr.to_dict(match), "standing": standing_of(match), "next_view": next_view}


def tables(games):
    """Store tables with moves from every source, people here and away, and an action held."""
    found = {}
    for game in (*games, *PRESETS):
        state = cr.new_game(game, 2 if game == "camicia" else 3, seed=7, rules=rules_for(game))
        clocks = cr.Clocks(turn=30, stick=2.5, absent=None if game == "cabo" else 500)
        table = cr.Table(state, now=100, bots={1: "strong"}, clocks=clocks, seed=7)
        table, _ = table.submit(0, cr.default_action(state, 0), seen=0, now=101.5)
        found[f"{game}-in-play"] = table = table.away(0, now=102).tick(200)
        if not cr.is_over(table.state):
            found[f"{game}-forfeit"] = table.intervene(cr.Forfeit(1), now=200)
    found["cambiazo-held"] = holding_a_draw()
    found["cambio-over"] = finished(cr.new_game("cambio", 4, seed=7))
    return {name: {"table": cr.to_dict(it), "status": status_of(it)} for name, it in found.items()}


def rules_for(game):
    return cr.cambiazo.Rules(packs=2) if game == "cambiazo" else None


def holding_a_draw():
    """Play a vector up to a sabotage that may begin, and send the next player's draw."""
    for played, _ in scripted("cambiazo"):
        table = cr.Table(played.first, now=0, seed=7) if not played.first.step else None
        for move in played.moves if table else ():
            draw = cr.cambiazo.Draw(table.state.turn)
            waiting, reply = table.submit(draw.player, draw, seen=table.state.step, now=0)
            if reply.status == "held":
                return waiting
            if isinstance(move, cr.Action):
                table, _ = table.submit(move.player, move, seen=table.state.step, now=0)
    raise AssertionError("no vector holds a draw")


def checkpoints():
    """Store a survey that is under way, and one that is finished."""
    surveys = {
        "under-way": Checkpoint(CHUNK + 100, sim.survey(CHUNK, seed="ñ")),
        "finished": Checkpoint(100, sim.survey(100, rules=camicia.TRADITIONAL, seed=7)),
    }
    return {name: write_checkpoint(it).decode() for name, it in surveys.items()}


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

"""No error repeats a long input, whatever its shape and wherever it is given."""

import inspect
import io
import json
import re
from contextlib import suppress
from functools import partial, reduce
from pathlib import Path
from random import Random

import pytest
from pydantic import TypeAdapter, ValidationError

import cardrules as cr
from cardrules import bots, cambiazo, cambio, camicia, render, sim
from cardrules.cli import main
from cardrules.core.text import quoted, shortened

#: No error is longer than this. Each input below is.
LONGEST = 600
GAMES = ("cambio", "cambiazo", "camicia")
DISPUTES = sorted((Path(__file__).parents[1] / "examples" / "disputes").glob("*.txt"))
SOME_DISPUTES = ("cambio-forgotten-king", "cambiazo-late-sabotage", "camicia-counter")

# Text of over 1,000 characters is often refused for its length, so most of these are just under.
TEXTS = {
    "word": "x" * 900,
    "words": "xy " * 300,
    "digits": "9" * 900,
    "place": "A" + "9" * 900,
    "cards": "2S " * 300,
    "places": "A1 " * 300,
    "controls": "\x1b\u202e" * 450,
    "unassigned": "\U000e0fff" * 900,
    "huge word": "x" * 5_000,
    "huge digits": "9" * 5_000,
}
DATA = TEXTS | {
    "number": 10**900,
    "negative": -(10**900),
    "key": {"x" * 900: 1},
    "keys": {f"key{at}" * 20: "x" * 100 for at in range(300)},
    "numbers": [0] * 900,
    "texts": ["x" * 900] * 2,
    "card list": ["2S"] * 900,
    "place list": ["A1"] * 900,
    "wide": [[["x" * 100] * 7] * 7] * 7,
    "deep": reduce(lambda inner, _: [inner], range(400), []),
    "deep keys": reduce(lambda inner, _: {"x" * 59: inner}, range(40), {}),
}
VALUES = DATA | {"huge number": 10**5_000, "bytes": b"x" * 900, "numbered": {10**900: "easy"}}


def case(value, name, *, is_quick):
    return pytest.param(value, id=name, marks=() if is_quick else pytest.mark.deep)


def complaint(call):
    """Return what a call finds wrong, whether it raises that or returns it."""
    try:
        result = call()
    except cr.CardRulesError as error:
        return str(error)
    except ValidationError as error:
        return max((f"{it['loc']} {it['msg']}" for it in error.errors()), key=len)
    if isinstance(result, cr.Verdict):
        return result.message if result.verdict in ("illegal", "unreadable", "undetermined") else ""
    if isinstance(result, tuple) and result and isinstance(result[-1], cr.Reply):
        result = result[-1].violation
    return result.message if isinstance(result, cr.Violation) else ""


def check(calls):
    complaints = {name: complaint(call) for name, call in calls}
    assert any(complaints.values())
    assert {name: it[:100] for name, it in complaints.items() if len(it) > LONGEST} == {}


def test_only_the_middle_of_long_text_is_cut():
    assert shortened("a" * 200) == "a" * 200
    assert shortened("a" * 100 + "b" * 101) == "a" * 98 + "..." + "b" * 98
    assert shortened("a\x1b" + "c" * 10**6 + "z", 15) == "a\\x1bc...cccccz"
    assert max(len(quoted(it)) for it in VALUES.values()) <= 80


def played(game):
    """Give a table in the middle of a game, and the same at its end."""
    levels = {0: "uniform", 1: "uniform"}
    table = cr.Table(cr.new_game(game, seed=2), now=0, bots=levels, seed=2)
    middle = table.tick(2)
    return middle, middle.intervene(cr.Forfeit(0), now=2)


def entry_points(game):
    """Give each public function and class, with arguments that it accepts."""
    table, ended = played(game)
    state, seat = table.state, cr.waiting_for(table.state)[0]
    view, series = table.view(seat, recall=True), cr.Series(game, games=2)
    action, rules = view.legal_actions[0], state.rules
    good = {
        **{"state": state, "first_state": cr.new_game(game), "finished_state": ended.state},
        **{"game": game, "view": view, "action": action, "intervention": cr.Forfeit(0)},
        **{"player": seat, "seat": seat, "now": 2, "seen": state.step, "after": 0, "step": 1},
        **{"text": "draw", "data": "{}", "kind": type(rules), "id": "core.out-of-turn"},
        **{"card": cr.Card.parse("2S"), "score": cr.score(ended.state), "value": action},
        **{"rng": Random(1), "actions": [], "record": f"game: {game}", "names": ["Ana", "Ben"]},
        **{"hands": ["2S", "3S"], "tables": ["2S 3S", "4S 5S"], "cards": "2S 2H", "slot": 0},
        **{"deal": "J-/-Q", "rank": cr.Rank("2"), "suit": cr.Suit("S")},
    }
    package = getattr(cr, game)
    owners = [table, series, rules, next(it for it in cr.games() if it.name == game)]
    owners += [package, cr, render, bots, cr.Card, cr.Place, cr.Record]
    found = [getattr(it, name) for it in owners for name in dir(it) if not name.startswith("_")]
    classes = [cr.Table, partial(cr.Series, games=2), cr.Clocks, cr.Card, cr.Place, package.Rules]
    for function in [*filter(inspect.isroutine, found), *classes]:
        parameters = inspect.signature(function).parameters
        needed = [name for name, it in parameters.items() if it.default is it.empty]
        yield function, parameters, {name: good.get(name) for name in needed}
    yield (
        sim.simulate,
        inspect.signature(sim.simulate).parameters,
        {
            "game": game,
            "bots": ["uniform"] * 2,
            "count": 1,
            "max_turns": 2,
        },
    )


@pytest.mark.parametrize("game", GAMES)
def test_each_argument(game):
    check(
        (f"{function} {name}: {shape}", partial(function, **good | {name: value}))
        for function, parameters, good in entry_points(game)
        for name in parameters
        for shape, value in VALUES.items()
    )


def spoilt(data, value):
    """Give the data with the value in place of each part in turn, and as a key of each object."""
    yield "", value
    if isinstance(data, dict):
        if isinstance(value, str):
            yield " as a key", data | {value: 1}
        for key, part in data.items():
            yield from ((f".{key}{at}", data | {key: it}) for at, it in spoilt(part, value))
    elif isinstance(data, list) and data:
        yield " lengthened", data * 300 if value is DATA["numbers"] else value
        yield from ((f"[0]{at}", [it, *data[1:]]) for at, it in spoilt(data[0], value))


@pytest.mark.parametrize("game", [case(it, it, is_quick=it == "camicia") for it in GAMES])
def test_each_part_of_each_document(game):
    table, ended = played(game)
    seat = cr.waiting_for(table.state)[0]
    view = table.views(seat, after=-1)[-1]
    reply = table.submit(None, view.legal_actions[0], seen=0, now=2)[1]
    values = [table, ended.state, view, cr.score(ended.state), reply, cr.Series(game, games=2)]
    values += [cr.Clocks(), cr.Series(game, games=2).standings]
    check(
        (f"{type(it).__name__}{path}: {shape}", partial(cr.from_json, data, type(it)))
        for it in values
        for shape, value in DATA.items()
        for path, data in spoilt(cr.to_dict(it), value)
    )


@pytest.mark.parametrize("game", GAMES)
def test_actions_and_rules_as_a_client_sends_them(game):
    state, package = cr.new_game(game, seed=2), getattr(cr, game)
    actions, rules = TypeAdapter(package.Action), TypeAdapter(package.Rules)
    readers = [
        (lambda it: cr.check(state, cr.action_from_json(state, it)), package.Action),
        (lambda it: cr.action_from_json(state, json.dumps(it)), package.Action),
        (actions.validate_python, package.Action),
        (rules.validate_python, package.Rules),
    ]
    samples = {
        package.Rules: [cr.to_dict(state.rules)],
        package.Action: {type(it): cr.to_dict(it) for it in moves_of(game)}.values(),
    }
    check(
        (f"reader {at}, {sample.get('type')}{path}: {shape}", partial(read, data))
        for at, (read, kind) in enumerate(readers)
        for sample in samples[kind]
        for shape, value in DATA.items()
        for path, data in spoilt(sample, value)
    )


def moves_of(game):
    table = cr.Table(cr.new_game(game, seed=2), now=0, bots={0: "easy", 1: "easy"}, seed=2)
    views = table.tick(60).views(0, after=-1)
    return [action for view in views for action in view.legal_actions]


def reworded(text, long):
    """Give the text with the long one in place of each word in turn, and after each."""
    for word in re.finditer(r"[^\s:=,/]+", text):
        for start in word.span():
            yield f"{text[:start][-20:]}…", f"{text[:start]}{long}{text[word.end() :]}"
        yield f"{text[: word.end()][-20:]} …", f"{text[: word.end()]} {long}{text[word.end() :]}"
    for word in sorted(set(re.findall(r"\w+", text))):
        yield f"every {word}", re.sub(rf"\b{word}\b", lambda _: long, text)


def test_each_word_of_typed_text():
    lines = [(camicia.parse_deal, it) for it in ("J-Q/-K-", "3Co 6De / 5Ba ADe", "A: 2S 3S B: JH")]
    lines += [(cr.Card.parse, "queen of hearts"), (cr.Place.parse, "A1")]
    lines += [(lambda it: cambio.score_hands([it, "3S"]), "2S KH")]
    lines += [(lambda it: cambiazo.position([it, "4S 5S"], ["6S", "7S"]), "2S KH")]
    for game in cr.games():
        lines += [(game.parse_rules, "cabo jokers=1 sticks=all")]
        state = cr.new_game(game.name, seed=2)

        def judge(text, state=state):
            return cr.check(state, cr.parse_action(state, text, by=0, names=["Ana", "Ben"]))

        typed = {type(it): str(it) for it in moves_of(game.name)}.values()
        lines += [(judge, it) for it in (*typed, "peek Ben 2", "swap 2")]
    check(
        (f"{line}, {where}: {shape}", partial(read, text))
        for read, line in lines
        for shape, long in TEXTS.items()
        for where, text in reworded(line, long)
    )


@pytest.mark.parametrize(
    "path", [case(it, it.stem, is_quick=it.stem in SOME_DISPUTES) for it in DISPUTES]
)
def test_each_word_of_a_record(path):
    record = re.sub(r"(?m)^(title|note):.*\n| *#.*", "", path.read_text(encoding="utf-8"))
    check(
        (f"{where}: {shape}", partial(cr.adjudicate, text))
        for shape, long in TEXTS.items()
        for where, text in reworded("version: 1\nseed: 1\n" + record, long)
    )


COMMANDS = [
    "play cambio --players 2 --bots easy --rules cabo --seed 1 --games 1 --name Ana --save a.txt",
    "adjudicate a.txt",
    "score 2S 3S --caller A --rules cabo",
    "rules cambio",
    "schema cambio view",
    "simulate cambio --bots easy,easy --players 2 --count 1 --max-turns 2 --seed 1",
    "camicia J-/-Q --rules italian --seed 1",
    "survey 0 --threads 1 --checkpoint a.json --plot a.svg",
]


@pytest.mark.parametrize("command", COMMANDS, ids=lambda it: it.split()[0])
def test_each_word_of_a_command(command, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    words = command.split()

    def run(argv):
        status = 2
        with suppress(SystemExit):
            status = main(argv)
        out, err = capsys.readouterr()
        assert status <= 2, err[:200]
        if status == 2:
            raise cr.InvalidSetup((err or out).splitlines()[-1])

    check(
        (f"word {at}: {shape}", partial(run, [*words[:at], long, *words[at + 1 :]]))
        for at in range(len(words) + 1)
        for shape, long in TEXTS.items()
    )

"""The engine agrees with the conformance vectors, and the vectors reach every clause."""

import copy
import json
import runpy
import shutil
import subprocess
import sys
from dataclasses import fields
from enum import Enum
from itertools import pairwise, permutations
from pathlib import Path

import pytest

import cardrules as cr

CONFORMANCE = Path(__file__).parent.parent / "conformance"
FILES = {path.name: path.read_bytes() for path in sorted(CONFORMANCE.glob("vectors/*.json"))}
VECTORS = {name.removesuffix(".json"): json.loads(data) for name, data in FILES.items()}
CLAUSES = [clause.id for book in ("core", *cr.games()) for clause in cr.clauses(book)]
HOUSE_RULES = [id for id in CLAUSES if ".rules." in id]

RUNNER = runpy.run_path(str(CONFORMANCE / "check.py"))
disagreements, holds = RUNNER["disagreements"], RUNNER["holds"]


def objects_in(data):
    if isinstance(data, dict):
        yield data
    if isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from objects_in(part)


def views(vector, game=0):
    """List the spectator's whole view at each step."""
    found = [{}]
    for step in vector["games"][game]["steps"]:
        found.append(found[-1] | step["spectator"])
    return found[1:]


def events(vector, *types):
    return [event for view in views(vector) for event in view["events"] if event["type"] in types]


@pytest.mark.parametrize("name", VECTORS)
def test_the_engine_agrees(name):
    assert disagreements(VECTORS[name]) == []


def test_the_vectors_are_whole_games_without_wording():
    for vector in VECTORS.values():
        assert all(game["score"]["ending"] for game in vector["games"])
        keys = {key for each in objects_in(vector) for key in each}
        assert not keys & {"message", "explanation", "reasons"}


def test_the_vectors_stay_small():
    """Each new house rule brings vectors, so theirs is a limit on each and not on their sum."""
    of_rules = [len(data) for name, data in FILES.items() if "-rule-" in name]
    assert max(of_rules) < 20_000
    assert sum(map(len, FILES.values())) - sum(of_rules) < 700_000


# Reach


CITED = {each["clause"] for each in objects_in(VECTORS) if "clause" in each}


def is_dealt_by_its_seed(vector):
    return vector["start"] != "position" and not {"deck", "deal"} & set(vector["setup"])


def deals_a_pack_of(size):
    def shows(vector):
        view = views(vector)[0]
        dealt = sum(map(len, view.get("tables", []) + view.get("hands", [])))
        return is_dealt_by_its_seed(vector) and dealt + view.get("draw_pile_size", 0) == size

    return shows


def another_seat_starts(vector):
    return vector["games"][0]["steps"][1]["action"]["player"] == vector["setup"]["first"] != 0


def a_card_stays_behind_a_gap(vector):
    rows = [row for view in views(vector) for row in view["tables"]]
    return any(gap is None and card for row in rows for gap, card in pairwise(row))


def an_empty_hand_draws_and_scores_nothing(vector):
    tables, points = views(vector)[0]["tables"], vector["games"][0]["score"]["points"]
    seats = [event["player"] for event in events(vector, "drew")]
    return any(not any(tables[seat]) and points[seat] == 0 for seat in seats)


def the_discarder_sticks(vector):
    pairs = pairwise(events(vector, "played", "swapped", "stuck"))
    return any(then["type"] == "stuck" and then["player"] == one["player"] for one, then in pairs)


def every_kind_of_card_is_counted(vector):
    cards = {card for row in views(vector)[-1]["tables"] for card in row}
    return "rules" not in vector["setup"] and cards >= {"JK", "AS", "KH", "KS", "QD", "JC", "4H"}


def lowest(vector):
    """Return the seats with the lowest total, the winners and the caller."""
    score = vector["games"][0]["score"]
    tied = {seat for seat, total in enumerate(score["points"]) if total == min(score["points"])}
    return tied, set(score["winners"]), views(vector)[-1]["caller"]


def the_caller_loses_a_tie(vector):
    tied, winners, caller = lowest(vector)
    return caller in tied and winners == tied - {caller} != set()


def the_cards_break_a_tie(vector):
    tied, winners, caller = lowest(vector)
    return "rules" not in vector["setup"] and caller not in tied and set() < winners < tied


def the_lead_alternates(vector):
    leaders = [views(vector, game)[0]["turn"] for game in range(len(vector["games"]))]
    return leaders == [1, 0, 1] and vector["games"][-1]["series"]["winners"] != []


# Nothing cites these clauses, so each has its own evidence that a vector turns on it.
EVIDENCE = {
    "cambio.pack": deals_a_pack_of(54),
    "cambio.order": another_seat_starts,
    "cambio.slots": a_card_stays_behind_a_gap,
    "cambio.empty-hand": an_empty_hand_draws_and_scores_nothing,
    "cambio.own-discard": the_discarder_sticks,
    "cambio.points": every_kind_of_card_is_counted,
    "cambio.winner": the_caller_loses_a_tie,
    "cambio.tie": the_cards_break_a_tie,
    "cambiazo.pack": deals_a_pack_of(108),
    "camicia.pack": deals_a_pack_of(40),
    "camicia.series": the_lead_alternates,
}


def test_each_clause_is_cited_or_named_by_a_vector():
    named = {id for vector in VECTORS.values() for id in vector["turns_on"]}
    assert CITED.issubset(CLAUSES)
    assert named == set(EVIDENCE) == set(CLAUSES) - CITED - set(HOUSE_RULES)


@pytest.mark.parametrize("id", EVIDENCE)
def test_a_vector_that_names_a_clause_turns_on_it(id):
    shown = [EVIDENCE[id](vector) for vector in VECTORS.values() if id in vector["turns_on"]]
    assert set(shown) == {True}


RULES = {name: RUNNER["begin"](vector).rules for name, vector in VECTORS.items()}


def depends_on(name, rule, instead):
    """Tell whether a vector's play or score is different with another value of a house rule."""
    vector = VECTORS[name]
    setup = vector["setup"] | {"rules": vector["setup"].get("rules", {}) | {rule: instead}}
    # The views merely repeat the rules, which shows nothing.
    games = json.loads(json.dumps(vector["games"]), object_hook=without("rules"))
    found = disagreements(vector | {"setup": setup, "games": games})
    return bool(found) and not found[0].startswith("setup")


def gaps_in(names, game, rule):
    """List what these vectors leave unshown of a house rule.

    Each value of a choice or a flag must be told from each other value. A number must be told
    from its default.
    """
    default = getattr(getattr(cr, game).Rules(), rule)
    of_the_game = (name for name in names if VECTORS[name]["game"] == game)
    # The vectors that were made for house rules come first only to save time.
    in_order = sorted(of_the_game, key=lambda name: "-rule-" not in name)
    values = {name: getattr(RULES[name], rule) for name in in_order}

    def is_told_from(other, candidates):
        return any(depends_on(name, rule, other) for name in candidates)

    if not isinstance(default, bool | Enum):
        changed = [name for name in values if values[name] != default]
        return [] if is_told_from(default, changed) else [f"any value, not {default}"]
    choices = [False, True] if isinstance(default, bool) else list(type(default))
    return [
        f"{value}, not {other}"
        for value, other in permutations(choices, 2)
        if not is_told_from(other, [name for name in values if values[name] == value])
    ]


@pytest.mark.parametrize(
    ("game", "rule"), [(game.name, rule.name) for game in cr.games() for rule in fields(game.rules)]
)
def test_the_vectors_show_every_value_of_each_house_rule(game, rule):
    assert gaps_in(VECTORS, game, rule) == []


@pytest.mark.parametrize(
    ("names", "rule", "gaps"),
    [
        (["cambio-turns"], "call_bonus", ["any value, not 0"]),
        (["cambio-house-good-call"], "call_bonus", []),
        (["cambio-house-good-call"], "caller_scores_zero", ["False, not True"]),
        # Both presets set these points, but only the joker is among the cards counted.
        (["cambio-preset-kabul"], "joker", []),
        (["cambio-preset-cambia"], "jack", ["any value, not 10"]),
    ],
)
def test_a_value_that_is_not_set_or_makes_no_difference_is_a_gap(names, rule, gaps):
    assert gaps_in(names, "cambio", rule) == gaps


def test_each_preset_of_cambio_has_a_vector():
    presets = {each["setup"]["preset"] for each in VECTORS.values() if "preset" in each["setup"]}
    assert presets == set(cr.games()[0].presets)


@pytest.mark.parametrize(
    ("name", "rule"),
    [(name, rule) for name in VECTORS for rule in VECTORS[name]["setup"].get("rules", {})],
)
def test_a_house_rule_changes_the_play_or_score_of_each_vector_that_sets_it(name, rule):
    assert depends_on(name, rule, getattr(type(RULES[name])(), rule))


@pytest.mark.parametrize("game", [game.name for game in cr.games()])
def test_every_ending_and_phase_is_reached(game):
    seen = [view for each in VECTORS.values() if each["game"] == game for view in views(each)]
    endings = {view["score"]["ending"] for view in seen if view["score"]}
    assert endings == set(getattr(cr, game).Ending)
    assert {view["phase"] for view in seen} == set(getattr(cr, game).Phase)


def test_the_vectors_pin_what_a_seed_means():
    seeded = [vector for vector in VECTORS.values() if is_dealt_by_its_seed(vector)]
    assert {vector["game"] for vector in seeded} == {game.name for game in cr.games()}
    assert any(events(vector, "reshuffled") for vector in seeded)
    assert any(isinstance(vector["setup"]["seed"], str) for vector in seeded)
    assert any(vector["start"] == "series" for vector in seeded)


@pytest.mark.parametrize("name", VECTORS)
def test_a_vector_needs_the_chance_stream_only_if_its_name_says_so(name):
    vector = VECTORS[name]
    found = disagreements(vector | {"setup": vector["setup"] | {"seed": "another"}})
    assert bool(found) == ("seed" in name or "series" in name)


# The runner


def doctored(name, path, value):
    vector = copy.deepcopy(VECTORS[name])
    *route, last = (int(key) if key.isdigit() else key for key in path.split())
    part = vector
    for key in route:
        part = part[str(key) if isinstance(part, dict) else key]
    part[last] = value
    return vector


@pytest.mark.parametrize(
    ("path", "value", "where"),
    [
        ("steps 1 spectator drawn", "2D", "steps[1].spectator.drawn"),
        ("steps 1 spectator recall", 0, "steps[1].spectator.recall"),
        ("steps 1 spectator mood", "calm", "steps[1].spectator.mood"),
        ("steps 1 seats 1 drawn", "3D", "steps[1].seats[1].drawn"),
        ("steps 1 seats 1 legal_actions", [], "steps[1].seats[1].legal_actions"),
        ("steps 1 seats", [{"player": 0}], "steps[1].seats"),
        ("steps 1 recall 0 tables", [], "steps[1].recall.0.tables"),
        ("steps 1 recall", {}, "steps[1].recall.0.tables"),
        ("steps 1 action player", 0, "steps[1]"),
        ("steps 0 refused 0 clause", "cambio.turn", "steps[0].refused[0].clause"),
        ("steps 0 refused 0 action player", 1, "steps[0].refused[0].clause"),
        ("score winners", [1], "score.winners"),
    ],
)
def test_the_runner_finds_a_doctored_value(path, value, where):
    found = disagreements(doctored("cambio-turns", f"games 0 {path}", value))
    assert found[0].startswith(f"games[0].{where}: ")


@pytest.mark.parametrize(
    ("path", "value", "where"),
    [
        ("games 1 series wins", [2, 0], "games[1].series.wins"),
        ("setup target", 0, "setup"),
        ("version", 2, "version"),
    ],
)
def test_the_runner_finds_a_doctored_series(path, value, where):
    assert disagreements(doctored("camicia-series", path, value))[0].startswith(f"{where}: ")


def with_the_engine_altered(alter, monkeypatch):
    """Check a vector against an engine each of whose JSON objects has been through ``alter``."""
    to_json = cr.to_json
    monkeypatch.setattr(
        cr, "to_json", lambda value: json.dumps(json.loads(to_json(value), object_hook=alter))
    )
    return disagreements(VECTORS["cambio-turns"])


def without(key):
    return lambda data: {name: value for name, value in data.items() if name != key}


def changing(key, change):
    return lambda data: data | {key: change(data[key])} if key in data else data


def test_the_engine_may_add_a_key_to_any_object(monkeypatch):
    assert with_the_engine_altered(lambda data: data | {"mood": "calm"}, monkeypatch) == []


@pytest.mark.parametrize(
    ("alter", "key"),
    [
        (without("drawn"), "drawn"),
        (without("red_king"), "rules"),
        (without("first"), "events"),
        (changing("first", bool), "events"),
        (changing("stick_others", int), "rules"),
        (changing("events", lambda events: events * 2), "events"),
        (changing("legal_actions", lambda actions: actions[:1]), "legal_actions"),
        (changing("legal_actions", lambda actions: actions[::-1]), "legal_actions"),
    ],
)
def test_the_engine_may_not_remove_or_change_a_key(alter, key, monkeypatch):
    assert f".{key}: expected" in with_the_engine_altered(alter, monkeypatch)[0]


def test_the_reasons_for_a_score_are_wording(monkeypatch):
    monkeypatch.setattr(cr, "to_json", json.dumps)
    assert RUNNER["wordless"]({"score": {"points": [4], "reasons": []}}) == {
        "score": {"points": [4]}
    }


def test_the_runner_as_a_command(tmp_path, capsys):
    good, bad, cut = CONFORMANCE / "vectors/cambio-tie.json", tmp_path / "bad", tmp_path / "cut"
    bad.write_text(json.dumps(doctored("cambio-tie", "games 0 score winners", [1])))
    cut.write_bytes(good.read_bytes()[:100])
    assert RUNNER["main"]([good]) == 0
    assert RUNNER["main"]([good, bad, cut]) == 1
    out = capsys.readouterr().out
    assert "bad: games[0].score.winners: expected [1], got [2]" in out
    assert "cut: not a readable vector" in out
    assert out.endswith("1 of 3 vectors agree\n")


# Remaking


def remake(folder, scenarios, existing=None):
    """Run a copy of the script over these scenarios, and return its errors and its files."""
    (folder / "vectors").mkdir()
    for name, data in (existing or {}).items():
        (folder / "vectors" / name).write_bytes(data)
    for script in ("check.py", "make.py"):
        shutil.copy(CONFORMANCE / script, folder)
    (folder / "scenarios.toml").write_text(scenarios, encoding="utf-8")
    done = subprocess.run([sys.executable, folder / "make.py"], capture_output=True, text=True)
    assert bool(done.returncode) == bool(done.stderr)
    return done.stderr, {path.name: path.read_bytes() for path in folder.glob("vectors/*")}


SCENARIOS = (CONFORMANCE / "scenarios.toml").read_text(encoding="utf-8")


def test_remaking_changes_no_vector(tmp_path):
    errors, files = remake(tmp_path, SCENARIOS, FILES)
    assert errors == ""
    assert [name for name in files | FILES if files.get(name) != FILES.get(name)] == []


def test_vectors_made_afresh_hold_all_that_the_files_do(tmp_path):
    errors, files = remake(tmp_path, SCENARIOS)
    assert (errors, set(files)) == ("", set(FILES))
    for name, data in files.items():
        assert holds(json.loads(data), json.loads(FILES[name])), name
        assert disagreements(json.loads(data)) == [], name


def test_the_files_are_laid_out_as_the_script_writes_them(monkeypatch):
    monkeypatch.syspath_prepend(CONFORMANCE)
    block = runpy.run_path(str(CONFORMANCE / "make.py"))["_block"]
    assert [
        name for name in FILES if f"{block(json.loads(FILES[name]))}\n".encode() != FILES[name]
    ] == []


def is_rewritten(folder, text):
    """Remake the first scenario over a file of this text."""
    name, scenario = "cambio-turns.json", SCENARIOS.partition("[cambio-powers]")[0]
    errors, files = remake(folder, scenario, {name: text.encode()})
    assert errors == ""
    assert disagreements(json.loads(files[name])) == []
    return files[name] != text.encode()


@pytest.mark.parametrize("key", ["red_king", "draw_pile_size", "card", "winners"])
def test_a_vector_that_would_only_gain_a_field_is_not_rewritten(key, tmp_path):
    older = json.loads(FILES["cambio-turns.json"], object_hook=without(key))
    assert older != VECTORS["cambio-turns"]
    assert not is_rewritten(tmp_path, json.dumps(older))


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(doctored("cambio-turns", "games 0 score winners", [1])),
        json.dumps(doctored("cambio-turns", "games 0 score mood", "calm")),
        json.dumps(doctored("cambio-turns", "about", "Something else.")),
        json.dumps(doctored("cambio-turns", "games 0 steps 1 recall", {})),
        json.dumps(json.loads(FILES["cambio-turns.json"], object_hook=without("refused"))),
        json.dumps(json.loads(FILES["cambio-turns.json"], object_hook=without("seed"))),
        "{}",
        "{",
    ],
    ids=["changed", "removed", "about", "seen-more", "new-refusal", "new-setup", "empty", "cut"],
)
def test_a_vector_that_differs_in_any_other_way_is_rewritten(text, tmp_path):
    assert is_rewritten(tmp_path, text)


@pytest.mark.parametrize(
    ("stated", "instead"), [("! cambio.peek-own", "! cambio.play"), ("[5, 5]", "[5, 6]")]
)
def test_nothing_is_written_if_the_engine_departs_from_a_scenario(stated, instead, tmp_path):
    errors, files = remake(tmp_path, SCENARIOS.replace(stated, instead))
    assert errors.startswith("cambio-powers: ")
    assert files == {}

"""An older document gains the keys that the migrations list. It may lack no other."""

from copy import deepcopy
from dataclasses import dataclass
from operator import attrgetter

import pytest
from jsonschema import Draft202012Validator

import cardrules as cr
from cardrules import cambiazo, cambio
from cardrules.contracts.json_node import Node
from cardrules.json.derivation import object_shape
from cardrules.json.migrations import ADDED_KEYS
from support import play

STATE = play(cambio.new_game(seed=1, deck="AS 2S 3S 4S 5S 6S 7S 8S 2H"), "A draw", "A play")
VIEW, OVER = cr.observe(STATE, 1), cr.intervene(STATE, cr.Forfeit(0))
SABOTAGE = play(cambiazo.position(["7H 7S", "2C 9D"], ["AS 3D", "4C 4H"]), "A draw", "A declare")
SERIES = cr.Series("cambio", target=1)
SAMPLES = {
    "Reply": cr.Table(cambio.new_game(seed=1), now=0).submit(1, cambio.Draw(1), seen=0, now=0)[1],
    "Score": cr.score(OVER),
    "Series": SERIES,
    "Standings": SERIES.standings,
    "Violation": cr.check(STATE, cambio.Draw(0)),
    "cambiazo.State": SABOTAGE,
    "cambiazo.View": cr.observe(SABOTAGE, 0),
    "cambio.Played": VIEW.events[0],
    "cambio.State": STATE,
    "cambio.View": VIEW,
}


def part_of(data, trail):
    for key in trail:
        data = data[key]
    return data


def without(value, *trail):
    data = cr.to_dict(value)
    del part_of(data, trail[:-1])[trail[-1]]
    return data


@pytest.mark.parametrize("name", ADDED_KEYS)
def test_a_migration_gives_keys_that_its_class_has_and_values_that_it_takes(name):
    kind = attrgetter(name)(cr)
    value = next(value for value in SAMPLES.values() if isinstance(value, kind))
    today, added = cr.to_dict(value), ADDED_KEYS[name]
    older = {key: today[key] for key in today if key not in added}
    given = deepcopy(older)
    assert added.keys() <= today.keys()
    assert cr.to_dict(cr.from_json(given, type(value))) == older | added
    assert given == older


@pytest.mark.parametrize("name", SAMPLES)
def test_every_other_key_is_required(name):
    value = SAMPLES[name]
    lists = (keys for it, keys in ADDED_KEYS.items() if isinstance(value, attrgetter(it)(cr)))
    for key in set(cr.to_dict(value)).difference(*lists):
        with pytest.raises(cr.ParseError, match=rf"^\$\.{key}: this key is missing"):
            cr.from_json(without(value, key), type(value))


def test_so_is_a_key_whose_field_has_a_default():
    with pytest.raises(cr.ParseError, match=r"^\$\.sabotage\.picked: this key is missing"):
        cr.from_json(without(cr.reveal(SABOTAGE), "sabotage", "picked"), cr.View)


@pytest.mark.parametrize(
    ("value", "trail", "default"),
    [
        (SAMPLES["Violation"], ["code"], ""),
        (SAMPLES["Violation"], ["params"], {}),
        (cr.score(OVER), ["reasons"], []),
        (cr.reveal(OVER), ["score", "reasons"], []),
        (VIEW, ["rules", "packs"], 1),
    ],
)
def test_a_key_that_may_be_missing_is_always_written(value, trail, default):
    data = without(value, *trail)
    assert part_of(cr.to_dict(cr.from_json(data, type(value))), trail) == default
    assert not Draft202012Validator(cr.schema(type(value))).is_valid(data)


def test_the_state_inside_a_table_is_migrated():
    table = cr.Table(cambio.new_game(seed=1), now=0)
    older = without(table, "first", "peeked")
    assert cr.to_json(cr.from_json(older, cr.Table)) == cr.to_json(table)


def test_a_fault_in_a_migrated_object_has_its_whole_path():
    data = without(cr.reveal(OVER), "score", "reasons")
    data["score"]["points"] = None
    with pytest.raises(cr.ParseError, match=r"^\$\.score\.points: expected a list"):
        cr.from_json(data, cr.View)


@pytest.mark.parametrize("name", ["cambio.Drew", "Event"])
def test_a_new_field_takes_one_line_under_its_class_or_a_base(name, monkeypatch):
    @dataclass(frozen=True, kw_only=True)
    class Drew(cambio.Drew):
        slowly: bool

    monkeypatch.setitem(ADDED_KEYS, name, {"slowly": True})
    older = Node(cr.to_dict(cambio.Drew(player=0, card=cr.HIDDEN)))
    assert object_shape(Drew, "cambio").read(older) == Drew(player=0, card=cr.HIDDEN, slowly=True)

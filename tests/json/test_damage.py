"""A damaged document is refused with its path, or it loads whole and can be used."""

import json
from functools import cache
from random import Random

import pytest
from jsonschema import Draft202012Validator

import cardrules as cr
from cardrules import bots, cambiazo, cambio, camicia, render
from cardrules.json.migrations import ADDED_KEYS
from cardrules.json.schemas import schema_by_name
from cardrules.testing import play_out
from cardrules.testing.invariants import cards_are_conserved, someone_can_act

GONE = object()
JUNK = [GONE, None, True, -1, 0.5, 2**53, "", "??", [], {}, [None]]
NEW_POWERS = {"power_6": "peek_any", "power_7": "peek_two_and_switch", "power_9": "seen_switch"}
TABLES = {
    "cambio": [
        (2, cambio.Rules(draw_from_discard=True, late_call="after_any_turn", max_turns=12)),
        (3, cambio.Rules(lock_caller=True, stick_own_discard=False, penalty_cards=4)),
        (2, cambio.Rules(**NEW_POWERS, swap_power=True, sticks="all", turn_up=True)),
        (3, cambio.Rules(**NEW_POWERS, hand_size=2, empty_hand="ends_game", giving="required")),
    ],
    "cambiazo": [
        (2, cambiazo.Rules(max_turns=6)),
        (3, cambiazo.Rules(finish_round=True, look_and_exchange=True)),
    ],
    "camicia": [(2, camicia.Rules()), (2, camicia.BEGGAR_MY_NEIGHBOUR)],
}
WORDS = [
    [member.value for game in (cambio, cambiazo) for member in game.Phase],
    [member.value for game in (cambio, cambiazo, camicia) for member in game.Ending],
    ["A1", "B2", "C5", "B9", "Z1"],
    ["cambio.give", "cambio.call", "cambiazo.look", "core.forfeit"],
]
each_game = pytest.mark.parametrize("game", TABLES)


def situation(state):
    marks = ("gift", "caller", "late_caller", "sabotage", "finishers")
    open_now = [getattr(state, mark, None) not in (None, ()) for mark in marks]
    return getattr(state, "phase", None), state.ending, *open_now


@cache
def specimens(game):
    """Return a state for each phase, ending, kind of event and thing left open."""
    found = {}
    for seed in range(8 * len(TABLES[game])):
        players, rules = TABLES[game][seed % len(TABLES[game])]
        first = cr.new_game(game, players, seed=seed, rules=rules, deck=rules.cards(players)[:seed])
        for state in play_out(first, Random(seed), max_moves=600).states:
            for key in (situation(state), *map(type, state.events)):
                found.setdefault(key, state)
    return list(dict.fromkeys(found.values()))


def fields_of(data, trail=()):
    """Give the way to every value, but for the middle of a long list."""
    yield trail, data
    keys = list(data) if isinstance(data, dict) else []
    if isinstance(data, list):
        keys = range(len(data)) if len(data) <= 3 else [0, len(data) - 1]
    for key in keys:
        yield from fields_of(data[key], (*trail, key))


def changed(data, trail, value):
    if not trail:
        return value
    copy = data.copy()
    copy[trail[0]] = changed(data[trail[0]], trail[1:], value)
    if copy[trail[0]] is GONE:
        del copy[trail[0]]
    return copy


def lookalikes(value):
    """Return values that are of the right type, and so get as far as the rules of the game."""
    match value:
        case None:
            return [0, 1, "5H", "called", "turn_limit"]
        case bool():
            return [not value]
        case int():
            return [0, 1, 2, value - 1, value + 1, value + 1_000]
        case str():
            return next((words for words in WORDS if value in words), ["5H", "JK", "ADe", "B1"])
        case list():
            return [value[1:], value[::-1], value + value[-1:], [*value, 0], [*value, 1]]
    return [value | {"extra": 0}] if isinstance(value, dict) else []


def damages(data, others):
    """Give the document with each field changed in turn, and then with each from the others."""
    for trail, value in list(fields_of(data))[1:]:
        for wrong in [*JUNK, *lookalikes(value)]:
            yield changed(data, trail, wrong)
    for other in others:
        yield from (data | {key: value} for key, value in other.items() if value != data[key])


def loaded(data, kind):
    try:
        return cr.from_json(data, kind)
    except cr.ParseError as error:
        path = error.path
    assert path.startswith("$")
    return None


def show(view):
    assert render.text(view)
    assert render.svg(view)
    assert len(render.narrate(view).splitlines()) == len(view.events)


def plays_on(state, rng, moves):
    cards_are_conserved(state)
    render.narrate(cr.reveal(state))
    render.narrate(cr.observe(state, None))
    states = play_out(state, rng, max_moves=moves).states
    for later in states:
        someone_can_act(later)
    for later in states[-2:]:
        assert cr.from_json(cr.to_json(later), cr.State) == later


def damage_states(game, share, moves):
    rng, documents = Random(0), [cr.to_dict(state) for state in specimens(game)]
    outcomes = set()
    for document in documents:
        for data in damages(document, documents):
            if rng.random() < share:
                state = loaded(data, cr.State)
                outcomes.add(state is None)
                if state and data != document:
                    plays_on(state, rng, moves)
    assert outcomes == {True, False}


@each_game
def test_a_damaged_state_is_refused_or_plays_on(game):
    damage_states(game, share=0.2 if game == "camicia" else 0.015, moves=5)


@pytest.mark.deep
@each_game
def test_every_damage_to_every_state_is_refused_or_plays_on(game):
    damage_states(game, share=1, moves=12)


def test_the_specimens_have_every_phase():
    for game in (cambio, cambiazo):
        assert {state.phase for state in specimens(game.State.game)} == set(game.Phase)


def specimen(game, wanted):
    return cr.to_dict(next(filter(wanted, specimens(game))))


@pytest.mark.parametrize(
    ("game", "wanted", "key", "value", "path"),
    [
        ("cambio", lambda s: s.discards, "discards", [], "$"),
        ("cambio", lambda s: s.phase == "drawn", "phase", "draw", "$.drawn"),
        ("cambio", lambda s: not s.step, "phase", "showdown", "$.phase"),
        ("cambio", lambda s: not s.step, "tries", [1], "$.tries"),
        ("cambio", lambda s: not s.step, "caller", 0, "$.caller"),
        ("cambio", lambda s: not s.step, "late_caller", 0, "$.late_caller"),
        ("cambio", lambda s: not s.step, "gift", {"player": 0, "to": "B1"}, "$.gift"),
        ("cambio", lambda s: not s.step, "forfeited", 0, "$.forfeited"),
        ("cambio", lambda s: not s.step, "players", 13, "$.players"),
        ("cambio", lambda s: s.phase == "showdown" and not s.gift, "tries", [], "$.ending"),
        ("cambiazo", lambda s: s.phase == "drawn", "phase", "draw", "$.hands"),
        ("cambiazo", lambda s: not s.step, "finishers", [1], "$.tables"),
        ("cambiazo", lambda s: not s.step, "lost_turns", [1, 1], "$.lost_turns"),
        ("cambiazo", lambda s: s.finishers == (0,), "finishers", [0, 0], "$.finishers"),
        ("cambiazo", lambda s: not s.step, "ending", "quintet", "$.phase"),
        ("camicia", lambda s: s.ending == "out_of_cards", "forfeited", 2, "$.forfeited"),
        ("camicia", lambda s: not s.step, "step", 2**50, "$.step"),
        ("camicia", lambda s: not s.step, "dealt", [["ADe"], ["4De"]], "$.dealt"),
    ],
)
def test_a_refusal_names_the_field_at_odds(game, wanted, key, value, path):
    with pytest.raises(cr.ParseError) as caught:
        cr.from_json(specimen(game, wanted) | {key: value}, cr.State)
    assert caught.value.path == path


@pytest.mark.parametrize(
    ("game", "key", "value"),
    [
        ("cambio", "phase", "peek_own"),
        ("cambio", "late_caller", 1),
        ("cambiazo", "looked", True),
        ("cambiazo", "lost_turns", [0]),
    ],
)
def test_what_another_house_rule_might_allow_is_loaded_and_plays_on(game, key, value):
    data = cr.to_dict(cr.new_game(game, seed=1)) | {key: value}
    plays_on(cr.from_json(data, cr.State), Random(0), moves=40)


def test_a_damaged_script_is_refused():
    data = cr.to_dict(cambio.new_game(deck="AS 2S 3S 4S 5S 6S 7S 8S 9S"))
    assert loaded(changed(data, ("draw_pile", "script", 8), "AS"), cr.State) is None


def test_a_script_is_not_wound_back_over_an_empty_pile():
    pack = cambio.Rules().cards()
    state = cambio.position([pack[3:30], pack[30:]], discards=pack[1:3], deck=pack[:1])
    data = cr.to_dict(cr.apply(state, cambio.Draw(0)))
    assert loaded(changed(data, ("draw_pile", "script_used"), 0), cr.State) is None


def test_a_damaged_series_is_refused_or_deals():
    series = cr.Series("cambio", 3, target=2, seed=1)
    series = series.after(cr.intervene(series.next_game(), cr.Forfeit(0)))
    found = [loaded(data, cr.Series) for data in damages(cr.to_dict(series), [])]
    assert None in found
    for match in filter(None, found):
        assert match.winners or match.after(cr.intervene(match.next_game(), cr.Forfeit(0)))


def search_and_choose(view, rng):
    """Use a view as a bot would, and return how many of the uses refused it."""
    refusals = 0
    for use in (lambda view, rng: plays_on(cr.sample(view, 1), rng, 4), bots.easy, bots.strong):
        try:
            assert use(view, rng) in (None, *view.legal_actions)
        except cr.InvalidSetup:
            refusals += 1
    return refusals


def damage_views(game, share):
    rng, outcomes = Random(0), set()
    seats = [(state, seat) for state in specimens(game) for seat in cr.to_act(state) or [0]]
    documents = [cr.to_dict(cr.observe(state, seat, recall=True)) for state, seat in seats]
    for document in documents:
        for data in damages(document, documents):
            if rng.random() < share and (view := loaded(data, cr.View)):
                outcomes.add(search_and_choose(view, rng))
    assert outcomes >= {0, 3}


@pytest.mark.parametrize("game", ["cambio", "cambiazo"])
def test_a_damaged_view_is_refused_or_can_be_searched(game):
    damage_views(game, share=0.005)


@pytest.mark.deep
@pytest.mark.parametrize("game", ["cambio", "cambiazo"])
def test_every_damage_to_every_view_is_refused_or_can_be_searched(game):
    damage_views(game, share=1)


STICK = {"type": "stick", "player": 0, "place": "A3", "on": "5"}


@pytest.mark.parametrize(
    ("changes", "use", "cause"),
    [
        ({"drawn": None, "draw_pile_size": 46}, cr.sample, "a card is held in the phases drawn"),
        ({"legal_actions": [STICK]}, bots.easy, "legal_actions does not fit"),
        ({"race": {"rank": "5", "seats": [0]}}, cr.sample, "a race needs a discard"),
        ({"tables": [["AS"] * 4, ["??"] * 4]}, cr.sample, "AS is named too often"),
        ({"tables": [["AS"] * 4, ["??"] * 4]}, bots.strong, "AS is named too often"),
    ],
)
def test_a_view_that_no_game_gives_is_refused_with_the_cause(changes, use, cause):
    state = cr.apply(cambio.new_game(seed=1), cambio.Draw(0))
    view = cr.from_json(cr.to_dict(cr.observe(state, 0, recall=True)) | changes, cr.View)
    with pytest.raises(cr.InvalidSetup, match=f"^no game gives this view: {cause}"):
        use(view, 1 if use is cr.sample else Random(1))


def with_later_keys(data, written):
    if "rules" in data:
        data = data | {"rules": written["rules"] | data["rules"]}
    if data.get("score"):
        data = data | {"score": with_later_keys(data["score"], written["score"])}
    later = [key for added in ADDED_KEYS.values() for key in added]
    return {key: written[key] for key in later if key in written} | data


@each_game
def test_the_loader_takes_nothing_that_the_schema_refuses(game):
    """The reverse holds too, but for views and scores, whose seats the loader also checks.

    A schema describes what is written today, so it demands keys that a stored document may lack.
    Rules are read as any game's, since read as one game's they may leave out their heading.
    """
    rng, state = Random(0), specimens(game)[-1]
    actions = {type(act): act for each in specimens(game) for act in cr.legal_actions(each)}
    cases = [("action", type(act), act) for act in actions.values()]
    cases += [("rules", cr.Rules, state.rules), ("score", cr.Score, cr.score(state))]
    cases += [("view", cr.View, cr.observe(each, each.turn)) for each in specimens(game)[:8]]
    for name, kind, value in cases:
        fits = Draft202012Validator(schema_by_name(game, name)).is_valid
        every = list(damages(cr.to_dict(value), []))
        for data in rng.sample(every, 10) if name == "view" else every:
            found = loaded(data, kind)
            if name in ("action", "rules"):
                assert fits(data) == (found is not None), data
            elif found is not None:
                assert fits(with_later_keys(data, cr.to_dict(found))), data


def fuzz(rng, rounds):
    """Splice documents as text and as data. Return how many loaded."""
    states = [state for game in TABLES for state in specimens(game)]
    loads = 0
    for _ in range(rounds):
        state = rng.choice(states)
        moves = [*cr.legal_actions(state), cr.Forfeit(0)]
        value = rng.choice([state, state, cr.reveal(state), cr.score(state), rng.choice(moves)])
        donor = cr.to_dict(rng.choice(specimens(state.game)))
        mangle = rng.choice([mangled_text, mangled_data, mangled_data])
        found = loaded(mangle(rng, cr.to_dict(value), donor), type(value))
        loads += found is not None
        if isinstance(found, cr.State):
            plays_on(found, rng, moves=30)
        elif isinstance(found, cr.View):
            show(found)
    return loads


def mangled_text(rng, data, donor):
    text = json.dumps(data).encode()
    at = rng.randrange(len(text))
    patch = rng.choice([rng.randbytes(2), b"", b"1", b"[", b'"', b"\\", json.dumps(donor).encode()])
    return text[:at] + patch + text[at + rng.choice([0, 1, 1, 20]) :]


def mangled_data(rng, data, donor):
    for key in rng.sample(list(donor), rng.choice([0, 0, 1, 2, 4])):
        data = data | {key: donor[key]} if key in data else data
    for _ in range(rng.choice([0, 1, 1, 2])):
        trail, value = rng.choice(list(fields_of(data)))
        data = changed(data, trail, rng.choice(lookalikes(value) * 3 + JUNK[1:]))
    return data


def test_fuzzed_documents_raise_nothing_but_parse_errors():
    assert 0 < fuzz(Random(0), 200) < 200


@pytest.mark.deep
def test_many_fuzzed_documents_raise_nothing_but_parse_errors():
    assert 0 < fuzz(Random(), 30_000) < 30_000

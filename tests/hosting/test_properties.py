"""Tables under random messages, delays, duplicates, absences and restarts."""

import json
import pickle
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardrules as cr
from cardrules import testing
from cardrules.testing.audit import Audit
from cardrules.testing.invariants import candidates_by

GAMES = st.sampled_from(["cambio", "cambio", "cambiazo", "camicia"])
SECONDS = st.sampled_from([0, 0.1, 4, 20, 60])
LIMITS = st.none() | SECONDS
CLOCKS = st.builds(
    cr.Clocks, turn=LIMITS, stick=LIMITS, sabotage=LIMITS, absent=LIMITS, pace=SECONDS
)
LEVELS = st.sampled_from(["uniform", "casual", "easy"])
fewer = settings(max_examples=settings().max_examples // 2)


@st.composite
def tables(draw, clocks=CLOCKS, most_bots=3):
    game = draw(GAMES)
    state = draw(
        testing.first_states(game, players=2 if game == "camicia" else draw(st.integers(2, 4)))
    )
    if game != "camicia":
        rules = replace(state.rules, max_turns=25)
        state = cr.new_game(game, state.players, seed=draw(st.integers(0, 999)), rules=rules)
    bots = draw(st.dictionaries(st.integers(0, state.players - 1), LEVELS, max_size=most_bots))
    return cr.Table(state, now=0, bots=bots, clocks=draw(clocks), seed=draw(st.integers(0, 9)))


def message(table, states, rng):
    """Choose as a client does, on a view that may be a few steps old."""
    seen = states[max(0, len(states) - rng.choice([1, 1, 1, 2, 4]))]
    seat = rng.choice(cr.to_act(seen) or [0])
    if cr.is_over(seen) or rng.random() < 0.2:
        seat = rng.randrange(seen.players)
        return seat, rng.choice(candidates_by(seen, [rng.choice([seat, seat, 0])])), seen.step
    return seat, testing.play_out(seen, rng, max_moves=2).moves[0], seen.step


def script(table, seed, length=40):
    """Give the table before each call, the call's time and the call, as a busy host makes them."""
    rng, now, states = Random(seed), 0.0, [table.state]
    for _ in range(length):
        now += rng.choice([0, 0, 0.05, 1, 3, 30, 200])
        seat, action, seen = message(table, states, rng)
        name = rng.choice(["submit"] * 7 + ["away", "back", "tick"])
        arguments = {"submit": (seat, action), "tick": ()}.get(name, (seat,))
        keywords = dict(now=now, seen=seen) if name == "submit" else dict(now=now)

        def call(table, name=name, arguments=arguments, keywords=keywords):
            result = getattr(table, name)(*arguments, **keywords)
            return result if name == "submit" else (result, None)

        yield table, now, call
        table, _ = call(table)
        states.append(table.state)


def promptly(table, now):
    while table.next_deadline is not None and table.next_deadline <= now:
        table = table.tick(table.next_deadline)
    return table.tick(now)


@fewer
@given(tables(), st.integers(0, 999))
def test_one_late_tick_equals_many_prompt_ones(table, seed):
    for before, now, _ in script(table, seed, length=20):
        late = before.tick(now)
        assert late == promptly(before, now) == before.tick(now - 0.5).tick(now)
        assert late.next_deadline is None or late.next_deadline > now


@fewer
@given(tables(), st.integers(0, 999))
def test_only_what_is_played_costs_anything_and_it_is_played_once(table, seed):
    for before, now, call in script(table, seed):
        ticked = before.tick(now)
        after, reply = call(before)
        if reply is None:
            continue
        sources = [it.source for it in after.moves[ticked.state.step :]]
        if reply.status != "played":
            assert set(sources) <= {"bot"}
            assert sources or reply.status == "held" or after.state == ticked.state
            continue
        assert "person" in sources
        again, second = call(after)
        assert second.status in ("late", "refused")
        assert again == after.tick(now)


@fewer
@given(tables(), st.integers(0, 999))
def test_a_restart_through_json_changes_nothing_and_the_record_replays(table, seed):
    for number, (before, _, call) in enumerate(script(table, seed)):
        if number % 8 == 7:
            loaded = cr.from_json(cr.to_json(before), cr.Table)
            assert (loaded, hash(loaded), call(loaded)) == (before, hash(before), call(before))
    assert pickle.loads(pickle.dumps(before)) == before
    verdict = cr.replay(before.record())
    assert [step.action for step in verdict.steps] == [it.move for it in before.moves]
    assert cr.reveal(verdict.state) == cr.reveal(before.state)


@fewer
@given(tables(clocks=st.just(cr.Clocks(None, 4, None, None)), most_bots=0), st.integers(0, 999))
def test_no_reply_depends_on_a_card_hidden_from_its_sender(table, seed):
    audit, rng, states = Audit(table.state), Random(seed), [table.state]
    moves = testing.play_out(table.state, rng, max_moves=60).moves[: rng.randrange(60)]
    for move in moves:
        audit.follow(move)
        states.append(audit.state)
    if cr.is_over(audit.state):
        return
    for sender in (None, *range(table.state.players)):
        other = audit.twin(sender)
        real, twin = table_of(table.state, moves), table_of(other.first, other.moves)
        for _ in range(15):
            _, action, seen = message(real, states, rng)
            replies = [it.submit(sender, action, seen=seen, now=1)[1] for it in (real, twin)]
            assert cr.to_json(replies[0]) == cr.to_json(replies[1])
        assert (real.next_deadline, real.deadlines) == (twin.next_deadline, twin.deadlines)


def table_of(first, moves):
    stored = cr.to_dict(cr.Table(first, now=0, seed=1))
    sources = ("referee" if isinstance(move, cr.Intervention) else "person" for move in moves)
    written = [[source, cr.to_dict(move)] for source, move in zip(sources, moves, strict=True)]
    return cr.from_json(stored | {"moves": written}, cr.Table)


@pytest.mark.parametrize("game", ["cambio", "cambiazo", "camicia"])
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("gone", [False, True])
def test_an_abandoned_table_ends(game, seed, gone):
    table = cr.Table(cr.new_game(game, seed=seed), now=0, seed=seed)
    table = (table.away(0, now=0).away(1, now=0) if gone else table).tick(10**7)
    assert (cr.is_over(table.state), table.next_deadline) == (True, None)


def damages(data):
    junk = [None, True, -1, 0.5, 99, "", "easy", [], [0], [[]], {}, float("nan"), 1e308]
    for key, value in data.items():
        yield {name: item for name, item in data.items() if name != key}
        yield from (data | {key: wrong} for wrong in junk)
        if isinstance(value, list) and value:
            yield from (data | {key: [*value[:-1], wrong]} for wrong in [*junk, 1, 3, value[0]])
            yield from (data | {key: part} for part in (value[1:], value[:-1], value * 2))
    yield from (data | {"clocks": data["clocks"] | {"pace": wrong}} for wrong in junk)


def test_a_damaged_table_is_refused_or_plays_to_its_end():
    rules = cr.cambiazo.Rules(max_turns=4)
    state = cr.cambiazo.position(["5S 5H", "2S 3S"], ["KS QS", "KH QH"], seed=1, rules=rules)
    table, outcomes = cr.Table(state, now=0, seed=1), set()
    for line in ("A draw", "A declare", "B draw"):
        action = cr.parse_action(state, line)
        table, _ = table.submit(action.player, action, seen=table.state.step, now=1)
    for data in damages(cr.to_dict(table)):
        try:
            loaded = cr.from_json(json.dumps(data), cr.Table)
        except cr.ParseError as error:
            outcomes.add(error.path[0])
            continue
        outcomes.add("loaded")
        assert cr.from_json(cr.to_json(loaded), cr.Table) == loaded
        assert cr.is_over(loaded.resume(now=0, clocks=cr.Clocks()).tick(10**6).state)
    assert outcomes == {"$", "loaded"}
    with pytest.raises(cr.ParseError, match="novelty: unknown key"):
        cr.from_json(cr.to_dict(table) | {"novelty": 1}, cr.Table)


def test_a_table_may_take_twenty_megabytes():
    stored = cr.to_json(cr.Table(cr.new_game("cambio"), now=0))
    assert cr.from_json(stored.ljust(20_000_000), cr.Table).moves == ()
    with pytest.raises(cr.ParseError, match="limit of 20,000,000 bytes"):
        cr.from_json(stored.ljust(20_000_001), cr.Table)

"""An app's code, for the type checker alone. Each ``type: ignore`` is a mistake it must catch."""

from random import Random
from typing import assert_never, assert_type

import cardrules as cr
from cardrules import bots, cambiazo, cambio, camicia, render


def exact_types(one: cambio.State, two: cambiazo.State, three: camicia.State) -> None:
    assert_type(cr.new_game("cambio"), cambio.State)
    assert_type(cr.apply(one, cambio.Draw(0)), cambio.State)
    assert_type(cr.apply(two, cr.parse_action(two, "A draw"), by=0), cambiazo.State)
    assert_type(cr.intervene(three, cr.Forfeit(0)), camicia.State)
    assert_type(cr.observe(one, 0), cambio.View)
    assert_type(cr.reveal(two), cambiazo.View)
    assert_type(cr.legal_actions(one), tuple[cambio.Action, ...])
    assert_type(cr.default_action(two, 0), cambiazo.Action | None)
    assert_type(cr.observe(three, None).events, tuple[camicia.Event, ...])
    assert_type(cr.observe(one, 0).tables[0][0], cr.Card | cr.Hidden | None)
    assert_type(one.rules, cambio.Rules)
    assert_type(cr.apply(one, cambio.Pick(0, cr.Place(0, 0))), cambio.State)
    assert_type(cr.observe(one, 0).picked, tuple[cr.Place, ...])


def matches(name: str) -> list[cr.Series]:
    series = cr.Series("cambio", target=2)
    assert_type(series.after(series.next_game()).next_game(), cambio.State)
    assert_type(cr.Series(name, target=2).next_game(), cr.State)
    assert_type(cr.Series("cabo-2019", limit=100).next_game(), cambio.State)
    assert_type(series.standings.notes, tuple[cr.SheetNote, ...])
    assert_type(series.standings.ends_at, int | None)
    return [series]


def a_live_table(state: cambio.State, bare: cr.State, stored: str) -> list[cr.Table]:
    table, reply = cr.Table(state, now=0).tick(1).submit(0, cambio.Draw(0), seen=0, now=2.5)
    assert_type(table.view(0), cambio.View)
    assert_type(table.views(None, after=-1), tuple[cambio.View, ...])
    assert_type(table.state, cambio.State)
    assert_type(reply.violation, cr.Violation | None)
    assert_type(cr.Table(bare, now=0).view(0), cr.View)
    return [table, assert_type(cr.from_json(stored, cr.Table), cr.Table)]


def a_host_for_any_game(name: str) -> cr.Score:
    state = assert_type(cr.new_game(name), cr.State)
    while not cr.is_over(state):
        view = assert_type(cr.observe(state, cr.to_act(state)[0]), cr.View)
        action = assert_type(view.legal_actions[0], cr.Action)
        state = assert_type(cr.apply(state, action, by=view.player), cr.State)
    return cr.score(state)


def mistakes(state: cambio.State, view: cambio.View, event: camicia.Event) -> None:
    cr.apply(state, cambiazo.Draw(0))  # type: ignore[misc]
    cr.apply(state, cambiazo.Pick(0, cr.Place(0, 0)))  # type: ignore[misc]
    cr.apply(view, cambio.Draw(0))  # type: ignore[call-overload]
    cr.observe(state, cr.ANYONE)  # type: ignore[call-overload]
    cambio.new_game(rules=cambiazo.Rules())  # type: ignore[arg-type]
    cambio.Rules(lock_caler=True)  # type: ignore[call-arg]
    cambio.Swap(0, "A1")  # type: ignore[arg-type]
    print(view.hands)  # type: ignore[attr-defined, misc]
    print(view.drawn.rank)  # type: ignore[union-attr, misc]
    state.step = 1  # type: ignore[misc]
    match event:
        case camicia.Dealt() | camicia.Flipped() | camicia.Collected() | camicia.Ended():
            pass
        case _:
            assert_never(event)  # type: ignore[arg-type]


def json_types(text: str, state: cambio.State, bare: cr.State) -> None:
    assert_type(cr.from_json(text, cambio.State), cambio.State)
    assert_type(cr.from_json(text, cr.View), cr.View)
    assert_type(cr.from_json(text, cr.Series), cr.Series)
    assert_type(cr.from_json(text, cambio.Action), cambio.Action)
    assert_type(cr.from_json(text, camicia.Event), camicia.Event)
    assert_type(cr.action_from_json(state, text), cambio.Action)
    assert_type(cr.action_from_json(bare, cr.to_json(bare)), cr.Action)


def beyond_the_rules(view: cambio.View, bare: cr.View, rng: Random) -> None:
    assert_type(cr.sample(view), cambio.State)
    assert_type(render.menu(view)[0].choices[0].action, cambio.Action | None)
    assert_type(render.menu(bare), tuple[render.Choice, ...])
    assert_type(bots.strong(view, rng), cambio.Action)
    assert_type(bots.easy(bare, rng), cr.Action)

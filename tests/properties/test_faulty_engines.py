"""Each invariant fails on an engine that is made to break it."""

from dataclasses import replace
from random import Random

import pytest

import cardrules as cr
from cardrules import api, cambiazo, cambio, camicia
from cardrules.cambiazo import observation as cambiazo_observation
from cardrules.cambio import choices, engine, legality, observation, sets, sticking
from cardrules.cambio.definition import ENGINE
from cardrules.camicia import observation as camicia_observation
from cardrules.core.rows import EVERYONE, FaceDown, at, put
from cardrules.core.viewer import Viewer
from cardrules.testing import Playthrough, check_playthrough
from cardrules.testing.audit import Audit
from cardrules.testing.playthrough import play_out

SCRIPTS = {
    "cambio": (
        "AS 2S 3S 4S 5H 6H 7H 8H JD 9C 2D",
        "A draw, A play, A switch A3 B1, B stick A1, B draw, B play, A stick A2, A call",
    ),
    # A wrong set of three, an equal pair, a face-up card that is switched, and a taken one kept.
    "cabo-2019": (
        "AS 2S 3S 4S 5H 6H 7H 5D 9C 8D 2D 3D JD",
        "A draw, A pick A1, A pick A2, A swap A3, B draw, B pick B1, B swap B4, "
        "A draw, A play, A switch A1 B2, B take, B pick B3, B swap B2",
    ),
    "cambiazo": (
        "AS 2S 7H 7S 3D 4D 9C 10C",
        "A draw, A declare, A pick B1, A pick B2, A arrange B2 B1, B draw, B exchange 3D B1",
    ),
    "camicia": ("4De 5De", "A flip, B flip"),
}


def check_script(game):
    deck, lines = SCRIPTS[game]
    first = state = cr.new_game(game, seed=1, deck=deck)
    moves = []
    for line in lines.split(", "):
        moves.append(cr.parse_action(state, line))
        state = cr.apply(state, moves[-1])
    check_playthrough(Playthrough(first, moves))


def caught(fault, game="cambio"):
    with pytest.raises(AssertionError, match=fault):
        check_script(game)


@pytest.fixture
def rewire(monkeypatch):
    """Change some of the functions in Cambio's row of the table of games."""
    return lambda **parts: monkeypatch.setitem(
        api._BY_STATE, cambio.State, replace(ENGINE, **parts)
    )


@pytest.fixture
def spoil(monkeypatch):
    """Follow the effect of one verb with ``fault(before, action, after)``."""

    def spoil(verb, fault, sound=ENGINE):
        def apply(state, action):
            after = sound.apply(state, action)
            return fault(state, action, after) if isinstance(action, verb) else after

        monkeypatch.setitem(api._BY_STATE, sound.state, replace(sound, apply=apply))

    return spoil


@pytest.mark.parametrize("game", SCRIPTS)
def test_the_sound_engine_passes(game):
    check_script(game)


def test_a_stuck_card_that_vanishes(spoil):
    spoil(cambio.Stick, lambda before, _, after: replace(after, discards=before.discards))
    caught(r"not conserved: lost \['2S'\], gained \[\]")


def test_a_card_that_turns_into_a_copy_of_another(spoil):
    copy = cr.Card.parse("JS")
    spoil(
        cambio.Draw, lambda before, _, after: after if before.turn else replace(after, drawn=copy)
    )
    caught(r"not conserved: lost \['JD'\], gained \['JS'\]")


def test_an_unlisted_action_that_is_accepted(monkeypatch):
    monkeypatch.setitem(legality._CHECKS, cambio.Peek, lambda *_: None)
    caught("check and legal_actions disagree on . peek")


def test_a_listed_action_that_is_refused(monkeypatch):
    monkeypatch.setattr(legality, "may_pass", lambda *_: False)
    caught("check and legal_actions disagree on B pass")


def test_an_apply_that_does_not_ask_check(monkeypatch):
    sound = cr.apply
    monkeypatch.setattr(
        cr, "apply", lambda state, act, **by: state if cr.check(state, act) else sound(state, act)
    )
    caught("apply and check disagree")


def test_an_action_accepted_in_another_s_name(monkeypatch):
    monkeypatch.setattr(api, "_wrong_seat", lambda *_: None)
    caught("misjudged when sent with by=None")


def test_a_state_changed_in_place(spoil):
    def counting(before, _, after):
        object.__setattr__(before, "turns_played", before.turns_played + 1)
        return after

    spoil(cambio.Draw, counting)
    caught("changed in place")


@pytest.mark.parametrize(
    ("parts", "fault"),
    [
        ({"waiting_for": lambda _: ()}, "whether the game is over"),
        ({"waiting_for": lambda _: (1,)}, "waiting_for is"),
        ({"legal_actions": lambda *args: ENGINE.legal_actions(*args) * 2}, "duplicate"),
        ({"default_action": lambda _, seat: cambio.Give(seat, cr.Place(0, 0))}, "default action"),
        ({"to_act": lambda state: (1 - state.turn, state.turn)}, "to_act disagrees"),
    ],
)
def test_a_table_that_disagrees_on_who_may_act(rewire, parts, fault):
    rewire(**parts)
    caught(fault)


def test_text_that_reads_back_as_another_action(monkeypatch):
    monkeypatch.setattr(cambio.Call, "__str__", lambda _: "A draw")
    caught("does not read back: it becomes Draw")


def test_text_that_cannot_be_read(monkeypatch):
    monkeypatch.setattr(cambio.Call, "__str__", lambda _: "A shouts")
    caught("does not read back")


def test_a_refusal_that_cites_no_clause(monkeypatch):
    monkeypatch.setitem(legality._CHECKS, cambio.Take, lambda *_: cr.Violation("cambio.no", "No."))
    caught("cambio.no is cited")


def test_an_event_that_cites_another_game(spoil):
    called = cambio.Called(player=0, clause="camicia.out")
    spoil(cambio.Call, lambda _, __, after: replace(after, events=(called,)))
    caught("camicia.out is cited")


def test_a_state_with_a_mutable_part(spoil):
    spoil(cambio.Draw, lambda _, __, after: replace(after, tries=set(after.tries)))
    caught("State cannot be hashed")


def test_a_state_that_a_pickle_changes(spoil):
    spoil(cambio.Draw, lambda _, __, after: replace(after, forfeited=float("nan")))
    caught("State is not the same after a pickle")


def test_a_view_that_shows_the_drawn_card_to_all(monkeypatch):
    monkeypatch.setattr(observation, "_drawn", lambda state, _: state.drawn)
    caught("a leak .* view.drawn")


def test_an_event_that_shows_a_secret_to_all(monkeypatch):
    monkeypatch.setattr(Viewer, "secret", lambda _, value, of: value)
    caught("recall shows a spectator")


@pytest.mark.parametrize("kind", [cambiazo.Drew, cambiazo.Exchanged])
def test_an_event_that_shows_a_hand_card_to_all(monkeypatch, kind):
    def tell_all(event, state, viewer):
        seen = sound(event, state, viewer)
        part = "card" if kind is cambiazo.Drew else "received"
        return replace(seen, **{part: getattr(event, part)})

    sound = cambiazo_observation.WITNESSED[kind]
    monkeypatch.setitem(cambiazo_observation.WITNESSED, kind, tell_all)
    caught("a leak .* view.events", "cambiazo")


def test_a_leak_on_which_the_marks_and_the_events_agree(monkeypatch, spoil):
    def marked(_, __, after):
        for event in after.events:
            if isinstance(event, cambio.Penalised):
                known = FaceDown(event.card, EVERYONE)
                after = replace(after, tables=put(after.tables, event.place, known))
        return after

    spoil(cambio.Stick, marked)
    monkeypatch.setitem(observation.WITNESSED, cambio.Penalised, lambda event, *_: event)
    caught("a leak .* view.events")


def test_a_secret_arrangement_shown_to_all(monkeypatch):
    monkeypatch.setitem(cambiazo_observation.WITNESSED, cambiazo.Arranged, lambda event, *_: event)
    caught("step 5: a leak .* view.events", "cambiazo")


def test_a_race_that_opens_only_if_a_hidden_card_matches(monkeypatch):
    def leaky(game, discard):
        sound(game, discard)
        if game.discards[-1].rank not in {s.card.rank for row in game.tables for s in row if s}:
            game.tries = frozenset()

    sound = sticking.open_race
    monkeypatch.setattr(sticking, "open_race", leaky)
    with pytest.raises(AssertionError, match="a leak"):
        check_playthrough(play_out(cambio.new_game(seed=1), Random(1), max_moves=40))


def test_a_refusal_that_names_a_hidden_card(monkeypatch):
    def leaky(state, action):
        return cr.Violation("cambio.turn", f"No, and A1 is {state.tables[0][0]}.")

    monkeypatch.setitem(legality._CHECKS, cambio.Take, leaky)
    caught("a leak .* the refusal of . take")


def test_a_camicia_view_that_tells_of_the_next_card(monkeypatch):
    def leaky(state, viewer, shared):
        view = camicia_observation.observe(state, viewer, shared)
        return view if view.player is None else replace(view, owed=state.hands[0][0])

    wired = replace(api.engine_named("camicia"), observe=leaky)
    monkeypatch.setitem(api._BY_STATE, camicia.State, wired)
    caught("a leak .* view.owed", "camicia")


def test_knowledge_that_stays_with_the_slot(spoil):
    def left_behind(before, action, after):
        for place in (action.own, action.other):
            slot = FaceDown(at(after.tables, place).card, at(before.tables, place).known_to)
            after = replace(after, tables=put(after.tables, place, slot))
        return after

    spoil(cambio.Switch, left_behind)
    caught("recall shows seat 0")


def test_a_card_that_recall_forgets(spoil):
    def forgotten(_, action, after):
        return replace(after, tables=put(after.tables, action.place, FaceDown(action.card)))

    spoil(cambiazo.Exchange, forgotten, api.engine_named("cambiazo"))
    caught("recall shows seat 1", "cambiazo")


def test_a_recalled_card_that_is_not_there(monkeypatch):
    def misplaced(state, viewer, shared):
        view = observation.observe(state, viewer, shared)
        flipped = tuple(row[::-1] for row in view.tables)
        return replace(view, tables=flipped) if viewer.referee else view

    monkeypatch.setitem(api._BY_STATE, cambio.State, replace(ENGINE, observe=misplaced))
    caught("which is not true")


def test_a_face_down_card_shown_without_recall(monkeypatch):
    sound = Viewer.faces
    monkeypatch.setattr(Viewer, "faces", lambda self, row: sound(self._replace(recall=True), row))
    caught("without recall, seat 0 is shown")


def test_a_picked_card_that_vanishes_with_its_set(spoil):
    def one_short(before, _, after):
        is_equal = before.picked and after.events[0].equal
        return (
            replace(after, discards=(*before.discards, after.discards[-1])) if is_equal else after
        )

    spoil(cambio.Swap, one_short)
    caught(r"not conserved: lost \['5H'\]", "cabo-2019")


def test_a_pick_that_shows_its_card(spoil):
    def glimpsed(_, action, after):
        slot = at(after.tables, action.place).shown_to(action.player, after.turns_played)
        return replace(after, tables=put(after.tables, action.place, slot))

    spoil(cambio.Pick, glimpsed)
    caught("step 2: recall shows seat 0", "cabo-2019")


def test_a_pick_that_is_offered_only_if_the_card_has_a_match(monkeypatch):
    def leaky(state):
        ranks = [slot.card.rank for slot in state.tables[state.turn] if slot]
        return sets.has_pick_left(state) and len(set(ranks)) < len(ranks)

    for module in (choices, legality):
        monkeypatch.setattr(module, "has_pick_left", leaky)
    first = cr.new_game("cabo-2019", seed=1, deck="AS AH 3S 4S")
    with pytest.raises(AssertionError, match=r"step 1: a leak to seat 0: view\.legal_actions"):
        check_playthrough(Playthrough(first, [cambio.Draw(0)]))


def test_a_kept_card_that_is_turned_up_though_it_was_drawn(monkeypatch):
    monkeypatch.setattr(engine, "_card_in_hand", lambda game: FaceDown(game.drawn, EVERYONE))
    caught("step 4: without recall, a spectator is shown", "cabo-2019")


def test_a_kept_card_that_the_marks_and_the_events_both_give_away(monkeypatch):
    def telling(event, state, viewer):
        return cambio.Missed(player=0, place=event.place, card=at(state.tables, event.place).card)

    monkeypatch.setattr(engine, "_card_in_hand", lambda game: FaceDown(game.drawn, EVERYONE))
    monkeypatch.setitem(observation.WITNESSED, cambio.Kept, telling)
    caught("step 4: a leak .* view.events", "cabo-2019")


def test_a_face_up_card_that_needs_recall(monkeypatch):
    monkeypatch.setattr(
        observation, "_tables", lambda state, viewer: tuple(map(viewer.faces, state.tables))
    )
    caught("step 4: without recall, a spectator is shown", "cabo-2019")


def test_a_peeked_card_that_stays_up_for_its_owner(monkeypatch):
    sound = observation._tables
    monkeypatch.setattr(
        observation, "_tables", lambda state, viewer: sound(state, viewer._replace(recall=True))
    )
    caught("step 0: without recall, seat 0 is shown", "cabo-2019")


def test_a_seen_by_that_forgets_a_peek(monkeypatch):
    monkeypatch.setattr(observation, "in_seat_order", lambda witnesses, players: ())
    caught("seen_by tells seat 0 what is not true of A3")


def test_a_seen_by_that_gives_a_sabotage_away(monkeypatch):
    # Seat B shows its row by declaring wrongly, and then changes B1. So seat A knows only B2.
    turns = (
        "A draw, A discard 2H, B draw, B declare, B discard 3H, A draw, A discard 4H, "
        "A draw, A discard 5H, B draw, B exchange 3D B1, B discard 6H, "
        "A draw, A declare, A pick B1, A pick B2, A arrange B2 B1"
    )
    monkeypatch.setitem(SCRIPTS, "cambiazo", ("AS 2S 7H 7S 3D 4D 9C 10C 2H 3H 4H 5H 6H", turns))
    check_script("cambiazo")
    sound = cambiazo_observation._as_told

    def as_the_referee_has_it(state, viewer):
        return sound(state, viewer._replace(referee=True))

    monkeypatch.setattr(cambiazo_observation, "_as_told", as_the_referee_has_it)
    caught("a leak to .*: view.seen_by", "cambiazo")


@pytest.mark.parametrize("game", SCRIPTS)
def test_a_twin_really_has_other_hidden_cards(game):
    playthrough = play_out(cr.new_game(game, seed=3), Random(3), max_moves=12)
    audit = Audit(playthrough.first)
    for move in playthrough.moves[:-1]:
        audit.follow(move)
    for viewer in (None, 0, 1):
        assert cr.reveal(audit.twin(viewer).states[-1]) != cr.reveal(audit.state)

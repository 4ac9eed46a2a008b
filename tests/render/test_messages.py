"""Refusals and scores as data, and the catalogue that puts them into words."""

import pickle
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random
from string import Formatter

import pytest
from babel.messages.pofile import read_po

import cardrules as cr
from cardrules import cambiazo, cambio, render
from cardrules.core.messages import CATALOGUE, Message, Plural
from cardrules.registry import GAMES
from cardrules.testing import play_out
from cardrules.testing.invariants import candidates
from support import play

NAMES = ["ana", "Seat A", "{seat}"]
RACE = cambio.position(["5H 2S", "5D 3S", "4S 6S"], discards="5C", race=True)


def test_a_violation_has_its_code_and_typed_parameters():
    violation = cr.check(play(RACE, "A draw"), cambio.Swap(0, cr.Place(1, 0)))
    assert (violation.clause, violation.code) == ("cambio.swap", "core/not-own-card")
    assert dict(violation.params) == {"place": cr.Place(1, 0), "seat": 0}
    assert cr.to_dict(violation)["params"] == {"place": "B1", "seat": 0}
    assert render.message(violation, names=NAMES) == "B1 is not one of ana's own cards."


def test_codes_and_reasons_stay_out_of_equality():
    violation, score = cr.check(RACE, cambio.Draw(1)), cr.score(RACE)
    bare = cr.Violation(violation.clause, violation.message)
    assert (bare, hash(bare), bare.code, bare.params) == (violation, hash(violation), "", ())
    assert replace(score, reasons=()) == score
    assert render.message(bare, names=NAMES) == "It is seat A's turn."
    assert render.explain(replace(score, reasons=())) == score.explanation


@pytest.mark.parametrize("game", GAMES)
def test_every_sentence_is_made_again_from_its_json(game):
    for state in play_out(cr.new_game(game, seed=4), Random(4), max_moves=120).states[::-3]:
        for violation in {cr.check(state, action) for action in candidates(state)} - {None}:
            loaded = cr.from_json(cr.to_dict(violation) | {"message": ""}, cr.Violation)
            assert (loaded.params, render.message(loaded)) == (violation.params, violation.message)
        score = cr.score(state)
        loaded = cr.from_json(cr.to_json(score), cr.Score)
        assert loaded.reasons == score.reasons == pickle.loads(pickle.dumps(score)).reasons
        assert all(cr.clause(reason.clause) for reason in score.reasons)
        wordless = tuple(replace(reason, message="") for reason in loaded.reasons)
        assert render.explain(replace(loaded, reasons=wordless)) == score.explanation


def test_each_step_of_a_score_cites_its_clause():
    rules = cambio.Rules(failed_call_penalty=5)
    score = cambio.score_hands(["joker A", "red K, 2", "A"], caller=2, rules=rules)
    assert [(reason.code, reason.clause) for reason in score.reasons[2:]] == [
        ("cambio/hand", "cambio.points"),
        ("cambio/tied", "cambio.winner"),
        ("cambio/caller-loses-tie", "cambio.winner"),
        ("cambio/tie-by-highest-card", "cambio.tie"),
        ("core/wins", "cambio.tie"),
        ("cambio/failed-call", "cambio.rules.failed_call_penalty"),
    ]
    assert cr.to_dict(score)["reasons"][1]["params"] == dict(
        seat=1, cards=["red K", "2"], points=[-1, 2], count=1
    )
    assert render.explain(score, names=NAMES).splitlines()[3:6] == [
        "ana, Seat A and {seat} tie for the lowest total.",
        "{seat} called, and a caller loses a tie.",
        "From high to low, the first lower card wins a tie, and then the shorter hand: "
        "ana has 1, 0; Seat A has 2, -1.",
    ]


def test_names_go_only_where_seats_are():
    violation = cr.check(RACE, "seat A")
    assert render.message(violation, names=NAMES) == "'seat A' is not an action of cambio."
    out_of_turn = cr.check(RACE, cambio.Draw(1))
    assert render.message(out_of_turn, names=["\x1b[2J"]) == r"It is \x1b[2J's turn."


@pytest.mark.parametrize(
    "damage",
    [{"code": "cambio/new"}, {"code": "snap/new"}, {"params": {}}, {"params": {"seat": "x"}}],
)
def test_a_code_that_cannot_be_used_gives_the_stored_english(damage):
    loaded = cr.from_json(cr.to_dict(cr.check(RACE, cambio.Draw(1))) | damage, cr.Violation)
    assert render.message(loaded) == "It is seat A's turn."


def test_a_place_that_cannot_be_is_still_written():
    violation = cr.check(play(RACE, "A draw"), cambio.Swap(0, cr.Place(-1, 0)))
    assert render.message(cr.from_json(cr.to_json(violation), cr.Violation)) == violation.message


def test_a_loaded_code_finds_its_game():
    state = cr.apply(cambiazo.new_game(seed=1), cambiazo.Draw(0))
    stored = cr.to_json(replace(cr.check(state, cambiazo.Draw(0)), message=""))
    code = (
        f"import cardrules as cr; print(cr.render.message(cr.from_json({stored!r}, cr.Violation)))"
    )
    said = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert said == "This turn has had its card.\n"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (
            lambda: render.message("no"),
            "a violation, a reason, a reply, advice, standings or an InvalidSetup",
        ),
        (lambda: render.explain(RACE), "must be a Score"),
        (lambda: render.explain(cr.score(RACE), lang="xx"), "unknown language 'xx': use en"),
        (lambda: render.message(cr.Violation("a", "b"), lang=None), "named by text"),
        (lambda: render.explain(cr.score(RACE), names="AB"), "names must be"),
    ],
)
def test_bad_input(call, cause):
    with pytest.raises(cr.InvalidSetup, match=cause):
        call()


@pytest.mark.parametrize("game", GAMES)
def test_listing_and_applying_legal_actions_format_no_text(game, monkeypatch):
    played = play_out(cr.new_game(game, seed=2), Random(2), max_moves=200)
    monkeypatch.delattr(Message, "text")
    for state in played.states[:-1]:
        assert all(cr.apply(state, action) for action in cr.legal_actions(state)[:20])


def test_gettext_tools_read_the_whole_catalogue(tmp_path):
    for package in GAMES.values():
        assert all([package.engine, package.display, package.record, cr.replay])
    keywords = ["--no-default-keywords", "-k", "Wording:1c,2", "-k", "Plural:1c,2,3"]
    extract = [sys.executable, "-m", "babel.messages.frontend", "-q", "extract", *keywords]
    subprocess.run([*extract, "-o", tmp_path / "all.pot", Path(cr.__file__).parent], check=True)
    with (tmp_path / "all.pot").open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id]
    ours = [it for code, it in CATALOGUE.items() if not code.startswith("hunch/")]
    assert sorted((entry.context, entry.id, len(entry.locations)) for entry in entries) == sorted(
        (it.code, (it.english, it.many) if isinstance(it, Plural) else it.english, 1) for it in ours
    )
    for forms in (entry.id for entry in entries if entry.pluralizable):
        one, many = ({name for _, name, _, _ in Formatter().parse(form)} for form in forms)
        assert one == many

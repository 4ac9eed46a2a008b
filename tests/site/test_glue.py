"""The playground's Python, which needs no browser."""

import json
import re
from dataclasses import fields
from random import Random

import contents
import pyodide_release
import pytest
from glue.hearing import Hearing
from glue.requests import Desk
from glue.sitting import PERSON, Sitting

import cardrules as cr
from cardrules import bots, cambiazo, cambio

FORM = dict(players=3, level="strong", name="Ana", recall=False)
WHOLE_CARD = re.compile(r"\b(?:10|[2-9AJQKFCR])(?:[SHDC]|De|Co|Sp|Ba)\b")


def played(game, seed, **rules):
    """Play as the page does, and give the record and the steps at which the person was asked."""
    sitting, rng, asked = (
        Sitting(game=game, seed=str(seed), rules=rules, **FORM),
        Random(seed),
        set(),
    )
    news, shown = sitting.news([sitting.state]), []
    while True:
        shown += [frame["view"]["step"] for frame in news["frames"]]
        view = cr.observe(sitting.state, PERSON, recall=True)
        if view.score:
            assert shown == list(range(view.step + 1))
            return cr.adjudicate(str(sitting.record())), asked
        assert news["bots_are_due"] != bool(news["frames"][-1]["view"]["legal_actions"])
        if news["bots_are_due"]:
            news = sitting.advance()
        else:
            asked.add(view.step)
            news = sitting.act(cr.to_dict(bots.easy(view, rng)))


@pytest.mark.parametrize(
    ("game", "chance", "rules"),
    [
        ("cambio", cambio.Stick, dict(max_turns=15, late_call="after_any_turn")),
        ("cambiazo", cambiazo.Pick, dict(max_turns=30)),
    ],
)
def test_the_person_is_asked_as_soon_as_they_may_stick_or_sabotage(game, chance, rules):
    openings = 0
    for seed in range(3):
        verdict, asked = played(game, seed, **rules)
        assert verdict.verdict == "finished"
        was_open = False
        for state in verdict.states():
            is_open = any(isinstance(it, chance) for it in cr.legal_actions(state, PERSON))
            if is_open and not was_open:
                assert state.step in asked
                openings += 1
            was_open = is_open
    assert openings


def test_the_bots_answer_a_race_before_the_persons_turn_goes_on():
    sitting = Sitting(game="cambio", seed="1", rules={}, **FORM)
    sitting.state = cambio.position(
        ["2S 3S", "4S 5S", "6S 7S"], discards="9H", turn=PERSON, race=True, seed=1
    )
    news = sitting.act(cr.to_dict(cambio.Draw(PERSON)))
    events = [frame["view"]["events"][0] for frame in news["frames"]]
    assert [event["player"] for event in events] == [1, 2, PERSON]


def test_a_move_in_a_bots_name_is_refused():
    sitting = Sitting(game="cambio", seed="1", rules={}, **FORM)
    assert sitting.act(cr.to_dict(cambio.Draw(1)))["notice"]
    assert sitting.state.step == 0


@pytest.mark.parametrize("case", contents.casebook(), ids=lambda case: case["name"])
def test_no_step_shows_a_card_or_a_result_that_the_record_does_not_give(case):
    hearing, verdict = Hearing(case["text"]), cr.adjudicate(case["text"])
    last = hearing.ruling()["moments"] - 1
    assert last == verdict.state.step
    written = set(WHOLE_CARD.findall(str(verdict.record)))
    for number in {*range(min(last, 30)), last}:
        moment = hearing.moment(number)
        shown = moment["narration"] + re.sub("<[^>]*>", " ", moment["svg"])
        assert set(WHOLE_CARD.findall(shown)) <= written
        has_result = bool(re.search(r"winner|\d points?|wins?\.", shown))
        assert has_result == (number == last and verdict.score is not None)


def test_a_refusal_is_an_answer():
    answer = Desk().answer("settle", json.dumps(dict(text="003/", rules={})))
    assert list(json.loads(answer)) == ["refusal"]


@pytest.mark.parametrize("game", cr.games(), ids=lambda game: game.name)
def test_the_form_has_every_house_rule(game):
    form = contents.games()[game.name]["fields"]
    assert {it["name"]: it["default"] for it in form} == {
        rule.name: rule.default for rule in fields(game.rules)
    }


def test_a_pyodide_without_the_pinned_hash_is_refused(tmp_path, monkeypatch):
    name = f"pyodide-{pyodide_release.VERSION}.tgz"
    npm = tmp_path / "npm"
    npm.write_text(f"#!/bin/sh\necho other > {name}\n")
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match="pinned hash"):
        pyodide_release.unpack(tmp_path / "pyodide", cache=tmp_path / "cache")
    assert list((tmp_path / "cache").iterdir()) == []

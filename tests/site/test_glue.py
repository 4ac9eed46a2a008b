"""The playground's Python, which needs no browser."""

import json
import re
import sys
from dataclasses import asdict, fields
from random import Random

import contents
import pyodide_release
import pytest
from glue.game_session import PERSON, GameSession
from glue.request_handler import RequestHandler
from glue.verdict_page import VerdictPage

import cardrules as cr
from cardrules import bots, cambiazo, cambio
from support import as_typed

FORM = dict(players=3, level="strong", name="Ana", recall=False)
WHOLE_CARD = re.compile(r"\b(?:10|[2-9AJQKFCR])(?:[SHDC]|De|Co|Sp|Ba)\b")


def setup(game="cambio", seed="1", rules=None, **changes):
    return FORM | dict(game=game, seed=seed, rules=rules or {}) | changes


def seated(state, *lines):
    """Sit down at a table whose bots have been made to play these lines."""
    table = cr.Table(state, now=0, bots=dict.fromkeys(range(1, state.players), "strong"))
    for line in lines:
        action = cr.parse_action(table.state, line)
        table, reply = table.submit(action.player, action, seen=table.state.step, now=0)
        assert reply.status == "played"
    return GameSession(table, setup(state.game))


def played(game, seed, **rules):
    """Play as the page does, and give the record and the steps at which the person was asked."""
    session, rng, asked = GameSession.deal(setup(game, str(seed), rules)), Random(seed), set()
    update, shown = session.catch_up(-1), []
    while True:
        shown += [frame["view"]["step"] for frame in update["frames"]]
        view = session.table.view(PERSON, recall=True)
        if view.score:
            assert shown == list(range(view.step + 1))
            return cr.adjudicate(str(session.record())), asked
        if update["bots_are_due"]:
            update = session.advance()
            assert len(update["frames"]) <= 1
        else:
            asked.add(view.step)
            update = session.act(cr.to_dict(bots.easy(view, rng)), view.step)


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
    dealt = cambio.new_game(deck="AS 2S 3S 4S  5H 6H 7H 8H  2C 8C", first=1, seed=1)
    session = seated(dealt, "B draw", "B play", "B pass", "A draw", "A play")
    update = session.act(cr.to_dict(cambio.Skip(PERSON)), session.table.state.step)
    events = [frame["view"]["events"][0] for frame in update["frames"]]
    assert [(it["player"], it["type"]) for it in events] == [(1, "stuck"), (PERSON, "skipped")]


def test_a_move_in_a_bots_name_is_refused():
    session = GameSession.deal(setup())
    assert session.act(cr.to_dict(cambio.Draw(1)), 0)["notice"]
    assert session.table.state.step == 0


def test_a_move_that_is_sent_twice_is_played_once():
    session, draw = GameSession.deal(setup()), cr.to_dict(cambio.Draw(PERSON))
    first, second = session.act(draw, 0), session.act(draw, 0)
    assert (first["notice"], second["frames"]) == ("", [])
    assert "Too late" in second["notice"]


def test_a_held_draw_says_so_until_it_is_played():
    state = cambiazo.position(["2S 3S", "5S 5H"], ["KS QS", "KH QH"], turn=1, seed=1)
    session = seated(state, "B draw", "B declare")
    update = session.act(cr.to_dict(cambiazo.Draw(PERSON)), 2)
    assert "sabotage" in update["held"]
    while update["held"]:
        assert update["bots_are_due"]
        update = session.advance()
    assert update["frames"][-1]["log"] == "Ana draws a card."


@pytest.mark.parametrize("name", ["Bot B", "bot c", "Robot B"])
def test_no_bot_has_the_persons_name(name):
    names = GameSession.deal(setup(name=name)).record().names
    assert names[0] == name
    assert len({it.casefold() for it in names}) == 3


@pytest.mark.parametrize(("seen", "steps"), [(-1, [0, 1, 2]), (1, [2]), (2, [2]), (99, [2])])
def test_a_kept_game_goes_on_and_repeats_only_what_was_not_seen(seen, steps):
    session = GameSession.deal(setup())
    session.act(cr.to_dict(cambio.Draw(PERSON)), 0)
    saved = session.act(cr.to_dict(cambio.Play(PERSON)), 1)["saved"]
    answer = RequestHandler().handle(
        "resume", json.dumps(dict(setup=setup(), saved=saved, seen=seen))
    )
    update = json.loads(answer)["result"]
    assert [frame["view"]["step"] for frame in update["frames"]] == steps
    log = "\n".join([*update["log"], *(frame["log"] for frame in update["frames"])])
    assert (log.count("Ana draws"), log.count("Ana plays")) == (1, 1)
    assert any(frame["glimpse_svg"] for frame in update["frames"]) == (seen == -1)


@pytest.mark.parametrize("case", contents.casebook(), ids=lambda case: case["name"])
def test_no_step_shows_a_card_or_a_result_that_the_record_does_not_give(case):
    verdict_page, verdict = VerdictPage(case["text"]), cr.adjudicate(case["text"])
    last = verdict_page.summary()["step_count"] - 1
    assert last == verdict.state.step
    written = set(WHOLE_CARD.findall(str(verdict.record)))
    for number in {*range(min(last, 30)), last}:
        picture = verdict_page.step_picture(number)
        shown = picture["narration"] + re.sub("<[^>]*>", " ", picture["svg"])
        assert set(WHOLE_CARD.findall(as_typed(shown))) <= written
        has_result = bool(re.search(r"winner|\d points?|wins?\.", shown))
        assert has_result == (number == last and verdict.score is not None)


def ask(handler, request, **arguments):
    return json.loads(handler.handle(request, json.dumps(arguments)))


def test_a_match_goes_on_with_a_new_handler_until_a_total_reaches_the_limit():
    form, handler, rows = setup(rules=dict(max_turns=3), match=dict(limit=60)), RequestHandler(), []
    answer = ask(handler, "deal", setup=form)
    assert "not over" in ask(handler, "next_game")["refusal"]
    while "result" in answer:
        update = ask(handler, "finish")["result"]
        rows.append(update["frames"][-1]["view"]["score"]["points"])
        handler, kept = RequestHandler(), {key: update[key] for key in ("saved", "series")}
        sheet = ask(handler, "resume", setup=form, seen=999, **kept)["result"]["frames"][-1][
            "sheet"
        ]
        assert sheet["rows"] == rows
        assert bool(sheet["winners"]) == (max(sheet["totals"]) >= 60)
        answer = ask(handler, "next_game")
    assert len(rows) > 1
    assert sheet["totals"][sheet["winners"][0]] == min(sheet["totals"])


def test_a_match_of_the_boxed_game_goes_on_until_a_total_passes_100():
    form = setup(rules=asdict(cambio.CABO_2019), match=dict(limit=100), level="easy")
    session, sheets = GameSession.deal(form), []
    while not (sheets and sheets[-1]["winners"]):
        session = session.next_game() if sheets else session
        sheets.append(session.finish()["frames"][-1]["sheet"])
    assert [max(it["totals"]) > 100 for it in sheets] == [False] * (len(sheets) - 1) + [True]
    assert len(sheets[-1]["rows"]) == len(sheets) > 1


def test_a_kept_match_of_other_rules_is_refused():
    saved = GameSession.deal(setup()).catch_up(-1)["saved"]
    series = cr.to_json(cr.Series("dutch", 3, limit=100))
    assert "refusal" in ask(
        RequestHandler(), "resume", setup=setup(), saved=saved, series=series, seen=0
    )


def test_a_refusal_is_an_answer():
    answer = RequestHandler().handle("analyse_deal", json.dumps(dict(text="003/", rules={})))
    assert list(json.loads(answer)) == ["refusal", "field"]


@pytest.mark.parametrize("game", cr.games(), ids=lambda game: game.name)
def test_the_form_has_every_house_rule_in_words(game):
    form = [it for topic in contents.games()[game.name]["topics"].values() for it in topic]
    words = [text for it in form for text in (it["help"], *it["choices"].values())]
    assert [text for text in words if re.search(r"[_=]|None", text)] == []
    assert {it["name"]: it["default"] for it in form} == {
        rule.name: rule.default for rule in fields(game.rules)
    }


def test_every_house_rule_marks_some_clause_of_its_rulebook():
    for game, about in contents.house_rules().items():
        plain = {it.id for it in cr.clauses(game) if ".rules." not in it.id}
        for name, rule in about["rules"].items():
            by_value = (it for choice in rule["choices"].values() for it in choice["clauses"])
            marked = {*rule["clauses"], *by_value}
            assert marked <= plain
            # Only a match's house rules speak of its limit.
            assert marked or name == "exact_limit", name


def test_a_game_is_titled_by_how_it_stands():
    session = GameSession.deal(setup("camicia", players=2))
    assert session.catch_up(-1)["title"] == "Camicia for 2. Unfinished, at move 1"
    title = session.finish()["title"]
    (winner,) = cr.score(session.table.state).winners
    assert title == f"Camicia for 2. Won by {session.record().names[winner]}"
    match = GameSession.deal(setup(match=dict(limit=50))).catch_up(-1)
    assert match["title"] == "Cambio for 3. Game 1, to 50: Ana 0, Bot B 0, Bot C 0"


def test_a_pyodide_without_the_pinned_hash_is_refused(tmp_path, monkeypatch):
    name = f"pyodide-{pyodide_release.VERSION}.tgz"
    program, start = ("npm.cmd", "@echo off") if sys.platform == "win32" else ("npm", "#!/bin/sh")
    npm = tmp_path / program
    npm.write_text(f"{start}\necho other > {name}\n", "ascii")
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match="pinned hash"):
        pyodide_release.unpack(tmp_path / "pyodide", cache=tmp_path / "cache")
    assert list((tmp_path / "cache").iterdir()) == []


def test_a_hint_is_for_the_step_that_the_page_shows_and_changes_nothing():
    state = cambiazo.position(["7H 3C", "4C 5C"], ["7S 8S", "9D 10D"], deck="KS", seed=1)
    session = seated(state, "A draw", "A look A1")
    saved = cr.to_json(session.table)
    assert session.hint(0)["text"].startswith("Draw. There is no discard to take")
    hint = session.hint(2)
    assert str(session.table.view(PERSON).legal_actions[hint["index"]]) == "A discard 8S"
    assert cr.to_json(session.table) == saved
    with pytest.raises(cr.CardRulesError, match="seat A has no legal action"):
        seated(state, "A draw", "A discard KS").hint(2)

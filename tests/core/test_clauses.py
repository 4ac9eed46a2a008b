"""The clauses as data, and those that hold in every game."""

import ast
import re
from dataclasses import fields
from pathlib import Path

import pytest

import cardrules as cr
from cardrules import cambiazo, cambio, camicia
from support import play, refused

RULEBOOKS = ["core", *(game.name for game in cr.games())]
EVERY_CLAUSE = [clause for name in RULEBOOKS for clause in cr.clauses(name)]
IDS = {clause.id for clause in EVERY_CLAUSE}
AN_ID = re.compile(rf"({'|'.join(RULEBOOKS)})\.[a-z][a-z_.-]*")
# These refuse no move and cause no event.
UNCITED = {
    "cambio.pack",
    "cambio.order",
    "cambio.slots",
    "cambio.own-discard",
    "cambiazo.pack",
    "camicia.pack",
    "camicia.series",
}
each_game = pytest.mark.parametrize("game", [game.name for game in cr.games()])


@pytest.mark.parametrize("rulebook", RULEBOOKS)
def test_no_clause_lacks_a_test(rulebook):
    files = (Path(__file__).parents[1] / rulebook).glob("test_*.py")
    tested = {
        name.split("__")[0]
        for file in files
        for name in re.findall(r"^def test_(\w+)", file.read_text(encoding="utf-8"), re.MULTILINE)
    }
    names = {re.sub(r"\W", "_", clause.id.split(".", 1)[1]) for clause in cr.clauses(rulebook)}
    assert names
    assert names - tested == set()


def test_every_clause_has_text_and_every_ruling_a_reason():
    for clause in EVERY_CLAUSE:
        assert clause.text, clause.id
        assert bool(clause.ruling) == bool(clause.reason), clause.id
        assert cr.clause(clause.id) is clause


def test_every_house_rule_is_a_clause():
    for game in cr.games():
        ids = [clause.id for clause in cr.clauses(game) if ".rules." in clause.id]
        assert ids == [f"{game.name}.rules.{rule.name}" for rule in fields(game.rules)]


def cited_in(source):
    """Yield the ids that code cites. A comment or an example in a docstring cites nothing."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Constant(str(text)) if AN_ID.fullmatch(text):
                yield text
            case ast.JoinedStr([ast.FormattedValue(), ast.Constant(name)]):
                # f"{game}.reshuffle" cites that clause of each game that has one.
                yield from IDS & {f"{game.name}{name}" for game in cr.games()}


@pytest.fixture(scope="module")
def cited():
    files = [
        file
        for file in Path(cr.__file__).parent.rglob("*.py")
        if file.name not in ("clauses.py", "house_clauses.py")
    ]
    return {id for file in files for id in cited_in(file.read_text(encoding="utf-8"))}


def test_every_id_in_the_source_is_a_clause(cited):
    assert cited - IDS == set()


def test_every_clause_is_cited_but_for_house_rules_and_those_listed(cited):
    assert {id for id in IDS - cited if ".rules." not in id} == UNCITED


@each_game
def test_wrong_seat(game):
    state = cr.new_game(game, seed=1)
    action = cr.legal_actions(state, 0)[0]
    assert cr.check(state, action, by=0) is None
    assert cr.check(state, action, by=1).clause == "core.wrong-seat"
    assert cr.check(state, action, by=None).clause == "core.wrong-seat"


def test_wrong_seat__comes_before_all_else():
    over = cr.intervene(cambio.new_game(seed=1), cr.Forfeit(0))
    assert cr.check(over, camicia.Flip(9), by=1).clause == "core.wrong-seat"
    assert cr.check(over, camicia.Flip(9), by=9).clause == "core.wrong-game"
    assert cr.check(over, cambio.Draw(9), by=9).clause == "core.game-over"


@pytest.mark.parametrize("action", [cambiazo.Draw(0), cr.Forfeit(0), "A draw", None, 0, []])
def test_wrong_game(action):
    with pytest.raises(cr.IllegalAction, match="not an action of cambio") as caught:
        cr.apply(cambio.new_game(seed=1), action, by=0)
    assert caught.value.violation.clause == "core.wrong-game"


@pytest.mark.parametrize("intervention", [cambio.TwoHands(0), cambiazo.Draw(0), "forfeit"])
def test_wrong_game__for_a_referee(intervention):
    with pytest.raises(cr.IllegalAction, match=r"core\.wrong-game"):
        cr.intervene(cambiazo.new_game(seed=1), intervention)


@each_game
def test_game_over(game):
    state = cr.new_game(game, seed=1)
    over = cr.intervene(state, cr.Forfeit(1))
    assert refused(over, str(cr.legal_actions(state)[0])) == "core.game-over"
    assert cr.to_act(over) == cr.waiting_for(over) == cr.legal_actions(over, 0) == ()
    assert cr.default_action(over, 0) is None
    with pytest.raises(cr.IllegalAction, match=r"core\.game-over"):
        cr.intervene(over, cr.Forfeit(0))


def test_no_such_place():
    state = play(cambio.position(["AS - 3S 4S", "5S 6S 7S 8S"], seed=1), "A draw")
    for line in ("C draw", "A swap A2", "A swap A5", "A swap C1"):
        assert refused(state, line) == "core.no-such-place"
    for action in (
        cambio.Play(-1),
        cambio.Swap(0, cr.Place(0, -1)),
        cambio.Swap(0, cr.Place(-2, 0)),
    ):
        assert cr.check(state, action).clause == "core.no-such-place"
    with pytest.raises(cr.IllegalAction, match=r"core\.no-such-place"):
        cr.intervene(state, cr.Forfeit(2))


@pytest.mark.parametrize("game", ["cambio", "cambiazo"])
def test_out_of_turn(game):
    assert refused(cr.new_game(game, seed=1), "B draw") == "core.out-of-turn"


@each_game
@pytest.mark.parametrize("seat", [0, 1])
def test_forfeit(game, seat):
    over = cr.intervene(cr.new_game(game, seed=1), cr.Forfeit(seat))
    assert (cr.score(over).winners, cr.score(over).ending) == ((1 - seat,), "abandoned")
    view = cr.observe(over, None)
    assert (view.step, view.forfeited, view.events[0].clause) == (1, seat, "core.forfeit")

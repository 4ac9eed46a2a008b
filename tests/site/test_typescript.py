"""The site's TypeScript takes what the library writes, refuses wrong uses, and runs."""

import json
import re
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest

import cardrules as cr
from cardrules import cambio

pytestmark = pytest.mark.browser

ROOT = Path(__file__).parents[2]
TSC = ROOT / "typescript/node_modules/typescript/bin/tsc"
IMPORTS = 'import type * as cr from "./cardrules.js"; import * as client from "./client.js";'
GIVEN = "declare const view: cr.CambioView, event: cr.CambioEvent, send: () => Promise<cr.Reply>;"
#: Each wrong use, with words from the error that it must cause.
WRONG = {
    "view.draw_pile;": "'draw_pile' does not exist",
    "view.hands;": "'hands' does not exist",
    "view.score.winners;": "possibly 'null'",
    "event.card;": "'card' does not exist",
    'view.phase === "pay";': "have no overlap",
    'const hidden: cr.Card = "??";': "not assignable to type 'Card'",
    'const swap: cr.CambioAction = { type: "swap", player: 0 };': "'place' is missing",
    'const draw: cr.CambioDraw = { type: "draw", player: 0, on: "5" };': "'on' does not exist",
    'client.play(view, { type: "flip", player: 0 }, send);': '"flip"',
    'const kind: cr.CambioSheetNote["kind"] = "played";': '"played"',
    'const rules: cr.CambioViewRules = { version: 1, game: "cambio" };': "is missing the following",
}
DEAL = cambio.new_game(deck="AS 2S 3S 4S 5S 6S 7S 8S", first=0)


def typed(name, values):
    """Write an expression that compiles only if the values' JSON has that type."""
    return f"({json.dumps([cr.to_dict(value) for value in values])} satisfies cr.{name}[])"


def real_values():
    for game in cr.games():
        rng, states = Random(1), [cr.new_game(game.name, seed=1)]
        while len(states) < 40 and not cr.is_over(states[-1]):
            states.append(cr.apply(states[-1], rng.choice(cr.legal_actions(states[-1]))))
        states.append(cr.intervene(states[0], cr.Forfeit(0)))
        views = [cr.observe(state, state.turn) for state in states]
        yield f"{typed(f'{game.name.title()}View', views)}.forEach(client.table);"


def boxed_values():
    states = [cambio.position(["QH QS KS KC", "2H 3H"], rules=cambio.CABO_2019, turn=1, seed=1)]
    for line in ("B draw", "B pick B1", "B swap B2"):
        states.append(cr.apply(states[-1], cr.parse_action(states[-1], line)))
    score = cambio.score_hands(["QH QS KS KC", "2"], rules=cambio.CABO_2019)
    standings = cr.Series("cabo-2019", limit=50).after(score).standings
    yield f"{typed('CambioView', [cr.observe(it, 1) for it in states])}.forEach(client.table);"
    yield f"{typed('CambioStandings', [standings])}.map((it) => [it.ends_at, it.notes[1].kind]);"


def session():
    table = cr.Table(DEAL, now=0)
    _, reply = table.submit(1, cambio.Draw(1), seen=0, now=0)
    return f"""
        const [view] = {typed("CambioView", [cr.observe(DEAL, 0)])};
        const [reply] = {typed("Reply", [reply])};
        console.log([...client.table(view), ...client.glimpses(view)].join("\\n"));
        client.play(view, view.legal_actions[0], async (action, seen) => {{
            console.log(JSON.stringify(action), seen);
            return reply;
        }}).then(console.log);
    """


@pytest.fixture(scope="module")
def folder(site, tmp_path_factory):
    folder = shutil.copytree(site / "typescript", tmp_path_factory.mktemp("site") / "typescript")
    programs = {
        "right.ts": [*real_values(), *boxed_values(), session()],
        "wrong.ts": [GIVEN, *WRONG],
    }
    for name, lines in programs.items():
        (folder / name).write_text("\n".join([IMPORTS, *lines]), encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def errors(folder):
    """What one run of ``tsc --strict`` says, by file and line."""
    options = ["--strict", "--target", "es2022", "--module", "node16", "--skipDefaultLibCheck"]
    command = ["node", TSC, *options, "right.ts", "wrong.ts"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    found = re.findall(r"^(\S+)\((\d+),\d+\): (.*(?:\n .*)*)", done.stdout, re.MULTILINE)
    assert found, done.stdout + done.stderr
    return {(file, int(line)): text for file, line, text in found}


def test_the_types_the_client_and_real_values_compile(errors):
    assert {where: text for where, text in errors.items() if where[0] != "wrong.ts"} == {}


@pytest.mark.parametrize(("line", "use"), list(enumerate(WRONG, 3)))
def test_a_wrong_use_does_not_compile(errors, line, use):
    assert WRONG[use] in errors["wrong.ts", line]


@pytest.mark.usefixtures("errors")
def test_the_client_runs(folder):
    lines = subprocess.check_output(["node", "right.js"], cwd=folder, text=True).splitlines()
    refusal = cr.check(DEAL, cambio.Draw(1))
    peeks = [it for it in cr.observe(DEAL, 0).events if isinstance(it, cambio.Peeked)]
    assert lines == [
        *["?? ?? ?? ??"] * 2,
        "A red king counts -1",
        *(f"{peek.place} is {peek.card}" for peek in peeks if peek.player == 0),
        '{"type":"draw","player":0} 0',
        f"{refusal.message} ({refusal.clause})",
    ]


def test_each_definition_becomes_one_type_of_its_name(folder):
    schema = json.loads((folder / "cardrules.schema.json").read_text(encoding="utf-8"))
    types = (folder / "cardrules.d.ts").read_text(encoding="utf-8")
    names = re.findall(r"^export \w+ (\w+)", types, re.MULTILINE)
    assert sorted(names) == sorted(["CardrulesValue", *schema["$defs"]])
    assert "* How many cards the draw pile has." in types


def test_the_manual_offers_every_file(site):
    page = (site / "formats/json.html").read_text(encoding="utf-8")
    offered = set(re.findall(r'href="\.\./typescript/([^"]+)"', page))
    assert offered == {path.name for path in (site / "typescript").iterdir()}

"""Every target of the board can be tapped, in seeded positions. Run with ``-m browser``.

``--deep`` tries every number of seats, and more positions at each.
"""

import json
from dataclasses import replace
from random import Random
from string import ascii_uppercase

import pytest

import cardrules as cr
import frames
import matches
from cardrules import cambiazo, cambio, camicia

pytestmark = pytest.mark.browser

SCREENS = [(360, 640), (390, 720), (740, 360), (1280, 720)]
QUICK_SEATS = {2, 4, 6, 26}
#: It scrolls only the table, as a finger could: a target below the foot of the screen is a fault.
FAULTS = """async () => {
  const { movesAfter } = await import("./board-moves.js");
  const SMALLEST = 24;
  const picture = document.querySelector(".picture");
  const nodes = [...document.querySelectorAll(".cardrules-board [data-target]")]
    .filter((node) => node.checkVisibility());
  const offered = new Set(movesAfter(frame.view, []).flatMap((move) => move.clicks));
  if (frame.view.score) offered.add("again");
  const faults = [...offered]
    .filter((target) => !nodes.some((node) => node.dataset.target === target))
    .map((target) => `${target} is not drawn`);
  for (const node of nodes) {
    const boxOf = () => (node.querySelector(".area") ?? node).getBoundingClientRect();
    const { target } = node.dataset;
    if (picture.contains(node) && getComputedStyle(picture).overflowY === "auto") {
      const [box, around] = [boxOf(), picture.getBoundingClientRect()];
      picture.scrollTop += box.y + box.height / 2 - (around.y + around.height / 2);
    }
    const { x, y, width, height } = boxOf();
    const side = Math.min(width, height);
    if (side < SMALLEST) faults.push(`${target} is ${side.toFixed(1)} px`);
    const mat = node.closest("[data-seat]")?.querySelector(".mat").getBoundingClientRect();
    if (mat && (x < mat.left || x + width > mat.right || y < mat.top || y + height > mat.bottom)) {
      faults.push(`${target} is off its mat`);
    }
    const reach = Math.min(side, SMALLEST) / 2 - 2;
    for (const [dx, dy] of [[0, 0], [-reach, 0], [reach, 0], [0, -reach], [0, reach]]) {
      const hit = document.elementFromPoint(x + width / 2 + dx, y + height / 2 + dy);
      if (hit?.closest("[data-target]") === node) continue;
      const how = hit ? "covered" : "off the screen";
      faults.push(`${target} is ${dx || dy ? "partly " : ""}${how}`);
      break;
    }
  }
  return faults;
}"""
SHOW = "(text) => (board.reset(), board.show((window.frame = JSON.parse(text))))"
MOVE = """async (share) => {
  const moves = (await import("./board-moves.js")).movesAfter(frame.view, []);
  return moves[Math.floor(share * moves.length)];
}"""
CENTRE = """(node) => {
  if (node.closest(".picture")) node.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = (node.querySelector(".area") ?? node).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
SCROLLS = "(node) => node.scrollHeight > node.clientHeight + 1"


def play_on(state, rng, steps, weight=lambda action: 1):
    """Make moves at random, and stop short of the end."""
    for _ in range(steps):
        actions = cr.legal_actions(state, rng.choice(cr.to_act(state)))
        (action,) = rng.choices(actions, list(map(weight, actions)))
        if cr.is_over(after := cr.apply(state, action)):
            break
        state = after
    return state


def cambio_positions(players, rng):
    def shy_of_calling(action):
        return 1e-9 if isinstance(action, cambio.Call) else 1

    def deal(rules, spare=0):
        packs = min(4, players * rules.hand_size // 48 + 1 + spare)
        rules = replace(rules, packs=packs)
        return cambio.new_game(players, rules=rules, seed=rng.getrandbits(32))

    # Most sticks at random are misses, so the rows grow.
    yield "deal", deal(cambio.Rules())
    yield "penalties", play_on(deal(cambio.Rules()), rng, 8 * players, shy_of_calling)
    rules = cambio.Rules(hand_size=rng.randint(2, min(8, 192 // players)), penalty_cards=4)
    yield "many penalties", play_on(deal(rules, spare=1), rng, 60, shy_of_calling)
    yield "boxed", boxed_position(players, rng)


def boxed_position(players, rng):
    """Give A more than ten cards, as wrong sets do in the boxed game, and another to lay down."""
    rules = replace(cambio.CABO_2019, packs=4)
    cards = list(map(str, rules.cards(players)))
    rng.shuffle(cards)
    most = min(14, 170 // players)
    lengths = [rng.randint(11, 24), *(rng.randint(4, most) for _ in range(players - 1))]
    rows = [" ".join(cards.pop() for _ in range(length)) for length in lengths]
    return cr.apply(cambio.position(rows, rules=rules, seed=1), cambio.Draw(0))


def cambiazo_positions(players, rng):
    yield "deal", cambiazo.new_game(players, seed=rng.getrandbits(32))
    for length in (3, 4, 5):
        cards = list(map(str, cambiazo.Rules().cards(players)))
        rng.shuffle(cards)
        lengths = [length, *(rng.randint(2, 5) for _ in range(players - 1))]
        rows, hands = ([" ".join(cards.pop() for _ in range(n)) for n in lengths] for _ in "12")
        state = cambiazo.position(rows, hands, seed=rng.getrandbits(32))
        yield f"hand of {length + 1}", cr.apply(state, cambiazo.Draw(0))
    yield "later", play_on(state, rng, 30)


def camicia_positions(players, rng):
    state = camicia.new_game(players, seed=rng.getrandbits(32))
    yield "deal", state
    yield "later", play_on(state, rng, rng.randint(20, 200))


POSITIONS = dict(cambio=cambio_positions, cambiazo=cambiazo_positions, camicia=camicia_positions)


def seeded_frames(game, players, seed):
    """Give each position as a seat that can move sees it, and then the end of a match's game."""
    rng, shown = Random(f"{game} {players} {seed}"), {}
    names = [f"Eleanor {letter}" for letter in ascii_uppercase[:players]]
    for name, state in POSITIONS[game](players, rng):
        shown[name] = frames.frame(cr.observe(state, rng.choice(cr.to_act(state))), names)
    ended = cr.intervene(state, cr.Forfeit(0))
    series = cr.Series(game, players, rules=state.rules, games=3).after(ended)
    sheet = matches.sheet(series.standings, names)
    shown["end"] = frames.frame(cr.observe(ended, 0), names) | {"sheet": sheet}
    return shown


def cases():
    for game in cr.games():
        for players in range(game.min_players, game.max_players + 1):
            for seed in range(3):
                is_quick = players in QUICK_SEATS and not seed
                yield pytest.param(
                    game.name, players, seed, marks=[] if is_quick else pytest.mark.deep
                )


def tap_out_a_move(page, rng):
    """Tap the centres of one move's targets, and return what was meant and what was sent."""
    move = page.evaluate(MOVE, rng.random())
    for target in move["clicks"]:
        page.mouse.click(*page.eval_on_selector(f'[data-target="{target}"]', CENTRE))
    page.clock.run_for(1)
    return [move["action"]], [action for action, _ in page.evaluate("sent.splice(0)")]


@pytest.mark.parametrize(("game", "players", "seed"), list(cases()))
def test_a_tap_at_the_centre_of_every_target_reaches_it(open_board, game, players, seed):
    rng, shown, faults = Random(seed), seeded_frames(game, players, seed), {}
    for screen in SCREENS:
        page = open_board(screen)
        for name, frame in shown.items():
            page.evaluate(SHOW, json.dumps(frame))
            page.clock.fast_forward(3000)
            found = page.evaluate(FAULTS)
            # Scrolling is for a crowded table, and no way for an ordinary one to pass.
            is_ordinary = name != "end" and players <= 6 and (name == "deal" or game != "cambio")
            if is_ordinary and page.eval_on_selector(".picture", SCROLLS):
                found.append("the table scrolls")
            if frame["view"]["legal_actions"]:
                meant, sent = tap_out_a_move(page, rng)
                found += [f"{meant} was tapped, and {sent} sent"] * (meant != sent)
            if found:
                faults[screen, name] = found
    assert faults == {}

"""Whole games, written down and replayed: in full, without what goes unsaid, and half forgotten."""

import re
from dataclasses import dataclass, replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardrules as cr
from cardrules import cambiazo, cambio, camicia
from cardrules.testing import Playthrough, first_states, play_out, playthroughs
from support import as_typed, text

CARD = re.compile(r"(?<!\S)(?<!on )(JK|(?:10|[2-9AJQKFCR])(?:De|Co|Sp|Ba|[SHDC]))(?!\S)")
RNGS = st.integers(0, 2**32).map(Random)
BOXED = ["cabo-2010", "cabo-2019"]
# Each example is a whole game, played several times over.
FEWER = settings(max_examples=settings().max_examples // 3)


def position_like(state, rng):
    """Return a position under a deal's rules, with a draw pile that is soon reshuffled."""
    players, rules = state.players, state.rules
    pack = rng.sample(rules.cards(players), len(rules.cards(players)))
    if state.game == "camicia":
        hands = [rng.choices(pack, k=rng.randint(1, 12)) for _ in range(2)]
        return camicia.new_game(deal=hands, rules=rules, first=rng.randrange(2))
    sizes = [rng.randint(2, 4) for _ in range(players)]
    tables = [[pack.pop() for _ in range(size)] for size in sizes]
    turn, other = rng.sample(range(players), 2)
    if state.game == "cambiazo":
        hands = [[pack.pop() for _ in range(size)] for size in sizes]
        return cambiazo.position(
            tables, hands, discards=pack[3:], turn=turn, first=other, rules=rules, seed=1
        )
    tables[0].insert(rng.randrange(3), None)
    discards = pack[rng.choice([3, 30]) :]
    return cambio.position(
        tables,
        discards=discards,
        turn=turn,
        caller=rng.choice([None, None, other]),
        race=bool(discards) and rules.sticks != "none" and rng.random() < 0.5,
        rules=rules,
        seed=1,
    )


def short_games(game):
    is_a_game = game in (it.name for it in cr.games())
    deals = st.builds(cr.new_game, st.just(game), st.integers(2, 4), seed=st.integers(0, 999))
    firsts = first_states(game) if is_a_game else deals
    starts = firsts | st.builds(position_like, firsts, RNGS)
    return st.builds(play_out, starts, RNGS, max_moves=st.just(120))


def written(game):
    return str(cr.Record.of(game.first, game.moves))


def assert_replays(game):
    record = cr.Record.of(game.first, game.moves)
    assert cr.Record.parse(str(record)) == record
    verdict, last = cr.replay(cr.Record.parse(str(record))), game.states[-1]
    assert (verdict.verdict, verdict.score) == ("finished", cr.score(last))
    assert cr.reveal(verdict.state) == cr.reveal(last)
    assert tuple(step.action for step in verdict.steps) == game.moves
    lines = str(record).splitlines()
    assert all(lines[step.line - 1].startswith(str(step.action)) for step in verdict.steps)
    return verdict


@FEWER
@given(playthroughs())
def test_any_game_survives_its_record(game):
    assert_replays(game)


@pytest.mark.parametrize("name", ["cambio", "cambiazo", "camicia", *BOXED])
@FEWER
@given(data=st.data())
def test_the_states_of_a_named_record_follow_from_each_other(name, data):
    game = data.draw(short_games(name))
    states = tuple(assert_replays(game).states())
    assert list(map(cr.reveal, states)) == list(map(cr.reveal, game.states))
    assert Playthrough(states[0], game.moves).states == states


@FEWER
@given(playthroughs(), st.data())
def test_a_game_in_progress_is_written_as_unfinished(game, data):
    cut = data.draw(st.integers(0, min(60, len(game.moves) - 1)))
    verdict = cr.replay(cr.Record.of(game.first, game.moves[:cut]))
    assert verdict.verdict == "unfinished"
    assert cr.reveal(verdict.state) == cr.reveal(game.states[cut])


@pytest.mark.parametrize("name", ["cambio", "cambiazo", *BOXED])
@FEWER
@given(data=st.data())
def test_passes_and_skips_can_be_left_out(name, data):
    game = data.draw(short_games(name))
    lines = written(game).splitlines()
    headers, moves = lines[: -len(game.moves)], lines[-len(game.moves) :]
    # A stick can refill the pile, so only the record can show that a turn had found it empty.
    said = [
        line
        for line, state in zip(moves, game.states[1:], strict=True)
        if line[2:] not in ("pass", "skip")
        or cr.reveal(state).events[0].clause == "cambio.pile-empty"
    ]
    verdict = cr.adjudicate("\n".join(headers + said))
    assert (verdict.verdict, verdict.score) == ("finished", cr.score(game.states[-1]))
    assert len([step for step in verdict.steps if step.line]) == len(said)


@dataclass
class Memory:
    """A record's lines, each split so that every second part is a card, true and as remembered."""

    true: list
    shown: list

    @staticmethod
    def of(record, rng):
        true = [CARD.split(line) for line in record.splitlines()]
        shown, rate = [list(parts) for parts in true], rng.choice([0.03, 0.2, 1])
        ways = rng.choice([["all"], ["suit"], ["all", "suit", "all but colour"]])
        for parts in shown:
            for index in range(1, len(parts), 2):
                if rng.random() < rate:
                    parts[index] = forget(cr.Card.parse(parts[index]), rng.choice(ways))
        return Memory(true, shown)

    def verdict(self):
        return cr.adjudicate("\n".join(map("".join, self.shown)))

    def recall(self, verdict):
        """Write the cards that a verdict asks for, which must be ones that were not all there."""
        before = [list(parts) for parts in self.shown]
        truth = cr.adjudicate("\n".join(map("".join, self.true)))
        if (line := verdict.card_line) is None:
            rows = [filter(None, row) for row in cr.reveal(truth.state).tables]
            finals = [[f"final {chr(65 + at)}: {text(row)}"] for at, row in enumerate(rows)]
            self.shown[len(self.true) :] = finals
        elif "in brackets" in verdict.message:
            steps = zip(truth.steps, list(truth.states())[1:], strict=True)
            event = next(state.events[0] for step, state in steps if step.line == line)
            cards = getattr(event, "cards", None) or [event.card]
            self.shown[line - 1][len(self.true[line - 1]) :] = [f" ({text(cards)})"]
        else:
            self.shown[line - 1] = list(self.true[line - 1])
        assert self.shown != before, verdict.message


def forget(card, way):
    if way == "all":
        return "??"
    return f"{card.colour} {card.rank}" if card.colour and way != "suit" else str(card.rank)


@pytest.mark.parametrize("name", ["cambio", "cambiazo", "camicia", *BOXED])
@FEWER
@given(data=st.data(), rng=RNGS)
def test_forgetting_cards_never_gives_another_verdict(name, data, rng):
    game = data.draw(short_games(name))
    memory, score = Memory.of(written(game), rng), cr.score(game.states[-1])
    for _ in range(5):
        verdict = memory.verdict()
        if verdict.verdict != "undetermined":
            assert verdict.verdict == "finished", verdict
            assert replace(verdict.score, explanation="") == replace(score, explanation="")
            break
        memory.recall(verdict)


@pytest.mark.parametrize("name", ["cambio", "cambiazo"])
@FEWER
@given(data=st.data())
def test_no_verdict_names_a_stand_in(name, data):
    game = play_out(data.draw(first_states(name)), data.draw(RNGS), max_moves=25)
    suitless = CARD.sub(lambda card: forget(cr.Card.parse(card[1]), "suit"), written(game))
    lines = suitless.splitlines()
    verdict = cr.adjudicate("\n".join(lines[: -data.draw(st.integers(1, len(game.moves)))]))
    told = " ".join([str(verdict), *(str(step.action) for step in verdict.steps)])
    assert verdict.verdict != "unreadable"
    assert set(CARD.findall(re.sub("[.,:()]", " ", as_typed(told)))) <= {"JK"}


@pytest.mark.parametrize(
    ("rules", "hands"),
    [
        (camicia.TRADITIONAL, ["2Co", "3Co ADe 5Sp"]),
        (camicia.TRADITIONAL, ["ADe ADe 4Sp", "RBa"]),
        (camicia.BEGGAR_MY_NEIGHBOUR, ["2C 3C", "4C"]),
        (camicia.BEGGAR_MY_NEIGHBOUR, ["10C JC AC", "2C KD"]),
    ],
)
@pytest.mark.parametrize("first", [0, 1])
def test_a_camicia_deal_keeps_its_cards(rules, hands, first):
    state = camicia.new_game(deal=[hand.split() for hand in hands], rules=rules, first=first)
    assert_replays(play_out(state, Random(1)))


def test_the_writer_names_every_card_and_no_seed():
    state = cambio.position(["5H - KD", "7D 2S"], discards="3C", seed="secret", deck="7H 9S")
    moves = [cambio.Draw(0), cambio.Play(0), cambio.TwoHands(1)]
    assert str(cr.Record.of(state, moves, names=["Ana", "Ben"])) == (
        "version: 1\ngame: cambio\nplayers: Ana, Ben\ntable A: 5H - KD\ntable B: 7D 2S\n"
        "discards: 3C\nturn: A\nrace: closed\n\n"
        "A draw -> 7H\nA play\nreferee two-hands B -> 9S\n...\n"
    )


def test_the_writer_refuses_what_it_cannot_write():
    state = cambio.new_game(seed=1)
    with pytest.raises(cr.InvalidSetup, match="step 0"):
        cr.Record.of(cr.apply(state, cambio.Draw(0)), [])
    with pytest.raises(cr.IllegalAction):
        cr.Record.of(state, [cambio.Draw(1)])
    with pytest.raises(cr.InvalidSetup, match="neither an action nor an intervention"):
        cr.Record.of(state, ["A draw"])
    for names in (["Ana"], ["Ana, Bo", "Ben"], ["B", "Ben"], ["Ana", "\u200b"]):
        with pytest.raises(cr.InvalidSetup):
            cr.Record.of(state, [], names=names)

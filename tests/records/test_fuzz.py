"""Damaged text: the readers raise nothing but their own errors, and the referee nothing at all."""

import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

import cardrules as cr

STORED = sorted((Path(__file__).parent / "fixtures" / "v1").glob("*.txt"))
SAMPLES = [path.read_text(encoding="utf-8") for path in STORED]
ODD = [
    *'\n\r\t\0\x1b:#,;-?.=/"[\u00b2\u0130\u200b\u2192\ud800',
    *["", "...", "->", "??", "red", "joker", "on", "referee", "Z", "Z9", "A0", "-1", "9" * 5_000],
    *["seed: 1\n", "turn: B\n", "race: open\n", "deck: ? K 5\n", "players: 26\n", "table C:"],
]
PIECES = ODD * 3 + sorted({word for sample in SAMPLES for word in sample.split()})


def damaged(text, rng):
    parts = re.split(rng.choice([r"(\s)", r"(\s)", r"(\n)", r"(\b)"]), text)
    for _ in range(rng.choice([1, 1, 2, 5])):
        at, piece = rng.randrange(len(parts)), rng.choice(rng.choice([PIECES, parts]))
        parts[at] = rng.choice([piece, piece + parts[at], parts[at] + " " + piece])
    return "".join(parts)


def try_a_record(rng):
    text = damaged(rng.choice(SAMPLES), rng)
    if rng.random() < 0.2:
        data = text.encode(rng.choice(["utf-8", "utf-16", "cp1252"]), "replace")
        text = data[: rng.randrange(len(data) + 1)] + rng.randbytes(rng.randrange(3))
    verdict = cr.adjudicate(text)
    assert not re.search("[\0-\t\x0b-\x1f\ud800-\udfff]", str(verdict) + verdict.message)
    assert verdict.line or verdict.verdict not in ("illegal", "unreadable")
    if verdict.record:
        assert cr.Record.parse(str(verdict.record)) == verdict.record
    else:
        with pytest.raises(cr.ParseError):
            cr.Record.parse(text)
    return verdict.verdict


def try_an_action(state, rng):
    text = damaged(str(rng.choice(cr.legal_actions(state))), rng)
    with suppress(cr.CardRulesError):
        action = cr.parse_action(state, text)
        assert cr.parse_action(state, str(action)) == action
        return "illegal" if cr.check(state, action) else "legal"
    return "unreadable"


def states_in_play():
    states = (state for sample in SAMPLES for state in cr.adjudicate(sample).states())
    return [state for state in states if not cr.is_over(state)]


def test_damaged_records_get_a_verdict():
    rng = Random(1)
    assert len({try_a_record(rng) for _ in range(1_000)}) == 5


def test_damaged_actions_are_read_or_refused():
    rng, states = Random(1), states_in_play()
    assert len({try_an_action(rng.choice(states), rng) for _ in range(3_000)}) == 3

"""Each answer in the casebook says what the engine says of its record."""

import re
import tomllib
from pathlib import Path

import pytest

import cardrules as cr

CASEBOOK = Path(__file__).parent.parent / "examples" / "disputes"
ANSWERS = tomllib.loads((CASEBOOK / "answers.toml").read_text(encoding="utf-8"))
each_case = pytest.mark.parametrize("case", ANSWERS)


def text_of(case):
    return (CASEBOOK / f"{case}.txt").read_text(encoding="utf-8")


def readings(case):
    """Give each claim with its verdict: the record's own, and one for each supposed card."""
    yield ANSWERS[case], cr.adjudicate(text_of(case))
    for claim in ANSWERS[case].get("supposing", []):
        yield claim, cr.adjudicate(text_of(case).replace(claim["written"], claim["was"]))


def events_of(verdict):
    return [event for state in verdict.states() for event in cr.reveal(state).events]


def facts_of(verdict):
    names = verdict.record.names
    is_known = verdict.verdict != "undetermined"
    winners = verdict.winners or (cr.score(verdict.state).winners if is_known else ())
    penalties = [it for it in events_of(verdict) if isinstance(it, cr.cambio.Penalised)]
    return {
        "outcome": verdict.verdict,
        "winners": [names[seat] for seat in winners],
        "penalised": [names[event.player] for event in penalties],
    }


def cited_by(verdict):
    reasons = verdict.score.reasons if verdict.score else ()
    return {verdict.clause, *(it.clause for it in [*events_of(verdict), *reasons])}


def test_every_dispute_has_an_answer():
    assert {path.stem for path in CASEBOOK.glob("*.txt")} == set(ANSWERS)


@each_case
def test_the_outcome_the_winners_and_the_penalties_are_the_engines(case):
    for claim, verdict in readings(case):
        facts = facts_of(verdict)
        assert {key: claim.get(key, []) for key in facts} == facts


@each_case
def test_the_engine_cites_the_clause(case):
    assert any(ANSWERS[case]["clause"] in cited_by(verdict) for _, verdict in readings(case))


@each_case
def test_the_first_sentence_gives_the_engines_answer(case):
    first = ANSWERS[case]["answer"].partition(". ")[0]
    verdicts = [verdict for _, verdict in readings(case)]
    facts = [facts_of(verdict) for verdict in verdicts]
    named = [name for it in facts for name in it["winners"] + it["penalised"]]
    assert [name for name in named if name not in first] == []
    record, opening = verdicts[0].record, re.match(r"\w+", first)[0]
    if facts[0]["outcome"] == "undetermined":
        assert facts[1] != facts[2]
        assert " if " in first
    elif facts[0]["outcome"] == "illegal":
        assert opening in ("No", "Only")
    elif re.search(r"\b(Who|Which)\b", dict(record.notes)["title"]):
        assert [opening] == named
    else:
        assert opening == ("Yes" if facts[0]["winners"] else "No")

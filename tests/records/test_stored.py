"""Records of version 1, which every later release must open and rule on in the same way."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

import cardrules as cr

FOLDER = Path(__file__).parent / "fixtures" / "v1"
# People keep records like these. If a test here fails, mend the reader: never the files or sums.
CHECKSUMS = {
    "cambiazo": "cc5cc6b5262afb8e9cb92bdec18e40c8b0605a29ad8d04aebc56528dfbf8504a",
    "cambio-seed": "505a5ce99ef5db89be71f1b262d709bbc1e0e9948ba15098b22cea9b00071642",
    "cambio": "1fb7655346f6867b41661362103e190860c01560ce626191333c8860abc9f30a",
    "camicia": "e5c823b038fc79e0f47903219dea9dc855bc98bd06e5343c008614b648a44d45",
}


def stored(name):
    return [(FOLDER / f"{name}.{end}").read_text(encoding="utf-8") for end in ("txt", "json")]


@pytest.mark.parametrize("name", CHECKSUMS)
def test_a_stored_record_is_never_rewritten(name):
    assert sha256("".join(stored(name)).encode()).hexdigest() == CHECKSUMS[name]


@pytest.mark.parametrize("name", CHECKSUMS)
def test_a_stored_record_keeps_its_verdict(name):
    record, expected = stored(name)
    verdict = cr.adjudicate(record)
    assert json.loads(expected) == {
        "verdict": verdict.verdict,
        "points": list(verdict.points),
        "winners": list(verdict.winners),
        "ending": verdict.ending,
        "steps": [f"{step.line or '-'} {step.action}" for step in verdict.steps],
    }

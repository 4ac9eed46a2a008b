"""Fuzz the reading of records, actions and hands: ``nox -s fuzz``. Only our errors may come out."""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["cardrules"]):
    import cardrules as cr
    import cardrules.referee.verdict
    from cardrules.registry import GAMES

    GRAMMARS = [package.record.grammar(package.engine) for package in GAMES.values()]

NAMES = ["Ana", "Ben"]
STATES = [cr.new_game(name, seed=1) for name in GAMES]
HEADERS = [f"game: {name}\nplayers: Ana, Ben\n" for name in (*GAMES, "cabo", "dutch")]
ROOT = Path(__file__).parents[2]


def words_of(grammar):
    found, waiting, seen = set(), [grammar.start], set()
    while waiting:
        if (point := waiting.pop()) not in seen:
            seen.add(point)
            found.update(point.words)
            waiting += point.follow
    return found


PIECES = [*NAMES * 30, "Ben's", "A1", "B2", "5", "KH", "??", "5s", "joker", "\n", ".", "first"] * 4
WORDS = [*PIECES, *sorted(set().union(*map(words_of, GRAMMARS)))]


def text_of(data):
    """Read bytes as text or, since chance seldom spells a verb, as the numbers of known words."""
    if data[0] % 2:
        return data[1:].decode(errors="replace")
    pairs = zip(data[1::2], data[2::2], strict=False)
    return " ".join(WORDS[(high * 256 + low) % len(WORDS)] for high, low in pairs)


def try_one(data):
    if not data:
        return
    text, choice = text_of(data), data[0] // 2 % (len(HEADERS) + 1)
    verdict = cr.adjudicate([*HEADERS, ""][choice] + text)
    if verdict.record:
        assert cr.Record.parse(str(verdict.record)) == verdict.record
        assert verdict.verdict == "unreadable" or list(verdict.states())
    with suppress(cr.CardRulesError):
        cr.parse_action(STATES[choice % len(STATES)], text, by=0, names=NAMES)
    with suppress(cr.CardRulesError):
        cr.cambio.score_hands([text, "2"])


def main():
    told = "Ana played a 5. Ben stuck his 5, but it was a 9. Ben swapped one of his cards for a 2"
    disputes = [b"\x0b" + path.read_bytes() for path in ROOT.glob("examples/disputes/*.txt")]
    with tempfile.TemporaryDirectory() as corpus:
        for number, sample in enumerate([*disputes, b"\x01" + told.encode()]):
            Path(corpus, str(number)).write_bytes(sample)
        atheris.Setup([*sys.argv, corpus], try_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main()

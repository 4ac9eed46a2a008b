"""Each dispute in examples/disputes gets the verdict that the rulebook gives it."""

import io
import json
import re
import subprocess
import sys
import textwrap
import zipfile
from pathlib import Path

import pytest

import cardrules as cr
from support import command

CASEBOOK = Path(__file__).parent.parent / "examples" / "disputes"
STATUS = {"finished": 0, "unfinished": 0, "illegal": 1, "unreadable": 2, "undetermined": 3}
NOTHING = dict.fromkeys(["line", "clause", "points", "winners", "ending"])


def illegal(line, clause):
    return NOTHING | dict(verdict="illegal", line=line, clause=clause)


def finished(ending, points, winners):
    return NOTHING | dict(verdict="finished", ending=ending, points=points, winners=winners)


def undetermined(line):
    return NOTHING | dict(verdict="undetermined", line=line)


# Each case has its verdict, and what the words must tell the players to settle their quarrel.
CASES = {
    "cambio-caller-ties": (finished("called", [6, 6], [1]), "caller loses a tie", "Jonas wins"),
    "cambio-draw-before-gift": (illegal(11, "cambio.give"), "Rosa"),
    "cambio-equal-totals": (finished("called", [7, 5, 5], [1]), "2, 2, 1", "6, -1", "Kofi wins"),
    "cambio-forgotten-king": (undetermined(None), "colour", "A1", "final Yusuf"),
    "cambio-second-stick": (illegal(12, "cambio.stick-once"), "Marta has already won"),
    "cambio-second-try": (illegal(11, "cambio.one-try"), "penalty card", "B5"),
    "cambio-stick-after-last-turn": (finished("called", [1, 4], [0]), "Greta wins"),
    "cambio-swapped-out-power": (illegal(10, "cambio.swap"), "no power"),
    "cambio-switch-with-caller": (finished("called", [11, 3], [1]), "Tom wins"),
    "cambio-wrong-stick": (NOTHING | dict(verdict="unfinished"), "Noor gets a penalty card"),
    "cambiazo-forgotten-suits": (undetermined(15), "colour", "line 13"),
    "cambiazo-last-turn": (illegal(12, "core.game-over"), "quintet"),
    "cambiazo-late-sabotage": (illegal(13, "cambiazo.sabotage-lapses"), "Pilar"),
    "cambiazo-look-and-exchange": (illegal(8, "cambiazo.one-action"), "one look or one exchange"),
    "cambiazo-two-jokers": (illegal(15, "cambiazo.false-group"), "Bruno has lost this turn"),
    "camicia-counter": (illegal(10, "camicia.attack"), "Franca", "1 card"),
    "camicia-endless": (finished("endless", [20, 20], []), "546 cards", "84 tricks"),
    "camicia-last-card-attacks": (finished("out_of_cards", [0, 2], [1]), "Lia wins"),
}
each_case = pytest.mark.parametrize("case", CASES)


def text_of(case):
    return (CASEBOOK / f"{case}.txt").read_text(encoding="utf-8")


@pytest.fixture
def rule_on(capsys, tmp_path):
    """Give a file's bytes to the command, and return the verdict and its message."""

    def run(data):
        (path := tmp_path / "record.txt").write_bytes(data)
        status, out, errors = command(capsys, "adjudicate", path, "--json")
        verdict = json.loads(out)
        assert (status, errors) == (STATUS[verdict["verdict"]], "")
        assert all(it.keys() == {"line", "text", "move"} for it in verdict.pop("readings"))
        assert verdict.pop("advice") == [] or verdict["verdict"] == "unreadable"
        return verdict, verdict.pop("message")

    return run


def test_every_dispute_has_its_verdict_here():
    assert {path.stem for path in CASEBOOK.glob("*.txt")} == set(CASES)


@each_case
def test_a_dispute_is_a_question_with_its_story(case):
    record = cr.Record.parse(text_of(case))
    assert [key for key, _ in record.notes] == ["title", "note"]
    assert dict(record.notes)["title"].endswith("?")
    assert case.startswith(f"{record.game}-")
    assert record.names


@each_case
def test_the_verdict(case, rule_on):
    assert rule_on(text_of(case).encode())[0] == CASES[case][0]


@each_case
def test_the_verdict_in_words(case, capsys):
    expected, *told = CASES[case]
    status, out, errors = command(capsys, "adjudicate", CASEBOOK / f"{case}.txt")
    assert (status, errors) == (STATUS[expected["verdict"]], "")
    if expected["line"]:
        told.append(text_of(case).splitlines()[expected["line"] - 1])
    if expected["clause"]:
        clause = cr.clause(expected["clause"])
        told += [clause.id, *filter(None, [clause.published, clause.ruling])]
    assert [phrase for phrase in told if phrase not in out] == []
    assert not re.search(r"\b[Ss]eat [A-Z]\b", out), "the players have names"


def test_the_command_in_a_process_of_its_own(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "cardrules", "adjudicate", "-", "--json"],
        input=text_of("cambio-second-stick").encode("utf-16"),
        capture_output=True,
        cwd=tmp_path,
    )
    assert (done.returncode, json.loads(done.stdout)["clause"]) == (1, "cambio.stick-once")


@pytest.mark.parametrize(
    ("case", "typed", "instead", "expected"),
    [
        ("cambio-forgotten-king", "K 3", "red K 3", finished("called", [3, 6], [0])),
        ("cambio-forgotten-king", "K 3", "black K 3", finished("called", [14, 6], [1])),
        ("cambiazo-forgotten-suits", "6H 6", "6H 6D", NOTHING | dict(verdict="unfinished")),
        ("cambiazo-forgotten-suits", "6H 6", "6H 6S", illegal(15, "cambiazo.one-colour")),
    ],
)
def test_the_card_that_a_verdict_asks_for_settles_it(case, typed, instead, expected, rule_on):
    assert rule_on(text_of(case).replace(typed, instead).encode())[0] == expected


def on_windows(text):
    return text.replace("\n", "\r\n")


def from_a_phone(text):
    """A capital starts each line, a space trails each word, and the suits are emoji."""
    text = re.sub("([♠♥♦♣])", "\\1\ufe0f", text.replace("'", "\u2019"))
    return "\n".join(f"{line[:1].upper()}{line[1:]} " for line in text.splitlines())


def from_a_word_processor(text):
    """Dashes grow, quotes curl, a list's number gets a tab, and a colon a hard space."""
    text = re.sub("(?<= )-(?= |$)", "\u2013", text, flags=re.MULTILINE)
    text = re.sub(r"^([0-9]+\.) ", "\\1\t", text, flags=re.MULTILINE)
    return on_windows(text.replace("'", "\u2019").replace(": ", "\u00a0: "))


def in_windows_1252(text):
    """That code page has no suit symbols, so these are typed as letters."""
    return text.translate(str.maketrans("♠♥♦♣", "SHDC")).encode("cp1252")


SAVED_AS_TEXT = {
    "notepad-utf-8": lambda text: on_windows(text).encode("utf-8-sig"),
    "notepad-unicode": lambda text: f"\ufeff{on_windows(text)}".encode("utf-16-le"),
    "notepad-big-endian": lambda text: f"\ufeff{on_windows(text)}".encode("utf-16-be"),
    "notepad-ansi": lambda text: in_windows_1252(on_windows(text)),
    "carriage-returns": lambda text: text.replace("\n", "\r").encode(),
    "caps-lock": lambda text: text.upper().encode(),
    "phone": lambda text: from_a_phone(text).encode(),
    "word-utf-8": lambda text: from_a_word_processor(text).encode("utf-8-sig"),
    "word-ansi": lambda text: in_windows_1252(from_a_word_processor(text)),
}


@each_case
@pytest.mark.parametrize("saved", SAVED_AS_TEXT)
def test_the_way_of_saving_changes_nothing(case, saved, rule_on):
    assert rule_on(SAVED_AS_TEXT[saved](text_of(case)))[0] == CASES[case][0]


def as_docx(text):
    paragraphs = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in text.splitlines())
    with zipfile.ZipFile(data := io.BytesIO(), "w") as document:
        document.writestr("word/document.xml", f"<w:body>{paragraphs}</w:body>")
    return data.getvalue()


def as_rtf(text):
    return ("{\\rtf1\\ansi " + text.replace("\n", "\\par\n") + "}").encode()


@each_case
@pytest.mark.parametrize("saved", [as_docx, as_rtf])
def test_a_document_is_refused_with_the_remedy(case, saved, rule_on):
    verdict, message = rule_on(saved(text_of(case)))
    assert verdict["verdict"] == "unreadable"
    assert "plain text" in message


@each_case
def test_a_note_that_a_mail_program_wrapped_is_not_passed_over(case, rule_on):
    title, note, *rest = text_of(case).splitlines()
    verdict, _ = rule_on("\n".join([title, *textwrap.wrap(note, 72), *rest]).encode())
    assert verdict["verdict"] == "unreadable"

"""A record's text: its headers, the forms in which people type it, and its limits."""

import codecs

import pytest

import cardrules as cr
from cardrules import cambio, camicia

EXAMPLE = """\
# Could Cy still stick?
game: cambio
players: Ana, Ben, Cy
table A: 5H ?? 9C KD
table B: 7D 2S - 4D
table C: ?? 7S ?? ??
discards: 3C

A draw -> 7H
A play
B stick B1
C stick C2
"""
TYPED = """\
game: cambio
players: Ana, José
rules: lock_caller=true, red_king=-2
table A: 10H JK KH
table B: 7D - 4S

A draw -> 7H
A play
B stick B1
referee two-hands B -> 2C
A pass
...
"""
POSITION = "game: cambio\ntable A: 5H\ntable B: 6H\n"
ROWS = "game: cambiazo\ntable A: 5H 5S\nhand A: 2H 3H\ntable B: 6H 6S\n"


def refusal(text):
    verdict = cr.adjudicate(text)
    assert verdict.verdict == "unreadable", verdict
    return verdict.line, verdict.message


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + TYPED,
        TYPED.encode(),
        TYPED.encode("utf-8-sig"),
        TYPED.encode("utf-16"),
        TYPED.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TYPED.encode("utf-16-be"),
        TYPED.replace("->", "\u2013>").replace("...", "\u2026").encode("cp1252"),
        TYPED.replace("\n", "\r\n"),
        TYPED.replace("\n", "\r"),
        TYPED.replace("\n", " \n\n\u200b\n\t"),
        TYPED.rstrip(),
    ],
    ids=range(11),
)
def test_it_does_not_matter_how_a_file_is_saved(saved):
    assert cr.Record.parse(saved) == cr.Record.parse(TYPED)


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        (" ", "\t"),
        (" ", " \u00a0"),
        (":", "\u202f:"),
        ("game: cambio", "GAME:Cambio  # of course"),
        ("game: cambio", "version: 1\ngame: cambio"),
        ("table B", "Table josé"),
        ("B stick B1", "b STICK b1"),
        ("B stick", "JOSE\u0301 sticks"),
        ("A play", "12. A play"),
        ("A play", "12) Ana: plays."),
        ("A play", "12:Ana:plays"),
        ("A pass", "Ana passes"),
        ("->", "\u2192"),
        (" -> ", "\u2014>"),
        ("->", "\u27a1\ufe0f"),
        ("draw -> 7H", "draws 7h"),
        ("referee two-hands B", "4. Referee: two hands José"),
        ("10H JK KH", "TH, joker; K\u2665"),
        ("KH", "K\u2665\ufe0f"),
        (" - ", " \u2013 "),
        ("lock_caller=true", "Lock-Caller = yes"),
        ("=-2", "=\u22122"),
    ],
)
def test_it_does_not_matter_how_a_line_is_typed(plain, typed):
    assert plain in TYPED
    assert cr.Record.parse(TYPED.replace(plain, typed)) == cr.Record.parse(TYPED)


def test_headers_stand_in_any_order():
    lines = TYPED.splitlines()
    assert cr.Record.parse("\n".join(lines[4::-1] + lines[5:])) == cr.Record.parse(TYPED)


@pytest.mark.parametrize(
    "title",
    [
        "Friday at the club",
        "Game night",
        "Game 3",
        "Game 3: Ana v Ben",
        "Cambio: who was right?",
        "First game of the year",
        "Rules argument",
        "Too late to call",
        "=== Cambio ===",
        "Club championship: 2026\n-----------------\n\nThe final",
    ],
)
def test_a_title_is_passed_over_and_its_lines_are_counted(title):
    verdict = cr.adjudicate(f"{title}\n{EXAMPLE}")
    assert verdict.record == cr.Record.parse(EXAMPLE)
    assert verdict.line == 13 + title.count("\n")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("plyers: 3", "did you mean players?"),
        ("rule: lock_caller=true", "did you mean rules?"),
        ("house rules: traditional", "did you mean rules?"),
        ("tabel A: 5H", "did you mean table?"),
        ("table: 5H", "needs its seat"),
        ("starter: B", "unknown header 'starter'"),
        ("lock_caller: yes", "rules: lock_caller=VALUE"),
        ("lock-caller=yes", "rules: lock_caller=VALUE"),
        ("seed 7", "needs a colon"),
        ("first B", "needs a colon"),
        ("deck 5H ??", "needs a colon"),
        ("players Ana, Ben", "needs a colon"),
    ],
)
@pytest.mark.parametrize(
    ("form", "number"),
    [
        ("{}\ngame: cambio\n", 1),
        ("Friday\n{}\ngame: cambio\n", 2),
        ("note: Friday\n{}\ngame: cambio\nA draw\n", 2),
        ("game: cambio\n\n{}\nA draw\n", 3),
    ],
)
def test_a_broken_header_is_never_dropped(line, cause, form, number):
    at, message = refusal(form.format(line))
    assert at == number
    assert cause in message


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "game header is missing"),
        ("players: 2\nA draw", 1, "game header is missing"),
        ("gmae: cambio\nA draw", 1, "did you mean game?"),
        ("game: cambi", 1, "did you mean"),
        ("game: cambio\ngame: cambio", 2, "given twice"),
        ("game: cambio\nversion: 2\nclock: 5", 2, "needs a later cardrules"),
        ("game: cambio\nversion: one", 2, "whole number"),
        ("Ana draws\ngame: cambio\nplayers: Ana, Ben", 1, "after the headers"),
        ("game: cambio\nAna draws\nplayers: Ana, Ben", 3, "before the first move"),
        ("players: 2\nA draw\ngame: cambio", 3, "before the first move"),
        ("players: 2\n-----\ngame: cambio", 2, "neither a header nor a move"),
        ("game: cambio\nA draw\n...\nA play", 3, "must come last"),
        ("game: cambio\nplayers: 1", 2, "players"),
        ("game: cambio\nplayers: Ana", 2, "commas between"),
        ("game: cambio\nplayers: Ana, ana", 2, "two players"),
        ("game: cambio\nplayers: Ana, Referee", 2, "cannot be named"),
        ("game: cambio\nplayers: B, Ben", 2, "another seat"),
        ("game: cambio\nplayers: Ana, Ben\nBob draws", 3, "they are Ana and Ben"),
        ("game: cambio\nplayers: Ana, Ben\nAna swap Ana1", 3, "not a place"),
        ("game: cambio\nfirst: C", 2, "no seat C"),
        ("game: cambio\nrules: lock_caler=yes", 2, "did you mean lock_caller?"),
        ("game: cambio\nseed:", 2, "seed is empty"),
        ("game: cambio\nA drwa", 2, 'write "A draw"'),
        ("game: cambio\nA draw\nA discards", 3, "more than one move"),
        ("game: cambio\nA draw ->", 2, "no card follows"),
        ("game: cambio\nA draw -> 7X", 2, "not a card"),
        ("game: cambio\nA draw\nA play well", 3, "'well' is not understood"),
        ("game: cambio\nreferee forfeit", 2, "does not say enough"),
        ("game: cambiazo\nreferee two-hands A", 2, "'two-hands' is not understood"),
        ("game: cambio\ndeal: 1/0", 2, "unknown header 'deal'"),
        ("game: cambio\ndiscards: 5H", 2, "needs a table"),
        ("game: cambio\ntable B: 5H", 2, "table A is missing"),
        (POSITION + "race: maybe", 4, "open or closed"),
        (POSITION + "discards: 2C - 3C", 4, "no empty slots"),
        (POSITION + "table C: 7H\nplayers: 2", 4, "one too many"),
        ("game: camicia\ndeal: 0102", 2, "put / between"),
        ("game: cambio\nplayers: 13", 2, "more packs"),
        ("game: cambiazo\nrules: packs=2\nplayers: 5", 3, "at most 4 players"),
        (ROWS + "table E: 7H 7S", 5, "at most 4 players"),
        ("game: cambiazo\nplayers: 2\nrules: jokers=0", 3, "joker"),
        (b"game: cambio\n\0\1", 2, "binary"),
        (b"game: cambio\n\x81\x8d", 1, "not text in UTF-8"),
        ("game: cambio\n".encode("utf-16") + b"A", 1, "damaged"),
        (b"{\\rtf1 game: cambio}", 1, "rich text"),
    ],
)
def test_what_cannot_be_parsed_is_refused_with_its_line(text, line, cause):
    with pytest.raises(cr.ParseError) as caught:
        cr.Record.parse(text)
    assert refusal(text) == (line, caught.value.message) == (caught.value.line, refusal(text)[1])
    assert cause in caught.value.message


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (POSITION + "discards: 5H", 4, "5H is named too often"),
        (POSITION + "deck: 5 5 5 5", 4, "5 is named too often"),
        (POSITION + "discards: 3Co", 4, "not in this game's pack"),
        (POSITION + "turn: B\ncaller: B", 5, "caller cannot be on turn"),
        (POSITION + "turn: B\nrace: open", 5, "needs a discard"),
        (POSITION + "seed: 1\ndiscards: ??", 5, "no unknown card"),
        (ROWS + "hand B: 2S", 5, "as long as its row"),
        (ROWS + "hand B: 2S -", 5, "hand B"),
        ("game: camicia\ndeal: 1/0\ndeck: ADe", 2, "not both"),
        ("game: camicia\ndeck: " + "?? " * 41, 2, "more cards than the pack"),
    ],
)
def test_an_impossible_set_up_is_blamed_on_its_header(text, line, cause):
    at, message = refusal(text)
    assert at == line
    assert cause in message


@pytest.mark.parametrize(
    "name",
    [
        *["2", "1.", "2 Pac", "Ben Junior", "Ben draws", "A", "Ana B.", "Referee Jo", "O'Neil"],
        *["Deck", "Note", "Hand Solo", "X-Man", "Draw", "Call", "Dr: No", "李"],
    ],
)
@pytest.mark.parametrize("form", ["{} calls", "{}: call", "1. {}: calls", "1 {} call", "A call"])
def test_any_name_stands_for_its_seat(name, form):
    moves = f"{form.format(name)}\nBen draw\nreferee forfeit {name}"
    record = cr.Record.parse(f"game: cambio\nplayers: {name}, Ben\nfirst: {name}\n{moves}")
    assert str(record).endswith("\n\nA call\nB draw\nreferee forfeit A\n")
    assert (record.names, record.notes) == ((name, "Ben"), ())
    assert cr.Record.parse(str(record)) == record


def test_free_text_is_kept_as_it_is():
    notes = (("title", "Game #3:  Ana v Ben"), ("note", "a"), ("note", ""), ("x-club", "Sóller"))
    record = cr.Record.parse("".join(f"{key}: {text}\n" for key, text in notes) + "game: cambio")
    assert record.notes == cr.Record.parse(str(record)).notes == notes


def test_only_line_ends_end_a_line():
    assert cr.adjudicate("# a\x0cb\u2028c\x85d\r\ngame: cambio\r\rB draw").line == 4


def test_any_number_of_comments_is_counted():
    assert cr.adjudicate("game: cambio\n" + " # A draw\n\n" * 2_500 + "B draw").line == 5_002


@pytest.mark.parametrize(("typed", "seed"), [("7", 7), ("007", 7), ("Blue moon", "Blue moon")])
def test_a_seed_is_a_whole_number_or_else_text(typed, seed):
    verdict = cr.adjudicate(f"game: cambio\nplayers: 3\nfirst: C\nseed: {typed}")
    assert verdict.state == cambio.new_game(3, seed=seed, first=2)


def test_rules_may_be_a_preset():
    record = cr.Record.parse("game: camicia\nrules: traditional")
    assert (record.game, record.players, record.rules) == ("camicia", 2, camicia.TRADITIONAL)


@pytest.mark.parametrize(
    ("start", "filler", "times", "line", "limit"),
    [
        ("", "\n", 10**7, None, "10 MB"),
        ("#", "é", 5 * 10**6, None, "10 MB"),
        ("", "A draw\n", 200_001, 200_002, "200,000 actions"),
        ("", "note:\n", 10_000, 10_001, "10,000 headers"),
        ("A draw ", "x", 994, 2, "1,000 characters"),
        ("A: draw ", "x", 993, 2, "1,000 characters"),
        ("players: Ana, ", "x", 1_001, 2, "1,000 characters"),
        ("seed: ", "7", 1_001, 2, "1,000 characters"),
        ("deck: ", "? ", 100_001, 2, "100,000 cards"),
    ],
)
def test_input_past_a_limit_is_refused_by_name(start, filler, times, line, limit):
    at, message = refusal(f"game: cambio\n{start}{filler * times}")
    assert at == line
    assert limit in message


def test_input_at_a_limit_is_read():
    name, seed = "x" * 1_000, "7" * 1_000
    text = f"game: cambio\nplayers: Ana, {name}\nseed: {seed}\nA{' ' * 995}draw #"
    assert cr.adjudicate(text.ljust(10**7, "#")).verdict == "unfinished"


@pytest.mark.deep
def test_the_most_actions_are_read():
    assert cr.adjudicate("game: cambio\n" + "A draw\n" * 200_000 + "...").line == 3


@pytest.mark.parametrize("read", [cr.Record.parse, cr.adjudicate, cr.replay])
def test_the_wrong_type_is_an_error_of_the_caller(read):
    with pytest.raises(cr.CardRulesError, match="not None"):
        read(None)

"""Text, pictures and narration."""

import random
import re
from xml.etree import ElementTree

import pytest

import cardrules as cr
from cardrules import cambiazo, cambio, camicia, render
from cardrules.testing import play_out
from support import as_typed, play

RENDERERS = [render.text, render.svg, render.narrate]
CARD = re.compile(r"\b(?:JK|(?:10|[2-9AJQK])[SHDC]|[2-7AFCR](?:De|Co|Sp|Ba))\b")
SVG = "{http://www.w3.org/2000/svg}"


def cards_in(text):
    return set(CARD.findall(as_typed(text)))


def marked(picture, attribute):
    parts = ElementTree.fromstring(picture).iter()
    return {part.get(attribute): part for part in parts if part.get(attribute)}


def words_of(part):
    return [text.text for text in part.iter(f"{SVG}text")]


@pytest.mark.parametrize(("game", "players"), [("cambio", 3), ("cambiazo", 3), ("camicia", 2)])
def test_nothing_shows_a_card_that_the_view_does_not_hold(game, players):
    states = play_out(cr.new_game(game, players, seed=5), random.Random(5), max_moves=150).states
    for state in states:
        for view in (cr.observe(state, 1), cr.observe(state, None, recall=True)):
            told = render.narrate(view)
            assert len(told.splitlines()) == len(view.events)
            shown = told + render.text(view, glimpse=True) + render.svg(view, glimpse=True)
            assert cards_in(shown) <= cards_in(repr(view))


def test_a_peek_is_drawn_only_as_a_glimpse_and_only_for_its_viewer():
    state = play(cambio.position(["AS 2S", "3S 4S"], deck="9H"), "A draw", "A play", "A peek B2")
    mine, theirs = cr.observe(state, 0), cr.observe(state, 1)
    assert render.narrate(mine) == "Seat A peeks at B2 and sees 4♠."
    assert render.narrate(theirs) == "Seat A peeks at B2."
    assert "B2 4S" in render.text(mine, glimpse=True)
    assert "B2 ??" in render.text(mine)
    assert words_of(marked(render.svg(mine, glimpse=True), "data-place")["B2"]) == ["4", "B2"]
    assert words_of(marked(render.svg(theirs, glimpse=True), "data-place")["B2"]) == ["B2"]


def test_the_text_of_cambiazo():
    state = cambiazo.position(["7H 7S", "2C 9D"], ["AS 3D", "4C 4H"], deck="KH 2S 3S 4S")
    assert render.text(cr.observe(play(state, "A draw", "A declare", "A pick B2"), 0)) == (
        "Cambiazo, as seat A sees it\n"
        "> Seat A  A1 ??   A2 ??   A3 ??   (1 group)\n"
        "          hand: AS 3D KH\n"
        "  Seat B  B1 ??   B2 ??   (0 groups)\n"
        "          hand: ?? ??\n"
        "Draw pile: 42 cards   Discards: 7H 7S (top)\n"
        "Seat A is sabotaging, and has picked B2."
    )


@pytest.mark.parametrize("players", [2, 3, 7, 12, 26])
def test_every_place_is_labelled_inside_the_table_and_none_overlaps(players):
    rules = cambio.Rules(packs=4, penalty_cards=4)
    state = cambio.new_game(players, rules=rules, seed=1)
    for _ in range(3):
        state = cr.intervene(state, cambio.TwoHands(1))
    root = ElementTree.fromstring(render.svg(cr.observe(state, 0)))
    spots = dict(_places(root, 0, 0))
    width, height = map(float, root.get("viewBox").split()[2:])
    assert len(spots) == 4 * players + 12
    for name, (x, y) in spots.items():
        assert 0 < x < width - 48
        assert 0 < y < height - 68
        near = [other for other, (u, v) in spots.items() if abs(x - u) < 48 and abs(y - v) < 84]
        assert near == [name]
    assert spots["A1"][1] > height / 2


def _places(part, x, y):
    if shift := re.fullmatch(r"translate\((\S+) (\S+)\)", part.get("transform", "")):
        x, y = x + float(shift[1]), y + float(shift[2])
    if name := part.get("data-place"):
        assert name in words_of(part)
        yield name, (x, y)
    for child in part:
        yield from _places(child, x, y)


def test_a_picture_has_a_title_and_shows_in_a_notebook():
    view = cr.observe(play(camicia.new_game(deck="CSp"), "A flip"), None)
    root = ElementTree.fromstring(view._repr_svg_())
    assert (root.get("role"), root[0].text) == ("img", "Camicia. Seat B is to flip.")
    assert "cavallo" in words_of(root)


@pytest.mark.parametrize("renderer", RENDERERS)
def test_names_stay_text(renderer):
    out = renderer(cr.observe(cambio.new_game(seed=1), 0), names=['<b>&"', "\x1b[2J\n\ud800"])
    if renderer is render.svg:
        out = "".join(ElementTree.fromstring(out.encode()).itertext())
    assert '<b>&"' in out
    assert r"\x1b[2J\n\ud800" in out


@pytest.mark.parametrize("renderer", RENDERERS)
def test_bad_input(renderer):
    state = cambio.new_game(seed=1)
    with pytest.raises(cr.InvalidSetup, match="not a state"):
        renderer(state)
    for names in (["Ana"], "AB", ["Ana", 2]):
        with pytest.raises(cr.InvalidSetup, match="name"):
            renderer(cr.observe(state, 0), names=names)


def wrong_set(preset):
    rules = cr.new_game(preset).rules
    state = cambio.position(["5H 6S 2C", "3S 4S"], deck="9H 8H", rules=rules)
    return play(state, "A draw", "A pick A1", "A swap A2")


@pytest.mark.parametrize("recall", [False, True])
@pytest.mark.parametrize("viewer", [0, 1, None])
@pytest.mark.parametrize(("preset", "face_up"), [("cabo-2010", []), ("cabo-2019", ["A1", "A2"])])
def test_a_face_up_card_is_told_from_a_glimpsed_or_recalled_one(preset, face_up, viewer, recall):
    view = cr.observe(wrong_set(preset), viewer, recall=recall)
    places = marked(render.svg(view, glimpse=True), "data-place")
    assert words_of(places["A1"])[0] == "5"
    assert [name for name, it in places.items() if "data-face-up" in it.attrib] == face_up
    assert [name for name, it in places.items() if "face up" in words_of(it)] == face_up
    assert ("Face up: A1 and A2\n" in render.text(view, glimpse=True)) == bool(face_up)


def test_only_a_card_that_lies_face_down_is_tinted():
    view = cr.observe(wrong_set("cabo-2019"), 0, recall=True)
    places = marked(render.svg(view), "data-place")
    assert places["A1"][0].get("fill") == "#ffffff" != places["A4"][0].get("fill")
    assert words_of(places["A4"]) == ["9", "A4"]


def test_a_new_card_that_nobody_remembers_is_not_named():
    verdict = cr.adjudicate(
        "game: cabo-2010\ntable A: 5 9\ntable B: 2\nA draws\nA picks A1\nA swaps A2"
    )
    *_, view = verdict.views()
    assert render.narrate(view).endswith("no set.\nSeat A must discard the new card.")


def test_no_card_is_tagged_once_all_are_turned_up():
    over = cr.intervene(wrong_set("cabo-2019"), cr.Forfeit(0))
    assert "face up" not in render.svg(cr.observe(over, 0)).lower()


@pytest.mark.parametrize(
    ("lang", "finish", "tag"),
    [
        ("en", "Finish the set", "face up"),
        ("es", "Completar el grupo", "boca arriba"),
        ("it", "Completa il gruppo", "scoperta"),
    ],
)
def test_a_set_in_each_language(lang, finish, tag):
    view = cr.observe(play(wrong_set("cabo-2019"), "B draw", "B pick B2"), 1)
    assert render.menu(view, lang=lang) == (
        render.Choice(finish, choices=(render.Choice("B1", cambio.Swap(1, cr.Place(1, 0))),)),
    )
    assert tag in words_of(marked(render.svg(view, lang=lang), "data-place")["A1"])

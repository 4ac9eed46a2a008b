"""What a player reads in Spanish and Italian, and the names of cards."""

import re
from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest

import cardrules as cr
from cardrules import cambiazo, cambio, camicia, render
from cardrules.contracts.display import CARDS
from cardrules.core.cards import EVERY_CARD
from cardrules.core.messages import CATALOGUE
from cardrules.core.scores import wins
from cardrules.notation.partial_cards import PartialCard, StandIn
from cardrules.testing import play_out
from cardrules.testing.invariants import candidates
from support import play

NAMES = ["Ana", "Inés", "Elena"]
ITALIAN_CARDS = (
    "asso due tre quattro cinque sei sette fante cavallo re di denari coppe spade bastoni"
)
#: The words of the English that are also words of the language.
SHARED = {"es": {"a", "as", "no", "total"}, "it": {"a", "in", *ITALIAN_CARDS.split()}}
CORNERS = set(cr.Rank)
TYPED_CARD = re.compile(r"\b(?:JK|(?:10|[2-9AJQK])[SHDC]|[2-7AFCR](?:De|Co|Sp|Ba))\b")


def words(text):
    return set(re.findall(r"[^\W\d]+", re.sub(r"\{\w+\}", " ", text).lower()))


def labels(choices):
    for choice in choices:
        yield choice.label
        yield from labels(choice.choices)


def all_that_is_said(states, lang):
    for state in states:
        names = NAMES[: state.players] if state.step % 2 else None
        how, view = dict(names=names, lang=lang), cr.observe(state, (*cr.to_act(state), 0)[0])
        yield render.narrate(view, **how)
        if state.step % 9 == 0 or cr.is_over(state):
            picture = ElementTree.fromstring(render.svg(view, glimpse=True, **how))
            yield from set(picture.itertext()) - CORNERS
            yield render.text(cr.reveal(state), **how)
            yield from labels(render.menu(view, **how))
            yield render.explain(cr.score(state), **how)
        if state.step % 45 == 1 or cr.is_over(state):
            refusals = {cr.check(state, action) for action in candidates(state)} - {None}
            yield from (render.message(refusal, **how) for refusal in refusals)


@pytest.fixture(
    scope="module",
    params=[
        lambda: cambio.new_game(3, seed=3),
        lambda: cambiazo.new_game(2, seed=3, rules=cambiazo.Rules(max_turns=40)),
        lambda: camicia.new_game(seed=3),
    ],
    ids=["cambio", "cambiazo", "camicia"],
)
def states(request):
    states = play_out(request.param(), Random(3), max_moves=2000).states
    assert cr.is_over(states[-1])
    return states


@pytest.mark.parametrize("lang", SHARED)
def test_a_whole_game_has_no_english_word(states, lang):
    said = "\n".join(all_that_is_said(states, lang))
    english = words(
        " ".join(f"{it.english} {getattr(it, 'many', '')}" for it in CATALOGUE.values())
    )
    letters = set("abcfjkqr")
    assert len(words(said)) > 40
    assert words(said) & english - SHARED[lang] - letters == set()
    assert not TYPED_CARD.search(said)


@pytest.mark.parametrize(
    ("lang", "names", "said"),
    [
        ("es", ["Inés", "Ana"], "Inés y Ana comparten"),
        ("es", ["Ana", "Inés"], "Ana e Inés comparten"),
        ("es", ["Ana", "Hilda"], "Ana e Hilda comparten"),
        ("es", ["Ana", "Hierro"], "Ana y Hierro comparten"),
        ("es", [], "El asiento A y el asiento B comparten"),
        ("it", ["Elena", "Ugo"], "Elena e Ugo vincono"),
        ("it", ["Ugo", "Elena"], "Ugo ed Elena vincono"),
        ("it", [], "Il posto A e il posto B vincono"),
        ("en", ["Ugo", "Elena"], "Ugo and Elena share"),
    ],
)
def test_and_suits_the_word_after_it(lang, names, said):
    assert wins([0, 1]).text(names, lang).startswith(said)


def test_plurals_and_thousands():
    said = [CARDS(count=n).text(lang=lang) for lang in ("en", "it") for n in (0, 1, -1, 12345)]
    assert said[:4] == ["0 cards", "1 card", "-1 card", "12,345 cards"]
    assert said[4:] == ["0 carte", "1 carta", "-1 carta", "12.345 carte"]


@pytest.mark.parametrize(
    ("card", "names"),
    [
        ("KH", ["king of hearts", "rey de corazones", "re di cuori"]),
        ("AS", ["ace of spades", "as de picas", "asso di picche"]),
        ("ASp", ["asso di spade", "as de espadas", "asso di spade"]),
        ("FCo", ["fante di coppe", "sota de copas", "fante di coppe"]),
        ("JK", ["joker", "comodín", "jolly"]),
    ],
)
def test_card_names(card, names):
    assert [render.card_name(cr.Card.parse(card), lang=it) for it in ("en", "es", "it")] == names


def test_every_english_name_reads_back_as_its_card():
    assert tuple(cr.Card.parse(render.card_name(card)) for card in EVERY_CARD) == EVERY_CARD


@pytest.mark.parametrize(
    ("card", "lang", "said"),
    [("FCo", "es", "voltea la sota de copas."), ("ABa", "it", "gira l'asso di bastoni e ")],
)
def test_a_card_takes_its_own_article(card, lang, said):
    view = cr.observe(play(camicia.new_game(deck=card), "A flip"), 0)
    assert said in render.narrate(view, lang=lang)


def test_a_score_words_its_cards_even_after_json_and_its_explanation_stays_english():
    score = cambio.score_hands(["joker AH", "red K, 2"])
    for it in (score, cr.from_json(cr.to_json(score), cr.Score)):
        assert render.explain(it, names=NAMES[:2], lang="es").splitlines()[:2] == [
            "Ana tiene comodín (0) y A♥ (1): 1 punto.",
            "Inés tiene K en rojo (-1) y 2: 1 punto.",
        ]
    assert score.explanation.startswith("Seat A has JK (0) and AH (1): 1 point.")


@pytest.mark.parametrize("lang", ["en", "es", "it"])
def test_a_stand_in_shows_no_suit(lang):
    king = StandIn(cr.Card.parse("KH"), PartialCard(cr.Rank.KING, cr.Colour.RED))
    view = cr.observe(play(cambio.position(["KH", "3S"]), "A draw", "A swap A1"), None)
    view = replace(view, discards=(king,), events=(replace(view.events[0], card=king),))
    picture = ElementTree.fromstring(render.svg(view, lang=lang))
    said = " ".join([render.narrate(view, lang=lang), *picture.itertext()])
    assert not re.search("[♠♥♦♣]", said)
    assert not TYPED_CARD.search(said)
    name = {"en": "red king", "es": "rey en rojo", "it": "re in rosso"}[lang]
    assert render.card_name(view.discards[-1], lang=lang) == name


def test_a_tables_reply():
    table = cr.Table(cambio.new_game(seed=1), now=0)
    _, reply = table.submit(0, cambio.Draw(0), seen=0, now=0)
    assert (reply.message, render.message(reply, lang="it")) == (
        "The move is made.",
        "Mossa eseguita.",
    )


def test_a_picture_keeps_its_data_attributes():
    view = cr.observe(cambiazo.new_game(seed=1), 0)
    english, spanish = (
        re.findall(r'data-\w+="[^"]*"', render.svg(view, lang=it)) for it in ("en", "es")
    )
    assert 'data-pile="draw pile"' in spanish
    assert spanish == english


@pytest.mark.parametrize("tag", ["es-CL", "es_CL.UTF-8", "ES", "es-419"])
def test_a_regional_tag_gives_its_language(tag):
    assert render.card_name(cr.Card.parse("JK"), lang=tag) == "comodín"


@pytest.mark.parametrize("lang", ["fr", "", "esperanto", "../es", None, ["es"]])
def test_an_unknown_language_is_answered_with_ours(lang):
    state = cambio.new_game(seed=1)
    view = cr.observe(state, 0)
    for say, value in [
        *((say, view) for say in (render.narrate, render.text, render.svg)),
        (render.message, cr.Violation("a", "b")),
        (render.explain, cr.score(state)),
        (render.card_name, cr.Card.parse("KH")),
    ]:
        with pytest.raises(cr.InvalidSetup, match="use en, es, it"):
            say(value, lang=lang)


def test_only_a_card_has_a_name():
    with pytest.raises(cr.InvalidSetup, match="must be a Card"):
        render.card_name(cr.HIDDEN)

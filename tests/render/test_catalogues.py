"""The Spanish and Italian catalogues are complete, current and compiled."""

import re

import pytest

import catalogues

LANGUAGES = pytest.mark.parametrize("language", catalogues.TRANSLATED)
WINS, CARDS = ("{seat} wins.", "core/wins"), ("{count} card", "display/cards")
CONTRACTING = {"es": "a|de", "it": "a|da|di|in|su"}


@pytest.fixture(scope="module")
def source():
    return catalogues.template()


@LANGUAGES
def test_nothing_is_missing_fuzzy_or_stale(language, source):
    faults = list(catalogues.faults(catalogues.read(language), source))
    assert not faults, "run python tools/catalogues.py"


@LANGUAGES
def test_the_compiled_catalogue_is_current(language):
    shipped = catalogues.po_path(language).with_suffix(".mo").read_bytes()
    is_current = shipped == catalogues.compiled(catalogues.read(language))
    assert is_current, "run python tools/catalogues.py"


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda it: it.delete(*WINS), "core/wins: missing"),
        (lambda it: setattr(it.get(*WINS), "string", ""), "core/wins: missing"),
        (lambda it: setattr(it.get(*CARDS), "string", ("{count}", "")), "display/cards: missing"),
        (lambda it: it.get(*WINS).flags.add("fuzzy"), "core/wins: fuzzy"),
        (lambda it: it.add("Gone.", "Ido.", context="core/gone"), "core/gone: stale"),
        (lambda it: setattr(it.get(*WINS), "string", "{who}"), "core/wins: placeholders differ"),
        (lambda it: setattr(it.get(*WINS), "string", "{seat"), "core/wins: placeholders differ"),
        (
            lambda it: setattr(it.get(*CARDS), "string", ("{count} carta", "cartas")),
            "display/cards: placeholders differ",
        ),
    ],
)
def test_each_kind_of_fault_is_found(source, damage, fault):
    catalogue = catalogues.read("es")
    damage(catalogue)
    assert list(catalogues.faults(catalogue, source)) == [fault]


def test_an_update_keeps_a_reworded_entry_as_fuzzy_and_drops_a_stale_one(source):
    catalogue = catalogues.read("es")
    catalogue.delete(*WINS)
    catalogue.add("{seat} has won.", "Gana {seat}.", context="core/wins")
    catalogue.add("Gone.", "Ido.", context="core/gone")
    catalogues.update(catalogue, source)
    assert list(catalogues.faults(catalogue, source)) == ["core/wins: fuzzy"]
    assert catalogue.get(*WINS).string == "Gana {seat}."


@pytest.mark.parametrize(("language", "prepositions"), CONTRACTING.items())
def test_no_preposition_meets_the_article_of_a_seat_or_a_card(language, prepositions):
    clash = re.compile(rf"\b(?:{prepositions}) \{{(?:\w+_)?(?:seats?|card|who)\}}", re.IGNORECASE)
    assert [it.context for it in catalogues.read(language) if clash.search(str(it.string))] == []

"""A test for each clause and house rule of Camicia."""

import pytest

import cardrules as cr
from cardrules import camicia
from cardrules.camicia import BEGGAR_MY_NEIGHBOUR, TRADITIONAL, Ending, Phase
from cardrules.camicia.support.display import DISPLAY
from support import legal, play, refused, text


def after(deal, seats="", **options):
    """Deal, and flip once for each seat letter."""
    return play(camicia.new_game(deal=deal, **options), *(f"{seat} flip" for seat in seats))


def hands(state):
    return [text(hand) for hand in cr.reveal(state).hands]


def told(state):
    return [(type(event).__name__, event.clause) for event in cr.observe(state, None).events]


def test_pack():
    dealt = " ".join(hands(camicia.new_game(seed=1))).split()
    pack = [rank + suit for rank in "A234567FCR" for suit in ("De", "Co", "Sp", "Ba")]
    assert sorted(dealt) == sorted(pack)


def test_pack__suits_play_no_part():
    for suit in ("De", "Co", "Sp", "Ba"):
        strengths = [camicia.Rules().strength(rank + suit) for rank in "A234567FCR"]
        assert strengths == [1, 2, 3, 0, 0, 0, 0, 0, 0, 0]


@pytest.mark.parametrize("first", [0, 1])
def test_deal(first):
    deck = camicia.Rules().cards()[::-1]
    state = camicia.new_game(deck=deck, first=first)
    assert cr.reveal(state).hands == (deck[:20], deck[20:])
    assert cr.reveal(state).events == (camicia.Dealt(first=first, clause="camicia.deal"),)


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_deal__is_unseen(viewer):
    view = cr.observe(camicia.new_game(seed=1), viewer, recall=True)
    assert view.hands == ((cr.HIDDEN,) * 20,) * 2
    assert view == cr.observe(camicia.new_game(seed=2), viewer, recall=True)


def test_lead():
    state = camicia.new_game(seed=1)
    assert legal(state) == ["A flip"]
    assert refused(state, "B flip") == "camicia.lead"


def test_lead__first_gets_the_leaders_hand():
    state = after("ADe 4De/5Co", first=1)
    assert hands(state) == ["5Co", "ADe 4De"]
    assert legal(state) == ["B flip"]
    assert refused(state, "A flip") == "camicia.lead"


def test_flip():
    state = after("4De 5De/6De 7De", "A")
    view = cr.observe(state, 1)
    assert (text(view.pile), view.owed, view.phase) == ("4De", 0, Phase.FLIP)
    card = cr.Card.parse("4De")
    assert view.events == (camicia.Flipped(player=0, card=card, strength=0, clause="camicia.flip"),)
    assert hands(state) == ["5De", "6De 7De"]
    assert refused(state, "A flip") == "camicia.flip"


def test_flip__is_the_default():
    state = after("00/00", "A")
    assert [cr.default_action(state, seat) for seat in (0, 1)] == [None, camicia.Flip(1)]
    assert (legal(state, 0), cr.waiting_for(state)) == ([], (1,))


@pytest.mark.parametrize("strength", [1, 2, 3])
def test_attack(strength):
    state = after(f"{strength}0/0000", "A")
    for owed in range(strength, 0, -1):
        assert (cr.reveal(state).owed, cr.reveal(state).phase) == (owed, Phase.PAY)
        assert told(state) == [("Flipped", "camicia.attack")]
        assert refused(state, "A flip") == "camicia.attack"
        state = play(state, "B flip")
    assert cr.score(state).points == (2 + strength, 4 - strength)


@pytest.mark.parametrize("paid", [0, 1, 2])
def test_counter(paid):
    state = after(f"3000/{'0' * paid}20", "AB" + "B" * paid)
    assert told(state) == [("Flipped", "camicia.counter")]
    assert (cr.to_act(state), cr.reveal(state).owed) == ((0,), 2)
    assert cr.score(play(state, "A flip", "A flip")).points == (1, 5 + paid)


def test_collect():
    state = after("4De 5De 6De RDe/2Co 7Co", "ABAA")
    view = cr.reveal(state)
    assert hands(state) == ["RDe", "7Co 4De 2Co 5De 6De"]
    assert (view.pile, view.owed, view.tricks) == ((), 0, 1)
    assert view.events[1:] == (camicia.Collected(player=1, cards=view.hands[1][1:]),)
    assert refused(state, "A flip") == "camicia.collect"


@pytest.mark.parametrize("viewer", [0, 1, None])
def test_collect__is_seen_only_with_recall(viewer):
    state = after("ADe 5De/6Co 7Co 4Co", "AB")
    assert text(cr.observe(state, viewer).hands[0]) == "?? ?? ??"
    recalled = cr.observe(state, viewer, recall=True).hands
    assert [text(hand) for hand in recalled] == ["?? ADe 6Co", "?? ??"]
    later = play(state, "A flip", "B flip", "A flip")
    assert text(cr.observe(later, viewer, recall=True).hands[0]) == "6Co"


def test_out():
    state = after("4De 5De/6Co 7Co", "ABA")
    score, view = cr.score(state), cr.observe(state, None)
    assert (score.winners, score.points, score.ending) == ((1,), (0, 1), Ending.OUT_OF_CARDS)
    assert "3 cards and 1 trick" in score.explanation
    assert (text(view.hands[1]), view.phase) == ("7Co", Phase.OVER)
    assert told(state)[1:] == [("RanOut", "camicia.out"), ("Ended", "camicia.out")]
    assert refused(state, "B flip") == "core.game-over"


def test_out__even_on_an_attack_card():
    state = after("3/0000", "A")
    assert (cr.score(state).winners, cr.reveal(state).owed) == ((1,), 0)


def test_out__leaves_the_pile_and_counts_it():
    view = cr.reveal(after("ADe 4De/5Co", "AB"))
    assert (text(view.pile), view.tricks, view.score.points) == ("ADe 5Co", 1, (1, 0))


def test_endless():
    state = after("100/010", "ABABABA", rules=TRADITIONAL)
    assert not cr.is_over(state)
    state = play(state, "B flip")
    score = cr.score(state)
    assert (score.ending, score.winners, score.points) == (Ending.ENDLESS, (), (4, 2))
    assert "8 cards and 3 tricks" in score.explanation
    assert told(state)[-1] == ("Ended", "camicia.endless")


def test_endless__the_deal_counts():
    cycle = camicia.analyse("0010/3010", rules=TRADITIONAL).cycle
    assert cycle == camicia.Cycle(cards=16, tricks=4, lead_in_cards=0, lead_in_tricks=0)


def test_endless__needs_the_same_leader():
    result = camicia.analyse("000010/1", rules=TRADITIONAL)
    assert (result.cycle, result.cards) == (None, 16)


def test_series():
    series, leads = cr.Series("camicia", target=3, seed=7), []
    while not series.winners:
        state = series.next_game()
        leads.append(cr.to_act(state)[0])
        series = series.after(cr.intervene(state, cr.Forfeit(leads[-1])))
    assert leads in ([0, 1, 0, 1, 0], [1, 0, 1, 0, 1])
    assert series.winners == (1 - leads[0],)


def test_series__first_dealer_is_random():
    matches = (cr.Series("camicia", target=1, seed=seed) for seed in range(12))
    assert {cr.to_act(series.next_game()) for series in matches} == {(0,), (1,)}


def test_series__an_endless_game_is_nobodys_win():
    state = after("100/010", "ABABABAB", rules=TRADITIONAL)
    series = cr.Series("camicia", target=1, seed=7, rules=TRADITIONAL).after(state)
    assert (series.played, series.wins) == (1, (0, 0))


def test_rules_pack():
    rules = camicia.Rules(pack="french")
    dealt = cr.reveal(camicia.new_game(seed=1, rules=rules)).hands
    assert [len(hand) for hand in dealt] == [26, 26]
    assert len({*dealt[0], *dealt[1]}) == 52
    assert [rules.strength(f"{rank}H") for rank in "23456789TJQKA"] == [0] * 9 + [1, 2, 3, 4]
    assert cr.score(after("A-/-----", "ABBBB", rules=rules)).points == (6, 1)


def test_rules_pack__presets():
    assert camicia.Rules(pack="italian", loses="cannot_flip") == TRADITIONAL
    assert camicia.Rules(pack="french", loses="cannot_flip") == BEGGAR_MY_NEIGHBOUR


def test_rules_loses():
    state = after("00/000", "ABA", rules=TRADITIONAL)
    assert not cr.is_over(state)
    state = play(state, "B flip")
    assert (cr.score(state).winners, cr.reveal(state).tricks) == ((1,), 1)
    assert ("RanOut", "camicia.rules.loses") in told(state)


def test_rules_loses__a_last_attack_card_saves():
    state = after("1/00", "AB", rules=TRADITIONAL)
    assert (cr.to_act(state), cr.score(state).points) == ((0,), (2, 1))


def test_rules_loses__in_the_middle_of_paying():
    view = cr.reveal(after("3/00", "ABB", rules=TRADITIONAL))
    assert (view.score.winners, view.score.points) == ((0,), (0, 0))
    assert (len(view.pile), view.tricks) == (3, 1)


def test_rules_loses__with_nothing_after_a_collection():
    view = cr.reveal(after("10/0", "AB", rules=TRADITIONAL))
    assert (view.score.winners, view.score.points) == ((0,), (3, 0))
    assert (view.pile, view.tricks) == ((), 1)


@pytest.mark.parametrize(
    ("rules", "seats", "clause"),
    [(camicia.Rules(), "A", "camicia.out"), (BEGGAR_MY_NEIGHBOUR, "AB", "camicia.rules.loses")],
)
def test_a_score_cites_the_way_of_losing_that_was_played(rules, seats, clause):
    score = cr.score(after("0/00", seats, rules=rules))
    assert (score.winners, {reason.clause for reason in score.reasons}) == ((1,), {clause})


def test_help_at_the_prompt_gives_the_way_of_losing_that_is_played():
    out = cr.clause("camicia.out").published
    assert out in DISPLAY.prompts.help(camicia.Rules())
    assert out not in DISPLAY.prompts.help(TRADITIONAL)


def test_a_forfeit_loses_whatever_is_held():
    state = after("3000/00", "A")
    assert (cr.score(state).ending, cr.score(state).winners) == (None, ())
    score = cr.score(cr.intervene(state, cr.Forfeit(0)))
    assert (score.ending, score.winners, score.points) == (Ending.ABANDONED, (1,), (3, 2))
    assert "forfeited" in score.explanation

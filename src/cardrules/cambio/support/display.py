"""How people are shown Cambio: its table, narration, buttons and help at the terminal."""

from collections.abc import Iterator
from typing import assert_never

from cardrules import cambio
from cardrules.cambio import Giving, Missed, Peeked, Phase, View
from cardrules.cambio.turns import must_call
from cardrules.contracts.card_words import card_label
from cardrules.contracts.display import (
    DRAW,
    DRAWS,
    SLOTS,
    TAKE,
    TAKES,
    TO_BEGIN,
    Display,
    Face,
    Pile,
    PileKind,
    Prompts,
    discard_pile,
    draw_pile,
    face,
    is_known,
    narrate_shared,
)
from cardrules.core.cards import HIDDEN, Card
from cardrules.core.events import Event
from cardrules.core.messages import Message, Plural, Wording
from cardrules.core.places import Place
from cardrules.core.text import listed

_PHASES = {
    Phase.DRAW: TO_BEGIN,
    Phase.DRAWN: Wording("cambio/to-swap-or-play", "{seat} is to swap or play the drawn card."),
    Phase.TAKEN: Wording("cambio/to-swap", "{seat} is to swap in the card taken."),
    Phase.PEEK_OWN: Wording("cambio/may-peek-own", "{seat} may peek at one of their own cards."),
    Phase.PEEK_OTHER: Wording("cambio/may-peek-other", "{seat} may peek at another player's card."),
    Phase.BLIND_SWITCH: Wording("cambio/may-switch-unseen", "{seat} may switch two cards unseen."),
    Phase.BLACK_KING: Wording(
        "cambio/may-peek-and-switch", "{seat} may peek at any card, and then switch."
    ),
    Phase.KING_SWITCH: Wording("cambio/may-switch", "{seat} may switch two cards."),
    Phase.PEEK_ANY: Wording("cambio/may-peek-any", "{seat} may peek at any card."),
    Phase.PEEK_TWO_AND_SWITCH: Wording(
        "cambio/may-peek-two", "{seat} may peek at two cards, and then switch."
    ),
    Phase.SEEN_SWITCH: Wording(
        "cambio/may-peek-at-a-pair", "{seat} may peek at two cards, and switch those."
    ),
    Phase.SHOWDOWN: Wording("cambio/showdown", "Showdown: the game ends when no try is left."),
}
_MAY_PEEK_AGAIN = Wording(
    "cambio/may-peek-again", "{seat} may peek at one more card, and then switch."
)
_MAY_SWITCH_SEEN = Wording("cambio/may-switch-seen", "{seat} may switch {places}.")
_CANNOT_SWITCH_SEEN = Wording(
    "cambio/cannot-switch-seen", "{seat} cannot go on with the power while {place} is empty."
)
_TO_CALL = Wording("cambio/to-call", "{seat} has no cards, and is to call.")
_TO_FINISH_SET = Wording(
    "cambio/to-finish-set", "{seat} has picked {places}, and is to finish the set."
)
_TO_GIVE = Wording("cambio/to-give", "{seat} is to give a card into {place}.")
_MAY_GIVE = Wording("cambio/may-give", "{seat} may give a card into {place}.")
_ALL_MAY_STICK = Wording("cambio/all-may-stick", "Everyone may stick on the discard.")
_MAY_STICK = Plural(
    "cambio/may-stick", "{seats} may stick on the discard.", "{seats} may stick on the discard."
)
_MANY_MAY_STICK = Plural(
    "cambio/many-may-stick",
    "{count} player may stick on the discard.",
    "{count} players may stick on the discard.",
)
_CALLED = Wording("cambio/called", "called")
_POINTS = Plural("cambio/points", "{count} point", "{count} points")
_DRAWN = Wording("cambio/drawn", "drawn")

_OF_TWO_PEEKS = (Phase.PEEK_TWO_AND_SWITCH, Phase.SEEN_SWITCH)
_FEW_SEATS, _COLUMNS = 3, 5


def _piles(view: View) -> tuple[Pile, ...]:
    drawn = () if view.drawn is None else (view.drawn,)
    in_hand = Pile("drawn", _DRAWN(), PileKind.SINGLE, len(drawn), drawn)
    return draw_pile(view.draw_pile_size), discard_pile(view.discards), in_hand


def _what_is_due(view: View) -> Message:
    seat, rules = view.turn, view.rules
    if view.gift:
        give = _TO_GIVE if rules.giving is Giving.REQUIRED else _MAY_GIVE
        return give(seat=view.gift.player, place=view.gift.to)
    if view.phase is Phase.DRAW and must_call(view):
        return _TO_CALL(seat=seat)
    if view.picked:
        return _TO_FINISH_SET(seat=seat, places=view.picked)
    if view.phase not in _OF_TWO_PEEKS or not view.peeked:
        return _PHASES[view.phase](seat=seat)
    is_tied_to_peeks = view.phase is Phase.SEEN_SWITCH
    emptied = [place for place in view.peeked if view.tables[place.seat][place.slot] is None]
    if is_tied_to_peeks and emptied:
        return _CANNOT_SWITCH_SEEN(seat=seat, place=emptied[0])
    if len(view.peeked) == 1:
        return _MAY_PEEK_AGAIN(seat=seat)
    switch = _MAY_SWITCH_SEEN if is_tied_to_peeks else _PHASES[Phase.KING_SWITCH]
    return switch(seat=seat, places=view.peeked)


def _status(view: View) -> Iterator[Message]:
    yield _what_is_due(view)
    if view.race and not view.gift and (seats := view.race.seats):
        some = _MAY_STICK if len(seats) <= _FEW_SEATS else _MANY_MAY_STICK
        yield (_ALL_MAY_STICK if len(seats) == view.players else some)(
            seats=seats, count=len(seats)
        )


def _notes(view: View, seat: int) -> Iterator[Message]:
    if seat == view.caller:
        yield _CALLED()
    if view.score:
        yield _POINTS(count=view.score.points[seat])


def _cell(view: View, slot: int) -> tuple[int, int]:
    """Return the column and the line in which a slot is drawn.

    The dealt slots lie in a far line and a near one. Later ones go beside, and then below.
    """
    dealt = view.rules.hand_size
    far = dealt // 2
    if slot < dealt:
        return (slot, 0) if slot < far else (slot - far, 1)
    band, within = divmod(slot + dealt % 2, 2 * _COLUMNS)
    return within // 2, 2 * band + within % 2


def _glimpsed(view: View) -> Iterator[tuple[Place, Face]]:
    for event in view.events:
        if isinstance(event, Peeked | Missed):
            yield event.place, event.card
        elif isinstance(event, cambio.ShowedSet) and not event.equal:
            yield from zip(event.places, event.cards, strict=True)


def _face_up(view: View) -> Iterator[Place]:
    """Yield the places whose cards have stayed up. With recall, a view shows others too."""
    if not view.rules.seen_stays_up or view.score:
        return
    for seat, row in enumerate(view.tables):
        for slot, card in enumerate(row):
            if None in view.seen_by[seat][slot] if view.seen_by else isinstance(card, Card):
                yield Place(seat, slot)


_TURNED_UP = Wording("cambio/turned-up", "The discards begin with {card}.")
_CALLS = Wording("cambio/calls", "{seat} calls, and everyone else has one more turn.")
_SWAPS = Wording("cambio/swaps", "{seat} swaps the card into {place} and discards {card}.")
_PLAYS = Wording("cambio/plays", "{seat} plays {card}.")
_PICKS = Wording("cambio/picks", "{seat} picks {place} for a set.")
_SHOWS_A_SET = Wording("cambio/shows-a-set", "{seat} turns up {faces} at {places}: a set.")
_SHOWS_NO_SET = Wording("cambio/shows-no-set", "{seat} turns up {faces} at {places}: no set.")
_SHOWS_PLACES = Wording("cambio/shows-places", "{seat} turns up {places}: no set.")
_DISCARDS_NEW_CARD = Wording(
    "cambio/discards-new-card", "{seat} must discard the new card, {card}."
)
_DISCARDS_UNKNOWN_CARD = Wording(
    "cambio/discards-unknown-card", "{seat} must discard the new card."
)
_KEEPS = Wording("cambio/keeps", "{seat} must keep the new card, at {place}.")
_PEEKS = Wording("cambio/peeks", "{seat} peeks at {place}.")
_PEEKS_AND_SEES = Wording("cambio/peeks-and-sees", "{seat} peeks at {place} and sees {card}.")
_SWITCHES = Wording("cambio/switches", "{seat} switches {place} with {other_place}.")
_STICKS = Wording("cambio/sticks", "{seat} sticks {card} from {place} and wins the race.")
_STICKS_ONE_OF_MANY = Wording("cambio/sticks-one-of-many", "{seat} sticks {card} from {place}.")
_MISSES = Wording(
    "cambio/misses", "{seat} sticks {place}, but it is of another rank: a wrong stick."
)
_MISSES_WITH = Wording(
    "cambio/misses-with", "{seat} sticks {place}, but it is {card}: a wrong stick."
)
_GIVES = Wording("cambio/gives", "{seat} gives {place} to {other_seat}, into {other_place}.")
_PASSES = Wording("cambio/passes", "{seat} passes.")
_USES_TWO_HANDS = Wording("cambio/uses-two-hands", "{seat} is caught playing with two hands.")
_IS_PENALISED = Wording("cambio/is-penalised", "{seat} gets a penalty card at {place}.")
_IS_PENALISED_WITH = Wording(
    "cambio/is-penalised-with", "{seat} gets a penalty card ({card}) at {place}."
)
_SPARED_BY_PILE = Wording(
    "cambio/spared-by-pile", "{seat} is spared a penalty card, since none can be drawn."
)
_SPARED_BY_LIMIT = Wording(
    "cambio/spared-by-limit", "{seat} is spared a penalty card, since the hand is full."
)
SKIPS = {
    "cambio.give": Wording("cambio/skips-gift", "{seat} skips, and gives no card."),
    "cambio.decline": Wording("cambio/skips-power", "{seat} skips, and does not use the power."),
    "cambio.pile-empty": Wording("cambio/skips-turn", "{seat} skips, and has no card to draw."),
}
SHOWDOWNS = {
    "cambio.call": Wording(
        "cambio/showdown-after-call", "The last turn is over, and the showdown begins."
    ),
    "cambio.pile-empty": Wording(
        "cambio/showdown-without-cards", "No card is left to draw, and the showdown begins."
    ),
    "cambio.rules.max_turns": Wording(
        "cambio/showdown-at-limit", "The turn limit is reached, and the showdown begins."
    ),
}


def _narrate(event: cambio.Event, view: cambio.View) -> Message:
    """Tell one event."""
    match event:
        case cambio.Dealt() | cambio.Reshuffled() | cambio.Forfeited() | cambio.Ended():
            return narrate_shared(event, view)
        case cambio.ShowdownBegan():
            return SHOWDOWNS[event.clause]()
        case cambio.TurnedUp():
            return _TURNED_UP(card=face(event.card))
        case cambio.Drew():
            return DRAWS(seat=event.player, card=face(event.card))
        case cambio.Took():
            return TAKES(seat=event.player, card=face(event.card))
        case cambio.Called():
            return _CALLS(seat=event.player)
        case cambio.Swapped():
            return _SWAPS(seat=event.player, place=event.place, card=face(event.card))
        case cambio.Played(clause="cambio.rules.swap_sets"):
            discards = _DISCARDS_NEW_CARD if is_known(event.card) else _DISCARDS_UNKNOWN_CARD
            return discards(seat=event.player, card=face(event.card))
        case cambio.Played():
            return _PLAYS(seat=event.player, card=face(event.card))
        case cambio.Picked():
            return _PICKS(seat=event.player, place=event.place)
        case cambio.ShowedSet(equal=False) if not any(map(is_known, event.cards)):
            return _SHOWS_PLACES(seat=event.player, places=event.places)
        case cambio.ShowedSet():
            shows = _SHOWS_A_SET if event.equal else _SHOWS_NO_SET
            return shows(
                seat=event.player, faces=tuple(map(face, event.cards)), places=event.places
            )
        case cambio.Kept():
            return _KEEPS(seat=event.player, place=event.place)
        case cambio.Peeked():
            peeks = _PEEKS_AND_SEES if is_known(event.card) else _PEEKS
            return peeks(seat=event.player, place=event.place, card=face(event.card))
        case cambio.Switched():
            return _SWITCHES(seat=event.player, place=event.own, other_place=event.other)
        case cambio.Stuck():
            sticks = _STICKS if view.rules.sticks is cambio.Sticks.FIRST else _STICKS_ONE_OF_MANY
            return sticks(seat=event.player, place=event.place, card=face(event.card))
        case cambio.Missed():
            misses = _MISSES_WITH if is_known(event.card) else _MISSES
            return misses(seat=event.player, place=event.place, card=face(event.card))
        case cambio.Gave(to=to):
            return _GIVES(seat=event.player, place=event.place, other_seat=to.seat, other_place=to)
        case cambio.Passed():
            return _PASSES(seat=event.player)
        case cambio.Skipped():
            return SKIPS[event.clause](seat=event.player)
        case cambio.UsedTwoHands():
            return _USES_TWO_HANDS(seat=event.player)
        case cambio.Penalised():
            penalised = _IS_PENALISED_WITH if is_known(event.card) else _IS_PENALISED
            return penalised(seat=event.player, place=event.place, card=card_label(event.card))
        case cambio.Spared():
            spared = _SPARED_BY_PILE if event.clause == "cambio.penalty" else _SPARED_BY_LIMIT
            return spared(seat=event.player)
        case _:
            assert_never(event)


_VERBS: dict[type, Wording] = {
    cambio.Draw: DRAW,
    cambio.Take: TAKE,
    cambio.Call: Wording("cambio/menu-call", "Call"),
    cambio.Swap: Wording("cambio/menu-swap", "Swap the card in"),
    cambio.Pick: Wording("cambio/menu-pick", "Pick for a set"),
    cambio.Play: Wording("cambio/menu-play", "Play the card"),
    cambio.Peek: Wording("cambio/menu-peek", "Peek"),
    cambio.Switch: Wording("cambio/menu-switch", "Switch two cards"),
    cambio.Stick: Wording("cambio/menu-stick", "Stick"),
    cambio.Give: Wording("cambio/menu-give", "Give a card"),
    cambio.Pass: Wording("cambio/menu-pass", "Pass"),
    cambio.Skip: Wording("cambio/menu-skip", "Skip"),
}
_FINISH_SET = Wording("cambio/menu-finish-set", "Finish the set")


def _buttons(action: cambio.Action, view: View) -> tuple[Message, Place] | None:
    if view.picked and isinstance(action, cambio.Swap):
        return _FINISH_SET(), action.place
    return None


_MEANINGS: dict[type, str] = {
    cambio.Draw: "take a card from the draw pile",
    cambio.Take: "take the top discard, to swap it in",
    cambio.Call: "bet that your total is lowest: the others get one last turn",
    cambio.Swap: "put the new card in any slot of yours, and discard the old one",
    cambio.Pick: "name a card of a set of equal ones, and then swap at the last of them",
    cambio.Play: "discard the new card",
    cambio.Give: "fill the emptied slot with any card of yours",
    cambio.Pass: "let this chance go",
    cambio.Skip: "go without",
}
_WHAT_MAY_BE_SWITCHED = {
    cambio.SwitchBetween.OWN_AND_OTHER: "a card of yours with another player's",
    cambio.SwitchBetween.TWO_PLAYERS: "cards of two players",
    cambio.SwitchBetween.ANY_TWO: "any two cards",
}
_POWERS = {
    cambio.Power.PEEK_OWN: "peek at a card of yours",
    cambio.Power.PEEK_OTHER: "peek at another player's card",
    cambio.Power.PEEK_ANY: "peek at any card",
    cambio.Power.BLIND_SWITCH: "switch {}",
    cambio.Power.PEEK_AND_SWITCH: "peek at any card and then switch",
    cambio.Power.PEEK_TWO_AND_SWITCH: "peek at any two cards and then switch",
    cambio.Power.SEEN_SWITCH: "peek at two cards, and then switch those if you like",
}
_POWER_CARDS = {
    **{rank: f"{rank}S" for rank in ("6", "7", "8", "9", "10")},
    **{"jack": "JS", "queen": "QS", "red king": "KH", "black king": "KS"},
}
_SCORED_CARDS = {
    "joker": "JK",
    "ace": "AS",
    "jack": "JS",
    "queen": "QS",
    "red king": "KH",
    "black king": "KS",
}


def _cards(rules: cambio.Rules) -> str:
    cards = {name: it for name, it in _SCORED_CARDS.items() if rules.jokers or name != "joker"}
    points = ", ".join(f"{name} {rules.points(card)}" for name, card in cards.items())
    key = "JK is a joker, KH a red king" if rules.jokers else "KH is a red king"
    return f"Points: {points}; the rest count their number. {key}."


def _power_in_words(power: cambio.Power, rules: cambio.Rules) -> str:
    return _POWERS[power].format(_WHAT_MAY_BE_SWITCHED[rules.switch_between])


def _help(rules: cambio.Rules) -> Iterator[str]:
    for power in _POWERS:
        if cards := [name for name, card in _POWER_CARDS.items() if rules.power(card) is power]:
            yield f"Play a drawn {listed(cards, 'or')} to {_power_in_words(power, rules)}."
    if rules.swap_sets is not cambio.SwapSets.NONE:
        yield "To swap the new card for two to four equal ones, name them all, as in swap 1 3."
    if rules.kamikaze:
        yield f"Two queens and two black kings win outright, and cost the others {rules.kamikaze}."
    if rules.swap_power:
        yield "A card that you swap out gives its power too."
    if rules.sticks is not cambio.Sticks.NONE:
        whose = "any of the" if rules.stick_others else "one of your"
        yield f"At any time you may stick {whose} face-down cards on a discard of the same rank."
        yield "A wrong stick shows the card" + (
            ", and costs a penalty." if rules.penalty_cards else "."
        )


def _meaning(move: cambio.Action, view: cambio.View) -> str:
    rules = view.rules
    match move:
        case cambio.Play() if isinstance(view.drawn, Card) and rules.power(view.drawn) in _POWERS:
            return f"discard the new card, to {_power_in_words(rules.power(view.drawn), rules)}"
        case cambio.Swap() if view.picked:
            return "name the last card of the set, and turn them all up"
        case cambio.Peek() if view.power:
            return "peek at one more card" if view.peeked else _power_in_words(view.power, rules)
        case cambio.Switch() if view.power is cambio.Power.SEEN_SWITCH:
            return "trade the two cards that you have seen"
        case cambio.Switch():
            return f"trade {_WHAT_MAY_BE_SWITCHED[rules.switch_between]}"
        case cambio.Stick():
            return f"throw on the discard a face-down card that you know has rank {move.on}"
    return _MEANINGS[type(move)]


def _is_routine(event: Event, view: cambio.View) -> bool:
    is_blind_peek = isinstance(event, cambio.Peeked) and event.card is HIDDEN
    return isinstance(event, cambio.Passed) or (is_blind_peek and view.step == 0)


_PROMPTS = Prompts[cambio.Rules, cambio.View](
    aim="End with the lowest total in your face-down cards. Swap low cards in, remember where they "
    "lie, and call when you think that you are lowest.",
    typing=f"Type moves such as draw, swap 2 or switch 1 B2. {SLOTS}",
    cards=_cards,
    help=_help,
    meaning=_meaning,
    harmless=(cambio.Pass, cambio.Skip),
    glimpses=(cambio.Peeked,),
    is_routine=_is_routine,
)

DISPLAY = Display[View](
    narrate=_narrate,
    piles=_piles,
    status=_status,
    notes=_notes,
    row=lambda view, seat: view.tables[seat],
    cell=_cell,
    glimpsed=_glimpsed,
    face_up=_face_up,
    marked=lambda view: view.peeked if view.phase in _OF_TWO_PEEKS else view.picked,
    verbs=_VERBS,
    buttons=_buttons,
    prompts=_PROMPTS,
)

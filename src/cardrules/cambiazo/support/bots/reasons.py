"""Why a move of Cambiazo is good or bad, in words."""

from cardrules import cambiazo
from cardrules.core.messages import Message, Wording

#: A move, its gain, and its reason, which is filled in only if someone is to read it.
Rating = tuple[cambiazo.Action, float, Wording]

# The draw or the take
NOTHING_TO_TAKE = Wording(
    "cambiazo/why-nothing-to-take", "There is no discard to take, so the turn begins with a draw."
)
DRAW_IS_BETTER = Wording(
    "cambiazo/why-draw-is-better", "A new card is likely to be of more use than {card}."
)
PASSES_UP = Wording(
    "cambiazo/why-passes-up", "A draw passes up {card}, which is likely to be of more use."
)
TAKES_JOKER = Wording("cambiazo/why-takes-joker", "A joker can stand for a card of any rank.")
HAS_JOKERS_ENOUGH = Wording(
    "cambiazo/why-has-jokers-enough",
    "There are jokers enough without this one, since a group may have only one.",
)
TAKES_MATCH = Wording(
    "cambiazo/why-takes-match",
    "{card} matches a card that is held already, and so brings a group nearer.",
)
TAKES_PROMISING_CARD = Wording(
    "cambiazo/why-takes-promising-card",
    "{card} has a better chance of a group than the worst card of the hand.",
)
ADDS_TOO_LITTLE = Wording(
    "cambiazo/why-adds-too-little",
    "{card} matches a card that is held, but adds too little to give up a draw for.",
)
MATCHES_NOTHING = Wording(
    "cambiazo/why-matches-nothing",
    "{card} matches no card of the hand, and none that is known in the row.",
)

# A look
LOOKS = Wording("cambiazo/why-looks", "The card at {place} is not known, and may be of use.")
LOOKS_BEFORE_CHOOSING = Wording(
    "cambiazo/why-looks-before-choosing",
    "No rank stands out yet, and the card at {place} may show which to collect.",
)
LOOKS_AT_LAST_CARD = Wording(
    "cambiazo/why-looks-at-last-card",
    "The card at {place} is the last that is not known, and may complete the group.",
)
KNOWN_ALREADY = Wording(
    "cambiazo/why-known-already", "The card at {place} is known already: it is {row_card}."
)

# An exchange
COMPLETES_GROUP = Wording(
    "cambiazo/why-completes-group",
    "With {card} at {place} the row is a group, and can be declared.",
)
LAYS = Wording(
    "cambiazo/why-lays",
    "{card} is of the best rank to collect, and counts only once it is in the row.",
)
LAYS_JOKER = Wording(
    "cambiazo/why-lays-joker",
    "A joker at {place} stands for one of the cards that the group lacks.",
)
CLEARS_POOR_CARD = Wording(
    "cambiazo/why-clears-poor-card",
    "{row_card} is of less use than {card}, and can be discarded once it is in the hand.",
)
ONLY_A_LOOK = Wording(
    "cambiazo/why-only-a-look",
    "This shows the card at {place}, but {card} is not of the best rank to collect.",
)
NO_NEARER = Wording(
    "cambiazo/why-no-nearer",
    "{card} in place of {row_card} adds nothing to the best group to collect.",
)
UNDOES_GROUP = Wording(
    "cambiazo/why-undoes-group", "This takes {row_card} out of the row, where the group needs it."
)
SECOND_JOKER = Wording(
    "cambiazo/why-second-joker", "The row has a joker already, and a group may have only one."
)
JOKER_FOR_QUINTET = Wording(
    "cambiazo/why-joker-for-quintet",
    "With one pack the quintet needs a joker, so this one is better saved.",
)
JOKER_FOR_LAST_GAP = Wording(
    "cambiazo/why-joker-for-last-gap",
    "A joker is better kept until it is all that the group lacks.",
)

# A declaration
DECLARES_GROUP = Wording(
    "cambiazo/why-declares-group", "Every card of the row is known, and they make a group."
)
DECLARES_QUINTET = Wording(
    "cambiazo/why-declares-quintet", "Every card of the row is known, and they make the quintet."
)
LIKELY_A_GROUP = Wording(
    "cambiazo/why-likely-a-group",
    "Not all of the row has been seen, but it is more likely a group than not.",
)
UNLIKELY_A_GROUP = Wording(
    "cambiazo/why-unlikely-a-group",
    "The row is unlikely to be a group, and a wrong declaration costs a turn.",
)
NO_GROUP = Wording(
    "cambiazo/why-no-group", "The row cannot be a group, and a wrong declaration costs a turn."
)
IS_A_GROUP = Wording(
    "cambiazo/why-is-a-group", "The row is a group as it lies, and only needs declaring."
)

# A discard
LEAST_USEFUL = Wording(
    "cambiazo/why-least-useful", "No card of the hand is of less use than {card}."
)
ENDS_TURN_EARLY = Wording(
    "cambiazo/why-ends-turn-early",
    "A discard ends the turn, which still has a useful look or exchange.",
)
BREAKS_STALEMATE = Wording(
    "cambiazo/why-breaks-stalemate",
    "The game has stalled, and letting {card} go may get it moving.",
)
KEEP_JOKER = Wording(
    "cambiazo/why-keep-joker",
    "A joker is worth keeping, since it can stand for a card of any rank.",
)
KEEP_FOR_GROUP = Wording(
    "cambiazo/why-keep-for-group", "{card} is of the best rank to collect, and the group needs it."
)
KEEP_FROM_RIVAL = Wording(
    "cambiazo/why-keep-from-rival", "{card} may be the last card of its rank that a rival lacks."
)
KEEP_MATCH = Wording(
    "cambiazo/why-keep-match",
    "{card} matches another card that is held, and may help to make a group.",
)
KEEP_OVER_ANOTHER = Wording(
    "cambiazo/why-keep-over-another", "Another card of the hand is better to let go than {card}."
)

# An exchange or a discard, for another rank than the best move is for
SUITS_EQUAL_RANK = Wording(
    "cambiazo/why-suits-equal-rank", "This suits collecting another rank, which promises as much."
)
SUITS_POORER_RANK = Wording(
    "cambiazo/why-suits-poorer-rank", "This suits collecting another rank, which promises less."
)

# A sabotage
PICKS_KNOWN_CARD = Wording(
    "cambiazo/why-picks-known-card", "{seat} knows the card at {place}, and will lose track of it."
)
PICKS_ANY_CARD = Wording(
    "cambiazo/why-picks-any-card",
    "{seat} may not know the card at {place}, but it is one more to mix.",
)
PICKS_ACROSS_ROWS = Wording(
    "cambiazo/why-picks-across-rows",
    "With {place} picked, more cards can move from one player's row to another's.",
)
PICKS_IN_THE_OPEN = Wording(
    "cambiazo/why-picks-in-the-open", "With {place} picked, {seat} has one more card to follow."
)
KEEPS_THEM_GUESSING = Wording(
    "cambiazo/why-keeps-them-guessing", "Any order will do, so long as no rival can guess it."
)
MIXES_ROWS = Wording(
    "cambiazo/why-mixes-rows", "No order moves more cards into another player's row."
)
MIXES_TOO_FEW = Wording(
    "cambiazo/why-mixes-too-few", "Another order moves more cards into another player's row."
)
TESTS_MEMORY = Wording(
    "cambiazo/why-tests-memory",
    "Everyone sees the cards move, so this can only test a rival's memory.",
)
MOVES_NOTHING = Wording(
    "cambiazo/why-moves-nothing", "Everyone sees that this leaves the cards where they were."
)
STOPS_EARLY = Wording(
    "cambiazo/why-stops-early", "This ends the sabotage while another card could still be picked."
)
SKIPS = Wording("cambiazo/why-skips", "This gives up a sabotage, which costs nothing to make.")
LETS_SABOTAGE_LAPSE = Wording(
    "cambiazo/why-lets-sabotage-lapse",
    "Beginning the turn gives up the sabotage, which could be made first.",
)


def filled(why: Wording, action: cambiazo.Action, view: cambiazo.View) -> Message:
    """Give a reason those facts of its move that it names.

    ``card`` is the card that is played or on offer, and ``row_card`` is the one at ``place``.
    """
    facts: dict[str, object] = {}
    if isinstance(action, cambiazo.Exchange | cambiazo.Discard):
        facts["card"] = action.card
    elif view.discards:
        facts["card"] = view.discards[-1]
    if isinstance(action, cambiazo.Look | cambiazo.Exchange | cambiazo.Pick):
        place = action.place
        facts |= {
            "place": place,
            "seat": place.seat,
            "row_card": view.tables[place.seat][place.slot],
        }
    return why(**{name: fact for name, fact in facts.items() if f"{{{name}}}" in why.english})

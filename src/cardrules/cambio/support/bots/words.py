"""The words of Cambio's advice."""

from cardrules.core.messages import Plural, Wording

# The draw, the take and the call
DRAWS = Wording("cambio/why-draws", "A new card may replace a higher one.")
DRAWS_FREELY = Wording(
    "cambio/why-draws-freely", "No swap can lower the row, but a new card need not be kept."
)
DRAW_IS_BETTER = Wording(
    "cambio/why-draw-is-better", "A new card is likely to be of more use than {card}."
)
TAKE_IS_BETTER = Wording(
    "cambio/why-take-is-better", "{card} is likely to be of more use than a new card."
)
TAKES_INSTEAD = Wording(
    "cambio/why-takes-instead", "There is no card to draw, but {card} is likely to be of use."
)
NOT_WORTH_TAKING = Wording(
    "cambio/why-not-worth-taking", "{card} would have to be kept, and is unlikely to be of use."
)
GIVES_UP_TAKE = Wording(
    "cambio/why-gives-up-take", "This passes up {card}, which is likely to be of use."
)
PLAYS_ON = Wording(
    "cambio/why-plays-on",
    "Another turn is likely to pay better than a call, which would win about {percent}% of "
    "the time.",
)
PASSES_UP_CALL = Wording(
    "cambio/why-passes-up-call",
    "This passes up a call that would win about {percent}% of the time.",
)
BEGINS_SHOWDOWN = Wording(
    "cambio/why-begins-showdown",
    "This ends the turns without a call, which would win about {percent}% of the time.",
)
CALLS = Wording(
    "cambio/why-calls",
    "A call now wins about {percent}% of the time, and waiting is unlikely to pay better.",
)
CALLS_TO_END = Wording(
    "cambio/why-calls-to-end",
    "A call wins about {percent}% of the time, and the game may drag on without one.",
)
TOO_SOON = Wording(
    "cambio/why-too-soon",
    "A call now wins about {percent}% of the time, and waiting is likely to pay better.",
)
NO_NEED_TO_CALL = Wording(
    "cambio/why-no-need-to-call",
    "A call now wins about {percent}% of the time, and a skip ends the turns without one.",
)
TOO_DEAR = Plural(
    "cambio/why-too-dear",
    "A call now wins about {percent}% of the time, too seldom to risk {count} point.",
    "A call now wins about {percent}% of the time, too seldom to risk {count} points.",
)
FOR_KAMIKAZE = Wording(
    "cambio/why-for-kamikaze", "This plays for a kamikaze, which wins whatever the totals are."
)
NOT_FOR_KAMIKAZE = Wording(
    "cambio/why-not-for-kamikaze",
    "Another move plays for a kamikaze, which wins whatever the totals are.",
)

# The card in hand
SAVES = Plural(
    "cambio/why-saves",
    "{card} in place of {old_card} saves {count} point.",
    "{card} in place of {old_card} saves {count} points.",
)
SAVES_NOTHING = Wording("cambio/why-saves-nothing", "{card} counts no less than {old_card}.")
DISCARD_HELPS_RIVAL = Wording(
    "cambio/why-discard-helps-rival",
    "This saves points, but discarding {card} may help a rival.",
)
LIKELY_SAVES = Wording(
    "cambio/why-likely-saves",
    "The card at {place} is not known, and on average counts more than {card}.",
)
LEARNS_PLACE = Wording(
    "cambio/why-learns-place",
    "{card} may count more than the card at {place}, but that place will then be known.",
)
LIKELY_COSTS = Wording(
    "cambio/why-likely-costs",
    "The card at {place} is not known, but on average counts no more than {card}.",
)
MAKES_SET = Wording(
    "cambio/why-makes-set",
    "{card} matches another card of the row, and both can go in one later swap.",
)
SWAPS_SET = Wording(
    "cambio/why-swaps-set", "The cards at {places} are a set, and can all go for {card}."
)
SET_COUNTS_LESS = Wording(
    "cambio/why-set-counts-less",
    "The cards at {places} are a set, but together count less than {card}.",
)
WRONG_SET = Wording(
    "cambio/why-wrong-set",
    "The cards are not known to make a set, and a wrong set wastes the turn.",
)
PICKS_TOO_MANY = Wording(
    "cambio/why-picks-too-many",
    "Another card must follow this pick, and no other is known to match.",
)
STICK_FOLLOWS = Wording(
    "cambio/why-stick-follows", "Once {card} is discarded, the card at {place} can be stuck on it."
)
PEEK_FOLLOWS = Wording("cambio/why-peek-follows", "Discarding {card} gives a peek.")
SWITCH_FOLLOWS = Wording(
    "cambio/why-switch-follows", "Discarding {card} gives the chance of a switch."
)
OF_NO_USE = Wording("cambio/why-of-no-use", "No swap for {card} is likely to do better.")
SWAP_IS_BETTER = Wording("cambio/why-swap-is-better", "A swap for {card} is likely to do better.")
THROWS_AWAY = Wording(
    "cambio/why-throws-away", "This throws away {card}, which could replace a higher card."
)

# Powers
PEEKS_AT_OWN = Wording(
    "cambio/why-peeks-at-own", "The card at {place} is not known, and may be one to be rid of."
)
PEEKS_AT_RIVAL = Wording(
    "cambio/why-peeks-at-rival", "The card at {place} is not known, and tells how {seat} stands."
)
PEEKS_TO_SWITCH = Wording(
    "cambio/why-peeks-to-switch", "Seeing the card at {place} shows whether it is worth a switch."
)
MUST_PEEK_FIRST = Wording(
    "cambio/why-must-peek-first",
    "The card at {place} is known, but may be switched only after a peek.",
)
KNOWN_ALREADY = Wording(
    "cambio/why-known-already", "The card at {place} is known already: it is {card}."
)
TAKES_LOWER_CARD = Wording(
    "cambio/why-takes-lower-card", "This gives {seat} {old_card} for {card}, which counts less."
)
TAKES_KEPT_CARD = Wording(
    "cambio/why-takes-kept-card",
    "{seat} has seen the card at {other_place} and kept it, and it is expected to count less "
    "than the one at {place}.",
)
LIKELY_LOWER = Wording(
    "cambio/why-likely-lower",
    "The card at {other_place} is expected to count less than the one at {place}.",
)
TAKES_KNOWN_CARD = Wording(
    "cambio/why-takes-known-card",
    "This trades the card at {place}, which is not known, for one that is.",
)
GIVES_KNOWN_CARD = Wording(
    "cambio/why-gives-known-card",
    "This trades the card at {place}, which is known, for one that is not.",
)
CONFUSES = Wording("cambio/why-confuses", "This leaves {seat} with a card that they may not know.")
NO_LOWER = Wording(
    "cambio/why-no-lower",
    "The card at {other_place} is not expected to count less than the one at {place}.",
)
HOLDS_BACK = Wording(
    "cambio/why-holds-back",
    "This is likely to move points to {seat}, who is ahead of {other_seat}.",
)
HOLDS_NOBODY_BACK = Wording(
    "cambio/why-holds-nobody-back", "This switch is unlikely to hold back whoever leads."
)
BREAKS_KAMIKAZE = Wording(
    "cambio/why-breaks-kamikaze",
    "This breaks up a kamikaze, which would win whatever the totals are.",
)
GIVES_KAMIKAZE = Wording("cambio/why-gives-kamikaze", "This would give a rival a kamikaze.")
NOTHING_TO_GAIN = Wording("cambio/why-nothing-to-gain", "No other move is likely to gain anything.")
GIVES_UP_PEEK = Wording("cambio/why-gives-up-peek", "This gives up a free peek at {place}.")
GIVES_UP_SWITCH = Wording(
    "cambio/why-gives-up-switch", "This gives up a switch of {places}, which is likely to gain."
)

# The race
GIVES_UP_STICK = Wording(
    "cambio/why-gives-up-stick",
    "This gives up a stick of the card at {place}, which is known to match.",
)
STICK_COMES_FIRST = Wording(
    "cambio/why-stick-comes-first",
    "The card at {place} is known to match, and is better stuck first.",
)
GIVES_UP_GIFT = Wording(
    "cambio/why-gives-up-gift", "This keeps the card at {place}, which could be given away."
)
STICKS_TO_GIVE = Wording(
    "cambio/why-sticks-to-give",
    "The card at {place} matches, and {seat} can then be given a card in its place.",
)
STICKS_RIVALS = Wording(
    "cambio/why-sticks-rivals",
    "The card at {place} matches, and {seat} is worse off once it is stuck.",
)
STICKS_OWN = Wording(
    "cambio/why-sticks-own", "The card at {place} is {card}, which matches the discard."
)
BETTER_KEPT = Wording(
    "cambio/why-better-kept", "The card at {place} matches, but {card} is better kept."
)
ENDS_BEHIND = Wording(
    "cambio/why-ends-behind",
    "This empties the row and ends the game, which a rival is likely to win.",
)
HELPS_RIVAL = Wording(
    "cambio/why-helps-rival", "The card at {place} matches, but the stick would do {seat} no harm."
)
NO_MATCH = Wording(
    "cambio/why-no-match", "The card at {place} is {card}, which does not match the discard."
)
A_GUESS = Wording(
    "cambio/why-a-guess", "The card at {place} is not known, so the stick would be a guess."
)
NONE_MATCHES = Wording("cambio/why-none-matches", "No card is known to match the discard.")
GIVES = Plural(
    "cambio/why-gives",
    "This moves about {count} point to {seat}.",
    "This moves about {count} points to {seat}.",
)
ONE_CARD_FEWER = Wording("cambio/why-one-card-fewer", "This leaves one card fewer in the row.")
GIVES_NOTHING = Wording(
    "cambio/why-gives-nothing", "The card at {place} is not expected to add to the total of {seat}."
)

"""The words of Cambio's refusals, replies and scores. Their codes and parameters never change."""

from cardrules.core.cards import Card
from cardrules.core.messages import Joined, Plural, Wording

# A turn
BEGIN_THE_TURN = Wording("cambio/begin-the-turn", "A turn begins with a draw or a call.")
SWAP_OR_PLAY = Wording("cambio/swap-or-play", "The drawn card must now be swapped in or played.")
SWAP_THE_TAKEN_CARD = Wording(
    "cambio/swap-the-taken-card", "A card taken from the discards must be swapped in."
)
NOTHING_TO_DRAW = Wording(
    "cambio/nothing-to-draw", "There is no card to draw, even after a reshuffle."
)
PILE_STAYS_EMPTY = Wording(
    "cambio/pile-stays-empty", "The draw pile is empty, and this table does not reshuffle."
)
MUST_CALL = Wording("cambio/must-call", "{seat} has no cards, and so must call.")
NO_TAKING = Wording(
    "cambio/no-taking", "Cards are drawn from the draw pile, not from the discards."
)
NOTHING_TO_TAKE = Wording("cambio/nothing-to-take", "Nothing can be taken: there is no discard.")
NOTHING_TO_SWAP_FOR = Wording(
    "cambio/nothing-to-swap-for", "Nothing can be taken: there is no card to swap it for."
)

# Sets
NO_SETS = Wording("cambio/no-sets", "At this table the new card replaces one card, and not a set.")
ALREADY_PICKED = Wording("cambio/already-picked", "{place} is picked already.")
NO_PICK_LEFT = Wording("cambio/no-pick-left", "The set's last card must be named by a swap.")
FINISH_THE_SET = Wording("cambio/finish-the-set", "A set is begun, and must end with a swap.")

# Powers
NO_PEEK_AT_CALLER = Wording("cambio/no-peek-at-caller", "The caller's cards cannot be peeked at.")
ONLY_PEEK_OWN = Wording(
    "cambio/only-peek-own", "This power gives a peek at one of the player's own cards."
)
ONLY_PEEK_OTHER = Wording(
    "cambio/only-peek-other", "This power gives a peek at one card of another player."
)
ONLY_SWITCH = Wording("cambio/only-switch", "This power gives a switch, with both cards unseen.")
ONLY_PEEK_AND_SWITCH = Wording(
    "cambio/only-peek-and-switch", "This power gives one peek and then a switch."
)
ONLY_PEEK_ANY = Wording("cambio/only-peek-any", "This power gives a peek at any one card.")
ONLY_PEEK_TWO_AND_SWITCH = Wording(
    "cambio/only-peek-two-and-switch", "This power gives two peeks and then a switch."
)
ONLY_SEEN_SWITCH = Wording(
    "cambio/only-seen-switch",
    "This power gives a peek at two cards, and then a switch of those two.",
)
ALREADY_PEEKED = Wording("cambio/already-peeked", "{place} has had its peek already.")
LEADS_TO_NO_SWITCH = Wording(
    "cambio/leads-to-no-switch",
    "The two peeks are for cards that can be switched with each other, "
    "and {place} would leave no such pair.",
)
SWITCH_THE_SEEN = Wording(
    "cambio/switch-the-seen", "This power switches only two cards that it has peeked at."
)
PEEK_USED = Wording("cambio/peek-used", "This power has no peek left, and only its switch remains.")
NOT_PLAYED_YET = Wording(
    "cambio/not-played-yet", "A drawn card gives its power only once it is played."
)
STUCK_CARD_POWERLESS = Wording("cambio/stuck-card-powerless", "A stuck card has no power.")
SWAPPED_CARD_POWERLESS = Wording(
    "cambio/swapped-card-powerless", "A card that is swapped out has no power."
)
PLAYED_CARD_POWERLESS = Wording(
    "cambio/played-card-powerless", "The card that {seat} discarded has no power."
)
SWITCH_OWN_AND_OTHER = Wording(
    "cambio/switch-own-and-other",
    "A switch trades one of {seat}'s own cards for one of another player's.",
)
SWITCH_TWO_PLAYERS = Wording(
    "cambio/switch-two-players", "A switch trades cards of two different players."
)
SWITCH_TWO_CARDS = Wording("cambio/switch-two-cards", "A switch needs two different cards.")
SWITCH_OUT_OF_ORDER = Wording(
    "cambio/switch-out-of-order", "This switch is to name {place} first, and then {other_place}."
)
NO_SWITCH_WITH_CALLER = Wording(
    "cambio/no-switch-with-caller", "The caller's cards cannot be switched."
)

# Sticking
NO_STICKING = Wording("cambio/no-sticking", "This table plays without sticking.")
NO_RACE = Wording("cambio/no-race", "No race is open: one opens with a swap or a play.")
RACE_WON = Wording("cambio/race-won", "{seat} has already won the race for this discard.")
CALLER_HAS_NO_TRY = Wording("cambio/caller-has-no-try", "The caller has no try.")
DISCARDER_HAS_NO_TRY = Wording("cambio/discarder-has-no-try", "The discarder has no try.")
TRY_GONE = Wording("cambio/try-gone", "{seat}'s one try at this discard is gone.")
KEEPS_THE_TRY = Wording(
    "cambio/keeps-the-try", "{seat} is on turn, and keeps the try while moving."
)
ANOTHER_DISCARD = Wording(
    "cambio/another-discard", "The top discard is {card}, which is not what this stick aims at."
)
STICK_ONLY_OWN = Wording("cambio/stick-only-own", "A player may stick only their own cards.")
NO_STICK_OF_CALLER = Wording("cambio/no-stick-of-caller", "The caller's cards cannot be stuck.")
GIFT_FIRST = Wording(
    "cambio/gift-first", "Nothing else happens until {seat} gives a card or skips."
)
REQUIRED_GIFT_FIRST = Wording(
    "cambio/required-gift-first", "Nothing else happens until {seat} gives a card."
)
MUST_GIVE = Wording("cambio/must-give", "At this table the gift cannot be skipped.")
NO_GIVING = Wording("cambio/no-giving", "At this table no card is ever given.")
NO_GIFT = Wording("cambio/no-gift", "A card is given only just after sticking another player's.")

# The end
CALLER_HAS_NO_TURN = Wording(
    "cambio/caller-has-no-turn", "{seat} has called, and plays no further turn."
)
ALREADY_CALLED = Wording("cambio/already-called", "{seat} has called, and only one call counts.")
CALL_AFTER_DRAW = Wording(
    "cambio/call-after-draw", "A call takes the place of the draw, and cannot follow it."
)
NO_LATE_CALL = Wording("cambio/no-late-call", "{seat} has no late call open.")
ONLY_THE_RACE = Wording(
    "cambio/only-the-race", "The last turn is over, and only the open race remains to be settled."
)

# At a live table
RACE_OVER = Wording("cambio/race-over", "Too late: that race is over. It cost you nothing.")
AFTER_THE_GIFT = Wording(
    "cambio/after-the-gift", "Your stick will be made as soon as the gift is settled."
)
DISCARD_CHANGED = Wording(
    "cambio/discard-changed", "Too late: the top discard has changed. It cost you nothing."
)

# The score
_CARD_AND_POINTS = Wording("cambio/card-and-points", "{card} ({points})")
_SEAT_HAS = Wording("cambio/seat-has", "{seat} has {numbers}")
_SEAT_HAS_NONE = Wording("cambio/seat-has-none", "{seat} has none")


def _hand(cards: tuple[Card, ...], points: tuple[int, ...], **_: object) -> dict[str, object]:
    pairs = zip(cards, points, strict=True)
    return {"hand": tuple(_card_with_points(card, value) for card, value in pairs)}


def _card_with_points(card: Card, points: int) -> object:
    return card if str(card) == str(points) else _CARD_AND_POINTS(card=card, points=points)


def _sizes(seats: tuple[int, ...], sizes: tuple[int, ...]) -> dict[str, object]:
    pairs = zip(seats, sizes, strict=True)
    return {"hands": tuple(_SEAT_HAS(seat=seat, numbers=size) for seat, size in pairs)}


def _high_to_low(seats: tuple[int, ...], points: tuple[tuple[int, ...], ...]) -> dict[str, object]:
    hands = [
        _SEAT_HAS(seat=seat, numbers=Joined(hand)) if hand else _SEAT_HAS_NONE(seat=seat)
        for seat, hand in zip(seats, points, strict=True)
    ]
    return {"hands": Joined(hands, "; ")}


HAND = Plural(
    "cambio/hand",
    "{seat} has {hand}: {count} point.",
    "{seat} has {hand}: {count} points.",
    pieces=_hand,
)
EMPTY_HAND = Wording("cambio/empty-hand", "{seat} has no cards: 0 points.")
LOWEST = Wording("cambio/lowest", "{seat} has the lowest total.")
TIED = Wording("cambio/tied", "{seats} tie for the lowest total.")
LOWEST_OF_THE_REST = Wording(
    "cambio/lowest-of-the-rest", "Of the rest, {seat} has the lowest total."
)
TIED_OF_THE_REST = Wording(
    "cambio/tied-of-the-rest", "Of the rest, {seats} tie for the lowest total."
)
CALLER_LOSES_TIE = Wording("cambio/caller-loses-tie", "{seat} called, and a caller loses a tie.")
CALLER_WINS_TIE = Wording(
    "cambio/caller-wins-tie", "{seat} called, and by the house rules a caller wins a tie."
)
CALLED_TOO_HIGH = Wording(
    "cambio/called-too-high",
    "{seat} called with more than {most}, and by the house rules cannot win.",
)
CALLER_SCORES_ZERO = Wording("cambio/caller-scores-zero", "{seat} called and won, and so scores 0.")
WINNER_SCORES_ZERO = Wording("cambio/winner-scores-zero", "{seat} won, and so scores 0.")
KAMIKAZE = Wording(
    "cambio/kamikaze", "{seat} has two queens and two black kings: a kamikaze, which scores 0."
)
AGAINST_KAMIKAZE = Plural(
    "cambio/against-kamikaze",
    "Everyone else scores {count} point.",
    "Everyone else scores {count} points.",
)
CALL_BONUS = Plural(
    "cambio/call-bonus",
    "{seat} called and won, which takes off {count} point and makes {total}.",
    "{seat} called and won, which takes off {count} points and makes {total}.",
)
TIE_SHARED = Wording("cambio/tie-shared", "By the house rules a tie is shared.")
TIE_BY_FEWEST_CARDS = Wording(
    "cambio/tie-by-fewest-cards",
    "By the house rules the fewest cards win a tie: {hands}.",
    pieces=_sizes,
)
TIE_BY_HIGHEST_CARD = Wording(
    "cambio/tie-by-highest-card",
    "From high to low, the first lower card wins a tie, and then the shorter hand: {hands}.",
    pieces=_high_to_low,
)
FAILED_CALL = Plural(
    "cambio/failed-call",
    "{seat} called and did not win, which adds {count} point and makes {total}.",
    "{seat} called and did not win, which adds {count} points and makes {total}.",
)
UNREADABLE_HAND = Wording("cambio/unreadable-hand", "{seat}'s hand: {cause}")
POINTS_IN_DOUBT = Wording(
    "cambio/points-in-doubt",
    "the points of '{card}' in {seat}'s hand are in doubt: "
    "give its rank, and for a king its colour, as in red K",
)

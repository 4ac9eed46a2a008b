"""The clauses of Cambio's house rules, in the order of its ``Rules``."""

from cardrules.core.clauses import Clause

_SET_UP, _POINTS, _STICKING = "Set-up", "Points", "Sticking"
_A_TURN, _POWERS, _THE_END = "A turn", "Powers", "The end"
_A_MATCH = "A match"


def _rule(name: str, topic: str, title: str, ruling: str, reason: str) -> Clause:
    return Clause(
        id=f"cambio.rules.{name}",
        title=title,
        section="House rules",
        topic=topic,
        ruling=ruling,
        reason=reason,
    )


def _power(name: str, card: str, default: str) -> Clause:
    return _rule(
        f"power_{name}",
        _POWERS,
        f"Power of {card}",
        f"By default {card} has {default}. It may be given any power, or none.",
        "Tables agree on little about which card does what.",
    )


HOUSE_CLAUSES = (
    _rule(
        "packs",
        _SET_UP,
        "Number of packs",
        "One pack is used by default. Up to 4 may be shuffled together, and each serves up to 12 "
        "players and deals at most 48 cards.",
        "A large table needs more cards, both to deal and to draw.",
    ),
    _rule(
        "jokers",
        _SET_UP,
        "Number of jokers",
        "Each pack has 2 jokers by default. It may have any number from 0 to 4.",
        "Packs are sold with different numbers of jokers, and some have lost theirs.",
    ),
    _rule(
        "hand_size",
        _SET_UP,
        "Cards in a hand",
        "Each player is dealt 4 cards by default, and may be dealt from 2 to 8. The later half of "
        "the slots, with the odd one if there is one, is the nearer row.",
        "More cards make a harder test of memory, and fewer a quicker game.",
    ),
    _rule(
        "opening_peeks",
        _SET_UP,
        "Cards seen at the start",
        "Each player sees their last 2 cards by default. With any number from 0 to 8, they see "
        "that many of their last slots, or all if they have fewer.",
        "Some tables let a player choose which cards to see. Nobody has seen any of them yet, so "
        "the last ones are as good as any.",
    ),
    _rule(
        "turn_up",
        _SET_UP,
        "Turning up a first discard",
        "Off by default. When it is on, the next card after the deal is turned up to start the "
        "discards. It opens no race and has no power.",
        "It gives the first player a discard to take. Nobody has discarded it, so there is "
        "nothing to race for.",
    ),
    _rule(
        "red_king",
        _POINTS,
        "Points for a red king",
        "The king of hearts and the king of diamonds count -1 each by default. Any whole number "
        "from -1,000 to 1,000 may be set instead.",
        "The red king is the best card to hold, and a table may want that prize larger or smaller.",
    ),
    _rule(
        "black_king",
        _POINTS,
        "Points for a black king",
        "The king of spades and the king of clubs count 10 each by default. Any whole number from "
        "-1,000 to 1,000 may be set instead. Their power is set apart, by power_black_king.",
        "A table may want the card with the strongest power to be the dearest one to keep.",
    ),
    _rule(
        "queen",
        _POINTS,
        "Points for a queen",
        "A queen counts 10 by default. Any whole number from -1,000 to 1,000 may be set instead.",
        "It lets a table count the face cards in rising order, with the queen at 12.",
    ),
    _rule(
        "jack",
        _POINTS,
        "Points for a jack",
        "A jack counts 10 by default. Any whole number from -1,000 to 1,000 may be set instead.",
        "It lets a table count the face cards in rising order, with the jack at 11.",
    ),
    _rule(
        "ace",
        _POINTS,
        "Points for an ace",
        "An ace counts 1 by default. Any whole number from -1,000 to 1,000 may be set instead.",
        "An ace has no number on it, so its worth is a matter of agreement.",
    ),
    _rule(
        "joker",
        _POINTS,
        "Points for a joker",
        "A joker counts 0 by default. Any whole number from -1,000 to 1,000 may be set instead.",
        "A table may want the joker, and not the red king, to be the best card.",
    ),
    _rule(
        "sticks",
        _STICKING,
        "Several sticks on one discard",
        "The default is first: one correct stick ends the race. With winner, that player alone "
        "keeps a try, and may stick again. With all, a correct stick costs nobody their try. In "
        "both, a miss or a pass still ends a player's try, and the tries wait for a gift. With "
        "none, there is no sticking.",
        "Some tables reward a player who remembers a pair, and some do without races.",
    ),
    _rule(
        "stick_own_discard",
        _STICKING,
        "The discarder's try",
        "On by default: whoever makes a discard has a try at it like everyone else. When it is "
        "off, that player has no try at that discard.",
        "The discarder can know the card before anyone else does, and the published rules mention "
        "a reader who forbids such a stick.",
    ),
    _rule(
        "stick_others",
        _STICKING,
        "Sticking other players' cards",
        "On by default: you may stick anyone's card. When it is off, you may stick only your own, "
        "and so no card is ever given.",
        "It makes a gentler game, in which nobody loses a good card to another player's stick.",
    ),
    _rule(
        "giving",
        _STICKING,
        "The gift after a stick",
        "The default is optional: whoever sticks another player's card may give them one. With "
        "required, they must if they have one. With none, they never do.",
        "A table may not want a good card kept back, or may find the gift too harsh.",
    ),
    _rule(
        "penalty_cards",
        _STICKING,
        "Size of a penalty",
        "A penalty is 1 card by default, and may be set from 0 to 4. The cards are dealt one at a "
        "time. At 0, a wrong stick still shows the card and uses up the try.",
        "The price of a mistake decides how boldly people guess, and beginners may want none.",
    ),
    _rule(
        "owner_penalty",
        _STICKING,
        "A penalty for the stuck card's owner",
        "The default is 0. With 1 to 4, a player whose card another has stuck gets that many "
        "penalty cards, once any gift is given or skipped. hand_limit applies to them.",
        "At some tables it costs to let an opponent be quicker with your own card.",
    ),
    _rule(
        "hand_limit",
        _STICKING,
        "A limit on penalty cards",
        "There is no limit by default. If one is set, at 4 or more, a player who holds that many "
        "cards is dealt no more penalty cards, even partway through a penalty. Empty slots do not "
        "count. It limits only penalties, so hand_size may exceed it.",
        "It keeps a run of mistakes from growing a hand past remembering, or from using up the "
        "draw pile.",
    ),
    _rule(
        "draw_from_discard",
        _A_TURN,
        "Taking the top discard",
        "Off by default. When it is on, a player who has at least one card may start a turn by "
        "taking the top discard instead of drawing. Everyone knows that card. It must be swapped "
        "in, so its own power is not used. Taking it ends the race on it, and the card beneath "
        "starts none.",
        "Related games allow it. The swap is compulsory so that one card's power cannot be used "
        "turn after turn.",
    ),
    _rule(
        "reshuffle",
        _A_TURN,
        "Reshuffling the discards",
        "On by default. When it is off, an empty draw pile stays empty: nobody can draw, and no "
        "penalty card is dealt. A player may skip instead of drawing, which begins the showdown "
        "if nobody has called.",
        "It puts a natural end to a long game.",
    ),
    _rule(
        "swap_sets",
        _A_TURN,
        "Swapping a set",
        "The default is none: the card in hand replaces one card. With discard or keep, a drawn or "
        "taken card may replace two to four of the player's own cards. They pick all but the last, "
        "one at a time and in the open, and name the last by a swap, so their last unpicked card "
        "cannot be picked. The first pick closes the open race, and from then on they may only "
        "pick or swap. The swap turns up all the named "
        "cards, which are equal if they have one rank and the same points. If they are equal, the "
        "picked cards are discarded in the order of picking, their slots stay empty, and the rest "
        "is an ordinary swap. If not, they go back, and everyone has seen them. With discard the "
        "new card is then discarded: that opens a race and counts as a swap for late_call, but "
        "never gives a power. With keep it goes into the lowest free slot of the row, known to "
        "whoever knew it, whatever hand_limit says; one penalty follows if three or more cards "
        "were named; and the turn ends with no discard, no race and no swap for late_call.",
        "It is how the boxed game shortens a hand, in place of sticking. Picking one card at a "
        "time keeps the choices few, and closing the race keeps a picked card from being stuck.",
    ),
    _rule(
        "seen_stays_up",
        _A_TURN,
        "Cards that stay face up",
        "Off by default. When it is on, a card of a row that everyone has seen lies face up, "
        "wherever it moves: one that was taken from the discards, wrongly stuck, or part of a "
        "wrong set. It may still be peeked at, switched or stuck.",
        "Nobody then needs to remember what the whole table saw.",
    ),
    _power("6", "a 6", "no power"),
    _power("7", "a 7", "the power peek_own"),
    _power("8", "an 8", "the power peek_own"),
    _power("9", "a 9", "the power peek_other"),
    _power("10", "a 10", "the power peek_other"),
    _power("jack", "a jack", "the power blind_switch"),
    _power("queen", "a queen", "the power blind_switch"),
    _power("red_king", "a red king", "no power"),
    _power("black_king", "a black king", "the power peek_and_switch"),
    _rule(
        "switch_between",
        _POWERS,
        "Which cards may be switched",
        "The default is own_and_other: one of your cards, and one of another player's. With "
        "two_players, cards of any two different players may be switched, and with any_two, any "
        "two cards. lock_caller still protects the caller.",
        "Switching between opponents spoils two memories at once, which many tables enjoy.",
    ),
    _rule(
        "swap_power",
        _POWERS,
        "Powers of swapped cards",
        "Off by default. When it is on, a card that is swapped out gives its power too, also "
        "after a discard is taken. For late_call the turn counts as a swap, and ends with the "
        "power.",
        "Some tables tie the power to the card on the pile, however it got there.",
    ),
    _rule(
        "empty_hand",
        _THE_END,
        "Running out of cards",
        "The default is plays_on. With must_call, a player with no cards can begin a turn only by "
        "calling, unless someone has called. With ends_game, the game is over as soon as a player "
        "has no cards and no gift or owner's penalty is still to come, whatever else is open, and "
        "is scored as usual. A drawn card belongs to no hand.",
        "Tables that treat an empty hand as the aim of the game want it to lead to the end.",
    ),
    _rule(
        "late_call",
        _THE_END,
        "Calling after your turn",
        "The default is never: a call only takes the place of a draw. With after_swap, you may "
        "also call once your turn has ended in a swap; with after_any_turn, once it has ended in "
        "a swap or a play. The chance lasts until the next player draws, takes, skips or calls, "
        "or the showdown begins. A late call is not a turn, and everyone else still gets one "
        "more. A pass gives up the late call together with any try.",
        "The published rules want a call made before the next player touches the deck, which some "
        "tables take to mean that it may follow a turn.",
    ),
    _rule(
        "lock_caller",
        _THE_END,
        "Locking the caller's cards",
        "Off by default. When it is on, from the moment of the call the caller has no try in any "
        "race, and nobody may stick or switch the caller's cards. They may still be peeked at.",
        "The caller has no turn left in which to mend a spoiled hand, and a table may prefer the "
        "call to stand on the cards that it was made with.",
    ),
    _rule(
        "peek_at_caller",
        _THE_END,
        "Peeking at the caller's cards",
        "On by default. When it is off, nobody may peek at the caller's cards, and so they can be "
        "no part of the pair of a seen_switch.",
        "Some tables leave a caller's cards alone until the showdown.",
    ),
    _rule(
        "call_at_most",
        _THE_END,
        "The highest total for a call",
        "There is no limit by default. If one is set, from -1,000 to 1,000, a caller whose total "
        "is higher cannot win unless nobody else can, and the others are ranked. The call itself "
        "is still allowed.",
        "Refusing the call would tell everyone something of the caller's hidden cards.",
    ),
    _rule(
        "caller_tie",
        _THE_END,
        "A caller who ties",
        "The default is loses: a caller who ties for the lowest total does not win. With wins, "
        "that caller wins alone. With equal, the caller goes to the tie-break like anyone else.",
        "Tables differ on whether a call must be beaten or only matched.",
    ),
    _rule(
        "failed_call_penalty",
        _THE_END,
        "The price of a failed call",
        "The default is 0. Any other number, from -1,000 to 1,000, is added to the points of a "
        "caller who does not win, including one who forfeits. It is added after the winners are "
        "found, so it never changes who they are.",
        "Where points are totalled over several games, it makes a rash call cost something.",
    ),
    _rule(
        "caller_scores_zero",
        _THE_END,
        "A winning caller scores nothing",
        "Off by default. When it is on, a caller who is among the winners with a total above 0 "
        "scores 0. The winners are found first.",
        "Where points are totalled over several games, it rewards a good call.",
    ),
    _rule(
        "winner_scores_zero",
        _THE_END,
        "A winner scores nothing",
        "Off by default. When it is on, each winner with a total above 0 scores 0, whether they "
        "called or not. The winners are found first, and call_bonus comes after.",
        "Where points are totalled over several games, it makes each game worth winning.",
    ),
    _rule(
        "call_bonus",
        _THE_END,
        "The reward for a winning call",
        "The default is 0. Any number up to 1,000 is taken off the points of a caller who is "
        "among the winners, after caller_scores_zero. The winners are found first.",
        "Where points are totalled over several games, it makes a bold call worth the risk.",
    ),
    _rule(
        "kamikaze",
        _THE_END,
        "The kamikaze",
        "The default is 0, which is off. With any number up to 1,000, a final hand of exactly two "
        "queens and two black kings wins and scores 0. Everyone else scores that number, whoever "
        "called, with no other bonus or penalty. Two such hands share the win. A game that ends "
        "by a forfeit has no kamikaze.",
        "It gives the worst of hands something to play for.",
    ),
    _rule(
        "tie_break",
        _THE_END,
        "Breaking ties",
        "The default is highest_card: tied hands are compared from their highest cards down. With "
        "fewest_cards, the tied player with the fewest cards wins, and those still level share "
        "the win. With shared, all the tied players win. In each case caller_tie has first dealt "
        "with a tied caller.",
        "The published rules favour the lower cards but give no method of comparing them, and a "
        "table may prefer a tie-break that is quicker to apply.",
    ),
    _rule(
        "max_turns",
        _THE_END,
        "A limit on turns",
        "There is no limit by default. If one is set, at 1 or more, and that many turns have been "
        "played with no call, the showdown begins. Every player's turns count towards it. After a "
        "call the limit no longer applies.",
        "Nothing forces anyone to call, so a game among timid or absent players could go on for "
        "ever.",
    ),
    _rule(
        "next_leader",
        _A_MATCH,
        "Who starts the next game",
        "The default is rotates: in a match, the seat after the one that started the last game. "
        "With winner, the last game's winner starts. Of several, it is the first in play order "
        "from the seat that started that game, itself included. With no winner, the lead rotates.",
        "Starting is a small advantage, which some tables share out and others award.",
    ),
    _rule(
        "exact_limit",
        _A_MATCH,
        "Landing on the limit",
        "The default is ends: a match to a limit ends when a total reaches it. With halves, a "
        "total that a game brings to exactly the limit is halved, rounding down, and the match "
        "ends only above the limit. With halves_once it is the same, but each player's total is "
        "halved only once, and after that may stand at the limit. Each game's own points stay on "
        "the sheet.",
        "It gives a player who is far behind a way back.",
    ),
)

"""The clauses of Cambio, and then its house rules."""

from cardrules.cambio.house_clauses import HOUSE_CLAUSES
from cardrules.core.clauses import Clause

_SET_UP = "Set-up"
_A_TURN = "A turn"
_POWERS = "Powers"
_STICKING = "Sticking"
_THE_END = "The end"

_ANY_CARD = "House rules may take this power from those cards, or give it to others."
_THE_POWER_COUNTS = "A power works alike whichever card a table gives it to."
_NOT_PUBLISHED = "The published game has no such power, but many tables give it to some card."

CLAUSES = (
    Clause(
        id="cambio.pack",
        title="The pack",
        section=_SET_UP,
        published="The game takes two players or more. Jokers are among the cards that it scores.",
        ruling="A pack is the 52 usual cards and 2 jokers. Each pack serves up to 12 players, and "
        "no table seats more than 26.",
        reason="Twelve hands use 48 of the 54 cards, which leaves a few to draw. The seats are "
        "named by letter, and there are 26 letters.",
    ),
    Clause(
        id="cambio.deal",
        title="The deal",
        section=_SET_UP,
        published="Each player gets four cards, laid face down in two rows of two. The cards left "
        "over lie between the players as the draw pile.",
        ruling="Slots 1 and 2 are the row further from their owner, and slots 3 and 4 the nearer "
        "row. One seat gets all four of its cards before the next gets any: A1 to A4, then B1 to "
        "B4, and so on. No card is turned up to begin the discard pile.",
        reason="A card that nobody can see needs a name, and a deal that is written down needs one "
        "order in which to read it. The published rules turn no card up, so neither do we.",
    ),
    Clause(
        id="cambio.opening-peek",
        title="The opening peek",
        section=_SET_UP,
        published="Each player looks once at their two nearer cards before the first turn. From "
        "then on it takes a 7 or an 8 to see a card of your own.",
        ruling="We make an exception to that ban: a black king can show you one of your own cards "
        "as well.",
        reason="The published rules pull both ways, since they also let a black king look at a "
        "card of any player. We let that particular power prevail over the general ban.",
    ),
    Clause(
        id="cambio.order",
        title="Who starts",
        section=_SET_UP,
        published="The first turn belongs to the player on the dealer's right.",
        ruling="The seats are lettered in play order, and A starts unless another seat is named as "
        "first. No seat is marked as the dealer's.",
        reason="The published rules do not say who deals, or which way play goes round. A game "
        "needs only the order of the seats and the one that starts.",
    ),
    Clause(
        id="cambio.slots",
        title="Cards keep their slots",
        section=_SET_UP,
        ruling="Nobody closes a gap or rearranges their cards. When a card leaves, its slot "
        "remains, empty, and the other slots keep their numbers.",
        reason="Players remember cards by where they lie, so a place must mean the same all game "
        "long.",
    ),
    Clause(
        id="cambio.turn",
        title="Beginning a turn",
        section=_A_TURN,
        published="A turn starts with drawing a card from the draw pile.",
        ruling="You may call instead of drawing. Nobody else sees the card that you draw, and you "
        "must then swap it in or play it: you can neither draw again nor skip. You may not draw "
        "from the discard pile.",
        reason="A caller plays no card, so has no need of one. The published rules offer no draw "
        "from the discards, so that is left to the house rule draw_from_discard.",
    ),
    Clause(
        id="cambio.swap",
        title="Swapping",
        section=_A_TURN,
        published="You may keep the drawn card in exchange for one of your own, which goes on the "
        "discard pile. A card that is swapped out has not been played, so it gives no power.",
        ruling="The drawn card goes face down into the slot of the card that it replaces, and that "
        "card is discarded face up. An empty slot will not do. The swap ends your turn.",
        reason="A swap is one card for another, so there must be a card to give up. Everyone has "
        "to see a discard in order to stick on it.",
    ),
    Clause(
        id="cambio.play",
        title="Playing the drawn card",
        section=_A_TURN,
        published="To play a card is to put it face up on the discard pile, and only a card that "
        "you have drawn can be played. Some cards give a power when they are played.",
        ruling="The power is the last step of your turn. The whole table sees which places it "
        "touches, but a card that you peek at is shown to you alone.",
        reason="At a real table everyone can watch which cards you reach for, and only you see "
        "their faces.",
    ),
    Clause(
        id="cambio.reshuffle",
        title="Reshuffling",
        section=_A_TURN,
        ruling="If a card must be drawn, for a turn or a penalty, and the draw pile has none, the "
        "top discard stays where it is and the discards beneath it are shuffled to make a new draw "
        "pile.",
        reason="The published rules do not say what to do when the pile runs out. The top discard "
        "stays because players may still be racing to stick on it.",
    ),
    Clause(
        id="cambio.pile-empty",
        title="No card to draw",
        section=_A_TURN,
        ruling="If even a reshuffle would give no card, you cannot draw, and may skip your turn "
        "instead. If nobody has called, that skip begins the showdown. After a call it only ends "
        "your turn.",
        reason="This departs from the published rules, which end a game only by a call. But "
        "penalties can put nearly every card on the table, and a game in which nobody can draw "
        "must still finish.",
    ),
    Clause(
        id="cambio.empty-hand",
        title="A player with no cards",
        section=_A_TURN,
        ruling="Losing your last card does not put you out. You go on taking turns, in which you "
        "draw and play, or call. An empty hand counts 0 points.",
        reason="Only a call ends the published game, and 0 is no sure win: a red king counts less, "
        "and a wrong stick brings a new card.",
    ),
    Clause(
        id="cambio.peek-own",
        title="Peeking at your own card",
        section=_POWERS,
        published="Playing a 7 or an 8 lets you peek at one card of your own.",
        ruling=_ANY_CARD,
        reason=_THE_POWER_COUNTS,
    ),
    Clause(
        id="cambio.peek-other",
        title="Peeking at another's card",
        section=_POWERS,
        published="Playing a 9 or a 10 lets you peek at one card that belongs to someone else.",
        ruling=_ANY_CARD,
        reason=_THE_POWER_COUNTS,
    ),
    Clause(
        id="cambio.blind-switch",
        title="A blind switch",
        section=_POWERS,
        published="Playing a jack or a queen lets you make a blind switch between a card of yours "
        "and a card of another player's.",
        ruling="Nobody looks at either card, and each takes the other's slot. Text may name the "
        "two cards in either order. A switch that a program builds names your own card first, or "
        f"else the earlier place. {_ANY_CARD}",
        reason="The published rules forbid a look without saying at which of the two cards, so we "
        f"hide both. Either order moves the same cards. {_THE_POWER_COUNTS}",
    ),
    Clause(
        id="cambio.black-king",
        title="A peek and a switch",
        section=_POWERS,
        published="Playing a black king lets you peek at a card of any player, and switch a card "
        "of any player with one of your own.",
        ruling="The peek comes first. It may be at your own card, and need not be at one of the "
        "two that you switch. You may also leave out the peek and switch at once, which ends the "
        "turn. The switch must be with another player, which is narrower than the published "
        f"wording. {_ANY_CARD}",
        reason="The published rules name the peek first, set no limit on the card that is seen and "
        "do not tie the switch to it. To the letter they would let you switch two of your own "
        "cards, but that changes nobody's hand, so it is left to the house rule switch_between.",
    ),
    Clause(
        id="cambio.peek-any",
        title="Peeking at any card",
        section=_POWERS,
        ruling="A card that a house rule gives the power peek_any lets you peek at any one card.",
        reason=_NOT_PUBLISHED,
    ),
    Clause(
        id="cambio.peek-two",
        title="Two peeks and a switch",
        section=_POWERS,
        ruling="A card that a house rule gives the power peek_two_and_switch lets you peek at any "
        "two different places, one at a time, and then make any switch. You may switch before you "
        "have used both peeks, which ends the turn.",
        reason=_NOT_PUBLISHED,
    ),
    Clause(
        id="cambio.seen-switch",
        title="A seen switch",
        section=_POWERS,
        ruling="A card that a house rule gives the power seen_switch lets you peek at two cards "
        "that could be switched with each other, one at a time, and then switch those two. Places "
        "count, not cards: while a place that you have peeked at is empty you can only skip, and "
        "one that is filled again still counts as peeked at.",
        reason=f"{_NOT_PUBLISHED} The race runs on during a power, so a card can be stuck between "
        "the peeks.",
    ),
    Clause(
        id="cambio.decline",
        title="Giving up a power",
        section=_POWERS,
        ruling="You may skip any power, or what remains of one after a peek. "
        "This holds even when there is no card to use the power on. Your turn then ends.",
        reason="A power is a reward and not a duty. If it had to be used, one with no card to aim "
        "at would stop the game.",
    ),
    Clause(
        id="cambio.stick",
        title="Sticking",
        section=_STICKING,
        published="Whether or not it is your turn, you may stick a face-down card on a discard "
        "that it matches. The card may be anyone's, and if it is yours you are left with one "
        "fewer.",
        ruling="Two cards match when they have the same rank, whatever their suits, so a red king "
        "matches a black one. A joker matches only a joker.",
        reason="The published rules do not say what makes two cards alike. Rank is what a table "
        "can check at a glance, and matching by points would make tens, jacks, queens and black "
        "kings all alike.",
    ),
    Clause(
        id="cambio.stick-window",
        title="When a race is open",
        section=_STICKING,
        ruling="Each card that is swapped out or played starts a fresh race to stick, open to "
        "every player even if no card on the table matches. The race lasts as long as that card "
        "tops the discard pile, so it runs on during a power, after a call and after the next "
        "player has drawn. Before the first discard there is no race.",
        reason="The published rules set no time limit, and the next discard is one that everybody "
        "can see. A race that opened only when some card matched would give away what lies face "
        "down.",
    ),
    Clause(
        id="cambio.one-try",
        title="One try each",
        section=_STICKING,
        ruling="You get one try at each discard. A wrong stick uses it up, and so does a pass. The "
        "player whose turn it is cannot pass, and keeps their try while they make their move; at "
        "the showdown they may pass like anyone else. Before the showdown, nobody has to wait for "
        "a pass.",
        reason="The published rules put a price on a wrong stick, but no limit on tries: the limit "
        "is ours. Without it, a player could turn up one card after another, and the last race "
        "need never end. The player on turn needs no pass, since playing on does the same job.",
    ),
    Clause(
        id="cambio.stick-once",
        title="Only the first stick counts",
        section=_STICKING,
        published="Each discard can be stuck on by one player only, so the quickest gets it.",
        ruling="The race goes to the first stick that matches. The winner sticks that one card and "
        "no more, and every other try is lost. The stuck card starts no new race and gives no "
        "power.",
        reason="The published limit is on players, and we extend it to cards; the house rule "
        "sticks can lift it. If the stuck card started another race, the losers could stick after "
        "all; and a power comes only from playing a drawn card.",
    ),
    Clause(
        id="cambio.stick-late",
        title="A stick that comes too late",
        section=_STICKING,
        ruling="A stick says which rank it is aimed at, as in B stick A3 on 5. If the race has "
        "been won by the time it arrives, or the top discard is now of another rank, it is "
        "refused: no card is turned up and there is no penalty. A written stick that names no rank "
        "is aimed at whatever is on top, so play over a network should always name it. With no "
        "discard, every stick is refused.",
        reason="The published rules fine a wrong stick and say nothing of a late one. A player who "
        "was right but slow has made no mistake about the cards, and should not pay for a discard "
        "that changed while their move was on its way.",
    ),
    Clause(
        id="cambio.stick-wrong",
        title="A wrong stick",
        section=_STICKING,
        published="If a stuck card does not match, it stays with its owner, and whoever tried to "
        "stick it takes a penalty card.",
        ruling="A wrong stick is a legal move, which is fined and not refused. The whole table "
        "sees the card before it goes back to its slot. Those who still have a try may go on with "
        "the race.",
        reason="The card has to be turned up to show that it is wrong, and one player's mistake "
        "should not cost the others their chance.",
    ),
    Clause(
        id="cambio.give",
        title="Giving a card",
        section=_STICKING,
        published="If you stick a card of someone else's, you may give them one of yours.",
        ruling="Your card goes face down into the slot that you emptied, and nobody looks at it. "
        "You may skip the gift. All other play waits until you have given or skipped. If you have "
        "no card, there is nothing to choose and play carries on.",
        reason="The gift changes two hands, so any move made before it would be made on a table "
        "that is not yet settled. Using the emptied slot lets everyone follow the card.",
    ),
    Clause(
        id="cambio.own-discard",
        title="Sticking on your own discard",
        section=_STICKING,
        published="A player who discards the card that they drew may stick on it straight away. "
        "The published rules also pass on the view of a reader who bars players from sticking on "
        "their own discards.",
        ruling="The player who made a discard has a try at it like anyone else, whether it was "
        "played or swapped out.",
        reason="We follow the authors, who open sticking to every player. The reader's way is the "
        "house rule stick_own_discard, turned off.",
    ),
    Clause(
        id="cambio.penalty",
        title="Penalty cards",
        section=_STICKING,
        published="A wrong stick or the use of both hands costs a penalty card. It is laid face "
        "down beside the cards already there, and you may not look at it.",
        ruling="It is taken from the draw pile and shown to nobody. It fills your empty slot with "
        "the lowest number, or a new slot if you have no empty one. If there is no card to draw, "
        "even after a reshuffle, you are let off, though the published rules make no such "
        "exception.",
        reason="The published rules do not say where the card comes from, and put it beside the "
        "others without a word about gaps. Filling gaps keeps a hand compact, and a penalty that "
        "cannot be dealt must not hold up the game.",
    ),
    Clause(
        id="cambio.two-hands",
        title="Using two hands",
        section=_STICKING,
        published="The whole game is played one-handed. A player who uses both hands takes a "
        "penalty card.",
        ruling="Only a referee can impose this penalty; it is not a move that a player makes. The "
        "referee may do so at any moment before the game is over, except while someone is choosing "
        "whether to give a card.",
        reason="Only someone watching the table can see hands. During a gift, the penalty card "
        "could land in the very slot that the gift is to fill.",
    ),
    Clause(
        id="cambio.call",
        title="Calling Cambio",
        section=_THE_END,
        published="Nobody wins until someone has called Cambio. You call in your own turn, before "
        "the next player touches the draw pile, and if you call you play no card. Each of the "
        "other players then gets one last turn.",
        ruling="You call instead of drawing, never after it, which is an earlier deadline than the "
        "published one. You get no further turn, and once someone has called, nobody else can. The "
        "caller's cards can still be peeked at, switched and stuck, and the caller may still "
        "stick. A table that allows a call just after a turn can use the house rule late_call.",
        reason="The published rules can be read in two ways. A caller who plays no card may be one "
        "who does not draw at all. But a swap does not count as playing a card, and the published "
        "deadline leaves time to call after one. We take the simpler reading, and leave the other "
        "to a house rule.",
    ),
    Clause(
        id="cambio.showdown",
        title="The showdown",
        section=_THE_END,
        published="After the last turns, all cards are turned face up and each player's points are "
        "totalled.",
        ruling="The cards are not turned up at once. When the last turn is over, nobody may draw "
        "or call, not even late, but an open race is still run and any gift is still chosen. Each "
        "player who has a try sticks or passes. The game ends once no try and no gift is left.",
        reason="The last discard deserves the same race as any other, and that race would be no "
        "test of memory with the cards already showing.",
    ),
    Clause(
        id="cambio.points",
        title="Points",
        section=_THE_END,
        published="A red king counts -1, a joker 0 and an ace 1. A jack, a queen or a black king "
        "counts 10.",
        ruling="A card from 2 to 10 counts the number on it.",
        reason="The published rules list only the cards that have no number, and so leave the "
        "others to speak for themselves.",
    ),
    Clause(
        id="cambio.winner",
        title="The winner",
        section=_THE_END,
        published="Whoever has the fewest points wins. If the caller is level with someone else "
        "for the fewest, the caller loses.",
    ),
    Clause(
        id="cambio.tie",
        title="Ties",
        section=_THE_END,
        published="Between tied players who did not call, the one with the lower cards wins: a "
        "joker and an ace beat a red king and a two.",
        ruling="Each tied player lines up their cards from most points to fewest. Compare the "
        "first cards, then the second, and so on: at the first difference, the lower card wins. If "
        "a hand runs out before any difference, that shorter hand wins. Hands that are alike to "
        "the end share the win.",
        reason="The published rules explain lower cards by one example, and give no method. "
        "Starting from the highest card agrees with the example, where starting from the lowest "
        "would not, and it owes nothing to the order of the seats.",
    ),
    *HOUSE_CLAUSES,
)

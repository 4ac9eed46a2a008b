"""The clauses of Cambio, and then its house rules."""

from cardrules.core.clauses import Clause

_SET_UP = "Set-up"
_A_TURN = "A turn"
_POWERS = "Powers"
_STICKING = "Sticking"
_THE_END = "The end"
_HOUSE_RULES = "House rules"

CLAUSES = (
    Clause(
        id="cambio.pack",
        title="The pack",
        section=_SET_UP,
        published="The game takes two players or more, and a pack that has its jokers in it.",
        ruling="A pack is the 52 usual cards and 2 jokers. Each pack serves up to 12 players, and "
        "no table seats more than 26.",
        reason="Twelve hands use 48 of the 54 cards, which leaves a few to draw. The seats are "
        "named by letter, and there are 26 letters.",
    ),
    Clause(
        id="cambio.deal",
        title="The deal",
        section=_SET_UP,
        published="Each player gets four cards, laid face down in two rows of two.",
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
        ruling="A black king can show you one of your own cards as well.",
        reason="The published rules let a black king look at any card, and we let that particular "
        "power prevail over the general ban.",
    ),
    Clause(
        id="cambio.order",
        title="Who starts",
        section=_SET_UP,
        published="The first turn belongs to the player on the dealer's right. The seats are "
        "lettered in play order, and A starts unless another seat is named as first.",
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
        published="You may put the drawn card face down in place of one of your own cards, which "
        "goes face up on the discard pile. An empty slot will not do. A card that is swapped out "
        "gives no power.",
    ),
    Clause(
        id="cambio.play",
        title="Playing the drawn card",
        section=_A_TURN,
        published="You may instead put the drawn card straight on the discard pile, face up. If it "
        "has a power, you then get to use it, as the last step of your turn. The whole table sees "
        "which places a power touches, but a card that you peek at is shown to you alone.",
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
        reason="The published rules end a game only by a call, but penalties can put nearly every "
        "card on the table, and a game in which nobody can draw must still finish.",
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
        title="Seven or eight",
        section=_POWERS,
        published="Playing a 7 or an 8 lets you peek at one card of your own.",
    ),
    Clause(
        id="cambio.peek-other",
        title="Nine or ten",
        section=_POWERS,
        published="Playing a 9 or a 10 lets you peek at one card that belongs to someone else.",
    ),
    Clause(
        id="cambio.blind-switch",
        title="Jack or queen",
        section=_POWERS,
        published="Playing a jack or a queen lets you switch one of your cards with one of someone "
        "else's, without looking at either. Name your own card first.",
    ),
    Clause(
        id="cambio.black-king",
        title="Black king",
        section=_POWERS,
        published="Playing a black king lets you peek at any one card, and then switch one of your "
        "cards with one of someone else's, naming your own first.",
        ruling="The card that you peek at may be your own, and it need not be one of the two that "
        "you switch. You may also leave out the peek and switch at once, which ends the turn.",
        reason="The published rules set no limit on the card that is seen and do not tie the "
        "switch to it, so we add no limit of our own.",
    ),
    Clause(
        id="cambio.decline",
        title="Giving up a power",
        section=_POWERS,
        ruling="You may skip any power, and you may skip a black king's switch after using its "
        "peek. This holds even when there is no card to use the power on. Your turn then ends.",
        reason="A power is a reward and not a duty. If it had to be used, one with no card to aim "
        "at would stop the game.",
    ),
    Clause(
        id="cambio.stick",
        title="Sticking",
        section=_STICKING,
        published="Whether or not it is your turn, you may stick a face-down card on a discard "
        "that it matches. The card may be yours or anyone else's.",
        ruling="Two cards match when they have the same rank, whatever their suits, so a red king "
        "matches a black one. A joker matches only a joker.",
        reason="Rank is what a table can check at a glance. Matching by points would make tens, "
        "jacks, queens and black kings all alike.",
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
        reason="With no limit, a player could turn up one card after another, and the last race "
        "need never end. The player on turn needs no pass, since playing on does the same job.",
    ),
    Clause(
        id="cambio.stick-once",
        title="Only the first stick counts",
        section=_STICKING,
        published="The race goes to whoever first sticks a matching card.",
        ruling="The winner sticks that one card and no more, and every other try is lost. The "
        "stuck card starts no new race and gives no power.",
        reason="A race can have only one winner. If the stuck card started another, the losers "
        "could stick after all; and a power comes only from playing a drawn card.",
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
        reason="A player who was right but slow has made no mistake about the cards, and should "
        "not pay for a discard that changed while their move was on its way.",
    ),
    Clause(
        id="cambio.stick-wrong",
        title="A wrong stick",
        section=_STICKING,
        published="Sticking a card that does not match is allowed, but it costs. The card goes "
        "back to its owner, and whoever tried to stick it takes a penalty card.",
        ruling="The whole table sees the card before it goes back to its slot. Those who still "
        "have a try may go on with the race.",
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
        published="The player who made a discard may stick on it too. The published rules also "
        "pass on the view of a reader who does not allow this.",
    ),
    Clause(
        id="cambio.penalty",
        title="Penalty cards",
        section=_STICKING,
        published="A penalty card joins your other cards face down, and you may not look at it.",
        ruling="It is taken from the draw pile and shown to nobody. It fills your empty slot with "
        "the lowest number, or a new slot if you have no empty one. If there is no card to draw, "
        "even after a reshuffle, you are let off.",
        reason="The published rules say neither where the card comes from nor where it goes. "
        "Filling gaps keeps a hand compact, and a penalty that cannot be dealt must not hold up "
        "the game.",
    ),
    Clause(
        id="cambio.two-hands",
        title="Using two hands",
        section=_STICKING,
        published="A player who plays with both hands takes a penalty.",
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
        published="In your turn you may call Cambio, and if you do you play no card. Each of the "
        "other players then gets one last turn.",
        ruling="You call instead of drawing, never after it, and you get no further turn. Once "
        "someone has called, nobody else can. The caller's cards can still be peeked at, switched "
        "and stuck, and the caller may still stick. A table that allows a call just after a turn "
        "can use the house rule late_call.",
        reason="The published rules can be read in two ways. They have the caller play no card, "
        "yet they also want the call made before the next player touches the deck, and they do not "
        "count a swap as playing a card. We take the simpler reading, and leave the other to a "
        "house rule.",
    ),
    Clause(
        id="cambio.showdown",
        title="The showdown",
        section=_THE_END,
        ruling="When the last turn is over, nobody may draw or call, not even late, but an open "
        "race is still run and any gift is still chosen. Each player who has a try sticks or "
        "passes. Once no try and no gift is left, the game ends and all cards are turned face up.",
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
        reason="The published rules give an example and no method. Starting from the highest card "
        "agrees with the example, where starting from the lowest would not, and it owes nothing to "
        "the order of the seats.",
    ),
    Clause(
        id="cambio.rules.packs",
        title="Number of packs",
        section=_HOUSE_RULES,
        ruling="One pack is used by default. Up to 4 may be shuffled together, and each serves up "
        "to 12 players.",
        reason="A large table needs more cards, both to deal and to draw.",
    ),
    Clause(
        id="cambio.rules.jokers",
        title="Number of jokers",
        section=_HOUSE_RULES,
        ruling="Each pack has 2 jokers by default. It may have any number from 0 to 4.",
        reason="Packs are sold with different numbers of jokers, and some have lost theirs.",
    ),
    Clause(
        id="cambio.rules.red_king",
        title="Points for a red king",
        section=_HOUSE_RULES,
        ruling="The king of hearts and the king of diamonds count -1 each by default. Any whole "
        "number from -1,000 to 1,000 may be set instead.",
        reason="The red king is the best card to hold, and a table may want that prize larger or "
        "smaller.",
    ),
    Clause(
        id="cambio.rules.black_king",
        title="Points for a black king",
        section=_HOUSE_RULES,
        ruling="The king of spades and the king of clubs count 10 each by default. Any whole "
        "number from -1,000 to 1,000 may be set instead. Their power stays the same.",
        reason="A table may want the card with the strongest power to be the dearest one to keep.",
    ),
    Clause(
        id="cambio.rules.queen",
        title="Points for a queen",
        section=_HOUSE_RULES,
        ruling="A queen counts 10 by default. Any whole number from -1,000 to 1,000 may be set "
        "instead.",
        reason="It lets a table count the face cards in rising order, with the queen at 12.",
    ),
    Clause(
        id="cambio.rules.jack",
        title="Points for a jack",
        section=_HOUSE_RULES,
        ruling="A jack counts 10 by default. Any whole number from -1,000 to 1,000 may be set "
        "instead.",
        reason="It lets a table count the face cards in rising order, with the jack at 11.",
    ),
    Clause(
        id="cambio.rules.ace",
        title="Points for an ace",
        section=_HOUSE_RULES,
        ruling="An ace counts 1 by default. Any whole number from -1,000 to 1,000 may be set "
        "instead.",
        reason="An ace has no number on it, so its worth is a matter of agreement.",
    ),
    Clause(
        id="cambio.rules.joker",
        title="Points for a joker",
        section=_HOUSE_RULES,
        ruling="A joker counts 0 by default. Any whole number from -1,000 to 1,000 may be set "
        "instead.",
        reason="A table may want the joker, and not the red king, to be the best card.",
    ),
    Clause(
        id="cambio.rules.stick_own_discard",
        title="The discarder's try",
        section=_HOUSE_RULES,
        ruling="On by default: whoever makes a discard has a try at it like everyone else. When it "
        "is off, that player has no try at that discard.",
        reason="The discarder can know the card before anyone else does, and the published rules "
        "mention a reader who forbids such a stick.",
    ),
    Clause(
        id="cambio.rules.stick_others",
        title="Sticking other players' cards",
        section=_HOUSE_RULES,
        ruling="On by default: you may stick anyone's card. When it is off, you may stick only "
        "your own, and so no card is ever given.",
        reason="It makes a gentler game, in which nobody loses a good card to another player's "
        "stick.",
    ),
    Clause(
        id="cambio.rules.penalty_cards",
        title="Size of a penalty",
        section=_HOUSE_RULES,
        ruling="A penalty is 1 card by default, and may be set from 0 to 4. The cards are dealt "
        "one at a time. At 0, a wrong stick still shows the card and uses up the try.",
        reason="The price of a mistake decides how boldly people guess, and beginners may want "
        "none.",
    ),
    Clause(
        id="cambio.rules.hand_limit",
        title="A limit on penalty cards",
        section=_HOUSE_RULES,
        ruling="There is no limit by default. If one is set, at 4 or more, a player who holds that "
        "many cards is dealt no more penalty cards, even partway through a penalty. Empty slots do "
        "not count.",
        reason="It keeps a run of mistakes from growing a hand past remembering, or from using up "
        "the draw pile.",
    ),
    Clause(
        id="cambio.rules.draw_from_discard",
        title="Taking the top discard",
        section=_HOUSE_RULES,
        ruling="Off by default. When it is on, a player who has at least one card may start a turn "
        "by taking the top discard instead of drawing. Everyone knows that card. It must be "
        "swapped in, so it gives no power. Taking it ends the race on it, and the card beneath "
        "starts none.",
        reason="Related games allow it. The swap is compulsory so that one card's power cannot be "
        "used turn after turn.",
    ),
    Clause(
        id="cambio.rules.late_call",
        title="Calling after your turn",
        section=_HOUSE_RULES,
        ruling="The default is never: a call only takes the place of a draw. With after_swap, you "
        "may also call once your turn has ended in a swap; with after_any_turn, once it has ended "
        "in a swap or a play. The chance lasts until the next player draws, takes, skips or calls, "
        "or the showdown begins. A late call is not a turn, and everyone else still gets one more. "
        "A pass gives up the late call together with any try.",
        reason="The published rules want a call made before the next player touches the deck, "
        "which some tables take to mean that it may follow a turn.",
    ),
    Clause(
        id="cambio.rules.lock_caller",
        title="Locking the caller's cards",
        section=_HOUSE_RULES,
        ruling="Off by default. When it is on, from the moment of the call the caller has no try "
        "in any race, and nobody may stick or switch the caller's cards. They may still be peeked "
        "at.",
        reason="The caller has no turn left in which to mend a spoiled hand, and a table may "
        "prefer the call to stand on the cards that it was made with.",
    ),
    Clause(
        id="cambio.rules.failed_call_penalty",
        title="The price of a failed call",
        section=_HOUSE_RULES,
        ruling="The default is 0. Any other number, from -1,000 to 1,000, is added to the points "
        "of a caller who does not win, including one who forfeits. It is added after the winners "
        "are found, so it never changes who they are.",
        reason="Where points are totalled over several games, it makes a rash call cost something.",
    ),
    Clause(
        id="cambio.rules.tie_break",
        title="Breaking ties",
        section=_HOUSE_RULES,
        ruling="The default is highest_card: tied hands are compared from their highest cards "
        "down. With fewest_cards, the tied player with the fewest cards wins, and those still "
        "level share the win. With shared, all the tied players win. In each case a tied caller "
        "has already lost.",
        reason="The published tie-break is only an example, and a table may prefer one that is "
        "quicker to apply.",
    ),
    Clause(
        id="cambio.rules.max_turns",
        title="A limit on turns",
        section=_HOUSE_RULES,
        ruling="There is no limit by default. If one is set, at 1 or more, and that many turns "
        "have been played with no call, the showdown begins. Every player's turns count towards "
        "it. After a call the limit no longer applies.",
        reason="Nothing forces anyone to call, so a game among timid or absent players could go on "
        "for ever.",
    ),
)

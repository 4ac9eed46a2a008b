"""The clauses of Camicia."""

from cardrules.core.clauses import Clause

_SET_UP = "Set-up"
_PLAY = "Play"
_THE_END = "The end"
_HOUSE_RULES = "House rules"

CLAUSES = (
    Clause(
        id="camicia.pack",
        title="The pack",
        section=_SET_UP,
        published="Two players use the 40 Italian cards. A card's suit never matters.",
        ruling="The suits are coins, cups, swords and batons. Each has an ace, the numbers 2 to 7, "
        "a fante, a cavallo and a re.",
        reason="Italy has many regional packs. Settling on the Latin suits gives every card one "
        "name, and makes no difference to the play.",
    ),
    Clause(
        id="camicia.deal",
        title="The deal",
        section=_SET_UP,
        published="The dealer shuffles, and each player gets twenty cards. They are kept in a "
        "face-down stack, and nobody looks at them.",
        ruling="Seat A gets the first twenty cards and seat B the rest. The first card that a "
        "player gets is the top of their hand.",
        reason="The deal decides the whole game, so a list of the cards must mean just one deal. "
        "In this order it reads as the two hands will be played.",
    ),
    Clause(
        id="camicia.lead",
        title="Who starts",
        section=_SET_UP,
        published="The dealer's opponent turns the first card.",
        ruling="Seat A starts, unless the other seat is named as first. No seat is marked as the "
        "dealer's.",
        reason="Once the cards are dealt, all that matters about the dealer is that the other "
        "player starts.",
    ),
    Clause(
        id="camicia.flip",
        title="Flipping",
        section=_PLAY,
        published="In your turn you flip: turn the top card of your hand face up onto the pile. If "
        "it is plain and you are not paying for an attack, your opponent flips next.",
    ),
    Clause(
        id="camicia.attack",
        title="Attacking",
        section=_PLAY,
        published="Aces, twos and threes attack, and every other card is plain. Your opponent "
        "must pay by flipping one card for an ace, two for a two and three for a three.",
    ),
    Clause(
        id="camicia.counter",
        title="Countering",
        section=_PLAY,
        published="If you turn up an attack card while paying, you owe nothing more. Your "
        "opponent must now pay for your card.",
    ),
    Clause(
        id="camicia.collect",
        title="Collecting the pile",
        section=_PLAY,
        published="When an attack has been paid in full with plain cards, the attacker takes the "
        "pile and adds it to the bottom of their hand.",
        ruling="The pile is not shuffled: its cards will come up again in the order in which they "
        "were played. The attacker starts the next pile. Each pile, from its first card until it "
        "is taken, is one trick. We make one exception to the published rule: under "
        "loses=empty_hand, a payment that ends with the payer's last card ends the game before the "
        "pile is taken.",
        reason="The published rules give no order and do not say who flips next. Ours is the order "
        "which comes of turning the pile over as it lies. The known record deals are played this "
        "way, and with any other order they come out differently. Taking the last pile could not "
        "change the winner.",
    ),
    Clause(
        id="camicia.out",
        title="Running out",
        section=_THE_END,
        published="The loser is the player who runs out of cards.",
        ruling="The house rule loses fixes the moment. With empty_hand, the default, you lose as "
        "you flip your last card, even if it attacks. With cannot_flip, you lose only when you "
        "must flip and have no card, or have none when your opponent takes the pile. Either way, a "
        "pile that is left on the table is counted as a trick.",
        reason="The published rule makes no exception for a last attack card, so the default makes "
        "none; cannot_flip departs from it, for tables that let that card save a player. Counting "
        "the unfinished pile agrees with the known lengths of record games.",
    ),
    Clause(
        id="camicia.endless",
        title="A game without end",
        section=_THE_END,
        ruling="The game stops with no winner as soon as a trick is about to start from the same "
        "position as an earlier one, the first trick included. Two positions are the same if the "
        "same player leads and each player holds the same strengths in the same order. One plain "
        "card is as good as another.",
        reason="This departs from the published rules, which end a game only when a player runs "
        "out. Nobody has a choice to make, so a position that has come back once will come back "
        "for ever. A limit on moves would prove nothing, and could cut off a long game that has a "
        "winner.",
    ),
    Clause(
        id="camicia.series",
        title="A series",
        section=_THE_END,
        published="A game may stand alone, or several can make up a match. Chance decides who "
        "deals the first, and after that the players take turns to deal.",
    ),
    Clause(
        id="camicia.rules.pack",
        title="Italian or French cards",
        section=_HOUSE_RULES,
        ruling="The default is pack=italian. With pack=french the game uses 52 cards, 26 each. "
        "A jack then demands one card, a queen two, a king three and an ace four, and the numbers "
        "are plain. The preset beggar-my-neighbour is pack=french with loses=cannot_flip.",
        reason="With French cards this is the English game Beggar-my-neighbour, whose record "
        "deals can then be played too.",
    ),
    Clause(
        id="camicia.rules.loses",
        title="When a player is out",
        section=_HOUSE_RULES,
        ruling="By default, loses=empty_hand, flipping your last card loses. With "
        "loses=cannot_flip you lose only when it is your turn to flip and you have no card, or "
        "when your opponent takes the pile while you have none. So a last attack card may still "
        "win you the pile. A pile that nobody takes is counted as a trick. The presets "
        "traditional (Italian cards) and beggar-my-neighbour (French cards) both play this way.",
        reason="Both ways are in use, and the longest known games were counted with cannot_flip. "
        "The choice often changes the length of a game, and now and then its winner.",
    ),
)
